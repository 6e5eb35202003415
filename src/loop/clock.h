// The loop's clock: the only source of time for timers, and for scripts.
//
// It is the system's clock, or a virtual one that moves only when the loop would have slept, so
// that an hour's timer fires at once. A virtual clock also creeps forward each time that it is
// read, or `while (Date.now() < until);` would never end.
//
// A tool may also pause the clock, so that the time it takes is not seen by the program.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NS_PER_MS = 1000000, CLOCK_CREEP_NS = 1000 };

// A zeroed Clock is the system's. It belongs to the loop thread.
typedef struct {
  bool is_virtual;
  uint64_t virtual_ns;
  uint64_t wall_origin_ns;  // the time of day when virtual_ns was 0
  bool is_paused;
  uint64_t paused_at_ns;
  uint64_t behind_ns;  // how far the pauses have put it behind the system's

  // NULL, or what to call in place of system_monotonic_ns. It may add to `behind_ns`.
  uint64_t (*read_system)(void);
} Clock;

// Call this before anything has read the clock.
void clock_make_virtual(Clock *clock);

void clock_pause(Clock *clock);
void clock_resume(Clock *clock);

// Nanoseconds since some fixed moment. This never goes back.
uint64_t clock_now_ns(Clock *clock);

// The same without the creep, for observers, which must not change what they observe.
uint64_t clock_peek_ns(const Clock *clock);

// Milliseconds since 1970.
double clock_wall_ms(Clock *clock);

// Blocks the thread, or jumps, until clock_now_ns has reached `time_ns`. A paused clock would
// never get there, so then it does not wait.
void clock_sleep_until(Clock *clock, uint64_t time_ns);
