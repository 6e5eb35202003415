#include "observe/findings.h"

#include <string.h>

#include "io/signal.h"
#include "loop/clock.h"
#include "observe/interrupt.h"

enum {
  LATE_MS = 5,  // less than this is the system's ordinary imprecision
  BLOCKING_MS = 50,
  POOL_WAIT_MS = 1,
  STARVING_JOBS = 1000,
  RECENT_TURNS = 16,
};

// A callback from the loop, with the ticks and microtasks that followed it. Nothing can come
// between.
typedef struct {
  Entry callback;  // a copy
  uint64_t ended_ns;
  uint64_t jobs;
} Turn;

static Turn current;
static Turn recent[RECENT_TURNS];  // a ring of the last turns that took a millisecond or more
static size_t recent_count;
static Buffer remark;

static double to_ms(uint64_t nanoseconds) {
  return (double)nanoseconds / NS_PER_MS;
}

static void begin_turn(const Entry *callback) {
  // If the ledger started in the middle of a turn, nobody knows whose that was.
  if (current.callback.kind && current.ended_ns >= current.callback.started_ns + NS_PER_MS) {
    recent[recent_count++ % RECENT_TURNS] = current;
  }
  current = (Turn){*callback, callback->started_ns};
}

// For how much of the time after `since` the turn held the loop.
static uint64_t overlap(const Turn *turn, uint64_t since) {
  uint64_t start = turn->callback.started_ns > since ? turn->callback.started_ns : since;
  return turn->ended_ns > start ? turn->ended_ns - start : 0;
}

static void explain_lateness(const Entry *timeout) {
  if (ledger.now_ns < timeout->deadline_ns + LATE_MS * NS_PER_MS) return;
  uint64_t late = ledger.now_ns - timeout->deadline_ns;
  const Turn *worst = recent;
  for (const Turn *turn = recent; turn < recent + RECENT_TURNS; turn++) {
    if (overlap(turn, timeout->deadline_ns) > overlap(worst, timeout->deadline_ns)) worst = turn;
  }

  buffer_printf(&remark, "%.1f ms late: ", to_ms(late));
  if (overlap(worst, timeout->deadline_ns) < late / 4) {
    buffer_append_string(&remark, "no one callback is to blame, but many, or a busy machine");
    return;
  }
  const Entry *culprit = &worst->callback;
  entry_describe(culprit, &remark);
  if (culprit->site.name)
    buffer_printf(&remark, " (%s:%d)", culprit->site.name, culprit->site.line);
  if (worst->jobs >= STARVING_JOBS) buffer_append_string(&remark, " and its ticks and microtasks");
  buffer_printf(&remark, " held the loop for %.1f ms",
                to_ms(worst->ended_ns - culprit->started_ns));
}

static void consider_start(const Entry *callback) {
  if (entry_is_job(callback)) {
    if (++current.jobs != STARVING_JOBS) return;
    buffer_printf(&remark, "%d ticks and microtasks in a row: the %s queue is starving the loop",
                  STARVING_JOBS, entry_is_in(callback, "ticks") ? "tick" : "microtask");
  } else if (!callback->outer) {
    begin_turn(callback);
    if (entry_is_in(callback, "timers")) explain_lateness(callback);
  }
}

static void consider_finish(const Entry *callback) {
  current.ended_ns = ledger.now_ns;
  uint64_t took = ledger.now_ns - callback->started_ns;
  if (callback->outer || took < BLOCKING_MS * NS_PER_MS) return;
  buffer_printf(&remark, "blocked the loop for %.1f ms", to_ms(took));
}

static void consider_job(const Entry *job) {
  if (!job->found_pool_full || job->started_ns < job->created_ns + POOL_WAIT_MS * NS_PER_MS) return;
  buffer_printf(&remark, "waited %.1f ms for a worker: the pool was full",
                to_ms(job->started_ns - job->created_ns));
}

// Such an error is reported by Rondo's own JavaScript: between callbacks, or for the top level of
// an ES module, in one of the loader's.
static bool is_reporting_error(const Site *site) {
  const char *via = ledger.running ? ledger.running->site.via : NULL;
  return site->via && (!ledger.running || (via && strcmp(via, "module") == 0));
}

// "Why did it exit early?" When the loop has run out of work, the trace has already said so.
static void consider_exit(void) {
  Site site = site_of_caller();
  if (interrupt_signal()) {
    buffer_printf(&remark, "%s ended the process", signal_name(interrupt_signal()));
  } else if (site.path) {
    buffer_printf(&remark, "the script called process.exit() at %s:%d", site.name, site.line);
  } else if (is_reporting_error(&site)) {
    buffer_append_string(&remark, "an error that nothing caught ended the process");
  }
}

const char *findings_consider(const Event *event, const Entry *entry) {
  remark.length = 0;
  if (event->type == EVENT_CALLBACK_STARTED) consider_start(entry);
  if (event->type == EVENT_CALLBACK_FINISHED) consider_finish(entry);
  if (event->type == EVENT_JOB_FINISHED) consider_job(entry);
  if (event->type == EVENT_EXITING) consider_exit();
  return remark.length > 0 ? buffer_string(&remark) : NULL;
}
