#include "observe/explore/run/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "io/file_transfer.h"
#include "observe/explore/run/paths.h"
#include "observe/explore/run/results.h"
#include "observe/explore/run/run.h"
#include "observe/mix.h"

enum { NONE = 0, MOST_RIVALS = 64 };

static struct {
  uint64_t collisions;
  bool has_aliases;    // a file has been given another name, so paths no longer tell files apart
  Table resolved;      // real paths, by a hash of what was asked
  uint64_t directory;  // a hash of the working directory
} files;

static const FileRequest *request_of(const Job *job) {
  return file_owns_job(job) ? CONTAINER_OF(job, FileRequest, job) : NULL;
}

static const FileTransfer *transfer_of(const FileRequest *request) {
  return request && request->path ? file_transfer_of(request) : NULL;
}

bool files_changes(const FileRequest *request) {
  switch (request->operation) {
    case FILE_OPEN: return request->flags & (O_CREAT | O_TRUNC);
    case FILE_CLOSE:
    case FILE_READ:
    case FILE_STAT:
    case FILE_LSTAT:
    case FILE_FSTAT:
    case FILE_STATFS:
    case FILE_ACCESS:
    case FILE_FSYNC:
    case FILE_FDATASYNC:
    case FILE_READLINK:
    case FILE_REALPATH:
    case FILE_SCANDIR:
    case FILE_OPENDIR:
    case FILE_READDIR:
    case FILE_CLOSEDIR: return false;
    default: return true;
  }
}

// ---- Which operations collide ----

static bool makes_alias(const FileRequest *request) {
  return request->operation == FILE_RENAME || request->operation == FILE_LINK ||
         request->operation == FILE_SYMLINK;
}

// The real paths that an operation touches: for each name, with and without a link at its end.
typedef struct {
  const char *paths[4];
  int count;
} Touched;

// Each operation is compared with every job under way, and resolving is many system calls. Until
// there are aliases, a path leads to one place for as long as the working directory is the same.
static const char *resolve_once(const char *path, bool follows) {
  uint64_t key = mix(mix(files.directory, mix_text(path)), follows);
  char *known = table_get(&files.resolved, key);
  if (known) return known;
  Buffer real = {0};
  if (!paths_resolve(path, follows, &real)) {
    buffer_free(&real);
    return path;
  }
  table_add(&files.resolved, key, buffer_string(&real));
  return real.bytes;
}

static void note_directory(void) {
  Buffer directory = {0};
  self_directory(&directory);
  files.directory = mix_text(buffer_string(&directory));
  buffer_free(&directory);
}

static Touched find_touched(const FileRequest *request) {
  if (file_takes_descriptor(request)) {
    const char *path = paths_of_descriptor(request->fd);
    return (Touched){{path}, path != NULL};
  }
  Touched touched = {0};
  const char *given[] = {request->path, request->new_path};
  for (size_t i = 0; i < COUNT_OF(given) * 2; i++) {
    if (given[i / 2]) touched.paths[touched.count++] = resolve_once(given[i / 2], i % 2);
  }
  return touched;
}

static bool touch_one_file(const FileRequest *one, const FileRequest *other) {
  if (files.has_aliases || one->operation == FILE_READDIR || other->operation == FILE_READDIR)
    return true;
  Touched ours = find_touched(one), theirs = find_touched(other);
  for (int i = 0; i < ours.count; i++) {
    for (int j = 0; j < theirs.count; j++) {
      const char *a = ours.paths[i], *b = theirs.paths[j];
      if (strcmp(a, b) == 0 || paths_is_below(a, b) || paths_is_below(b, a)) return true;
    }
  }
  return false;
}

// A descriptor has a position, and can be closed.
static bool changes_descriptor(const FileRequest *request) {
  return request->operation == FILE_CLOSE || files_changes(request) ||
         (request->operation == FILE_READ && request->position == FILE_CURRENT_POSITION);
}

static bool is_output(const FileRequest *request) {
  return file_takes_descriptor(request) && request->fd <= STDERR_FILENO;
}

