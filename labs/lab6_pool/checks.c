// The checks of lab 6 on the workers. Jobs wait for each other with semaphores, never for a time,
// and only the loop's thread notes events.

#include <errno.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "harness.h"
#include "loop/platform.h"
#include "loop/pool.h"
#include "posting.h"

enum { TASKS = 200 };

typedef struct {
  Job job;
  unsigned input, output;
  int worked, finished;
} Task;

static Loop loop;
static Task tasks[TASKS];
static sem_t has_started, may_finish;
static _Thread_local bool is_loop_thread;

static Task *task_of(Job *job) {
  return CONTAINER_OF(job, Task, job);
}

static void begin(int workers) {
  char size[16];
  snprintf(size, sizeof size, "%d", workers);
  setenv("UV_THREADPOOL_SIZE", size, true);
  is_loop_thread = true;
  sem_init(&has_started, 0, 0);
  sem_init(&may_finish, 0, 0);
  start_loop(&loop, false);
  note("UV_THREADPOOL_SIZE is %d", workers);
}

static void compute(Job *job) {
  if (is_loop_thread) broken("A job's work ran on the loop's thread.");
  task_of(job)->output = task_of(job)->input * task_of(job)->input;
  task_of(job)->worked++;
}

static void block(Job *job) {
  sem_post(&has_started);
  sem_wait(&may_finish);
  compute(job);
}

static void finish_quietly(Job *job) {
  if (!is_loop_thread) broken("A job's done ran on a worker.");
  if (list_is_linked(&job->in_flight)) broken("A job is still in loop->jobs when its done runs.");
  if (++task_of(job)->finished > 1) broken("A job's done ran twice.");
}

static void finish(Job *job) {
  Task *task = task_of(job);
  finish_quietly(job);
  note("job %td is done, in the %s phase: %s, worked %d times, output %u", task - tasks,
       phase_name(loop.phase), job->was_cancelled ? "cancelled" : "not cancelled", task->worked,
       task->output);
}

static void submit(int number, JobCallback *work, JobCallback *done) {
  tasks[number] = (Task){.input = random_between(2, 999)};
  pool_submit(&loop, &tasks[number].job, "check", work, done);
}

static void run(void) {
  loop_run(&loop);
  note("the loop ends");
}

static void check_jobs(void) {
  begin(1);
  int count = random_between(4, 8);
  note("submit %d jobs", count);
  for (int i = 0; i < count; i++) submit(i, compute, finish);
  run();
}

static void await_starts(int count) {
  for (int i = 0; i < count; i++) sem_wait(&has_started);
}

static void release(int count) {
  for (int i = 0; i < count; i++) sem_post(&may_finish);
}

static void check_parallel(void) {
  int workers = random_between(3, 5);
  begin(workers);
  for (int round = 0; round < 20; round++) {
    note("submit %d jobs, none of which ends until all have started", workers);
    for (int i = 0; i < workers; i++) submit(i, block, finish_quietly);
    await_starts(workers);
    release(workers);
    run();
  }
}

static void check_idle(void) {
  begin(2);
  for (int round = 0; round < 2; round++) {
    note("submit a job");
    submit(round, compute, finish);
    run();
    clock_t before = clock();
    system_sleep_ns(UINT64_C(100) * NS_PER_MS);
    if (clock() - before > CLOCKS_PER_SEC / 50) broken("Idle workers keep a processor busy.");
    note("the workers have been idle for 100 ms");
  }
}

static void go_on_or_free(Job *job) {
  Task *task = task_of(job);
  tasks[0].output += task->output;
  if (task->worked < 5)
    pool_submit(&loop, job, "check", compute, go_on_or_free);
  else
    free(task);
}

static void check_storm(void) {
  begin(4);
  note("submit %d jobs, which their done submits four more times and then frees", TASKS);
  for (int i = 0; i < TASKS; i++) {
    Task *task = memory_allocate(sizeof *task);
    *task = (Task){.input = random_between(2, 999)};
    pool_submit(&loop, &task->job, "check", compute, go_on_or_free);
  }
  run();
  note("their outputs add up to %u", tasks[0].output);
}

static void release_the_slow(Job *job) {
  int started;
  finish(job);
  sem_getvalue(&has_started, &started);
  if (started > 0) broken("More than half of the workers have taken slow jobs.");
  release(5);
}

static void check_slow(void) {
  begin(4);
  note("submit 5 slow jobs, which hang, and then a quick one, which will release them");
  for (int i = 0; i < 5; i++) pool_submit_slow(&loop, &tasks[i].job, "slow", block, finish_quietly);
  await_starts(2);
  submit(5, compute, release_the_slow);
  run();
}

static void cancel(int number) {
  int result = pool_cancel(&tasks[number].job);
  note("pool_cancel(job %d): %s", number, result == -EBUSY ? "-EBUSY" : result ? "an error" : "0");
  if (number == 0 && result == 0) broken("A job that a worker is running cannot be cancelled.");
}

static void check_cancel(void) {
  begin(1);
  submit(0, block, finish);
  await_starts(1);
  note("job 0 is running; submit jobs 1 to 4");
  for (int i = 1; i < 5; i++) submit(i, compute, finish);
  int number = random_between(1, 4);
  cancel(0);
  cancel(number);
  cancel(number);
  release(1);
  run();

  note("cancel %d jobs while the worker is taking them", TASKS);
  int results[TASKS];
  for (int i = 0; i < TASKS; i++) {
    submit(i, compute, finish_quietly);
    if (i % 2) system_sleep_ns(20000);
    results[i] = pool_cancel(&tasks[i].job);
  }
  run();
  for (int i = 0; i < TASKS; i++) {
    if (tasks[i].finished == 1 && tasks[i].worked == (results[i] != 0)) continue;
    broken("pool_cancel returned %d for a job whose work ran %d times and whose done ran %d times.",
           results[i], tasks[i].worked, tasks[i].finished);
  }
}

static void check_stop(void) {
  begin(3);
  for (int i = 0; i < 3; i++) submit(i, block, finish_quietly);
  await_starts(3);
  release(3);
  run();
  note("loop_destroy wakes the workers, and waits for them to end");
  loop_destroy(&loop);
}

const Check checks[] = {
    {"post", check_post},
    {"contend", check_contend},
    {"wake", check_wake},
    {"thrift", check_thrift},
    {"crowd", check_crowd},
    {"jobs", check_jobs},
    {"idle", check_idle},
    {"parallel", check_parallel},
    {"storm", check_storm},
    {"slow", check_slow},
    {"stop", check_stop},
    {"cancel", check_cancel},
    {NULL},
};
