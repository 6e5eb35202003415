// The checks of lab 2. The first seven use the heap alone; the rest run timers on the real loop,
// with a virtual clock.

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "harness.h"
#include "loop/timer.h"

enum { TIMERS = 60, MANY = 60000 };

static TimerHeap heap;
static Loop loop;
static Timer timers[MANY];
static int calls[TIMERS];

static int number_of(const Timer *timer) {
  if (timer < timers || timer >= timers + MANY)
    broken("The heap holds something that is no timer.");
  return (int)(timer - timers);
}

static void verify(size_t count) {
  if (heap.count != count) broken("heap->count is %zu, but it has %zu timers.", heap.count, count);
  for (size_t index = 0; index < count; index++) {
    const Timer *timer = heap.entries[index].timer;
    int number = number_of(timer);
    if (timer->heap_index == index) continue;
    broken(
        "Timer %d is at entries[%zu], but its heap_index is %zu. An entry that moves must tell "
        "its timer.",
        number, index, timer->heap_index);
  }
}

static void add(int number, uint64_t deadline) {
  size_t count = heap.count;
  timer_heap_add(&heap, &timers[number], deadline);
  verify(count + 1);
  note("add timer %d, deadline %" PRIu64 ": the first is timer %d", number, deadline,
       number_of(heap.entries[0].timer));
}

static void take_out(Timer *timer) {
  size_t count = heap.count;
  timer_heap_remove(&heap, timer);
  verify(count - 1);
}

static void add_with_different_deadlines(int count) {
  int order[TIMERS];
  shuffle(order, count);
  for (int i = 0; i < count; i++) add(i, 100 + 10 * order[i]);
}

static void drain(void) {
  while (heap.count > 0) {
    TimerEntry first = heap.entries[0];
    note("remove the first: timer %d, deadline %" PRIu64, number_of(first.timer), first.deadline);
    take_out(first.timer);
  }
}

static void check_add(void) {
  add_with_different_deadlines(TIMERS);
  add(TIMERS, (UINT64_C(1) << 32) + 5);
  add(TIMERS + 1, UINT64_MAX);
  add(TIMERS + 2, 7);
}

static void ask_due(uint64_t now, uint64_t started_before) {
  Timer *timer = timer_heap_due(&heap, now, started_before);
  note("timer_heap_due(now %" PRIu64 ", started_before %" PRIu64 "): %s", now, started_before,
       !timer            ? "NULL"
       : timer == timers ? "timer 0"
                         : "another timer");
}

static void check_due(void) {
  uint64_t deadline = random_between(10, 900);
  ask_due(deadline, 1);
  add(0, deadline);
  add(1, deadline + 1);
  ask_due(deadline - 1, 2);
  ask_due(deadline, 2);
  ask_due(deadline + 50, 2);
  ask_due(deadline, 1);
  ask_due(deadline, 0);
}

static void check_delay(void) {
  uint64_t deadline = (UINT64_C(1) << 33) + random_between(0, 999);
  add(0, deadline);
  int some = random_between(2, 999);
  const int64_t distances[] = {
      some, 1, 0, -1, -some, INT_MAX, INT_MAX + INT64_C(1), INT64_C(1) << 32};
  for (size_t i = 0; i < COUNT_OF(distances); i++) {
    note("timer_heap_delay, with deadline - now = %" PRId64 ": %d", distances[i],
         timer_heap_delay(&heap, deadline - distances[i]));
  }
}

static void check_order(void) {
  for (int count = 1; count < TIMERS; count += random_between(1, count)) {
    add_with_different_deadlines(count);
    drain();
  }
}

static void check_ties(void) {
  for (int i = 0; i < 12; i++) add(i, 10 * random_between(1, 3));
  drain();
  int order[TIMERS];
  shuffle(order, TIMERS);
  for (int i = 0; i < TIMERS; i++) add(order[i], 10 * random_between(1, 3));
  drain();
}

static void check_remove(void) {
  for (int round = 0; round < 25; round++) {
    int order[TIMERS];
    add_with_different_deadlines(TIMERS);
    shuffle(order, TIMERS);
    for (int i = 0; i < TIMERS / 3; i++) {
      note("remove timer %d from the middle", order[i]);
      take_out(&timers[order[i]]);
    }
    drain();
  }
}

static void check_many(void) {
  uint32_t digest = 0;
  for (int i = 0; i < MANY; i++) timer_heap_add(&heap, &timers[i], random_between(0, MANY));
  note("add %d timers", MANY);
  for (int i = 0; i < MANY; i += 2) timer_heap_remove(&heap, &timers[i]);
  note("remove every other one");
  for (int i = 0; i < MANY / 2; i++) {
    digest = digest * 31 + (uint32_t)number_of(heap.entries[0].timer);
    timer_heap_remove(&heap, heap.entries[0].timer);
  }
  note("remove the rest from the front: their order has the digest %" PRIu32, digest);
}

