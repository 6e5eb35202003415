// Three rules keep the search small without losing an outcome.
//
// 1. All but the last trip of a readFile or a writeFile run no JavaScript. They are silent: they
//    come as early as they can, and only the last is held back (but see files.c).
// 2. Leaving a result for the next poll matters only if something else could then come first.
// 3. If only a timer or a newer result could, then leaving it loses nothing, for it may still come
//    first. A plan that splits polls always leaves it. That takes fewer runs, but its schedules
//    are longer and read less naturally, so the search turns to it only for a large space.

#include "observe/explore/run/polls.h"

#include <string.h>

#include "builtins/runtime.h"
#include "loop/wait.h"
#include "observe/explore/platform.h"
#include "observe/explore/run/files.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"
#include "observe/explore/run/timing.h"

enum {
  NO_MORE = 0,  // in place of a position in results_ready, which counts from 1
  MOST_OPTIONS = 64,
  MOST_SLEEPS = 100000,
  MOST_SLEEPS_UNHELD = 2000,  // in a row, for timers that do not hold the loop open
  PATIENCE_WITH_PEERS_MS = 20,
};

static struct {
  uint64_t picks;
  uint64_t sleeps;
  uint64_t sleeps_unheld;

  // Of the current poll.
  bool would_sleep;
  bool has_delivered;
  bool has_others;  // requests outside the model, which come after the results
  bool is_ending;   // only silent results may still come
  Result *next;

  Request *turns;  // stand-ins for the results, which are picked only as their turns come
  size_t turn_capacity;
} polls;

// ---- What may come next ----

typedef struct {
  uint64_t positions[MOST_OPTIONS];
  int count;
  uint64_t first_silent;  // or NO_MORE
} Options;

static bool is_silent(const Result *result) {
  return result->job && files_is_silent(result->job);
}

// What happens on one channel, or at the two ends of one connection, keeps the system's order.
static bool follows_another(const Result *result) {
  for (Link *link = result->request->link.previous; link != &results_ready.ends;
       link = link->previous) {
    const Result *other = result_at(link);
    if (!other->operation) continue;
    if (other->connection == result->connection ||
        other->operation->channel == result->operation->channel)
      return true;
  }
  return false;
}

// Jobs start in order, so one cannot finish while as many older ones as there are workers have not.
// The trips of a transfer could have been made so much later that no such limit holds for its last.
static Options find_options(void) {
  Options options = {0};
  int workers = pool_size(&runtime.loop);
  int older_jobs = 0;
  uint64_t position = 0;
  LIST_FOR_EACH (link, &results_ready) {
    if (++position > MOST_OPTIONS) {
      if (run.plan.mode == RUN_BRANCH) run_stop_branching(TOO_MANY_DECISIONS);
      break;
    }
    const Result *result = result_at(link);
    if (is_silent(result)) {
      if (options.first_silent == NO_MORE) options.first_silent = position;
    } else if (result->job ? (workers > 1 && files_is_trip(result->job)) || older_jobs++ < workers
                           : !follows_another(result)) {
      options.positions[options.count++] = position;
    }
  }
  return options;
}

static Result *result_number(uint64_t position) {
  LIST_FOR_EACH (link, &results_ready) {
    if (--position == 0) return result_at(link);
  }
  return NULL;
}

// ---- Ending a poll early ----

typedef enum {
  END_POINTLESS,
  END_HARMLESS,  // rule 3
  END_MATTERS,
  END_BY_TIMER,  // poll has found nothing, so only a timer that falls due can end it
} End;

static End judge_ending(const Options *options) {
  results_take_jobs();
  if (polls.has_others) return END_MATTERS;
  bool has_silent = options->first_silent != NO_MORE;
  if (!polls.has_delivered && !has_silent) {
    if (!polls.would_sleep) return END_MATTERS;
    // If nothing has run since, the timer might as well have fired in the last timers phase.
    return timing_has_been_busy() || delays_has_computing() ? END_BY_TIMER : END_POINTLESS;
  }
  if (results_has_other_work() || timing_may_be_overdue()) return END_MATTERS;
  bool has_newer = has_silent || !list_is_empty(&results_later) || runtime.loop.open_channels > 0;
  return has_newer || timing_could_fire_next(NULL) ? END_HARMLESS : END_POINTLESS;
}

