#include "engine/jobs.h"

#include <string.h>

#include "engine/door.h"
#include "engine/engine.h"
#include "engine/heap.h"

typedef struct {
  JobFunction *run;
  EventId id;
  int count;
  duk_slot values[JOB_MOST_VALUES];
} Job;

// A ring whose capacity is a power of two.
typedef struct {
  const char *name;
  Job *jobs;
  size_t capacity;
  size_t first;
  size_t count;
} JobQueue;

static JobQueue queues[] = {
    [QUEUE_TICKS] = {"ticks"},
    [QUEUE_MICROTASKS] = {"microtasks"},
    [QUEUE_REJECTIONS] = {"rejections"},
};

static Job *job_at(const JobQueue *queue, size_t position) {
  return &queue->jobs[(queue->first + position) & (queue->capacity - 1)];
}

static void visit_jobs(void *unused, duk_visitor *visitor) {
  (void)unused;
  for (const JobQueue *queue = queues; queue < queues + COUNT_OF(queues); queue++) {
    for (size_t position = 0; position < queue->count; position++) {
      const Job *job = job_at(queue, position);
      for (int i = 0; i < job->count; i++) duk_visit_slot(visitor, &job->values[i]);
    }
  }
}

void jobs_install(duk_context *ctx) {
  static const duk_native_class jobs_class = {"jobs", 0, visit_jobs};
  duk_push_native(ctx, &jobs_class, NULL);
  engine_keep(ctx, -1);
  duk_pop(ctx);
}

// Doubles a full ring. The jobs that had wrapped around move up behind the others.
static void grow(duk_context *ctx, JobQueue *queue) {
  queue->jobs = memory_grow_array(queue->jobs, &queue->capacity, queue->count + 1, sizeof(Job));
  memcpy(queue->jobs + queue->count, queue->jobs, queue->first * sizeof(Job));
  heap_count_outside((ptrdiff_t)((queue->capacity - queue->count) * sizeof(Job)));
  engine_collect_if_due(ctx);
}

void jobs_add(duk_context *ctx, JobQueueName name, JobFunction *run, int count, EventId id) {
  JobQueue *queue = &queues[name];
  if (queue->count == queue->capacity) grow(ctx, queue);
  Job *job = job_at(queue, queue->count++);
  *job = (Job){run, id, count};
  for (int i = 0; i < count; i++) duk_slot_set(ctx, &job->values[i], i - count);
  duk_pop_n(ctx, count);
  if (id) REPORT(engine.host.observer, EVENT_CALLBACK_QUEUED, id, .queue = queue->name);
}

static EventId running;

// Runs a queue until it is empty: jobs that are added meanwhile run too.
static duk_ret_t run_jobs(duk_context *ctx, void *data) {
  JobQueue *queue = data;
  duk_idx_t base = duk_get_top(ctx);
  while (queue->count > 0) {
    Job *job = job_at(queue, 0);
    JobFunction *run = job->run;
    running = job->id;
    for (int i = 0; i < job->count; i++) duk_slot_take(ctx, &job->values[i]);
    queue->first = (queue->first + 1) & (queue->capacity - 1);
    queue->count--;

    callback_started(running);
    run(ctx, base);
    duk_set_top(ctx, base);
    callback_finished(running, false);
  }
  return 0;
}

// Returns false if a job threw, which leaves the rest in the queue.
static bool run_queue(duk_context *ctx, JobQueueName name) {
  if (queues[name].count == 0) return true;
  if (duk_safe_call(ctx, run_jobs, &queues[name], 0, 1) == DUK_EXEC_SUCCESS) {
    duk_pop(ctx);
    return true;
  }
  callback_finished(running, true);
  door_route_exception(ctx);
  return false;
}

static bool has_ticks_or_microtasks(void) {
  return queues[QUEUE_TICKS].count > 0 || queues[QUEUE_MICROTASKS].count > 0;
}

// All ticks, then all microtasks, again until both are empty; only then the rejections.
void jobs_drain(duk_context *ctx) {
  do {
    while (has_ticks_or_microtasks()) {
      if (!run_queue(ctx, QUEUE_TICKS)) return;  // as if the callback itself had thrown
      while (!run_queue(ctx, QUEUE_MICROTASKS)) continue;
    }
    if (!run_queue(ctx, QUEUE_REJECTIONS)) return;
  } while (has_ticks_or_microtasks());
}
