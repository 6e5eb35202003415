// A scenario uses a part of src/loop or src/io as a careful program would, whichever call fails.
//
// It runs in a process of its own, in an empty folder, with `loop` open. It passes every result to
// `ok`, stops when one is an error, and checks with EXPECT whatever it has been told went well.
#pragma once

#include "base/error.h"
#include "loop/loop.h"

typedef struct {
  const char *name;
  void (*run)(void);
  const char *does_without;  // calls whose failure it need not hear of, with spaces between
  const char *may_exit_on;   // calls whose failure may end the process, with a message
  void (*prepare)(void);     // once, for all its runs; may call nothing of ours that can fail
} Scenario;

// Each ends with {0}.
extern const Scenario datagram_scenarios[], file_scenarios[], process_scenarios[],
    stream_scenarios[];

extern Loop loop;

// Notes an error, and returns whether there was none.
bool ok(int64_t result);

#define EXPECT(condition) \
  ((condition) ? (void)0 : scenario_fail("%s:%d: %s", __FILE__, __LINE__, #condition))

_Noreturn void scenario_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

// More than one receive takes, and no two neighbouring pages of it are alike.
enum { MESSAGE_SIZE = 200000 };
extern char message[MESSAGE_SIZE];

// For main.c. Returns only if all was well.
void scenario_run(const Scenario *scenario);
bool names_include(const char *names, const char *name);