// ---- Picking ----

static Choice choice_of(uint64_t position) {
  return (Choice){CHOICE_RESULT, (uint32_t)polls.picks, position};
}

static uint64_t pick_at_random(void) {
  Options options = find_options();
  uint64_t index = run_random_below((uint64_t)options.count + 1);
  if (index < (uint64_t)options.count) return options.positions[index];
  End end = judge_ending(&options);
  return end == END_POINTLESS || (end == END_BY_TIMER && !timing_could_fire_next(NULL)) ? 1
                                                                                        : NO_MORE;
}

static uint64_t pick_and_offer(void) {
  Options options = find_options();
  End end = judge_ending(&options);
  bool splits = end == END_HARMLESS && run.plan.splits_polls;
  run_decide(!splits);
  if (splits) return NO_MORE;

  for (int i = 1; i < options.count; i++) {
    Choice other = choice_of(options.positions[i]);
    run_offer(&other);
  }
  Choice ending = choice_of(NO_MORE);
  if (end == END_BY_TIMER) {
    timing_could_fire_next(&ending);
  } else if (end != END_POINTLESS) {
    run_offer(&ending);
  }
  return 1;
}

static uint64_t pick_position(void) {
  const Choice *given = run_take_given(CHOICE_RESULT, ++polls.picks);
  uint64_t position = given ? given->value : 1;
  if (position != NO_MORE && !result_number(position)) {
    run_misfit(given, "asks for a result that is not waiting");
    position = 1;
  }
  if (run.plan.mode != RUN_BRANCH && run.plan.mode != RUN_RANDOM) return position;

  if (!polls.is_ending && !is_silent(result_number(1))) {
    if (run_is_on_new_ground()) {
      position = pick_and_offer();
    } else {
      if (run_feels_like_it()) position = pick_at_random();
      polls.is_ending = position == NO_MORE || is_silent(result_number(position));
      run_decide(polls.is_ending ? NO_MORE : position);
    }
    if (position == NO_MORE) polls.is_ending = true;
  }
  return polls.is_ending ? find_options().first_silent : position;
}

static void describe_overtaking(uint64_t position, Buffer *words) {
  Buffer first = {0};
  result_describe(result_number(1), &first);
  result_describe(result_number(position), words);
  if (strcmp(buffer_string(words), buffer_string(&first)) != 0) {
    buffer_printf(words, " comes before %s", first.bytes);
  } else {
    buffer_append_string(words, " comes before one like it that began earlier");
  }
  if (position > 2)
    buffer_printf(words, ", and before %llu more", (unsigned long long)position - 2);
  buffer_free(&first);
}

static void describe_pick(uint64_t position, Buffer *words) {
  if (position != NO_MORE) {
    if (!is_silent(result_number(position))) describe_overtaking(position, words);
  } else if (!polls.has_delivered || results_has_other_work() || !run.plan.splits_polls) {
    result_describe(result_number(1), words);
    buffer_append_string(words, " is slow, and misses a poll");
  }
}

static void pick_next(void) {
  polls.next = NULL;
  if (list_is_empty(&results_ready)) return;
  uint64_t position = pick_position();
  if (position != NO_MORE) polls.next = result_number(position);
  if (position == 1) return;
  Buffer words = {0};
  describe_pick(position, &words);
  run_chose(choice_of(position), &words);
}

static void take_turn(Request *turn) {
  (void)turn;
  if (!polls.next) return;
  polls.has_delivered = true;
  run_end_spin();
  result_deliver(polls.next);
  pick_next();
}

