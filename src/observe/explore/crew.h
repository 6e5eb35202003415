// The crew: the worker processes that carry out a search's runs, each one run at a time.
//
// A run prints to files, and has a temporary folder that is emptied after it.
#pragma once

#include "observe/explore/explore.h"

enum { CREW_MOST_WORKERS = 8 };

typedef struct Crew Crew;

// All that a run left behind. The caller frees the buffers.
typedef struct {
  Buffer output, errors;
  Buffer records;  // its report
  int exit_code;
  int fatal_signal;  // or 0
  bool was_stopped;  // by crew_collect
} Remains;

// Returns NULL, and says why in `failure`, if there is nowhere to keep its files.
Crew *crew_open(const ExploreOptions *options, Buffer *failure);

// No run may be under way.
void crew_close(Crew *crew);

// From now on runs get our standard input. Returns false if that had not ended.
bool crew_share_input(Crew *crew);

// `plan` holds the records of a plan, but for its folder. Returns false with a `failure`.
bool crew_start(Crew *crew, int worker, const Buffer *plan, Buffer *failure);

// Waits a little for a worker's run. Returns whether it has ended or has had its time, or the user
// has pressed Ctrl-C.
bool crew_wait(Crew *crew, int worker);
bool crew_is_interrupted(const Crew *crew);

// Stops the run if it has not ended, and clears up after it.
void crew_collect(Crew *crew, int worker, Remains *remains);
void remains_free(Remains *remains);
