// A schedule is what tells one run of a script from another: the few places where things do not go
// the plainest way, in which nothing is delayed and results come in the order they were asked for.
//
// Users keep its ID, "v1d4s1-t1.1-p3.2", so the meaning of version 1 never changes: see
// docs/explore.md. Nothing here touches anything but its arguments.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Each is its letter in an ID. `at` counts the places of that kind in the run, from 1.
typedef enum {
  // The clock has reached `value` milliseconds by the time that...
  CHOICE_START = 's',    // a timeout is started
  CHOICE_TIMERS = 't',   // a timers phase begins
  CHOICE_READING = 'r',  // the script reads it
  // Of the results that are waiting, poll takes the value-th next; or for 0, no more.
  CHOICE_RESULT = 'p',
  // A file operation meets jobs that touch the same file. The value-th of the pool's unfinished
  // jobs acts before it; or for 0, none does.
  CHOICE_EFFECT = 'e',
} ChoiceKind;

typedef struct {
  ChoiceKind kind;
  uint32_t at;
  uint64_t value;
} Choice;

// The clock counts nanoseconds in 64 bits.
#define CHOICE_LARGEST_VALUE UINT64_C(9999999999999)

typedef struct {
  uint32_t delay_ms;
  uint32_t seed;
  bool has_input;  // the script reads standard input, and is given all of it at once, as a file
  Buffer choices;  // an array of Choice; those of one kind are in order
} Schedule;

// Fills in `schedule` and returns NULL, or returns a constant that says what is wrong with `id`.
// Either way the caller frees `choices`.
const char *schedule_parse(const char *id, Schedule *schedule);

void schedule_format(const Schedule *schedule, Buffer *id);
