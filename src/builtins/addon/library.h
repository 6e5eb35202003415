// Opening a shared library. None is ever closed: its code may be behind any function or finalizer.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Binds every symbol at once, so that one which Rondo lacks is an error now, not a crash later.
// `flags` are dlopen's. On failure it returns NULL, and appends the system's words to `problem`.
void *library_open(const char *path, int flags, Buffer *problem);

// NULL if there is no such function.
typedef void LibraryFunction(void);
LibraryFunction *library_find(void *library, const char *name);
