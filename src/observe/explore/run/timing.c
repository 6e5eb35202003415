// Each decision is one step of the timers phase. The way that the run takes becomes inequalities
// on the timeline, and each other way is offered if its own would have fitted there.
//
// A timer that fires an iteration sooner or later makes no difference when nothing else could come
// in between. Only one of the two ways is then followed: otherwise ten timers would take a thousand
// runs.

#include "observe/explore/run/timing.h"

#include "builtins/runtime.h"
#include "observe/explore/run/delays.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"
#include "observe/mix.h"

typedef enum { AWAKE, SLEPT_IDLE, SLEPT_WITH_RESULTS } Sleep;

enum { MOST_RANDOM_READINGS = 64 };

static struct {
  TimeoutsWatcher watcher;
  uint64_t starts;
  uint64_t readings;
  Moment last_start;

  // Of the current iteration.
  Moment now;    // when its timers phase began
  Sleep sleep;   // just before that; AWAKE again once a timer has fired
  bool is_open;  // that phase has decisions, and has not made its last
  bool has_started_timeout;
  bool has_been_busy;
} timing;

#define FOR_EACH_ALARM(link) LIST_FOR_EACH (link, &timing.watcher.alarms)

static const Alarm *alarm_at(const Link *link) {
  return CONTAINER_OF(link, Alarm, link);
}

static bool has_alarms(void) {
  return !list_is_empty(&timing.watcher.alarms);
}

static Instant deadline_of(const Alarm *alarm) {
  return (Instant){alarm->start, alarm->duration};
}

// ---- Being held up ----

static void describe_callback(const Entry *entry, Buffer *words) {
  entry_describe(entry, words);
  run_describe_site(&entry->site, words);
}

// Names the last timer that a hold-up has made due.
static void describe_overtaken(uint64_t delay, Buffer *words) {
  const Alarm *last = NULL;
  FOR_EACH_ALARM(link) {
    const Alarm *alarm = alarm_at(link);
    bool has_come = alarm->deadline <= delays_now() && alarm->deadline + delay > delays_now();
    if (has_come && (!last || alarm->deadline >= last->deadline)) last = alarm;
  }
  const Entry *timeout = last ? ledger_next_timeout(last->timer) : NULL;
  if (!timeout) return;
  buffer_append_string(words, ", so ");
  describe_callback(timeout, words);
  buffer_append_string(words, " is already due");
}

// Returns whether the run was held up. `callback` is the timeout that is being started, if one is.
static bool hold_up(ChoiceKind kind, uint64_t at, EventId callback) {
  uint64_t delay = delays_hold_up(kind, at, kind == CHOICE_TIMERS && timing.sleep == SLEPT_IDLE);
  if (delay == 0) return false;
  Buffer words = {0};
  buffer_printf(&words, "%llu ms pass%s before ", (unsigned long long)delay,
                delay == 1 ? "es" : "");
  const Entry *timeout = ledger_find(callback);
  if (kind == CHOICE_TIMERS) {
    buffer_printf(&words, "the timers phase of iteration %llu", (unsigned long long)at);
    describe_overtaken(delay, &words);
  } else if (timeout) {
    describe_callback(timeout, &words);
    buffer_append_string(&words,
                         timeout->started_ns ? " starts to count again" : " starts to count");
  } else {
    Site site = site_of_caller();
    buffer_append_string(&words, "the script reads the clock");
    run_describe_site(&site, &words);
  }
  run_chose((Choice){kind, (uint32_t)at, delays_now()}, &words);
  return true;
}

static uint32_t start_timeout(EventId callback) {
  if (!has_alarms()) delays_forget();
  timing.has_started_timeout = true;
  hold_up(CHOICE_START, ++timing.starts, callback);
  return timing.last_start = delays_add_moment(CHOICE_START, timing.starts, false);
}

// What a script does with a reading is beyond the timeline, so only random runs vary them.
static void read_clock(void) {
  if (timing.readings++ == 0) run_record(RECORD_READS_CLOCK, "", 0);
  if (run.plan.mode == RUN_RANDOM && run_random_below(timing.readings) >= MOST_RANDOM_READINGS)
    return;
  if (hold_up(CHOICE_READING, timing.readings, 0))
    delays_add_moment(CHOICE_READING, timing.readings, false);
}

static void begin_timers_phase(uint64_t iteration) {
  delays_count_iteration();
  timing.has_started_timeout = timing.has_been_busy = false;
  timing.is_open = has_alarms();
  if (!timing.is_open) return;
  hold_up(CHOICE_TIMERS, iteration, 0);
  timing.now = delays_add_moment(CHOICE_TIMERS, iteration, timing.sleep == SLEPT_IDLE);
}

// ---- The ways, as inequalities ----

static bool require_due(Instant deadline, bool is_due) {
  return is_due ? timeline_require(deadline, (Instant){timing.now})
                : timeline_require((Instant){timing.now, 1}, deadline);
}

static bool require_before(const Alarm *first, const Alarm *second) {
  Instant deadline = deadline_of(first);
  deadline.offset += first->order > second->order;
  return timeline_require(deadline, deadline_of(second));
}

