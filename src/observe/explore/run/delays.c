#include "observe/explore/run/delays.h"

#include <time.h>

#include "builtins/runtime.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"
#include "observe/explore/run/warm_up.h"

enum {
  ITERATIONS_PER_MS = 4,
  // Node computes within the default delay what takes us less than both of these.
  NOTICEABLE_MS = 10,
  NOTICEABLE_START_UPS = 2,

  MOST_MOMENTS = 200000,
  MOST_LIMITS = 3,
};

static struct {
  uint64_t clock_ms;  // as of the last moment, and moved on by every jump since
  int64_t processor_us;
  int64_t spared_us;
  int64_t noticeable_ms;

  // Time that is no delay: what the script spent in reading the clock, or in computing.
  int64_t excused_ms;
  int64_t step_excused_ms;  // since the last moment
  int64_t computing_ms;     // of the pool's jobs that are under way

  Stamp stretch;  // when the loop was last woken
  uint64_t stretch_iterations;
  bool is_forgotten;

  Instant phase_limits[MOST_LIMITS];  // those on the last timers phase
  int phase_limit_count;
} delays;

bool delays_are_tracked(void) {
  if (timeline_is_spent() || timeline_last() > MOST_MOMENTS) run_stop_branching(TOO_MANY_DECISIONS);
  return run.plan.mode == RUN_BRANCH || run.plan.mode == RUN_RANDOM;
}

uint64_t delays_now(void) {
  return (clock_peek_ns(&runtime.loop.clock) + CLOCK_CREEP_NS) / NS_PER_MS;
}

void delays_sleep(uint64_t milliseconds) {
  runtime.loop.clock.virtual_ns += milliseconds * NS_PER_MS;
  delays.clock_ms += milliseconds;
}

// How far the clock has crept since the last moment.
static int64_t work_ms(void) {
  return (int64_t)(delays_now() - delays.clock_ms);
}

// ---- What is excused ----

int64_t delays_processor_us(void) {
  return (int64_t)((double)clock() * 1e6 / CLOCKS_PER_SEC) + delays.spared_us;
}

void delays_spend(int64_t microseconds) {
  delays.spared_us += microseconds;
}

void delays_discount(int64_t since_us) {
  delays.processor_us += delays_processor_us() - since_us;
}

void delays_calibrate(void) {
  int64_t by_start_up = NOTICEABLE_START_UPS * delays_processor_us() / 1000;
  delays.noticeable_ms = by_start_up > NOTICEABLE_MS ? by_start_up : NOTICEABLE_MS;
}

static void excuse(int64_t milliseconds) {
  delays.excused_ms += milliseconds;
  delays.step_excused_ms += milliseconds;
}

// Computing does not move the virtual clock, but in Node it would. A script that spins on the clock
// has moved it already.
static void excuse_computing(void) {
  int64_t now = delays_processor_us();
  int64_t used_ms = (now - delays.processor_us) / 1000;
  delays.processor_us = now;
  if (used_ms < delays.noticeable_ms || used_ms <= work_ms() * NOTICEABLE_MS || delays.is_forgotten)
    return;
  excuse(used_ms);
  run_say(RECORD_NOTE,
          "Where the script computes for long, that may take as long as it does here.");
}

static void excuse_warm_up(void) {
  int64_t cold_ms = warm_up_take_ms();
  if (cold_ms == 0 || delays.is_forgotten) return;
  excuse(cold_ms);
  if (timeouts_count_referenced() == 0) return;
  run_say(RECORD_NOTE,
          "Node is slow in its first use of sockets, http, fetch and crypto, so a longer stall is "
          "allowed there.");
}

void delays_add_computing(int64_t milliseconds) {
  delays.computing_ms += milliseconds;
  if (milliseconds > 0) delays.excused_ms += milliseconds;
}

bool delays_has_computing(void) {
  return delays.computing_ms > 0;
}

// ---- The three limits on the next moment ----

Stamp delays_stamp(void) {
  return (Stamp){timeline_last(), delays.excused_ms + work_ms()};
}

static Instant limit_from(Stamp stamp) {
  return (Instant){stamp.moment,
                   run.plan.delay_ms + delays.excused_ms + work_ms() - stamp.excused_ms};
}

