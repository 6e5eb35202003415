#include "loop/pool.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "loop/platform.h"

enum { DEFAULT_SIZE = 4, LARGEST_SIZE = 1024 };

typedef struct {
  Pool *pool;
  Thread thread;
  int number;  // from 1
} Worker;

struct Pool {
  int size;
  bool has_workers;

  Mutex mutex;  // guards all that follows
  Condition has_work;
  List jobs;
  List slow_jobs;
  uint64_t next_order;
  int slow_jobs_running;
  int started;
  int sleeping;
  bool is_waking;  // a worker has been called and has yet to look for a job
  bool is_stopping;
  Worker workers[];
};

static void *run_worker(void *argument);

static Pool *create_pool(const Loop *loop) {
  const char *setting = getenv("UV_THREADPOOL_SIZE");
  long size = setting ? strtol(setting, NULL, 10) : DEFAULT_SIZE;
  if (size == 0) size = 1;
  if (size < 0 || size > LARGEST_SIZE) size = LARGEST_SIZE;

  Pool *pool = memory_allocate_zeroed(sizeof(Pool) + (size_t)size * sizeof(Worker));
  pool->size = (int)size;
  pool->has_workers = !loop->clock.is_virtual;
  mutex_init(&pool->mutex);
  condition_init(&pool->has_work);
  list_init(&pool->jobs);
  list_init(&pool->slow_jobs);
  return pool;
}

static Job *first_job(const List *jobs) {
  return list_is_empty(jobs) ? NULL : CONTAINER_OF(list_first(jobs), Job, request.link);
}

// The oldest job that may start now, or NULL.
static Job *next_job(const Pool *pool) {
  Job *job = first_job(&pool->jobs);
  Job *slow = pool->slow_jobs_running < (pool->size + 1) / 2 ? first_job(&pool->slow_jobs) : NULL;
  return slow && (!job || slow->order < job->order) ? slow : job;
}

// From here on the job cannot be cancelled.
static void stop_waiting(Job *job) {
  list_remove(&job->request.link);
  job->is_waiting = false;
}

static void start_worker(Pool *pool) {
  Worker *worker = &pool->workers[pool->started];
  *worker = (Worker){.pool = pool, .number = pool->started + 1};
  int error = thread_start(&worker->thread, run_worker, worker);
  if (error == 0) {
    pool->started++;
    pool->is_waking = true;
  } else if (pool->started == 0) {  // else the job waits for a worker that we have
    error_exit("start a thread for the pool", error);
  }
}

// Waking a thread costs more than many a job, so we call one worker at a time. That one calls the
// next if jobs are left when it has taken its own. Returns whether to signal `has_work`, which is
// best done after unlocking: the worker would wake only to wait for the mutex.
static bool call_worker(Pool *pool) {
  if (!pool->has_workers || pool->is_waking || !next_job(pool)) return false;
  if (pool->sleeping > 0) return pool->is_waking = true;
  if (pool->started < pool->size) start_worker(pool);
  return false;
}

static void unlock_and_call_worker(Pool *pool) {
  bool should_signal = call_worker(pool);
  mutex_unlock(&pool->mutex);
  if (should_signal) condition_signal(&pool->has_work);
}

// With the mutex held: sleeps until there is a job and takes it. Returns NULL when it is time to
// go.
static Job *take_job(Pool *pool) {
  Job *job;
  while (!(job = next_job(pool))) {
    if (pool->is_stopping) return NULL;
    pool->sleeping++;
    condition_wait(&pool->has_work, &pool->mutex);
    pool->sleeping--;
    pool->is_waking = false;
  }
  stop_waiting(job);
  pool->slow_jobs_running += job->is_slow;
  return job;
}

static uint64_t time_for(const Job *job) {
  const Clock *clock = &job->loop->clock;
  return job->worker == 0 ? clock_peek_ns(clock) : system_monotonic_ns() - job->clock_behind_ns;
}

static void do_job(Job *job, int worker) {
  job->worker = worker;
  if (job->id) job->started_ns = time_for(job);
  job->work(job);
  if (job->id) job->finished_ns = time_for(job);
}

static void run_job(Job *job, int worker) {
  do_job(job, worker);
  loop_post(job->loop, &job->request);  // from here on the job may be gone
}

