// The waiting is done by a loop of the crew's own, on which only `patience` is referenced: so
// loop_run returns as soon as that timer fires or is stopped.

#include "observe/explore/crew.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/search.h"
#include "builtins/process/self.h"
#include "io/file.h"
#include "io/net/connection.h"
#include "io/net/descriptor.h"
#include "io/process.h"
#include "loop/timer.h"
#include "observe/explore/platform.h"
#include "observe/explore/records.h"
#include "observe/explore/scratch.h"

enum { PATIENCE_MS = 100, MOST_ERRORS = 1024 * 1024, MOST_LEFT_IN_FILE = 4 * 1024 * 1024 };

typedef enum { INPUT, OUTPUT, ERRORS, PLAN, REPORT, FILE_COUNT } WorkerFile;

typedef struct {
  Crew *crew;
  Buffer path;    // of its files, but for their suffixes
  Buffer folder;  // the temporary one of its runs
  int files[FILE_COUNT];
  uint64_t taken[FILE_COUNT];  // how much of each is from earlier runs

  Process process;
  Connection control;
  bool is_alive;
  bool is_running;
  uint64_t deadline_ns;
  WorkerReply reply;
} Worker;

struct Crew {
  const ExploreOptions *options;
  Buffer folder;
  Loop loop;
  Timer patience;
  Signal signals[2];
  bool is_interrupted;
  Worker workers[CREW_MOST_WORKERS];
};

// ---- The loop ----

static void do_nothing(Timer *timer) {
  (void)timer;
}

static void wait_for_news(Crew *crew) {
  loop_update_time(&crew->loop);
  timer_start(&crew->patience, do_nothing, PATIENCE_MS, 0);
  loop_run(&crew->loop);
}

static void on_interrupt(Signal *signal) {
  Crew *crew = CONTAINER_OF(signal->handle.loop, Crew, loop);
  crew->is_interrupted = true;
  timer_stop(&crew->patience);
}

static void end_run(Worker *worker, WorkerReply reply) {
  if (worker->is_running) worker->reply = reply;
  worker->is_running = false;
  timer_stop(&worker->crew->patience);
}

static void on_reply(Stream *stream, int result, const char *bytes) {
  Worker *worker = CONTAINER_OF(stream, Worker, control.stream);
  if (result == sizeof(WorkerReply)) end_run(worker, *(const WorkerReply *)bytes);
}

static void on_worker_ended(Process *process) {
  Worker *worker = CONTAINER_OF(process, Worker, process);
  worker->is_alive = false;
  if (platform_forks) stream_close(&worker->control.stream, NULL);
  end_run(worker, (WorkerReply){(uint8_t)process->exit_code, (uint8_t)process->fatal_signal});
}

// ---- Workers ----

static int open_files(Worker *worker) {
  static const char *const suffixes[] = {"", ".out", ".err", PLAN_SUFFIX, REPORT_SUFFIX};
  Crew *crew = worker->crew;
  buffer_printf(&worker->path, "%s%c%d", buffer_string(&crew->folder), self_separators[0],
                (int)(worker - crew->workers));
  int error = 0;
  for (WorkerFile file = INPUT; file < FILE_COUNT; file++) {
    Buffer path = {0};
    buffer_printf(&path, "%s%s", buffer_string(file == INPUT ? &crew->folder : &worker->path),
                  suffixes[file]);
    if (file == INPUT) buffer_printf(&path, "%cinput", self_separators[0]);
    worker->files[file] = scratch_open(
        buffer_string(&path),
        file == INPUT ? O_RDONLY | O_CREAT : O_RDWR | O_CREAT | (file == PLAN ? 0 : O_APPEND));
    if (worker->files[file] < 0) error = worker->files[file];
    buffer_free(&path);
  }
  if (!error) error = scratch_make_run_folder(&worker->folder);
  if (error) worker->folder.length = 0;
  return error;
}

static void append_words(Buffer *command, const char *const *words) {
  for (; words && *words; words++) buffer_append(command, words, sizeof *words);
}

