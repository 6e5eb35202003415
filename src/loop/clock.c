#include "loop/clock.h"

#include "loop/platform.h"

void clock_make_virtual(Clock *clock) {
  *clock = (Clock){.is_virtual = true, .wall_origin_ns = system_wall_ns() / NS_PER_MS * NS_PER_MS};
}

static uint64_t system_now_ns(const Clock *clock) {
  return clock->read_system ? clock->read_system() : system_monotonic_ns();
}

uint64_t clock_peek_ns(const Clock *clock) {
  if (clock->is_virtual) return clock->virtual_ns;
  uint64_t now = clock->is_paused ? clock->paused_at_ns : system_now_ns(clock);
  return now - clock->behind_ns;
}

// How far behind the system's the clock is at this moment.
static uint64_t lag_ns(const Clock *clock) {
  uint64_t now = system_now_ns(clock);
  return clock->behind_ns + (clock->is_paused ? now - clock->paused_at_ns : 0);
}

void clock_pause(Clock *clock) {
  if (!clock->is_paused) clock->paused_at_ns = system_now_ns(clock);
  clock->is_paused = true;
}

void clock_resume(Clock *clock) {
  clock->behind_ns = lag_ns(clock);
  clock->is_paused = false;
}

uint64_t clock_now_ns(Clock *clock) {
  if (clock->is_virtual) clock->virtual_ns += CLOCK_CREEP_NS;
  return clock_peek_ns(clock);
}

double clock_wall_ms(Clock *clock) {
  uint64_t now = clock->is_virtual ? clock->wall_origin_ns + clock_now_ns(clock)
                                   : system_wall_ns() - lag_ns(clock);
  uint64_t whole_ms = now / NS_PER_MS;
  return (double)whole_ms + (double)(now % NS_PER_MS) / NS_PER_MS;
}

void clock_sleep_until(Clock *clock, uint64_t time_ns) {
  if (clock->is_virtual && clock->virtual_ns < time_ns) clock->virtual_ns = time_ns;
  for (uint64_t now; !clock->is_paused && (now = clock_peek_ns(clock)) < time_ns;) {
    system_sleep_ns(time_ns - now);
  }
}
