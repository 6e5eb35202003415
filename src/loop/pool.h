// The thread pool: blocking work leaves the loop thread here, and its result comes back in poll.
//
// A job's `work` runs on a worker and may touch nothing but the job.
// Its `done` runs on the loop thread, exactly once, even if the job was cancelled.
//
// There are 4 workers, or as many as UV_THREADPOOL_SIZE says when the first job is submitted, and
// each is started when it is first needed. Jobs start in the order that they were submitted.
//
// On a virtual clock there are no workers. The loop does the jobs itself, in order, when it polls:
// so they take no time, and every run is the same.
#pragma once

#include "loop/loop.h"

typedef struct Job Job;
typedef void JobCallback(Job *job);

// The caller owns a job, and may submit it again or free it from `done`.
struct Job {
  Request request;
  Loop *loop;
  JobCallback *work;
  JobCallback *done;
  bool was_cancelled;  // for `done` to read: `work` did not run
  bool is_slow;
  bool is_waiting;  // guarded by the pool's mutex
  uint64_t order;

  // For the tools, which may look while a worker writes. The times are on the loop's clock, as if
  // it had not been paused since, and 0 until they are known.
  EventId id;
  const char *kind;
  Link in_flight;     // in loop->jobs
  atomic_int worker;  // from 1; 0 is the loop thread
  _Atomic uint64_t clock_behind_ns;
  _Atomic uint64_t started_ns;
  _Atomic uint64_t finished_ns;
};

// `kind` is a constant that names the work in traces: "open", "read".
void pool_submit(Loop *loop, Job *job, const char *kind, JobCallback *work, JobCallback *done);

// For work that may hang on the network, such as a name look-up. Such jobs take at most half of
// the workers, so that files are still served.
void pool_submit_slow(Loop *loop, Job *job, const char *kind, JobCallback *work, JobCallback *done);

// Returns 0, or -EBUSY if a worker has already taken the job, which then runs to its end.
int pool_cancel(Job *job);

// The job that a finished request is, or NULL if it is something else.
Job *pool_job_of(Request *request);

// How many workers there may be, or 0 before the first job.
int pool_size(const Loop *loop);

// For a tool in the seam, on a virtual clock: takes the next job from the queue, or returns NULL.
// The tool then does the job when it likes, and afterwards has its request finished in poll.
Job *pool_take_job(Loop *loop);
void pool_do_job(Job *job);

// For the loop.
void pool_run_here(Loop *loop);
void pool_destroy(Loop *loop);
