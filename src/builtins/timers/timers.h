// The ways in which a script says "later". Each install adds its functions to an object.
#pragma once

#include <duktape.h>
#include <stdint.h>

#include "base/event.h"
#include "base/list.h"

#define INSPECT_CUSTOM DUK_GLOBAL_SYMBOL("nodejs.util.inspect.custom")
#define DISPOSE DUK_GLOBAL_SYMBOL("nodejs.dispose")

// setTimeout and setInterval, which run in the timers phase.
void timeouts_install(duk_context *ctx, duk_idx_t object);

// When the last timeout of this duration is due, in milliseconds on the loop's clock; 0 if none is.
uint64_t timeouts_last_deadline(uint32_t duration);

// What the loop timer of one duration's timeouts is set for, as a tool sees it.
typedef struct {
  Link link;
  EventId timer;
  uint32_t start;  // the watcher's name for the moment from which `duration` counts
  uint32_t duration;
  uint64_t deadline;
  uint64_t order;  // of two with one deadline, the lower rings first
} Alarm;

// A tool that is told of every step of the timeouts that depends on the time.
typedef struct {
  uint32_t (*starts)(EventId callback);  // before the clock is read for it. Names that moment
  void (*rings)(const Alarm *alarm);
  void (*asks)(const Alarm *ringing, uint32_t start, bool is_due);  // about the next in its list
  List alarms;  // kept up for the watcher: one for each duration in use
} TimeoutsWatcher;

// Call this before the first timeout is set.
void timeouts_watch(TimeoutsWatcher *watcher);

// setImmediate, which runs in the check phase.
void immediates_install(duk_context *ctx, duk_idx_t object);

// How many of each are waiting and hold the loop open.
size_t timeouts_count_referenced(void);
size_t immediates_count_referenced(void);

// process.nextTick and queueMicrotask, which run before the loop moves on.
duk_ret_t queue_tick(duk_context *ctx);
duk_ret_t queue_microtask(duk_context *ctx);