static Instant stretch_limit(void) {
  Instant limit = limit_from(delays.stretch);
  limit.offset += (int64_t)(delays.stretch_iterations / ITERATIONS_PER_MS);
  return limit;
}

static Instant step_limit(void) {
  return (Instant){timeline_last(),
                   run.plan.delay_ms + delays.step_excused_ms + delays.computing_ms + work_ms()};
}

static int find_limits(Instant limits[MOST_LIMITS]) {
  limits[0] = step_limit();
  limits[1] = stretch_limit();
  const Stamp *oldest = results_oldest();
  if (!oldest) return 2;
  limits[2] = limit_from(*oldest);
  return 3;
}

static Moment add_limited(ChoiceKind kind, uint64_t at, bool is_limited) {
  Instant limits[MOST_LIMITS];
  int count = is_limited ? find_limits(limits) : 0;
  Moment moment = timeline_add(kind, at, work_ms());
  for (int i = 0; i < count; i++) timeline_require((Instant){moment}, limits[i]);
  return moment;
}

// ---- Moments ----

static uint64_t random_delay(bool has_slept) {
  int64_t room = has_slept ? run.plan.delay_ms : INT64_MAX;
  Instant limits[MOST_LIMITS];
  for (int i = has_slept ? 0 : find_limits(limits); i-- > 0;) {
    int64_t left = timeline_earliest(limits[i]) - (int64_t)delays_now();
    if (left < room) room = left;
  }
  if (room <= 0) return 0;
  return run_random_below(2) ? (uint64_t)room : 1 + run_random_below((uint64_t)room);
}

uint64_t delays_hold_up(ChoiceKind kind, uint64_t at, bool has_slept) {
  if (kind != CHOICE_READING && delays_are_tracked()) {
    results_take_jobs();
    excuse_computing();
    excuse_warm_up();
  }
  const Choice *given = run_take_given(kind, at);
  uint64_t delay = given && given->value > delays_now() ? given->value - delays_now() : 0;
  if (run_feels_like_it()) delay = random_delay(has_slept);
  delays_sleep(delay);
  return delay;
}

Moment delays_add_moment(ChoiceKind kind, uint64_t at, bool has_slept) {
  if (!delays_are_tracked()) return 0;
  bool starts_afresh = delays.is_forgotten && kind == CHOICE_START;
  if (starts_afresh) {
    delays.stretch = delays_stamp();
    delays.stretch_iterations = 0;
    delays.is_forgotten = false;
  }
  if (kind == CHOICE_TIMERS) delays.phase_limit_count = find_limits(delays.phase_limits);
  Moment moment = add_limited(kind, at, !has_slept);
  if (starts_afresh) delays.stretch.moment = moment;
  if (run.plan.mode == RUN_RANDOM) {  // its times are no unknowns
    Instant now = {0, (int64_t)delays_now()};
    timeline_require(now, (Instant){moment});
    timeline_require((Instant){moment}, now);
  }

  delays.excused_ms += work_ms();
  delays.step_excused_ms = 0;
  delays.clock_ms = delays_now();
  return moment;
}

Moment delays_imagine_timers(void) {
  excuse_warm_up();
  return add_limited(CHOICE_TIMERS, runtime.loop.iteration + 1, true);
}

// The loop may also have been so busy that it never slept. Then the later limit is the one.
bool delays_limit_waking(Moment waking, Instant deadline) {
  Instant limit = {deadline.moment, deadline.offset + run.plan.delay_ms};
  if (timeline_earliest(stretch_limit()) > timeline_earliest(limit)) limit = stretch_limit();
  delays.phase_limits[0] = limit;
  delays.phase_limit_count = 1;
  return timeline_require((Instant){waking}, limit);
}

bool delays_could_outlast_phase(Instant deadline) {
  deadline.offset--;
  for (int i = 0; i < delays.phase_limit_count; i++) {
    if (timeline_allows(delays.phase_limits[i], deadline)) return true;
  }
  return false;
}

void delays_renew(Instant deadline) {
  if (timeline_earliest(deadline) + run.plan.delay_ms < timeline_earliest(stretch_limit())) return;
  delays.stretch = (Stamp){deadline.moment, delays.excused_ms - deadline.offset};
  delays.stretch_iterations = 0;
}

void delays_forget(void) {
  delays.is_forgotten = true;
}

void delays_count_iteration(void) {
  delays.stretch_iterations++;
}
