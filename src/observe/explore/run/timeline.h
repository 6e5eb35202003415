// The timeline: all the times at which a run could have gone the way that it has so far.
//
// Trying each length of each delay would take for ever, and most change nothing. So a time is an
// unknown, a Moment, and what the model allows and what the run has done are inequalities of one
// shape: a + constant <= b. Another way is possible if its inequalities can be added to those.
// The timeline keeps the earliest solution, which is then the schedule that goes that way.
//
// Times are whole milliseconds. Moment 0 is the start of the run, at time 0.
#pragma once

#include "observe/explore/schedule.h"

typedef uint32_t Moment;

typedef struct {
  Moment moment;
  int64_t offset;
} Instant;

// Adds a moment that is at least `work` after the last. `kind` and `at` are its place in a
// schedule.
Moment timeline_add(ChoiceKind kind, uint64_t at, int64_t work);
Moment timeline_last(void);

// Adds `first <= second`. If that cannot be, it changes nothing and returns false.
bool timeline_require(Instant first, Instant second);

// Whether that could be. This changes nothing.
bool timeline_allows(Instant first, Instant second);

int64_t timeline_earliest(Instant instant);

// To try something, take a mark, and go back to it afterwards.
typedef struct {
  size_t moments, rules, changes;
} TimelineMark;

TimelineMark timeline_mark(void);
void timeline_go_back(TimelineMark mark);

// Appends a Choice for each moment that has to be later than it would be by itself.
void timeline_append_choices(Buffer *choices);

// Whether it has had all the time and memory that one run may spend on it.
bool timeline_is_spent(void);
