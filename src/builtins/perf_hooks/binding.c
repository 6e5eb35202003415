// Adds up how long the loop sleeps in poll. The event stream tells, so this is one more observer of
// it, and the loop pays nothing until a script first asks.

#include "engine/binding.h"

#include "builtins/runtime.h"

static bool is_counting;
static uint64_t started_ns;
static uint64_t asleep_since_ns;
static bool is_asleep;
static uint64_t idle_ns;

static void start_counting(void) {
  if (!is_counting) started_ns = clock_peek_ns(&runtime.loop.clock);
  is_counting = true;
}

static void notify(Observer *observer, const Event *event) {
  (void)observer;
  if (event->type == EVENT_POLL_WOKE && is_asleep) {
    idle_ns += clock_peek_ns(&runtime.loop.clock) - asleep_since_ns;
    is_asleep = false;
  }
  if (event->type == EVENT_PHASE_ENTERED) start_counting();
  if (event->type == EVENT_POLL_WAITING && event->milliseconds != 0) {
    asleep_since_ns = clock_peek_ns(&runtime.loop.clock);
    is_asleep = true;
  }
}

static duk_ret_t loop_times(duk_context *ctx) {
  if (runtime.loop.iteration > 0) start_counting();
  uint64_t all_ns = is_counting ? clock_peek_ns(&runtime.loop.clock) - started_ns : 0;
  duk_push_object(ctx);
  binding_set_number(ctx, -1, "idle", (double)idle_ns / NS_PER_MS);
  binding_set_number(ctx, -1, "active", (double)(all_ns - idle_ns) / NS_PER_MS);
  return 1;
}

void perf_hooks_binding(duk_context *ctx) {
  static Observer observer = {notify};
  runtime_observe(&observer);

  duk_push_object(ctx);
  binding_define_methods(ctx, -1, (Method[]){{"loopTimes", loop_times}, {0}});
}