// A worker that forks leads a process group, so that it can be ended together with its run.
static int spawn(Worker *worker) {
  Buffer program = {0}, option = {0}, command = {0};
  self_executable(&program);
  buffer_printf(&option, WORKER_OPTION "%s", buffer_string(&worker->path));
  append_words(&command, (const char *[]){buffer_string(&program), NULL});
  append_words(&command, worker->crew->options->tool);
  append_words(&command, (const char *[]){buffer_string(&option), NULL});
  append_words(&command, (const char *const *)worker->crew->options->script);
  buffer_append(&command, &(char *){NULL}, sizeof(char *));

  Stdio stdio[] = {[WORKER_CONTROL] = {STDIO_PIPE, -1}};
  for (WorkerFile file = INPUT; file <= ERRORS; file++) {
    stdio[file] = (Stdio){STDIO_SHARE, descriptor_of_number(worker->files[file])};
  }
  ProcessOptions options = {program.bytes,
                            (char **)command.bytes,
                            self_environment(),
                            .stdio = stdio,
                            .stdio_count = WORKER_CONTROL + platform_forks,
                            .is_detached = platform_forks};
  Loop *loop = &worker->crew->loop;
  int error = process_spawn(&worker->process, loop, &options, on_worker_ended);
  buffer_free(&program);
  buffer_free(&option);
  buffer_free(&command);
  if (error) return error;

  worker->is_alive = true;
  handle_unref(&worker->process.death.handle);
  if (!platform_forks) return 0;
  connection_open(&worker->control, loop, stdio[WORKER_CONTROL].descriptor, "pipe");
  handle_unref(&worker->control.channel.handle);
  worker->control.stream.on_read = on_reply;
  stream_start_reading(&worker->control.stream);
  return 0;
}

static void stop(Worker *worker) {
  if (worker->is_alive) platform_end_worker(worker->process.id);
  while (worker->is_alive) wait_for_news(worker->crew);
}

// ---- Runs ----

bool crew_start(Crew *crew, int number, const Buffer *plan, Buffer *failure) {
  Worker *worker = &crew->workers[number];
  int error = worker->path.length == 0 ? open_files(worker) : 0;
  if (!error) {
    Buffer records = {0};
    buffer_append(&records, plan->bytes, plan->length);
    records_add(&records, RECORD_FOLDER, buffer_string(&worker->folder), worker->folder.length + 1);
    records_add(&records, RECORD_END, "", 0);
    error = scratch_write(worker->files[PLAN], &records);
    buffer_free(&records);
  }
  if (!error && !worker->is_alive) error = spawn(worker);
  if (error) {
    buffer_printf(failure, "cannot start a run: %s\n", error_message(error));
    return false;
  }
  worker->is_running = true;
  worker->deadline_ns =
      system_monotonic_ns() + (uint64_t)crew->options->most_seconds * 1000 * NS_PER_MS;
  if (platform_forks)
    channel_try_send(&worker->control.channel, (Slice[]){slice_of("r", 1)}, 1, NULL);
  return true;
}

bool crew_wait(Crew *crew, int number) {
  const Worker *worker = &crew->workers[number];
  if (worker->is_running && !crew->is_interrupted) wait_for_news(crew);
  return !worker->is_running || crew->is_interrupted || system_monotonic_ns() > worker->deadline_ns;
}

bool crew_is_interrupted(const Crew *crew) {
  return crew->is_interrupted;
}

// The path of a run's folder is the same in every outcome, and in most replays.
static void rename_folder(const Worker *worker, Buffer *text) {
  const char *name = strstr(worker->folder.bytes, RUN_FOLDER_PREFIX);
  if (!name || text->length == 0) return;
  Buffer renamed = {0};
  const char *rest = text->bytes;
  const char *end = rest + text->length;
  for (const char *found; (found = search_bytes(rest, (size_t)(end - rest), name, strlen(name)));) {
    buffer_append(&renamed, rest, (size_t)(found - rest));
    buffer_append_string(&renamed, RUN_FOLDER_PREFIX "0");
    rest = found + strlen(name);
  }
  if (rest == text->bytes) return;
  buffer_append(&renamed, rest, (size_t)(end - rest));
  buffer_free(text);
  *text = renamed;
}

