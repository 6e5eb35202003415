// A seeded simulation. Every callback opens, closes, starts and cancels things at random, and a
// model that is kept beside the loop says what it may and must then do.
//
// Each thing is freed in its last callback, so a sanitizer sees any later use of it.
// `simulation_test FIRST LAST` runs other seeds.

#include <stdlib.h>
#include <string.h>

#include "../net/harness.h"
#include "io/net/socket.h"
#include "loop/hook.h"
#include "loop/pool.h"
#include "loop/timer.h"
#include "testing.h"

enum { SLOTS = 24, ACTIONS = 1500, LONGEST_SEND = 300000, PATTERN = 251 };

typedef enum { TIMER, HOOK, CHANNEL, JOB, DEFERRED } Kind;

typedef struct {
  Kind kind;
  int slot;
  union {
    Handle handle;
    Timer timer;
    Hook hook;
    Channel channel;
    Job job;
    Request request;
  };

  // The model.
  bool is_active, is_referenced, is_closing;
  uint64_t deadline, interval, order;  // of a timer
  Phase phase;                         // of a hook, or in which a request was deferred
  uint64_t since;                      // the count of phases when it was started or last ran
  Operation receive;
  int sends;  // in flight
  size_t sends_made, sends_ended, bytes_sent, bytes_received;
  int times_worked;
  bool was_cancelled;
} Thing;

typedef struct {
  Operation operation;
  Slice slice;
  Thing *thing;
  size_t number;
} Send;

static struct {
  uint64_t seed;
  Thing *things[SLOTS];
  Timer heartbeat;  // not referenced: it ends a sleep that nothing else would
  int actions_left;
  uint64_t next_order;
  uint64_t phases;  // how many have been entered
  Phase phase;
  bool is_acting;
} world;

static uint64_t seeds[2] = {1, 40};
static int callbacks_in[PHASE_CLOSE + 1];

