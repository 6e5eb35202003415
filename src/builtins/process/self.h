// What this process can ask the system about itself. Those that can fail return 0 or an error.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// As process.platform and process.arch name them.
extern const char self_platform[];
extern const char self_architecture[];

// What may stand between the parts of a path, the usual one first.
extern const char self_separators[];

// The command line in UTF-8, from what main was given.
char **self_command(char **given);

typedef enum {
  SELF_PROCESS,
  SELF_PARENT,
  SELF_USER,
  SELF_GROUP,
  SELF_EFFECTIVE_USER,
  SELF_EFFECTIVE_GROUP
} SelfId;

double self_id(SelfId which);
int self_executable(Buffer *path);
// The path of `name` in the executable's own folder. Not on Windows.
void self_beside_executable(Buffer *path, const char *name);
int self_directory(Buffer *path);
int self_change_directory(const char *path);

// Sets the mask unless `mask` is negative, and returns the one before.
int self_umask(int mask);

// "NAME=value" strings, ending with NULL.
char **self_environment(void);
// A NULL value removes the variable.
void self_set_variable(const char *name, const char *value);

typedef struct {
  double user_us;
  double system_us;
  double resident_bytes;
  double peak_resident_bytes;
} SelfUsage;

SelfUsage self_usage(void);

void self_ensure_open(int descriptor);
bool self_is_terminal(int descriptor);
// Blocks until all is written, even if somebody has made the descriptor non-blocking.
int self_write_all(int descriptor, const char *bytes, size_t size);