static bool collide(const FileRequest *one, const FileRequest *other) {
  if (file_takes_descriptor(one) && file_takes_descriptor(other) && one->fd == other->fd) {
    return changes_descriptor(one) || changes_descriptor(other);
  }
  if (one->operation == FILE_CLOSE || other->operation == FILE_CLOSE) return false;
  if (is_output(one) || is_output(other)) return false;
  return (files_changes(one) || files_changes(other)) && touch_one_file(one, other);
}

// ---- Silent trips ----

// By name alone, since the temporary folder differs from run to run.
static uint64_t contest_bit(const FileRequest *request) {
  return UINT64_C(1) << mix_text(paths_name(request->path)) % 64;
}

static void contest(const FileRequest *request) {
  if (transfer_of(request)) run_need((Needs){.contested = contest_bit(request)});
}

bool files_is_trip(const Job *job) {
  return transfer_of(request_of(job)) != NULL;
}

bool files_is_silent(const Job *job) {
  const FileRequest *request = request_of(job);
  return transfer_of(request) && request->operation != FILE_CLOSE && pool_size(job->loop) > 1 &&
         !(run.plan.needs.contested & contest_bit(request));
}

// An open that fails is the last trip after all.
void files_note_delivery(const Job *job) {
  const FileRequest *request = request_of(job);
  if (request && request->operation == FILE_OPEN && request->result < 0) contest(request);
}

// While a transfer is under way, any of its trips could be the one that is still to act.
static void look_for_contest(const FileRequest *one, const FileRequest *other) {
  const FileRequest *both[] = {one, other};
  bool is_news = false;
  bool is_changed = false;
  for (size_t i = 0; i < COUNT_OF(both); i++) {
    const FileTransfer *transfer = transfer_of(both[i]);
    is_news |= transfer && !(run.plan.needs.contested & contest_bit(both[i]));
    is_changed |= transfer ? transfer->writing : files_changes(both[i]);
  }
  if (!is_news || !is_changed || is_output(one) || is_output(other) || !touch_one_file(one, other))
    return;
  run_need((Needs){.contested = (transfer_of(one) ? contest_bit(one) : 0) |
                                (transfer_of(other) ? contest_bit(other) : 0)});
}

// ---- Deciding ----

typedef struct {
  Result *jobs[MOST_RIVALS + 1];        // by position, those that have not acted
  uint64_t positions[MOST_RIVALS + 1];  // of those that may go first
  int count;
  bool has_collision;
} Rivals;

// A job that no worker is free for can go first only if older ones do, so the oldest is offered.
static void find_rivals(const FileRequest *request, Rivals *rivals) {
  uint64_t position = 0;
  uint64_t oldest = NONE;
  bool needs_worker = false;
  int seen = 0;
  LIST_FOR_EACH (link, &runtime.loop.jobs) {
    if (++seen > MOST_RIVALS) {
      if (run.plan.mode == RUN_BRANCH) run_stop_branching(TOO_MANY_DECISIONS);
      break;
    }
    Job *job = CONTAINER_OF(link, Job, in_flight);
    Result *result = result_of_job(job);
    if (!result || !file_owns_job(job)) continue;
    const FileRequest *other = CONTAINER_OF(job, FileRequest, job);
    if (other != request && run.plan.mode != RUN_REPLAY) look_for_contest(request, other);
    if (result->is_done) continue;
    rivals->jobs[++position] = result;
    if (result->has_begun) continue;
    if (oldest == NONE) oldest = position;
    if (!collide(request, other)) continue;
    rivals->has_collision = true;
    if (position <= (uint64_t)pool_size(&runtime.loop)) {
      rivals->positions[rivals->count++] = position;
    } else {
      needs_worker = oldest <= (uint64_t)pool_size(&runtime.loop);
    }
  }
  if (needs_worker && (rivals->count == 0 || rivals->positions[0] != oldest)) {
    rivals->positions[rivals->count++] = oldest;
  }
}

static bool is_ready(const Result *result) {
  LIST_FOR_EACH (link, &results_ready) {
    if (link == &result->request->link) return runtime.loop.phase == PHASE_POLL;
  }
  return false;
}

