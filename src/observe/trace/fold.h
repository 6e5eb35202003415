// What the text trace leaves out so that the user's own code stays in view: the callbacks and pool
// jobs of packages. A Fold counts a run of them, which one row then stands for.
#pragma once

#include "observe/ledger.h"

enum { FOLD_MOST_NAMES = 3 };

// A zeroed Fold is empty.
typedef struct {
  uint64_t callbacks;  // from the loop
  uint64_t ticks;
  uint64_t microtasks;
  uint64_t pool_jobs;
  const char *packages[FOLD_MOST_NAMES];
  bool has_more_packages;
} Fold;

// Whether a callback or a job is a package's own business.
bool fold_covers(const Entry *entry);

// Whether, at this event, a package's callback shows that it matters to the user: it prints, throws
// or is flagged, or it has called a function of theirs that schedules something.
bool fold_is_opened_by(const Event *event);

void fold_add_callback(Fold *fold, const Entry *callback);
void fold_add_pool_job(Fold *fold, const Entry *job);

static inline bool fold_is_empty(const Fold *fold) {
  return !fold->packages[0];
}

// Appends "2 callbacks, 1 tick in express, send".
void fold_describe(const Fold *fold, Buffer *text);
