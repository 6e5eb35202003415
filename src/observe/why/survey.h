// What a search found, as JSON: for the viewer's page, and for the tools that are JavaScript.
// tool.d.ts describes the members.
#pragma once

#include "observe/explore/explore.h"

// Searches with a witness in each run, which reports its moments. `watched` is its goals and its
// lines: see witness.h.
void survey_search(ExploreOptions options, const char *watched, Exploration *exploration);

// Of the outcomes, only the first `count` are written out.
void survey_append(Buffer *out, const ExploreOptions *options, const Exploration *exploration,
                   size_t count);

// Runs a schedule again, and appends its record (view/record.h), or else `null`. Unless
// `watched` is NULL, the moments are among its events.
void survey_append_record(Buffer *out, const ExploreOptions *options, const char *schedule,
                          const char *watched);