// ---- On the loop ----

static void fired(Timer *timer) {
  int number = number_of(timer);
  note("at %" PRIu64 " ms, in iteration %" PRIu64 ", timer %d fires", loop.now, loop.iteration,
       number);
  if (++calls[number] > 20) broken("Timer %d never stops firing.", number);
}

static void start(int number, TimerCallback *callback, uint64_t delay, uint64_t interval) {
  note("timer_start(timer %d, delay %" PRIu64 ", interval %" PRIu64 ")", number, delay, interval);
  timer_start(&timers[number], callback, delay, interval);
  if (!timers[number].handle.is_active) broken("A started timer must be active: it is not.");
}

static void stop(int number) {
  note("timer_stop(timer %d)", number);
  timer_stop(&timers[number]);
  if (timers[number].handle.is_active) broken("A stopped timer must not be active: it is.");
}

static void verify_active(Loop *polling, int timeout, List *finished) {
  if (polling->timers.count != polling->holding_handles) {
    broken(
        "The heap has %zu entries, but %zu timers are active. An active timer is in the heap "
        "once, and a stopped one is not in it.",
        loop.timers.count, loop.holding_handles);
  }
  list_init(finished);
  if (timeout > 0) clock_sleep_until(&loop.clock, (loop.now + timeout) * NS_PER_MS);
}

static void begin(void) {
  start_loop(&loop, true);
  loop.wait = verify_active;
  clock_sleep_until(&loop.clock, UINT64_C(1000) * NS_PER_MS);
  loop_update_time(&loop);
  note("loop->now is %" PRIu64, loop.now);
  for (int i = 0; i < TIMERS; i++) timer_init(&timers[i], &loop);
}

static void finish(void) {
  loop_run(&loop);
  note("the loop ends at %" PRIu64 " ms", loop.now);
}

static void stop_the_far_timer(Timer *timer) {
  fired(timer);
  stop(8);
}

static void check_once(void) {
  begin();
  for (int i = 0; i < 8; i++) start(i, fired, 5 * random_between(0, 6), 0);
  start(8, fired, UINT64_MAX - 5, 0);
  start(9, stop_the_far_timer, 50, 0);
  finish();
}

static void check_restart(void) {
  begin();
  stop(0);
  for (int i = 0; i < 8; i++) start(i, fired, 10 * random_between(1, 3), 0);
  for (int i = 6; i >= 0; i -= 2) start(i, fired, 10 * random_between(1, 3), 0);
  int number = random_between(0, 7);
  stop(number);
  stop(number);
  start(8, fired, 5, 5);
  note("timer_start_at(timer 8, deadline 1015)");
  timer_start_at(&timers[8], fired, 1015);
  finish();
}

static void stop_the_first_two(Timer *timer) {
  fired(timer);
  stop(0);
  stop(1);
}

static void hold_the_loop(Timer *timer) {
  fired(timer);
  note("that callback takes 40 ms");
  clock_sleep_until(&loop.clock, (loop.now + 40) * NS_PER_MS);
}

static void check_repeat(void) {
  begin();
  start(0, fired, 3, random_between(7, 12));
  start(1, fired, 16, random_between(7, 12));
  start(2, hold_the_loop, 30, 0);
  start(3, stop_the_first_two, 100, 0);
  finish();
}

static void stop_the_next(Timer *timer) {
  fired(timer);
  stop(number_of(timer) + 1);
}

static void stop_itself_at_third(Timer *timer) {
  fired(timer);
  if (calls[number_of(timer)] == 3) stop(number_of(timer));
}

static void restart_itself(Timer *timer) {
  fired(timer);
  if (calls[number_of(timer)] < 3) start(number_of(timer), restart_itself, 0, 0);
}

static void check_cancel(void) {
  begin();
  int delay = random_between(2, 9);
  start(0, stop_the_next, delay, 0);
  start(1, fired, delay, 0);
  start(2, fired, delay, 0);
  start(3, stop_itself_at_third, 10, random_between(2, 9));
  start(4, restart_itself, 50, 0);
  finish();
}

static void free_itself(Timer *timer) {
  note("at %" PRIu64 " ms a timer fires, and its callback frees it", loop.now);
  handle_discard(&timer->handle);
  free(timer);
}

static void check_free(void) {
  begin();
  for (int interval = 0; interval < 2; interval++) {
    Timer *timer = memory_allocate(sizeof *timer);
    timer_init(timer, &loop);
    timer_start(timer, free_itself, random_between(1, 99), interval);
  }
  finish();
}

const Check checks[] = {
    {"add", check_add},
    {"due", check_due},
    {"delay", check_delay},
    {"order", check_order},
    {"ties", check_ties},
    {"remove", check_remove},
    {"many", check_many},
    {"once", check_once},
    {"restart", check_restart},
    {"repeat", check_repeat},
    {"cancel", check_cancel},
    {"free", check_free},
    {NULL},
};
