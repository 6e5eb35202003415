// The moments of a run that `rondo why` can be asked about: each write to stdout or stderr, and for
// a watched line, each time that it runs or that a callback which it handed over starts.
//
// Two runs with the same stdout may still differ in these, so the search is told of each.
#pragma once

#include <stddef.h>

// Is given a moment as one line of JSON, with its line break. A write ends with its "descriptor"
// and its "text".
typedef void MomentReader(const char *line, size_t size);

// Call this before the script is compiled. `watched` is any number of "LINE:PATH\n".
void moments_watch(const char *watched, MomentReader *read);
