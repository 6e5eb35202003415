// How large the JavaScript heap may grow, and what a script that needs more is told.
#pragma once

#include <stdbool.h>

// By default the limit is 4 GB, or half the memory of the machine or container if that is less.
void heap_limit_install(void);

// Whether a word of the command line is --max-old-space-size=MEGABYTES, which then takes effect.
// It is also read from NODE_OPTIONS.
bool heap_limit_read_option(const char *word);
