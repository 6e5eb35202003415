// The loop itself, signals, child processes, terminals, and facts about the machine.

#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "fault.h"
#include "io/net/connection.h"
#include "io/net/descriptor.h"
#include "io/net/terminal.h"
#include "io/process_run.h"
#include "io/system.h"
#include "loop/pool.h"
#include "loop/timer.h"
#include "scenario.h"

static int callbacks;

// ---- Timers and the pool ----

enum { COUNT = 40 };  // enough to make the heap grow

typedef struct {
  Job job;
  int steps;
} CountedJob;

static Timer timers[COUNT];
static CountedJob jobs[COUNT];
static uint64_t deadline;

static void on_timer(Timer *timer) {
  EXPECT(timer == &timers[callbacks++] && system_monotonic_ns() / NS_PER_MS >= deadline);
  handle_close(&timer->handle, NULL);
}

static void work(Job *job) {
  CONTAINER_OF(job, CountedJob, job)->steps++;
}

static void after_work(Job *job) {
  EXPECT(CONTAINER_OF(job, CountedJob, job)->steps++ == 1);
}

static void timers_and_jobs(void) {
  uint64_t awake_ns = clock_now_ns(&loop.clock) + 5 * NS_PER_MS;
  clock_sleep_until(&loop.clock, awake_ns);
  EXPECT(clock_now_ns(&loop.clock) >= awake_ns);
  deadline = awake_ns / NS_PER_MS + 5;
  for (int i = 0; i < COUNT; i++) {
    timer_init(&timers[i], &loop);
    timer_start_at(&timers[i], on_timer, deadline);
    pool_submit(&loop, &jobs[i].job, "count", work, after_work);
  }
  loop_run(&loop);
  EXPECT(callbacks == COUNT);
  for (int i = 0; i < COUNT; i++) EXPECT(jobs[i].steps == 2);
}

// ---- Signals ----

static void on_signal(Signal *signal) {
  EXPECT(++callbacks == 1);
  handle_discard(&signal->handle);
}

static void signals(void) {
  Signal signal;
  if (!ok(signal_start(&signal, &loop, SIGUSR1, "signal", on_signal))) return;
  bool was_sent = ok(signal_send(getpid(), SIGUSR1));
  if (!was_sent) handle_discard(&signal.handle);
  loop_run(&loop);
  EXPECT(callbacks == was_sent);
}

// ---- Child processes ----

// Its descriptors 3 and 4 are our 1 and 2, which have to be moved out of the way.
static int run_child(ProcessOptions options, Slice input, ProcessRun *run) {
  Stdio stdio[] = {{STDIO_PIPE}, {STDIO_PIPE}, {STDIO_IGNORE}, {STDIO_SHARE, 1}, {STDIO_SHARE, 2}};
  ProcessExchange exchanges[COUNT_OF(stdio)] = {{input}};
  *run = (ProcessRun){exchanges, .most_output = SIZE_MAX, .kill_signal = SIGKILL};
  options.environment = (char *[]){"PATH=/usr/bin:/bin", NULL};
  options.stdio = stdio;
  options.stdio_count = COUNT_OF(stdio);
  int error = process_run(run, &options);
  Buffer *output = &exchanges[1].output;
  if (!error) EXPECT(output->length == input.iov_len);
  if (output->length > 0) EXPECT(memcmp(output->bytes, message, output->length) == 0);
  buffer_free(output);
  return error;
}

static void child_that_echoes(void) {
  ProcessRun run;
  ProcessOptions options = {"sh", (char *[]){"sh", "-c", "cat; exit 7", NULL}, .directory = "."};
  if (ok(run_child(options, slice_of(message, MESSAGE_SIZE), &run))) {
    EXPECT(run.process.exit_code == 7);
  }
}

static void child_that_is_missing(void) {
  ProcessRun run;
  ProcessOptions options = {
      "./missing",       (char *[]){"missing", NULL}, .is_detached = true,   .has_user = true,
      .has_group = true, .user = (int)getuid(),       .group = (int)getgid()};
  int error = run_child(options, slice_of("", 0), &run);
  EXPECT(error < 0 && run.process.id == 0);
  if (error != -ENOENT) ok(error);
}

// ---- A terminal ----

static bool is_raw(int fd) {
  struct termios settings;
  EXPECT(tcgetattr(fd, &settings) == 0);
  return !(settings.c_lflag & ICANON);
}

static void on_key(Stream *stream, int result, const char *bytes) {
  if (ok(result)) EXPECT(result == 1 && bytes[0] == 'k');
  stream_close(stream, NULL);
}

static void read_key(int keyboard, Descriptor descriptor) {
  Connection connection;
  EXPECT(connection_open(&connection, &loop, descriptor, "tty") == 0);
  EXPECT(write(keyboard, "k", 1) == 1);
  connection.stream.on_read = on_key;
  stream_start_reading(&connection.stream);
  loop_run(&loop);
}

static void terminal(void) {
  int keyboard;
  int screen;
  int columns;
  int rows;
  Descriptor adopted;
  EXPECT(openpty(&keyboard, &screen, NULL, NULL, &(struct winsize){24, 80}) == 0);
  EXPECT(dup2(screen, STDIN_FILENO) == STDIN_FILENO);
  EXPECT(descriptor_kind(STDIN_FILENO) == DESCRIPTOR_TERMINAL);
  if (ok(terminal_size(screen, &columns, &rows))) EXPECT(columns == 80 && rows == 24);
  if (ok(terminal_set_raw(screen, true))) {
    EXPECT(is_raw(screen));
    if (ok(descriptor_adopt(STDIN_FILENO, &adopted))) read_key(keyboard, adopted);
  }
  if (ok(terminal_set_raw(screen, false))) EXPECT(!is_raw(screen));
  close(screen);
  close(keyboard);
}

// ---- The machine ----

static void count_address(const SystemAddress *address, void *loopbacks) {
  *(int *)loopbacks += address->is_loopback;
}

static void check_processor(const SystemProcessor *processor, void *unused) {
  (void)unused;
  EXPECT(processor->model[0] != '\0' && processor->idle_ms >= 0);
}

static void machine(void) {
  SystemUser user = {0};
  if (ok(system_user(&user))) EXPECT(user.user == geteuid());
  buffer_free(&user.storage);
  int priority;
  if (ok(system_get_priority(0, &priority))) ok(system_set_priority(0, priority));
  int loopbacks = 0;
  if (ok(system_for_each_address(count_address, &loopbacks))) EXPECT(loopbacks > 0);
  double averages[3] = {-1, -1, -1};
  system_load_averages(averages);
  EXPECT(averages[2] >= 0 && system_parallelism() >= 1);
  // What cannot be read is 0, as in Node.
  EXPECT(system_total_memory() > 0 || experiment->plan.offer.fault > 0);
  system_for_each_processor(check_processor, NULL);
}

// The child closes a file that it never wrote to, and only root may call setgroups.
const Scenario process_scenarios[] = {
    {"timers-jobs", timers_and_jobs, "pthread_create", .may_exit_on = "pthread_create"},
    {"signals", signals, .may_exit_on = "epoll_ctl"},
    {"child", child_that_echoes, "close", .may_exit_on = "epoll_ctl"},
    {"no-child", child_that_is_missing, "close setgroups"},
    {"terminal", terminal, "open64"},  // the descriptor is shared instead
    {"machine", machine, "open64 statx read socket ioctl getloadavg"},
    {0},
};
