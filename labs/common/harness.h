// What the checks that are written in C have in common.
//
// `checks NAME SEED` runs one check, which notes each event in events.txt. The grader compares that
// with what the reference solution noted for the same seed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "loop/loop.h"

typedef struct {
  const char *name;
  void (*run)(void);
} Check;

// Each lab defines this. The last has no name.
extern const Check checks[];

void note(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Ends the check, and says what is wrong. Each further line begins with "\n! ".
_Noreturn void broken(const char *format, ...) __attribute__((format(printf, 1, 2)));

// From `least` to `most`, both included. For the main thread only. Call it at most once in a
// statement: compilers evaluate arguments in different orders.
int random_between(int least, int most);

// The numbers below `count`, in a random order.
void shuffle(int *numbers, int count);

// A fresh loop on the system's clock, or on a virtual one that stands at 0.
void start_loop(Loop *loop, bool is_virtual);