static void *run_worker(void *argument) {
  const Worker *worker = argument;
  Pool *pool = worker->pool;
  char name[16];
  snprintf(name, sizeof name, "pool %d", worker->number % (LARGEST_SIZE + 1));
  thread_set_name(name);

  mutex_lock(&pool->mutex);
  pool->is_waking = false;
  for (Job *job; (job = take_job(pool));) {
    bool is_slow = job->is_slow;
    unlock_and_call_worker(pool);
    run_job(job, worker->number);
    mutex_lock(&pool->mutex);
    pool->slow_jobs_running -= is_slow;
  }
  mutex_unlock(&pool->mutex);
  return NULL;
}

static void report_job(const Loop *loop, const Job *job) {
  if (job->was_cancelled) {
    REPORT(loop->observer, EVENT_JOB_CANCELLED, job->id);
    return;
  }
  REPORT(loop->observer, EVENT_JOB_STARTED, job->id, .worker = job->worker,
         .time_ns = job->started_ns);
  REPORT(loop->observer, EVENT_JOB_FINISHED, job->id, .worker = job->worker,
         .time_ns = job->finished_ns);
}

static void finish_job(Request *request) {
  Job *job = CONTAINER_OF(request, Job, request);
  job->loop->requests_in_flight--;
  list_remove(&job->in_flight);
  if (job->id) report_job(job->loop, job);
  job->done(job);
}

static void submit(Loop *loop, Job *job, const char *kind) {
  if (!loop->pool) loop->pool = create_pool(loop);
  Pool *pool = loop->pool;
  job->loop = loop;
  job->kind = kind;
  job->request.finish = finish_job;
  job->id = INTRODUCE(loop->observer, EVENT_JOB_QUEUED, .kind = kind, .count = pool->size);
  job->clock_behind_ns = loop->clock.behind_ns;
  loop->requests_in_flight++;
  list_append(&loop->jobs, &job->in_flight);

  mutex_lock(&pool->mutex);
  job->order = pool->next_order++;
  job->is_waiting = true;
  list_append(job->is_slow ? &pool->slow_jobs : &pool->jobs, &job->request.link);
  unlock_and_call_worker(pool);
}

void pool_submit(Loop *loop, Job *job, const char *kind, JobCallback *work, JobCallback *done) {
  *job = (Job){.work = work, .done = done};
  submit(loop, job, kind);
}

void pool_submit_slow(Loop *loop, Job *job, const char *kind, JobCallback *work,
                      JobCallback *done) {
  *job = (Job){.work = work, .done = done, .is_slow = true};
  submit(loop, job, kind);
}

int pool_cancel(Job *job) {
  Pool *pool = job->loop->pool;
  mutex_lock(&pool->mutex);
  bool was_waiting = job->is_waiting;
  if (was_waiting) stop_waiting(job);
  mutex_unlock(&pool->mutex);

  if (!was_waiting) return -EBUSY;
  job->was_cancelled = true;
  loop_post(job->loop, &job->request);
  return 0;
}

Job *pool_job_of(Request *request) {
  return request->finish == finish_job ? CONTAINER_OF(request, Job, request) : NULL;
}

int pool_size(const Loop *loop) {
  return loop->pool ? loop->pool->size : 0;
}

Job *pool_take_job(Loop *loop) {
  Job *job = loop->pool ? next_job(loop->pool) : NULL;
  if (job) stop_waiting(job);
  return job;
}

void pool_do_job(Job *job) {
  do_job(job, 0);
}

void pool_run_here(Loop *loop) {
  for (Job *job; (job = pool_take_job(loop));) run_job(job, 0);
}

void pool_destroy(Loop *loop) {
  Pool *pool = loop->pool;
  if (!pool) return;
  mutex_lock(&pool->mutex);
  pool->is_stopping = true;
  int started = pool->started;
  mutex_unlock(&pool->mutex);
  condition_broadcast(&pool->has_work);

  for (int i = 0; i < started; i++) thread_join(pool->workers[i].thread);
  condition_destroy(&pool->has_work);
  mutex_destroy(&pool->mutex);
  free(pool);
  loop->pool = NULL;
}