// The jobs that a poll gives have all acted before the first of them calls back.
static uint64_t plainest_way(const Rivals *rivals) {
  for (int i = 0; i < rivals->count && !results_working(); i++) {
    if (is_ready(rivals->jobs[rivals->positions[i]])) return rivals->positions[i];
  }
  return NONE;
}

// So those that act after a callback has cannot come in its poll.
static void put_off(const Rivals *rivals) {
  for (int i = rivals->count; i-- > 0 && !results_working();) {
    Result *result = rivals->jobs[rivals->positions[i]];
    if (!is_ready(result)) continue;
    list_remove(&result->request->link);
    list_prepend(&results_later, &result->request->link);
  }
}

static bool is_early_trip(const Result *result) {
  return result && files_is_trip(result->job) && request_of(result->job)->operation != FILE_CLOSE;
}

// Between two trips that call no JavaScript, the order of their results decides this already.
static void offer_others(const Rivals *rivals, uint64_t taken) {
  for (int i = 0; i <= rivals->count; i++) {
    uint64_t way = i < rivals->count ? rivals->positions[i] : NONE;
    if (way == taken || (is_early_trip(rivals->jobs[way]) && is_early_trip(results_working())))
      continue;
    run_offer(&(Choice){CHOICE_EFFECT, (uint32_t)files.collisions, way});
  }
}

void files_describe(const FileRequest *request, bool is_job, Buffer *words) {
  const FileTransfer *transfer = is_job ? transfer_of(request) : NULL;
  const char *path = request->path ? request->path : paths_of_descriptor(request->fd);
  buffer_append_string(words, "the ");
  if (!transfer || request->operation != FILE_CLOSE) {
    buffer_printf(words, "%s %s", file_operation_name(request->operation),
                  transfer ? "step in the " : "");
  }
  if (transfer) buffer_append_string(words, transfer->writing ? "writing " : "reading ");
  if (!path) {
    buffer_append_string(words, request->fd == STDOUT_FILENO ? "to stdout" : "of a file");
    return;
  }
  char *name = site_name_of(paths_name(path));
  buffer_printf(words, "of %s", *name ? name : "a folder");
  free(name);
}

static void describe_acting(const FileRequest *request, Buffer *words) {
  if (results_working()) {
    result_describe(results_working(), words);
    return;
  }
  Site site = site_of_caller();
  files_describe(request, false, words);
  run_describe_site(&site, words);
}

// Returns the job that goes first, or NULL.
static Result *decide(const FileRequest *request, const Rivals *rivals) {
  uint64_t plainest = plainest_way(rivals);
  const Choice *given = run_take_given(CHOICE_EFFECT, ++files.collisions);
  uint64_t way = given ? given->value : plainest;
  if (way != NONE && (way > MOST_RIVALS || !rivals->jobs[way] || rivals->jobs[way]->has_begun)) {
    run_misfit(given, "asks for a file operation that is not under way");
    way = plainest;
  }
  if (run_feels_like_it()) way = rivals->positions[run_random_below((uint64_t)rivals->count + 1)];
  if (run_decide(way)) offer_others(rivals, way);

  if (way != plainest) {
    Buffer words = {0};
    result_describe(rivals->jobs[way == NONE ? plainest : way], &words);
    buffer_printf(&words, " takes effect %s ", way == NONE ? "after" : "before");
    describe_acting(request, &words);
    run_chose((Choice){CHOICE_EFFECT, (uint32_t)files.collisions, way}, &words);
  }
  if (way == NONE) put_off(rivals);
  return rivals->jobs[way];
}

void files_before(const FileRequest *request) {
  results_take_jobs();
  while (!list_is_empty(&runtime.loop.jobs)) {
    Rivals rivals = {0};
    int64_t began = delays_processor_us();
    note_directory();
    find_rivals(request, &rivals);
    delays_discount(began);
    Result *first = rivals.has_collision ? decide(request, &rivals) : NULL;
    if (!first) break;
    result_do_work(first);
  }
  if (makes_alias(request)) files.has_aliases = true;
}
