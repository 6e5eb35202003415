// Sorting runs into outcomes.
#pragma once

#include "observe/explore/crew.h"
#include "observe/explore/schedule.h"

// A zeroed one is empty. It keeps what is needed beside each of an Exploration's outcomes.
typedef struct {
  Buffer passing;  // an array of Buffers: for each outcome, the numbers that were its run's own
  Buffer hashes;   // and an array of the hashes of what they printed
  size_t size;     // of all that they printed
} Sorter;

// Adds the run's outcome to `result`, unless it is there already, and returns whether it was new.
// `model` has all of the run's schedule but its choices. This may take the buffers of `remains`.
bool outcomes_add(Sorter *sorter, Exploration *result, Schedule model, Remains *remains);

void sorter_free(Sorter *sorter);

// Appends a line, with its \n, unless `lines` has it already.
void outcomes_add_line(Buffer *lines, const char *line, size_t size);
