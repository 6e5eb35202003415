// Running a script under one schedule: for --schedule=ID, and for each of the explorer's runs.
#pragma once

#include <stdbool.h>

// Returns whether `word` is --schedule=ID, or the option of the explorer's workers. A malformed ID
// ends the process with a message.
bool replay_read_option(const char *word);

// Whether there was such an option. The runtime must then have a virtual clock.
bool replay_is_wanted(void);

// Takes over the loop's seam, if there was such an option. Call this after starting other tools.
void replay_start(void);