#define CHECK(condition)                                                  \
  do {                                                                    \
    if (!(condition)) fail_msg("seed %d: %s", (int)seeds[0], #condition); \
  } while (0)

#define FOR_EACH_THING(thing)                                            \
  for (Thing **slot = world.things; slot < world.things + SLOTS; slot++) \
    for (Thing * (thing) = *slot; (thing); (thing) = NULL)

static uint32_t roll(uint32_t limit) {
  return random_below(&world.seed, limit);
}

// ---- Invariants ----

// Deferred requests are left out: the loop takes a batch of them off its list before it runs any.
static bool has_reason_to_live(const Thing *thing) {
  if (thing->kind == DEFERRED) return false;
  return thing->kind == JOB || thing->is_closing || thing->sends > 0 ||
         (thing->is_active && thing->is_referenced);
}

static void check_liveness(void) {
  bool is_alive = !list_is_empty(&loop.pending);
  FOR_EACH_THING(thing) is_alive |= has_reason_to_live(thing);
  CHECK(loop_alive(&loop) == is_alive);
}

// Whatever was waiting for a phase when it began has run by its end.
static void check_phase_is_finished(void) {
  FOR_EACH_THING(thing) {
    if (thing->since >= world.phases) continue;
    CHECK(!(thing->kind == HOOK && thing->is_active && thing->phase == world.phase));
    CHECK(!(thing->kind == DEFERRED && world.phase == PHASE_PENDING));
    CHECK(!(thing->is_closing && world.phase == PHASE_CLOSE));
  }
}

static void check_timeout(int64_t timeout) {
  FOR_EACH_THING(thing) {
    bool is_idling = thing->kind == HOOK && thing->is_active && thing->phase == PHASE_IDLE;
    if (is_idling || thing->is_closing || thing->kind == DEFERRED) CHECK(timeout == 0);
    if (thing->kind != TIMER || !thing->is_active) continue;
    CHECK(timeout == 0 || (timeout > 0 && loop.now + (uint64_t)timeout <= thing->deadline));
  }
}

static void on_event(Observer *observer, const Event *event) {
  (void)observer;
  if (event->type == EVENT_POLL_WAITING) check_timeout(event->milliseconds);
  if (event->type == EVENT_LOOP_ENDED) world.phase = PHASE_NONE;
  if (event->type != EVENT_PHASE_ENTERED) return;
  CHECK(event->phase == world.phase % PHASE_CLOSE + 1);
  check_phase_is_finished();
  check_liveness();
  world.phase = event->phase;
  world.phases++;
}

// ---- Callbacks ----

static void act(void);

// No callback runs inside a call that another has made.
static void go_on(void) {
  CHECK(!world.is_acting);
  callbacks_in[loop.phase]++;
  world.is_acting = true;
  for (uint32_t count = roll(4); count > 0 && world.actions_left > 0; count--) act();
  world.is_acting = false;
}

static void forget(Thing *thing) {
  CHECK(world.things[thing->slot] == thing);
  world.things[thing->slot] = NULL;
  free(thing);
}

static void note_timer_started(Thing *thing, uint64_t delay) {
  thing->is_active = true;
  thing->deadline = loop.now + delay;
  thing->order = world.next_order++;
  thing->since = world.phases;
}

static void on_timer(Timer *timer) {
  Thing *thing = CONTAINER_OF(timer, Thing, timer);
  CHECK(loop.phase == PHASE_TIMERS && thing->is_active && thing->since < world.phases);
  CHECK(thing->deadline <= loop.now);
  FOR_EACH_THING(other) {
    if (other->kind != TIMER || !other->is_active) continue;
    CHECK(other->deadline > thing->deadline ||
          (other->deadline == thing->deadline && other->order >= thing->order));
  }
  thing->is_active = false;
  if (thing->interval > 0) note_timer_started(thing, thing->interval);
  go_on();
}

static void on_hook(Hook *hook) {
  Thing *thing = CONTAINER_OF(hook, Thing, hook);
  CHECK(loop.phase == thing->phase && thing->is_active && thing->since < world.phases);
  thing->since = world.phases;
  go_on();
}

static void work(Job *job) {
  CONTAINER_OF(job, Thing, job)->times_worked++;
}

static void after_work(Job *job) {
  Thing *thing = CONTAINER_OF(job, Thing, job);
  CHECK(loop.phase == PHASE_POLL && job->was_cancelled == thing->was_cancelled);
  CHECK(thing->times_worked == !thing->was_cancelled);
  forget(thing);
  go_on();
}

static void on_deferred(Request *request) {
  Thing *thing = CONTAINER_OF(request, Thing, request);
  CHECK(loop.phase == PHASE_POLL || (loop.phase == PHASE_PENDING && thing->since < world.phases));
  forget(thing);
  go_on();
}

static void check_operation_phase(const Thing *thing) {
  CHECK(thing->is_closing ? loop.phase == PHASE_CLOSE
                          : loop.phase == PHASE_PENDING || loop.phase == PHASE_POLL);
}

static void on_received(Operation *receive) {
  Thing *thing = CONTAINER_OF(receive, Thing, receive);
  check_operation_phase(thing);
  CHECK(thing->is_active || thing->is_closing);
  if (thing->is_closing) CHECK(receive->result == -ECANCELED);
  thing->is_active = false;
  if (receive->result > 0) {
    const char *expected = big_message() + thing->bytes_received % PATTERN;
    CHECK(memcmp(receive->received, expected, (size_t)receive->result) == 0);
    thing->bytes_received += (size_t)receive->result;
    thing->is_active = roll(4) > 0;
    if (thing->is_active) channel_submit(&thing->channel, receive);
  }
  go_on();
}

static void on_sent(Operation *operation) {
  Send *send = CONTAINER_OF(operation, Send, operation);
  Thing *thing = send->thing;
  check_operation_phase(thing);
  CHECK(send->number == thing->sends_ended++);
  thing->sends--;
  free(send);
  go_on();
}

static void on_closed(Handle *handle) {
  Thing *thing = CONTAINER_OF(handle, Thing, handle);
  CHECK(loop.phase == PHASE_CLOSE && thing->is_closing && thing->since < world.phases);
  CHECK(thing->sends == 0 && !thing->receive.channel);
  forget(thing);
  go_on();
}

// ---- Actions ----

static Thing *create(int slot, Kind kind) {
  Thing *thing = world.things[slot] = memory_allocate(sizeof *thing);
  *thing = (Thing){.kind = kind, .slot = slot, .is_referenced = true, .since = world.phases};
  thing->receive = (Operation){.kind = OPERATION_RECEIVE, .done = on_received};
  return thing;
}

static void open_pair(int slot, int other_slot) {
  Descriptor ends[2];
  if (slot == other_slot || world.things[other_slot]) return;
  CHECK(socket_open_pair(ends) == 0);
  CHECK(channel_open(&create(slot, CHANNEL)->channel, &loop, ends[0], "pipe") == 0);
  CHECK(channel_open(&create(other_slot, CHANNEL)->channel, &loop, ends[1], "pipe") == 0);
}

static void open_something(int slot) {
  Kind kind = roll(DEFERRED + 1);
  if (kind == CHANNEL) {
    open_pair(slot, slot ^ 1);
    return;
  }
  Thing *thing = create(slot, kind);
  if (kind == TIMER) timer_init(&thing->timer, &loop);
  if (kind == HOOK) {
    thing->phase = (Phase[]){PHASE_IDLE, PHASE_PREPARE, PHASE_CHECK}[roll(3)];
    hook_init(&thing->hook, &loop, thing->phase);
  }
  if (kind == JOB) {
    (roll(2) ? pool_submit : pool_submit_slow)(&loop, &thing->job, "count", work, after_work);
  }
  if (kind == DEFERRED) {
    thing->request.finish = on_deferred;
    loop_defer(&loop, &thing->request);
  }
}

static void send_some(Thing *thing) {
  size_t size = 1 + roll(roll(4) ? 100 : LONGEST_SEND);
  Send *send = memory_allocate(sizeof *send);
  *send = (Send){{OPERATION_SEND, on_sent, &send->slice, 1},
                 slice_of(big_message() + thing->bytes_sent % PATTERN, size),
                 thing,
                 thing->sends_made++};
  thing->bytes_sent += size;
  thing->sends++;
  channel_submit(&thing->channel, &send->operation);
}

static void start(Thing *thing) {
  if (thing->kind == TIMER) {
    uint64_t delay = roll(3);
    thing->interval = roll(3);
    timer_start(&thing->timer, on_timer, delay, thing->interval);
    note_timer_started(thing, delay);
  } else if (thing->kind == HOOK) {
    if (!thing->is_active) thing->since = world.phases;
    hook_start(&thing->hook, on_hook);
    thing->is_active = true;
  } else if (thing->is_active || roll(2)) {
    send_some(thing);
  } else {
    channel_submit(&thing->channel, &thing->receive);
    thing->is_active = true;
  }
}

static void stop(Thing *thing) {
  if (thing->kind == TIMER) timer_stop(&thing->timer);
  if (thing->kind == HOOK) hook_stop(&thing->hook);
  if (thing->kind == CHANNEL) channel_cancel(&thing->receive);  // active until it calls back
  if (thing->kind != CHANNEL) thing->is_active = false;
}

static void end(Thing *thing) {
  if (thing->kind != CHANNEL && roll(2)) {
    handle_discard(&thing->handle);
    forget(thing);
    return;
  }
  handle_close(&thing->handle, on_closed);
  thing->is_closing = true;
  thing->is_active = false;
  thing->since = world.phases;
}

static bool is_open_handle(const Thing *thing) {
  return thing->kind <= CHANNEL && !thing->is_closing;
}

static void change_handle(Thing *thing) {
  uint32_t choice = roll(10);
  if (choice < 6) {
    start(thing);
  } else if (choice == 6) {
    stop(thing);
  } else if (choice == 7) {
    thing->is_referenced = roll(2);
    (thing->is_referenced ? handle_ref : handle_unref)(&thing->handle);
  } else {
    end(thing);
  }
}

static void act(void) {
  int slot = (int)roll(SLOTS);
  Thing *chosen = world.things[slot];
  if (!chosen) {
    open_something(slot);
  } else if (is_open_handle(chosen)) {
    change_handle(chosen);
  } else if (chosen->kind == JOB && pool_cancel(&chosen->job) == 0) {
    CHECK(!chosen->was_cancelled);
    chosen->was_cancelled = true;
  }
  if (--world.actions_left > 0) return;
  FOR_EACH_THING(thing) {
    if (is_open_handle(thing)) end(thing);
  }
}

// ---- A run ----

static void on_heartbeat(Timer *timer) {
  (void)timer;
  go_on();
}

static void simulate(bool has_workers) {
  static Observer observer = {on_event};
  harness_set_up(NULL);
  if (!has_workers) clock_make_virtual(&loop.clock);
  loop_update_time(&loop);
  loop.observer = &observer;
  world = (__typeof__(world)){.seed = seeds[0], .actions_left = ACTIONS};
  timer_init(&world.heartbeat, &loop);
  handle_unref(&world.heartbeat.handle);
  timer_start(&world.heartbeat, on_heartbeat, 1, 1);
  while (world.actions_left > 0) {
    go_on();
    loop_run(&loop);
    FOR_EACH_THING(thing) CHECK(!has_reason_to_live(thing) && thing->kind != DEFERRED);
  }
  FOR_EACH_THING(thing) CHECK(!thing);
  handle_discard(&world.heartbeat.handle);
  harness_tear_down(NULL);
}

// With no workers, on a virtual clock, a seed gives the same run every time.
static void invariants_hold_whatever_callbacks_do(void **state) {
  (void)state;
  for (; seeds[0] <= seeds[1]; seeds[0]++) {
    simulate(false);
    simulate(true);
  }
  for (Phase phase = PHASE_TIMERS; phase <= PHASE_CLOSE; phase++) CHECK(callbacks_in[phase] > 0);
}

int main(int count, char **arguments) {
  for (int i = 0; i < 2 && count == 3; i++) seeds[i] = strtoull(arguments[i + 1], NULL, 10);
  const struct CMUnitTest tests[] = {cmocka_unit_test(invariants_hold_whatever_callbacks_do)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