// That `next` is the next to ring in this phase; or if it is NULL, that none is.
static bool require_next(const Alarm *next) {
  if (next && timing.sleep == SLEPT_IDLE && !delays_limit_waking(timing.now, deadline_of(next)))
    return false;
  if (next && !require_due(deadline_of(next), true)) return false;
  FOR_EACH_ALARM(link) {
    const Alarm *other = alarm_at(link);
    if (next && other == next) continue;
    if (!(next ? require_before(next, other) : require_due(deadline_of(other), false)))
      return false;
  }
  return true;
}

// Offers that way if it is possible, and returns whether it is.
static bool try_next(const Alarm *other, const Alarm *taken) {
  TimelineMark mark = timeline_mark();
  bool may_overtake = !other || !taken || require_before(other, taken);  // the quickest refusal
  bool is_possible = may_overtake && require_next(other);
  if (is_possible) run_offer(NULL);
  timeline_go_back(mark);
  return is_possible;
}

// Whether it could matter that a timeout fires in this phase and not in the next, or the other way
// round. If the loop has nothing to do in between, the two differ only in the times that they rule
// out. Firing later rules out that the last timeout was set after this one's deadline. Firing now
// rules out a deadline later than this phase can be, and that what it has set counts from earlier.
static bool could_phase_matter(Instant deadline, bool is_due) {
  if (timeouts_count_referenced() == 0 || !results_are_impossible() || results_has_other_work())
    return true;
  if (is_due) return timing.has_started_timeout || delays_could_outlast_phase(deadline);
  return timeline_allows(deadline, (Instant){timing.last_start});
}

// ---- Decisions ----

static void decide_next(const Alarm *next) {
  if (!delays_are_tracked()) return;
  if (run_decide(next ? mix(next->start, next->duration) : 0)) {
    int64_t began = delays_processor_us();
    bool has_offered = false;
    FOR_EACH_ALARM(link) {
      const Alarm *other = alarm_at(link);
      if ((next && other == next) || !delays_are_tracked()) continue;
      if (next || could_phase_matter(deadline_of(other), false))
        has_offered |= try_next(other, next);
    }
    if (has_offered && !next) run_count_spin();
    if (next && timing.sleep == AWAKE && could_phase_matter(deadline_of(next), true))
      try_next(NULL, next);
    delays_discount(began);
  }
  require_next(next);
  if (next) delays_renew(deadline_of(next));
}

static void ring(const Alarm *alarm) {
  decide_next(alarm);
  run_end_spin();
  timing.sleep = AWAKE;
  timing.has_been_busy = true;
}

// A list goes on while its timeouts are due, even past an alarm that was due before them.
static bool could_pass_another(const Alarm *ringing, Instant deadline) {
  FOR_EACH_ALARM(link) {
    const Alarm *other = alarm_at(link);
    if (other != ringing && timeline_allows(deadline_of(other), deadline)) return true;
  }
  return false;
}

static void ask_if_due(const Alarm *ringing, uint32_t start, bool is_due) {
  if (start == ringing->start || !delays_are_tracked()) return;  // the alarm was set for this one
  Instant deadline = {start, ringing->duration};
  if (run_decide(is_due)) {
    int64_t began = delays_processor_us();
    if (could_phase_matter(deadline, is_due) || could_pass_another(ringing, deadline)) {
      TimelineMark mark = timeline_mark();
      if (require_due(deadline, !is_due)) run_offer(NULL);
      timeline_go_back(mark);
    }
    delays_discount(began);
  }
  require_due(deadline, is_due);
}

static void end_timers_phase(void) {
  if (timing.is_open) decide_next(NULL);
  timing.is_open = false;
  timing.sleep = AWAKE;
}

// ---- For poll ----

void timing_sleep(uint64_t milliseconds, bool is_idle) {
  delays_sleep(milliseconds);
  timing.sleep = is_idle ? SLEPT_IDLE : SLEPT_WITH_RESULTS;
}

bool timing_has_been_busy(void) {
  return timing.has_been_busy;
}

bool timing_may_be_overdue(void) {
  FOR_EACH_ALARM(link) {
    if (timing.has_started_timeout || alarm_at(link)->deadline <= delays_now()) return true;
  }
  return false;
}

bool timing_could_fire_next(const Choice *choice) {
  if (!has_alarms() || !delays_are_tracked()) return false;
  int64_t began = delays_processor_us();
  TimelineMark mark = timeline_mark();
  Instant next_phase = {delays_imagine_timers()};
  bool could = false;
  FOR_EACH_ALARM(link) {
    if ((could = timeline_require(deadline_of(alarm_at(link)), next_phase))) break;
  }
  if (could && choice) run_offer(choice);
  timeline_go_back(mark);
  delays_discount(began);
  return could;
}

void timing_read_event(const Event *event) {
  bool is_phase = event->type == EVENT_PHASE_ENTERED;
  if (is_phase && event->phase == PHASE_TIMERS) {
    begin_timers_phase(event->iteration);
  } else if ((is_phase && event->phase == PHASE_PENDING) || event->type == EVENT_LOOP_ENDED) {
    end_timers_phase();
  } else if (event->type == EVENT_CALLBACK_STARTED) {
    timing.has_been_busy = true;
  }
}

void timing_start(void) {
  timing.watcher = (TimeoutsWatcher){start_timeout, ring, ask_if_due};
  timeouts_watch(&timing.watcher);
  runtime.tool_decides_time = true;
  runtime.before_reading = read_clock;
}
