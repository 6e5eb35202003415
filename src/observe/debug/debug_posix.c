#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "loop/platform.h"
#include "loop/pool.h"
#include "observe/debug/debug.h"
#include "observe/ledger.h"

// ---- Starting gdb ----

extern const char gdb_process_py[], gdb_printers_py[], gdb_javascript_py[], gdb_clock_py[],
    gdb_commands_py[];

// gdb reads the extension out of the program's file, so there is nothing to install.
static const char *command_to_load(const char *name, const char *text) {
  Buffer command = {0};
  buffer_printf(
      &command,
      "python import sys; m = sys.modules['rondo_gdb.%s'] = type(sys)('%s');"
      "m.__package__ = 'rondo_gdb';"
      "exec(gdb.parse_and_eval('(char *)&gdb_%s_py').string('utf-8', length=%zu), vars(m))",
      name, name, name, strlen(text));
  return buffer_string(&command);
}

void debug_run_in_gdb(char **arguments) {
  Buffer program = {0}, sources = {0}, words = {0};
  self_executable(&program);
  self_beside_executable(&sources, "src");  // where an installed Rondo has them
  // clang-format off
  const char *const options[] = {
      "gdb", "-quiet", "-directory", buffer_string(&sources),
      "-ex", command_to_load("process", gdb_process_py),
      "-ex", command_to_load("printers", gdb_printers_py),
      "-ex", command_to_load("javascript", gdb_javascript_py),
      "-ex", command_to_load("clock", gdb_clock_py),
      "-ex", command_to_load("commands", gdb_commands_py),
      "-ex", "loop start",
      "--args", buffer_string(&program),
  };
  // clang-format on
  buffer_append(&words, options, sizeof options);
  do {
    buffer_append(&words, arguments, sizeof *arguments);
  } while (*arguments++);

  execvp(options[0], (char **)words.bytes);
  fprintf(stderr, "rondo: cannot run gdb: %s\n", strerror(errno));
  if (errno == ENOENT)
    fputs("Install it (on Debian: apt install gdb), or try 'rondo step'.\n", stderr);
  exit(EXIT_FAILURE);
}

// ---- The clock ----

// The extension writes these.
static volatile struct {
  bool is_present;
  uint64_t held_ns;  // from each stop to the next command that resumes, since this was last zeroed
} gdb_extension;

// As of the last reading of the clock.
static struct {
  uint64_t system_ns;
  uint64_t processor_ns;
  bool is_asleep;
} last_reading;

static uint64_t processor_ns(void) {
  struct timespec used;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (uint64_t)used.tv_sec * 1000 * NS_PER_MS + (uint64_t)used.tv_nsec;
}

// gdb stops the workers too. One may have noted a time before the loop's thread came here.
static void take_off_jobs(uint64_t lost_ns, uint64_t now_ns) {
  LIST_FOR_EACH (link, &runtime.loop.jobs) {
    Job *job = CONTAINER_OF(link, Job, in_flight);
    job->clock_behind_ns += lost_ns;
    if (job->started_ns > now_ns) job->started_ns = now_ns;
    if (job->finished_ns > now_ns) job->finished_ns = now_ns;
  }
}

// gdb takes milliseconds to stop and to resume, which `held_ns` misses, and that is enough to make
// a timer due. So across a stop the clock moves only by as long as this thread has really run.
// In poll's sleep it does not run, and then `held_ns` must do.
static uint64_t read_system(void) {
  uint64_t now = system_monotonic_ns();
  uint64_t processor = processor_ns();
  if (gdb_extension.held_ns > 0) {
    now = system_monotonic_ns();  // the stop may have come just after we looked
    uint64_t passed = now - last_reading.system_ns;
    uint64_t ran = processor - last_reading.processor_ns;
    uint64_t lost = passed > ran ? passed - ran : 0;
    if (last_reading.is_asleep && gdb_extension.held_ns < lost) lost = gdb_extension.held_ns;
    gdb_extension.held_ns = 0;
    Clock *clock = &runtime.loop.clock;
    if (!clock->is_paused) clock->behind_ns += lost;
    take_off_jobs(lost, now - clock->behind_ns);
  }
  last_reading.system_ns = now;
  last_reading.processor_ns = processor;
  return now;
}

static void note_sleep(const Event *event, const Entry *entry) {
  (void)entry;
  last_reading.is_asleep = event->type == EVENT_POLL_WAITING && event->milliseconds != 0;
}

// The extension has a breakpoint here, at which it says that it is present.
__attribute__((noinline)) void debug_welcome_gdb(void) {
  if (!gdb_extension.is_present) return;
  gdb_extension.held_ns = 0;
  runtime.loop.clock.read_system = read_system;
  read_system();
  ledger_add_reader(note_sleep);
}
