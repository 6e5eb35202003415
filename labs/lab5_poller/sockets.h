// What the checks of lab 5 share. They play the peer on pairs of local sockets, from the loop's own
// thread, so nothing depends on timing.
#pragma once

#include "harness.h"
#include "loop/backend/poller.h"

extern Loop loop;
extern int last_timeout;  // that poller_wait was given

typedef struct {
  int ours;
  int peer;
} Pair;

Pair open_pair(void);

// Bytes that depend on the seed. They last for ever.
char *random_bytes(size_t size);

// Starts the loop, with an idle hook so that it never sleeps.
void begin(void);

// One iteration. Returns whether there was anything to do.
bool turn(void);

// Turns until there is nothing to do. A loop that never gets there is spinning.
void settle(void);

// Write or read as much as can be done now, and return how much that was.
size_t put(int descriptor, const char *bytes, size_t size);
size_t get(int descriptor, char *bytes, size_t size);

// Reads what has come, which must be the bytes at `expected`. Returns how many there were.
size_t get_expected(int descriptor, const char *expected, size_t most);

void check_echo(void);
void check_slow(void);
void check_pressure(void);
void check_goodbye(void);
void check_hang_up(void);
void serve(void);