// A file is seldom emptied, because ext4 then writes its next contents to disk at once.
static void take_file(Worker *worker, WorkerFile file, size_t most, Buffer *contents) {
  worker->taken[file] = scratch_read(worker->files[file], worker->taken[file], most, contents);
  if (worker->taken[file] < MOST_LEFT_IN_FILE) return;
  file_run_on_system(&(FileRequest){FILE_FTRUNCATE, .fd = worker->files[file]});
  worker->taken[file] = 0;
}

void crew_collect(Crew *crew, int number, Remains *remains) {
  Worker *worker = &crew->workers[number];
  *remains = (Remains){.was_stopped = worker->is_running};
  if (worker->is_running) stop(worker);
  remains->exit_code = worker->reply.exit_code;
  remains->fatal_signal = worker->reply.fatal_signal;
  take_file(worker, OUTPUT, MOST_OUTPUT, &remains->output);
  take_file(worker, ERRORS, MOST_ERRORS, &remains->errors);
  take_file(worker, REPORT, SIZE_MAX, &remains->records);
  rename_folder(worker, &remains->output);
  rename_folder(worker, &remains->errors);

  scratch_empty(buffer_string(&worker->folder));
  Record record;
  for (size_t position = 0; records_next(&remains->records, &position, &record);) {
    if (record.type == RECORD_CLAIM) scratch_remove(record.bytes);
  }
}

void remains_free(Remains *remains) {
  buffer_free(&remains->output);
  buffer_free(&remains->errors);
  buffer_free(&remains->records);
}

// ---- The crew ----

bool crew_share_input(Crew *crew) {
  Buffer path = {0};
  buffer_printf(&path, "%s%cinput", buffer_string(&crew->folder), self_separators[0]);
  int descriptor = scratch_open(buffer_string(&path), O_WRONLY | O_CREAT);
  bool has_ended = scratch_copy_input(descriptor);
  scratch_close(descriptor);
  buffer_free(&path);
  return has_ended;
}

Crew *crew_open(const ExploreOptions *options, Buffer *failure) {
  static const int numbers[] = {SIGINT, SIGTERM};
  Crew *crew = memory_allocate_zeroed(sizeof *crew);
  crew->options = options;
  int error = scratch_make_folder(&crew->folder);
  if (!error) error = loop_init(&crew->loop);
  for (size_t i = 0; i < COUNT_OF(numbers) && !error; i++) {
    error = signal_start(&crew->signals[i], &crew->loop, numbers[i], "signal", on_interrupt);
    if (!error) handle_unref(&crew->signals[i].handle);
  }
  if (error) {
    buffer_printf(failure, "cannot use the temporary folder: %s\n", error_message(error));
    free(crew);
    return NULL;
  }
  timer_init(&crew->patience, &crew->loop);
  for (int i = 0; i < CREW_MOST_WORKERS; i++) crew->workers[i].crew = crew;
  return crew;
}

void crew_close(Crew *crew) {
  for (Worker *worker = crew->workers; worker < crew->workers + CREW_MOST_WORKERS; worker++) {
    if (worker->path.length == 0) continue;
    stop(worker);
    for (WorkerFile file = INPUT; file < FILE_COUNT; file++) scratch_close(worker->files[file]);
    if (worker->folder.length > 0) scratch_remove(buffer_string(&worker->folder));
    buffer_free(&worker->folder);
    buffer_free(&worker->path);
  }
  scratch_remove(buffer_string(&crew->folder));
  buffer_free(&crew->folder);
  for (size_t i = 0; i < COUNT_OF(crew->signals); i++) handle_discard(&crew->signals[i].handle);
  handle_discard(&crew->patience.handle);
  loop_run(&crew->loop);  // for the close phase
  loop_destroy(&crew->loop);
  free(crew);
}
