// The user's files, as they were when they were compiled. The packages in node_modules are kept
// too, to be shown, but are compiled with no places to stop.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"
#include "base/list.h"

typedef struct {
  char *path;
  Buffer text;
  Buffer stops;  // see SyntaxInput
  Link link;
} Source;

void sources_watch(void);
void sources_stop_watching(void);

// NULL if no such file has been compiled.
const Source *sources_find(const char *path);

// The same by the end of its path, such as "util.js"; NULL also if several end so.
const Source *sources_find_by_name(const char *name);

// The first file that was compiled, or NULL.
const Source *sources_main(void);

// Appends a line's text, or returns false if the file has no such line.
bool source_line(const Source *source, int number, Buffer *text);

// The first line from this one on at which a statement starts, or 0.
int source_next_stop(const Source *source, int line);
