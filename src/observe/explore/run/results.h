// The results that the loop has yet to be given: the pool's jobs, and what its sockets have done.
//
// In a run the pool has no workers and loopback takes no time, so all could be given at the next
// poll. They are kept here instead, and polls.c lets them through one by one.
#pragma once

#include "loop/channel.h"
#include "loop/pool.h"
#include "observe/explore/run/delays.h"

typedef struct {
  Request *request;
  Job *job;  // one of these two
  Operation *operation;
  Stamp stamp;
  uint64_t connection;   // an operation: the same for both ends of one, and for its accepting
  Buffer received;       // the back end's own buffer does not last until the next poll
  int64_t computing_ms;  // how long a job that really takes long is allowed
  bool has_begun;        // a job: its work is done, or is being done
  bool is_done;
} Result;

// Requests, the oldest first. Closing a channel takes its own out.
extern List results_ready;  // those that the current poll may give
extern List results_later;  // those that only the next can

void results_start(void);

Result *result_at(const Link *link);
Result *result_of_job(Job *job);

// Takes over the jobs that have been submitted.
void results_take_jobs(void);

// For the start of a poll: takes over all that has finished, waiting up to `timeout` for something,
// and makes all of them ready. What the model does not cover goes straight to `finished`.
void results_gather(int timeout, List *finished);

// For a poll that has found nothing: a send that still waits is outside the model.
void results_look_for_blocked_send(void);

// Does a job's work, unless that has been done.
void result_do_work(Result *result);

// The job whose work is being done, or NULL.
Result *results_working(void);

// Has the loop call back, and frees the result.
void result_deliver(Result *result);

// Appends "the read of notes.txt (script.js:3)".
void result_describe(const Result *result, Buffer *words);

// NULL if none is waiting.
const Stamp *results_oldest(void);

// Whether there is neither a job nor a channel.
bool results_are_impossible(void);

// Whether the loop has anything to run but timers and results.
bool results_has_other_work(void);
