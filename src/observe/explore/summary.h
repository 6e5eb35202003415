// What `rondo explore` prints for people: each outcome, and then what may be concluded.
#pragma once

#include "observe/explore/explore.h"

// Appends it, in colour if stdout has that. With `is_check`, failures crowd out other outcomes.
void summary_write(const ExploreOptions *options, const Exploration *result, bool is_check,
                   Buffer *text);
