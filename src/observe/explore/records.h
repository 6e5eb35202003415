// What the search and a run say to each other: a plan goes one way, and a report the other.
//
// Each is a file of records. Both sides are the same executable, so structs travel as they are.
#pragma once

#include "observe/explore/schedule.h"

#define PLAN_SUFFIX ".plan"
#define REPORT_SUFFIX ".report"

// A run that prints more than this is cut short.
enum { MOST_OUTPUT = 32 * 1024 * 1024 };

// A run is started with this, and the path that those suffixes complete.
#define WORKER_OPTION "--explore-worker="

typedef enum {
  RUN_REPLAY,  // follows its choices, and nothing more
  RUN_BRANCH,  // also reports each way in which it could have gone on differently after them
  RUN_RANDOM,  // makes its own choices
  RUN_SPENT,   // was one of those two, and has given that up
} RunMode;

// What runs have found out about the script, that all of them must know. The search starts afresh
// whenever this grows.
typedef struct {
  uint64_t contested;  // a Bloom filter of the files whose readFile or writeFile is in a race
  bool solitude;       // it uses something that two runs cannot share, such as a fixed port
  bool input;          // it reads standard input
} Needs;

typedef struct {
  RunMode mode;
  uint32_t delay_ms;
  uint32_t seed;
  uint32_t most_seconds;
  unsigned allowed;
  uint64_t chance;    // the seed of a random run's choices
  bool splits_polls;  // see run/polls.c
  Needs needs;
} Plan;

// A way to go that no run has gone yet. The choices that lead there follow it in its record.
typedef struct {
  uint64_t depth;  // how many decisions those settle
  uint64_t path;   // a hash of all but the last, by which a run knows that it came the same way
} Branch;

typedef enum {
  RECORD_PLAN,
  RECORD_FOLDER,  // the run's temporary folder
  RECORD_BRANCH,  // in a plan, the one to take

  RECORD_CHOICE,  // one that was made
  RECORD_WORDS,   // these five are lines for the fields of explore.h
  RECORD_GAP,
  RECORD_OUTSIDE,
  RECORD_NOTE,
  RECORD_REFUSAL,
  RECORD_MARKS,
  RECORD_REPORT,
  RECORD_NEEDS,
  RECORD_CLAIM,        // a path beside the temporary folder, to be removed with it
  RECORD_PASSING,      // a uint32_t that will be another in the next run: a port, a process id
  RECORD_READS_CLOCK,  // empty
  RECORD_USES_SEED,    // empty
  RECORD_END,          // an Ending. A report is whole if this comes last
} RecordType;

typedef struct {
  RecordType type;
  const char *bytes;  // aligned for any of the structs
  size_t size;
} Record;

void records_add(Buffer *records, RecordType type, const void *bytes, size_t size);

// Reads the record at `*position` and moves past it. Returns false if there is no whole one.
bool records_next(const Buffer *records, size_t *position, Record *record);
