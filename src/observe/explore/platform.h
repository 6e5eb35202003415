// What the explorer does differently on each system.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Where it can, a worker starts the engine once and then forks for each run. The search writes a
// byte to WORKER_CONTROL to ask for a run, and is answered with a WorkerReply when that has ended.
// Where it cannot, a worker is one run.
extern const bool platform_forks;

enum { WORKER_CONTROL = 3 };

typedef struct {
  uint8_t exit_code;
  uint8_t fatal_signal;  // or 0
} WorkerReply;

// In a worker: returns in each process that is to be a run.
void platform_become_run(void);

// Ends a worker and its run.
void platform_end_worker(int process);

// Ends this process after a while, should the search not be there to do so.
void platform_limit_life(uint32_t seconds);

// How long bytes may be on their way between two sockets of this process.
extern const int platform_loopback_ms;

// The variables that os.tmpdir() reads, in its order, ending with NULL.
extern const char *const platform_temporary_variables[];

// Waits until a read of standard input will not block, and returns whether it came to that.
bool platform_input_is_ready(int timeout);
