// Inside one run: the choices that it was given, those that it makes, and its report.
//
// A run passes many places where things could go more than one way: its decisions. At each, the
// part that owns the place (timing.c, polls.c, files.c) takes the choice that was given for it,
// or else the plainest way. In a search it also offers the other ways, as branches for later runs.
#pragma once

#include "base/table.h"
#include "observe/explore/explore.h"
#include "observe/explore/records.h"
#include "observe/ledger.h"

typedef struct {
  Plan plan;
  Branch branch;
  const char *folder;       // the temporary one
  const char *report_path;  // NULL if no search started this run
  bool has_company;         // something outside the process may speak to it at any time
} Run;

extern Run run;

// ---- Choices ----

// The choices must last as long as the run.
void run_give_choices(const Choice *choices, size_t count);

// The choice that was given for a place, or NULL. Only run_take_given counts as having come there.
const Choice *run_find_given(ChoiceKind kind, uint64_t at);
const Choice *run_take_given(ChoiceKind kind, uint64_t at);

// A choice whose place the run has not come to, or NULL.
const Choice *run_unused_choice(void);

// The script cannot do what the choice says. This ends a replay; in a search the run goes on.
void run_misfit(const Choice *choice, const char *problem);

// Notes a choice that is not the plainest. Frees `words`, which may be empty.
void run_chose(Choice choice, Buffer *words);

// For a random run: true once in so many times, which differs from run to run; and a number.
bool run_feels_like_it(void);
uint64_t run_random_below(uint64_t limit);

// ---- Decisions ----

// Whether the run has gone past the decisions that its branch settles.
bool run_is_on_new_ground(void);

// Counts a decision, and returns whether its other ways are wanted.
bool run_decide(uint64_t way_taken);

// Offers another way for the last decision: the times that the timeline has now, and `choice`
// unless that is NULL.
void run_offer(const Choice *choice);

// The loop has gone round without a timer or a result that could have come; or one has come. A
// script that spins until then has schedules without end, so only so many are followed.
void run_count_spin(void);
void run_end_spin(void);

// From here on the run only follows its choices, and the search cannot be complete.
void run_stop_branching(const char *reason);
#define TOO_MANY_DECISIONS "a run had too many decisions to follow them all"

// ---- The report. With no search to report to, these do nothing ----

void run_record(RecordType type, const void *bytes, size_t size);
void run_say(RecordType type, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Reports that something outside the model takes part, and the line that brought it in.
void run_meet_outside(const char *what);

// Ends the run, unless its plan already meets these needs.
void run_need(Needs needs);

// Writes out what has been recorded, as a whole report, in case the process is about to die.
void run_save_report(void);

_Noreturn void run_end(Ending ending);

// Appends " (script.js:12)", if the line is known.
void run_describe_site(const Site *site, Buffer *text);
