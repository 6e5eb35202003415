// Sets a run up, and passes what happens in it to the parts that decide.

#include "observe/explore/replay.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/option.h"
#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/embedded.h"
#include "io/net/socket.h"
#include "observe/explore/platform.h"
#include "observe/explore/run/delays.h"
#include "observe/explore/run/files.h"
#include "observe/explore/run/guard.h"
#include "observe/explore/run/memo.h"
#include "observe/explore/run/paths.h"
#include "observe/explore/run/polls.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"
#include "observe/explore/run/timing.h"
#include "observe/explore/run/warm_up.h"
#include "observe/explore/scratch.h"
#include "observe/interrupt.h"
#include "observe/mix.h"

// 2026-01-01T00:00:00Z, when every run begins.
#define FIRST_DATE_MS UINT64_C(1767225600000)

enum { MOST_ITERATIONS = 2000000, SECONDS_OF_GRACE = 5 };

static struct {
  bool is_wanted;
  Schedule schedule;
  const char *worker_path;  // or NULL
  Buffer plan, folder, report_path;
  uint64_t math_random, random_bytes;
  bool uses_seed;
  size_t printed;
} replay;

bool replay_read_option(const char *word) {
  if (option_is(word, "--schedule")) option_refuse(NULL, "write it as --schedule=ID", NULL);
  const char *worker_path = option_value(word, WORKER_OPTION);
  const char *id = option_value(word, "--schedule=");
  if (worker_path) {
    replay.worker_path = worker_path;
  } else if (id) {
    buffer_free(&replay.schedule.choices);
    const char *problem = schedule_parse(id, &replay.schedule);
    if (problem) {
      fprintf(stderr, "rondo: bad schedule: %s: %s\n'rondo explore' prints schedules.\n", problem,
              word);
      exit(EXIT_BAD_OPTION);
    }
  } else {
    return false;
  }
  return replay.is_wanted = true;
}

bool replay_is_wanted(void) {
  return replay.is_wanted;
}

// ---- What would differ from run to run ----

static void note_seed(void) {
  if (!replay.uses_seed) run_record(RECORD_USES_SEED, "", 0);
  replay.uses_seed = true;
}

static duk_ret_t seeded_random(duk_context *ctx) {
  if (!replay.uses_seed && !site_of_caller().via) note_seed();
  duk_push_number(ctx, (double)(mix_next(&replay.math_random) >> 11) * 0x1p-53);
  return 1;
}

// Whether chance is only to name a temporary folder, or to key a TLS server's tickets.
static bool is_chance_idle(void) {
  if (results_working()) return file_owns_job(results_working()->job);
  const char *via = site_of_caller().via;
  return via && (strcmp(via, "fs") == 0 || strcmp(via, "tls") == 0);
}

static void fill_seeded(void *bytes, size_t size) {
  if (!replay.uses_seed && !is_chance_idle()) note_seed();
  for (size_t i = 0; i < size; i++) ((uint8_t *)bytes)[i] = (uint8_t)mix_next(&replay.random_bytes);
}

// What a worker does once, before it forks. Loading these modules is half of a small run's work.
// Of all that they note as they load, only the process ids differ from run to run.
static void prepare_engine(duk_context *ctx) {
  static const char *const modules[] = {"builtins/module/main.js",     "builtins/module/builtin.js",
                                        "builtins/console/console.js", "builtins/fs/fs.js",
                                        "builtins/fs/promises.js",     "builtins/fs/status.js",
                                        "builtins/buffer/buffer.js"};
  runtime.program.first_option = runtime.program.first_argument;  // no child is to inherit ours
  duk_idx_t top = duk_get_top(ctx);
  duk_get_global_literal(ctx, "Math");
  binding_define_methods(ctx, -1, (Method[]){{"random", seeded_random}, {0}});
  for (size_t i = 0; i < COUNT_OF(modules) && platform_forks; i++)
    embedded_require(ctx, modules[i]);
  duk_set_top(ctx, top);
  warm_up_start(ctx);
}

static void make_repeatable(void) {
  replay.math_random = run.plan.seed;
  replay.random_bytes = mix(run.plan.seed, 0);
  effect_random = fill_seeded;
  runtime.loop.clock.wall_origin_ns = FIRST_DATE_MS * NS_PER_MS;
  self_set_variable(platform_temporary_variables[0], run.folder);
}

// Nagle's algorithm would hold bytes back for some real time, and the clock here is not real.
static void note_handle(const char *kind) {
  const Channel *channel = channel_of(CONTAINER_OF(list_last(&runtime.loop.handles), Handle, link));
  if (channel && strcmp(kind, "tcp") == 0)
    socket_set_option(channel->descriptor, OPTION_NO_DELAY, true);
  if (strcmp(kind, "fs.watch") == 0)
    run_meet_outside("fs.watch, whose events come when the system likes");
}

// ---- Listening ----

static void count_output(size_t size) {
  replay.printed += size;
  if (run.report_path && replay.printed > MOST_OUTPUT) run_end(ENDING_CUT);
}