// A trace says how many results came, so a replay counts only those that will.
static void add_turns(List *finished) {
  size_t most = list_count(&results_ready);
  polls.turns = memory_grow_array(polls.turns, &polls.turn_capacity, most, sizeof(Request));
  for (size_t i = 0; i < most; i++) {
    const Choice *given = run_find_given(CHOICE_RESULT, polls.picks + i);
    if (run.plan.mode == RUN_REPLAY && given && given->value == NO_MORE) break;
    polls.turns[i] = (Request){.finish = take_turn};
    list_prepend(finished, &polls.turns[i].link);
  }
}

// ---- Waiting ----

static bool has_found_work(const List *finished) {
  return !list_is_empty(&results_ready) || !list_is_empty(finished) ||
         !list_is_empty(&runtime.loop.closing);
}

// How long a poll that has found nothing really waits. Who is outside the process lives in real
// time.
static int real_patience(int timeout) {
  if (run.has_company && (runtime.loop.open_channels > 0 || timeout == WAIT_FOREVER))
    return timeout;
  if (timeout == WAIT_FOREVER) return run.report_path ? PATIENCE_WITH_PEERS_MS : timeout;
  return polls.sleeps_unheld > MOST_SLEEPS_UNHELD ? PATIENCE_WITH_PEERS_MS : 0;
}

static void wait_for_outside(int timeout, List *finished) {
  results_look_for_blocked_send();
  int patience = real_patience(timeout);
  if (patience == 0) return;
  uint64_t began = system_monotonic_ns();
  int passed = 0;
  do {
    results_gather(patience == WAIT_FOREVER ? patience : patience - passed, finished);
    passed = (int)((system_monotonic_ns() - began) / NS_PER_MS);
  } while (!has_found_work(finished) && (patience == WAIT_FOREVER || passed < patience));
  if (has_found_work(finished)) runtime.loop.clock.virtual_ns += (uint64_t)passed * NS_PER_MS;
}

// A server that nobody closes goes on looking for idle connections, on a timer, for ever.
static void sleep_until_timer(int timeout) {
  polls.sleeps_unheld = timeouts_count_referenced() > 0 ? 0 : polls.sleeps_unheld + 1;
  if (run.report_path) {
    bool is_endless = timeout == WAIT_FOREVER || polls.sleeps_unheld > MOST_SLEEPS_UNHELD;
    if (is_endless && list_is_empty(&results_ready)) run_end(ENDING_WAITING);
    if (++polls.sleeps > MOST_SLEEPS) run_end(ENDING_CUT);
  }
  if (timeout != WAIT_FOREVER) timing_sleep((uint64_t)timeout, list_is_empty(&results_ready));
}

static void wait_by_schedule(Loop *loop, int timeout, List *finished) {
  list_init(finished);
  bool must_settle = platform_loopback_ms > 0 && loop->open_channels > 0;
  if (must_settle) system_sleep_ns((uint64_t)platform_loopback_ms * NS_PER_MS);
  results_gather(0, finished);
  if (timeout != 0 && !has_found_work(finished)) wait_for_outside(timeout, finished);

  polls.is_ending = false;
  polls.has_delivered = false;
  polls.has_others = !list_is_empty(finished);
  pick_next();
  if (!polls.next && !list_is_empty(&results_ready)) run_count_spin();
  if (polls.next) {
    polls.sleeps_unheld = 0;
    add_turns(finished);
  } else if (polls.would_sleep && !polls.has_others && list_is_empty(&loop->closing)) {
    sleep_until_timer(timeout);
  }
  loop->now = clock_peek_ns(&loop->clock) / NS_PER_MS;
}

void polls_read_event(const Event *event) {
  if (event->type == EVENT_OUTPUT) polls.sleeps_unheld = 0;
  if (event->type != EVENT_POLL_WAITING) return;
  polls.would_sleep = event->reason == SLEEP_UNTIL_TIMER || event->reason == SLEEP_UNTIL_WOKEN;
}

void polls_start(void) {
  results_start();
  runtime.loop.wait = wait_by_schedule;
}
