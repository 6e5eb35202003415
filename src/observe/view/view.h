// `rondo view`: records a run, and at its end writes one HTML file that replays it. With --explore
// the script runs only under the explorer, and the file holds a run of each outcome.
#pragma once

#include <stdbool.h>

// Returns whether `word` was one of the command's options.
bool view_read_option(const char *word);

// Whether --explore was one of them.
bool view_explores(void);

// `open` returns a descriptor for `path`. The strings must last until the process exits.
void view_start(const char *title, const char *path, int (*open)(const char *path));