static void watch_effect(const Effect *effect) {
  const FileRequest *file = effect->file;
  if (effect->kind == EFFECT_OPENED) paths_note_opened(file);
  if (effect->kind == EFFECT_FILE) files_before(file);
  guard_check(effect);
  if (effect->kind == EFFECT_FILE && file->operation == FILE_WRITE && file->fd <= STDERR_FILENO) {
    for (size_t i = 0; i < file->slice_count; i++) count_output(file->slices[i].size);
  }
}

// A run that the user has broken off has not had the chance.
static void check_fit(void) {
  const Choice *unused = run_unused_choice();
  if (unused && !run.report_path && runtime.is_exiting)
    run_misfit(unused, "is for a place that the script never came to");
}

static void read_event(const Event *event, const Entry *entry) {
  (void)entry;
  guard_catch_up();
  timing_read_event(event);
  polls_read_event(event);
  if (event->type == EVENT_HANDLE_OPENED) note_handle(event->kind);
  if (event->type == EVENT_EXITING) files_before(&(FileRequest){FILE_WRITE, .fd = STDOUT_FILENO});
  if (event->type == EVENT_OUTPUT) {
    files_before(&(FileRequest){FILE_WRITE, .fd = event->descriptor});
    count_output((size_t)event->count);
  }
  if (event->type == EVENT_POLL_WOKE && run.report_path &&
      runtime.loop.iteration > MOST_ITERATIONS) {
    run_end(ENDING_CUT);
  }
}

// ---- Starting ----

static void save_and_abort(int number) {
  run_save_report();  // NOLINT(*-signal-handler,cert-*): process.abort() raised it, between calls
  signal(number, SIG_DFL);
}

static void read_plan(void) {
  Buffer path = {0};
  buffer_printf(&path, "%s" PLAN_SUFFIX, replay.worker_path);
  int descriptor = scratch_open(buffer_string(&path), O_RDONLY);
  scratch_read(descriptor, 0, SIZE_MAX, &replay.plan);
  scratch_close(descriptor);
  buffer_free(&path);

  Record record;
  for (size_t position = 0; records_next(&replay.plan, &position, &record);) {
    if (record.type == RECORD_END) break;  // what follows is left from a longer plan
    if (record.type == RECORD_PLAN) run.plan = *(const Plan *)record.bytes;
    if (record.type == RECORD_FOLDER) run.folder = record.bytes;
    if (record.type != RECORD_BRANCH) continue;
    run.branch = *(const Branch *)record.bytes;
    run_give_choices((const Choice *)(record.bytes + sizeof(Branch)),
                     (record.size - sizeof(Branch)) / sizeof(Choice));
  }
  if (!run.folder) option_refuse(NULL, "only 'rondo explore' can start a worker", NULL);
}

static void start_for_search(void) {
  platform_become_run();
  read_plan();
  buffer_printf(&replay.report_path, "%s" REPORT_SUFFIX, replay.worker_path);
  run.report_path = buffer_string(&replay.report_path);
  platform_limit_life(run.plan.most_seconds + SECONDS_OF_GRACE);
  memo_start(replay.worker_path);
  atexit(run_save_report);
  signal(SIGABRT, save_and_abort);
  uint32_t ids[] = {(uint32_t)self_id(SELF_PROCESS), (uint32_t)self_id(SELF_PARENT)};
  run_record(RECORD_PASSING, ids, sizeof ids);
  embedded_require(engine.ctx, "builtins/process/process.js");
  binding_set_number(engine.ctx, -1, "pid", ids[0]);
  binding_set_number(engine.ctx, -1, "ppid", ids[1]);
  duk_pop(engine.ctx);
}

// The script gets its input as it did in the search.
static void take_input(void) {
  Buffer path = {0};
  buffer_printf(&path, "%s%cinput", run.folder, self_separators[0]);
  int descriptor = scratch_open(buffer_string(&path), O_RDWR | O_CREAT);
  scratch_copy_input(descriptor);
  dup2(descriptor, STDIN_FILENO);
  scratch_close(descriptor);
  scratch_remove(buffer_string(&path));
  buffer_free(&path);
}

static void finish_alone(void) {
  check_fit();
  scratch_remove(run.folder);
}

static void start_alone(void) {
  const Schedule *schedule = &replay.schedule;
  run.plan = (Plan){RUN_REPLAY, schedule->delay_ms, schedule->seed};
  run_give_choices((const Choice *)schedule->choices.bytes,
                   schedule->choices.length / sizeof(Choice));
  int error = scratch_make_run_folder(&replay.folder);
  if (error) error_exit("make a temporary folder", error);
  run.folder = buffer_string(&replay.folder);
  atexit(finish_alone);
  if (schedule->has_input) take_input();
  if (ledger.reader_count == 0) interrupt_watch();  // so that Ctrl-C too removes the folder
}

void replay_start(void) {
  if (!replay.is_wanted) return;
  prepare_engine(engine.ctx);
  delays_calibrate();
  (replay.worker_path ? start_for_search : start_alone)();
  make_repeatable();
  timing_start();
  polls_start();
  effect_watcher = watch_effect;
  ledger_add_reader(read_event);
}
