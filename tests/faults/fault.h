// Making one call of src/loop or src/io fail. See docs/reliability.md.
//
// The build gives their calls of NAME to faulty_NAME, in calls_*.c. Each of those offers the faults
// that the real call could have just then. A first run of a scenario lists the offers, and each
// later run accepts one of them.
#pragma once

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// A fault is an errno value, which must be reported; or it is passing, and must be got over.
#define PASSING(error) (-(error))
enum { SHORT = PASSING(1000) };  // only a part of the bytes is read or written

typedef struct {
  const char *call;
  int fault;
  const void *site;
} Offer;

typedef struct {
  Offer offer;
  int skipped;    // how many like it are declined first
  bool persists;  // all like it are accepted from then on
} Plan;

enum { MOST_OFFERS = 1 << 14 };

// In memory that a run shares with its parent, and with its own children until they exec.
typedef struct {
  Plan plan;  // has no call in a first run
  atomic_int matches;
  atomic_int offer_count;
  Offer offers[MOST_OFFERS];
} Experiment;

extern Experiment *experiment;
extern atomic_long blocks_in_use;

// The NAME of every faulty_NAME, and then NULL.
extern const char *const faulty_calls[];

// Returns the fault that was accepted, with errno set, or 0. A 0 among `faults` is no offer.
int fault_offer(const char *function, const void *site, const int *faults, size_t count);

#define FAILS(...)                                                         \
  fault_offer(__func__, __builtin_return_address(0), (int[]){__VA_ARGS__}, \
              sizeof((int[]){__VA_ARGS__}) / sizeof(int))

bool fault_has_struck(void);
