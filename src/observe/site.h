// A place in the user's source.
#pragma once

#include <duktape.h>
#include <stdbool.h>

#include "base/buffer.h"

// The strings live for as long as the process does.
typedef struct {
  const char *path;
  const char *name;  // the path as it is shown: relative, if it lies under the working directory
  int line;
  const char *via;  // the module of Rondo's, such as "stream", that was running above it; or NULL
  const char *package;  // such as "express", if the file lies in a node_modules folder; or NULL
} Site;

// The innermost line of the user's on the JavaScript stack. `path` is NULL if there is none.
Site site_of_caller(void);

// The same, but it looks past the lines of packages.
Site site_of_own_caller(void);

// Walks the stack: moves a frame, zeroed at first, out to the next call in the user's files.
Site site_of_next_frame(duk_frame *frame);

// Appends the name of that call's function, if it has one.
void site_function_name(const duk_frame *frame, Buffer *name);

// The `name` that a site in this file would have, for the caller to free.
char *site_name_of(const char *path);

// Whether such a site would have a `package`.
bool site_is_in_package(const char *path);

// Appends "script.js:12".
void site_describe(const Site *site, Buffer *text);
