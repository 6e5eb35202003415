// What rides along in one of the explorer's runs, and reports back to whoever is searching.
#pragma once

// The run's command line is `view` and this option, with the orders after it.
#define WITNESS_OPTION "--witness="

typedef enum {
  WITNESS_MOMENTS = 'm',  // reports the moments (moments.h), and has the search tell them apart
  WITNESS_RECORD = 'r',   // reports the record (view/record.h)
  WITNESS_BOTH = 'b',     // the record, with the moments among its events
} WitnessTask;

// `orders` is a WitnessTask, then up to two goals, then the lines to watch (moments.h). A goal is
// "!COUNT START\n": that many moments whose JSON starts so. When all are reached, the run ends.
void witness_start(const char *orders);
