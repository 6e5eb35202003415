// The explorer's own files and folders. No guard sees these operations.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Those that return an int return 0 or an error, unless they say more.

// Makes a folder for runs to use as their temporary one, and appends its real path. It is the first
// of rondo-run-0, rondo-run-1... that is free, so that a script that prints the path can print the
// same again.
int scratch_make_run_folder(Buffer *path);
#define RUN_FOLDER_PREFIX "rondo-run-"

// Makes a folder with a name that nobody else has, and appends its path.
int scratch_make_folder(Buffer *path);

// Neither follows a symbolic link.
void scratch_empty(const char *folder);
void scratch_remove(const char *path);

// Returns a descriptor, or an error.
int scratch_open(const char *path, int flags);
void scratch_close(int descriptor);

int scratch_append(const char *path, const Buffer *contents);

// Writes over the start of a file.
int scratch_write(int descriptor, const Buffer *contents);

// Appends the file from `start` on, up to `most` bytes, and returns its size.
uint64_t scratch_read(int descriptor, uint64_t start, size_t most, Buffer *contents);

// Writes our standard input to a file, however often it is asked for; a terminal counts as empty.
// Returns false if it had not come to its end after a second of silence, or after 64 MB.
bool scratch_copy_input(int descriptor);
