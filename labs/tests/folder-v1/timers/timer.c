#include "loop/timer.h"

#include "unwritten.h"

static void stop(Handle *handle) {
  timer_stop(CONTAINER_OF(handle, Timer, handle));
}

void timer_init(Timer *timer, Loop *loop) {
  static const HandleType type = {stop};
  *timer = (Timer){0};
  handle_init(&timer->handle, loop, &type, "timer");
}

void timer_start_at(Timer *timer, TimerCallback *callback, uint64_t deadline) {
  timer_stop(timer);
  timer->callback = callback;
  timer->interval = 0;
  timer_heap_add(&timer->handle.loop->timers, timer, deadline);
  handle_set_active(&timer->handle, true);
}

void timer_start(Timer *timer, TimerCallback *callback, uint64_t delay, uint64_t interval) {
  uint64_t deadline = timer->handle.loop->now + delay;
  timer_start_at(timer, callback, deadline < delay ? UINT64_MAX : deadline);
  timer->interval = interval;
}

void timer_stop(Timer *timer) {
  if (!timer->handle.is_active) return;
  timer_heap_remove(&timer->handle.loop->timers, timer);
  handle_set_active(&timer->handle, false);
}

// The timer is settled before its callback runs, which may then stop, restart or discard it.
void timer_fire(Timer *timer) {
  uint64_t interval = timer->interval;
  timer_stop(timer);
  if (interval) timer_start(timer, timer->callback, interval, interval);
  timer->callback(timer);
}
