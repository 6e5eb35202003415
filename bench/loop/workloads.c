// The workloads that compare Rondo's C library with libuv. Run by bench/loop.py.
//
// `PROGRAM NAME` does one, checks that all of it was done, and prints its wall and CPU time in
// milliseconds and the number of times that a thread went to sleep.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "adapter.h"

static size_t wanted;  // timers, jobs, round trips: whatever the workload counts
static size_t started;
static size_t finished;
static double resting_ms;  // wall time that is not the library's

void must(long result, const char *what) {
  if (result >= 0) return;
  fprintf(stderr, "%s failed: %ld\n", what, result);
  exit(1);
}

static double read_ms(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static size_t random_below(size_t limit) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (state >> 33) % limit;
}

// ---- Timers: start them all, rest until all are due, and fire them ----

enum { LONGEST_DELAY_MS = 1000 };

static void count_timer(size_t number) {
  (void)number;
  finished++;
}

static void start_timers(size_t is_random) {
  timers_create(wanted, count_timer);
  for (size_t i = 0; i < wanted; i++) {
    timers_start(i, is_random ? random_below(LONGEST_DELAY_MS) : i * LONGEST_DELAY_MS / wanted);
  }
  double before = read_ms(CLOCK_MONOTONIC);
  sleep(LONGEST_DELAY_MS / 1000);
  resting_ms = read_ms(CLOCK_MONOTONIC) - before;
}

// ---- Pool jobs: each that is done is submitted again ----

static void submit_job(size_t number) {
  if (started++ < wanted) jobs_submit(number);
}

static void on_job_done(size_t number) {
  finished++;
  submit_job(number);
}

static void start_jobs(size_t in_flight) {
  jobs_create(in_flight, on_job_done);
  for (size_t i = 0; i < in_flight; i++) submit_job(i);
}

// ---- Wake-ups: a thread signals one handle among many, and waits for its callback ----

static size_t handle_count;
static int answers[2];

static void *send_wakeups(void *unused) {
  for (size_t i = 0; i < wanted; i++) {
    wakeups_send(random_below(handle_count));
    must(read(answers[0], &(char){0}, 1), "read");
  }
  return unused;
}

static void on_woken(size_t number) {
  (void)number;
  if (++finished == wanted) wakeups_release();
  must(write(answers[1], "", 1), "write");
}

static void start_wakeups(size_t count) {
  pthread_t thread;
  handle_count = count;
  wakeups_create(count, on_woken);
  must(pipe(answers), "pipe");
  must(-pthread_create(&thread, NULL, send_wakeups, NULL), "pthread_create");
}

// ---- Empty iterations, with or without a socket to watch ----

static bool count_iteration(void) {
  return ++finished < wanted;
}

static void start_iterations(size_t has_server) {
  if (has_server) server_start(NULL);
  idle_start(count_iteration);
}

// ---- TCP: the clients and their server share the loop ----

static void do_nothing(Socket *socket) {
  (void)socket;
}

static void ping(Socket *socket) {
  if (started++ < wanted) {
    socket_send(socket, "!", 1);
  } else {
    socket_close(socket);
  }
}

static void on_pong(Socket *socket, const char *bytes, size_t size) {
  (void)bytes;
  finished += size;
  ping(socket);
}

static void start_ping_pong(size_t clients) {
  static const SocketEvents server = {do_nothing, socket_send, .on_end = socket_close};
  static const SocketEvents client = {ping, on_pong};
  server_start(&server);
  for (size_t i = 0; i < clients; i++) client_connect(&client);
}

static char *block;
static size_t block_size;

static void write_block(Socket *socket) {
  if (started < wanted) {
    started += block_size;
    socket_write(socket, block, block_size);
  } else {
    socket_close(socket);
  }
}

static void count_bytes(Socket *socket, const char *bytes, size_t size) {
  (void)socket;
  (void)bytes;
  finished += size;
}

static void start_transfer(size_t size) {
  static const SocketEvents server = {write_block, .on_written = write_block};
  static const SocketEvents client = {do_nothing, count_bytes, .on_end = socket_close};
  block = memset(malloc(size), 'x', size);
  block_size = size;
  server_start(&server);
  client_connect(&client);
}

static void connect_again(Socket *socket);

static void connect_once(void) {
  static const SocketEvents client = {do_nothing, .on_end = connect_again};
  if (started++ < wanted) client_connect(&client);
}

static void connect_again(Socket *socket) {
  finished++;
  socket_close(socket);
  connect_once();
}

static void start_accepts(size_t clients) {
  static const SocketEvents server = {socket_close};
  server_start(&server);
  for (size_t i = 0; i < clients; i++) connect_once();
}

// ---- The program ----

typedef struct {
  const char *name;
  void (*start)(size_t setting);
  size_t setting;
  size_t wanted;
} Workload;

static const Workload workloads[] = {
    {"timers-ascending", start_timers, false, 1000000},
    {"timers-random", start_timers, true, 1000000},
    {"jobs", start_jobs, 1000, 1000000},
    {"jobs-100", start_jobs, 100, 1000000},
    {"jobs-serial", start_jobs, 1, 30000},
    {"wakeups", start_wakeups, 10000, 10000},
    {"wakeups-1000", start_wakeups, 1000, 20000},
    {"iterations", start_iterations, false, 2000000},
    {"iterations-watching", start_iterations, true, 2000000},
    {"ping-pong", start_ping_pong, 1, 50000},
    {"ping-pong-100", start_ping_pong, 100, 50000},
    {"bulk", start_transfer, 64 << 10, 1 << 30},
    {"bulk-large", start_transfer, 4 << 20, 1 << 30},
    {"accepts", start_accepts, 32, 10000},
};

static void measure(const Workload *workload) {
  wanted = workload->wanted;
  adapter_open();
  double wall = read_ms(CLOCK_MONOTONIC);
  double cpu = read_ms(CLOCK_PROCESS_CPUTIME_ID);
  workload->start(workload->setting);
  adapter_run();
  wall = read_ms(CLOCK_MONOTONIC) - wall - resting_ms;
  cpu = read_ms(CLOCK_PROCESS_CPUTIME_ID) - cpu;

  must(finished == wanted ? 0 : -1, "doing all of the work");
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("%.2f %.2f %ld\n", wall, cpu, usage.ru_nvcsw);
}

int main(int count, char **arguments) {
  for (size_t i = 0; count == 2 && i < sizeof workloads / sizeof *workloads; i++) {
    if (strcmp(arguments[1], workloads[i].name) != 0) continue;
    measure(&workloads[i]);
    return 0;
  }
  fprintf(stderr, "Usage: %s WORKLOAD\n", arguments[0]);
  return 2;
}
