// Which file an operation is about to touch, once links and `..` have been followed.
#pragma once

#include "io/file.h"

// Appends the real path that `path` leads to, whether or not anything is there. A link at its end
// is followed only if `follows`. Returns false if there is no telling.
bool paths_resolve(const char *path, bool follows, Buffer *real);

// Whether a real path is somewhere below a folder's.
bool paths_is_below(const char *path, const char *folder);

// The last part of a path.
const char *paths_name(const char *path);

// The real path that a descriptor was opened by, or NULL.
const char *paths_of_descriptor(int descriptor);
void paths_note_opened(const FileRequest *request);

// Whether the operation acts on what a link at the end of its `path` leads to.
bool paths_follows_link(const FileRequest *request);
