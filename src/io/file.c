#include "io/file.h"

#include <stdlib.h>
#include <string.h>

#include "io/effect.h"

const char *file_operation_name(FileOperation operation) {
  static const char *const names[] = {
      [FILE_OPEN] = "open",         [FILE_CLOSE] = "close",         [FILE_READ] = "read",
      [FILE_WRITE] = "write",       [FILE_STAT] = "stat",           [FILE_LSTAT] = "lstat",
      [FILE_FSTAT] = "fstat",       [FILE_STATFS] = "statfs",       [FILE_ACCESS] = "access",
      [FILE_FSYNC] = "fsync",       [FILE_FDATASYNC] = "fdatasync", [FILE_FTRUNCATE] = "ftruncate",
      [FILE_CHMOD] = "chmod",       [FILE_FCHMOD] = "fchmod",       [FILE_CHOWN] = "chown",
      [FILE_LCHOWN] = "lchown",     [FILE_FCHOWN] = "fchown",       [FILE_UTIME] = "utime",
      [FILE_LUTIME] = "lutime",     [FILE_FUTIME] = "futime",       [FILE_RENAME] = "rename",
      [FILE_COPY] = "copyfile",     [FILE_LINK] = "link",           [FILE_SYMLINK] = "symlink",
      [FILE_READLINK] = "readlink", [FILE_REALPATH] = "realpath",   [FILE_UNLINK] = "unlink",
      [FILE_MKDIR] = "mkdir",       [FILE_MKDTEMP] = "mkdtemp",     [FILE_RMDIR] = "rmdir",
      [FILE_SCANDIR] = "scandir",   [FILE_OPENDIR] = "opendir",     [FILE_READDIR] = "readdir",
      [FILE_CLOSEDIR] = "closedir",
  };
  return names[operation];
}

// The system's mkdtemp would draw the name itself.
static int64_t make_repeatable_directory(FileRequest *request) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  uint8_t random[sizeof "XXXXXX" - 1];
  request->text.length = 0;
  buffer_append_string(&request->text, request->path);
  char *path = buffer_string(&request->text);
  if (request->text.length < sizeof random) return request->result = -EINVAL;
  char *tail = path + request->text.length - sizeof random;
  do {
    effect_random(random, sizeof random);
    for (size_t i = 0; i < sizeof random; i++) tail[i] = letters[random[i] % strlen(letters)];
    request->result = file_run(&(FileRequest){FILE_MKDIR, path, .mode = 0700});
  } while (request->result == -EEXIST);
  return request->result;
}

int64_t file_run(FileRequest *request) {
  if (request->operation == FILE_MKDTEMP && effect_random)
    return make_repeatable_directory(request);
  ANNOUNCE(EFFECT_FILE, .file = request);
  file_run_on_system(request);
  if (request->operation == FILE_OPEN && request->result >= 0)
    ANNOUNCE(EFFECT_OPENED, .file = request);
  return request->result;
}

static void run_on_worker(Job *job) {
  FileRequest *request = CONTAINER_OF(job, FileRequest, job);
  do {
    file_run(request);
  } while (request->go_on && request->go_on(request));
}

bool file_owns_job(const Job *job) {
  return job->work == run_on_worker;
}

static void finish_on_loop(Job *job) {
  FileRequest *request = CONTAINER_OF(job, FileRequest, job);
  request->done(request);
}

void file_submit(Loop *loop, FileRequest *request, FileCallback done) {
  // To the reader of a trace, asking about an open file is a stat like any other.
  FileOperation shown = request->operation == FILE_FSTAT ? FILE_STAT : request->operation;
  request->done = done;
  pool_submit(loop, &request->job, file_operation_name(shown), run_on_worker, finish_on_loop);
}

static int compare_names(const void *first, const void *second) {
  return strcmp(((const FileSlice *)first)->bytes + 1, ((const FileSlice *)second)->bytes + 1);
}

void file_sort_entries(Buffer *text, size_t count) {
  FileSlice *entries = memory_allocate(count * sizeof *entries);
  char *cursor = text->bytes;
  for (size_t i = 0; i < count; i++) {
    entries[i] = (FileSlice){cursor, 1 + strlen(cursor + 1) + 1};
    cursor += entries[i].size;
  }
  qsort(entries, count, sizeof *entries, compare_names);
  Buffer sorted = {0};
  for (size_t i = 0; i < count; i++) buffer_append(&sorted, entries[i].bytes, entries[i].size);
  free(entries);
  buffer_free(text);
  *text = sorted;
}

bool file_takes_descriptor(const FileRequest *request) {
  switch (request->operation) {
    case FILE_CLOSE:
    case FILE_READ:
    case FILE_WRITE:
    case FILE_FSTAT:
    case FILE_FSYNC:
    case FILE_FDATASYNC:
    case FILE_FTRUNCATE:
    case FILE_FCHMOD:
    case FILE_FCHOWN:
    case FILE_FUTIME: return true;
    default: return false;
  }
}

bool file_is_same(FileRequest *one, FileRequest *other) {
  return file_run(one) >= 0 && file_run(other) >= 0 && one->status.device == other->status.device &&
         one->status.inode == other->status.inode;
}
