// The model of time: where a run may be held up, and for how long.
//
// With a delay of N ms, from the moment that a timer wakes the loop (or the first is set):
//   - all that follows may be N ms late in all, and a quarter of a millisecond more each iteration;
//   - no single hold-up is longer than N ms, and no result waits longer than that.
// What really takes long, a busy callback, a hash on the pool or Node's cold start (warm_up.h), is
// allowed its time on top.
#pragma once

#include "builtins/timers/timers.h"
#include "observe/explore/run/timeline.h"

// When a result began to wait.
typedef struct {
  Moment moment;
  int64_t excused_ms;
} Stamp;

// Whether the timeline is being kept. If not, the functions that take or give a Moment do nothing.
bool delays_are_tracked(void);

Stamp delays_stamp(void);

// The loop sleeps: the clock jumps.
void delays_sleep(uint64_t milliseconds);

// What the next reading of the clock will give, in milliseconds.
uint64_t delays_now(void);

// The run has come to a place where it may be held up. Returns for how long the schedule or chance
// has held it, by which the clock has moved. `has_slept` is for a loop that had nothing to do.
uint64_t delays_hold_up(ChoiceKind kind, uint64_t at, bool has_slept);

// Makes that place a moment. After such a sleep, delays_limit_waking must follow.
Moment delays_add_moment(ChoiceKind kind, uint64_t at, bool has_slept);
bool delays_limit_waking(Moment waking, Instant deadline);

// Whether `deadline` could be later than the last timers phase may be.
bool delays_could_outlast_phase(Instant deadline);

// Adds a moment for the next timers phase. The caller goes back to a mark afterwards.
Moment delays_imagine_timers(void);

// A timer that was set for `deadline` has fired.
void delays_renew(Instant deadline);

// No timer is set, so the time that has passed can make no difference.
void delays_forget(void);

void delays_count_iteration(void);

// The pool's jobs that are under way have this much more to compute, or less if it is negative.
void delays_add_computing(int64_t milliseconds);
bool delays_has_computing(void);

// The processor time of this process. What the explorer itself uses is to be taken off.
int64_t delays_processor_us(void);
void delays_discount(int64_t since_us);

// Adds the time of work that this run has been spared.
void delays_spend(int64_t microseconds);

// Takes the time that start-up has used as the measure of this build on this machine.
void delays_calibrate(void);
