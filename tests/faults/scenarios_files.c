// Files, folders and watching them. What is on the disk is checked through stdio, which never
// fails.

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fault.h"
#include "io/file_transfer.h"
#include "io/watch.h"
#include "scenario.h"

enum { SMALL_SIZE = 30000 };

static int completions;

static void make_file(const char *path, size_t size) {
  FILE *file = fopen(path, "w");
  EXPECT(file && fwrite(message, 1, size, file) == size && fclose(file) == 0);
}

static bool holds_message(const char *path, size_t size) {
  static char found[MESSAGE_SIZE + 1];
  FILE *file = fopen(path, "r");
  if (!file) return false;
  size_t found_size = fread(found, 1, sizeof found, file);
  fclose(file);
  return found_size == size && memcmp(found, message, size) == 0;
}

static void count_completion(FileRequest *request) {
  (void)request;
  completions++;
}

static void wait_for_completion(void) {
  EXPECT(completions == 0);
  loop_run(&loop);
  EXPECT(completions-- == 1);
}

// ---- Whole files ----

static bool transfer_on_pool(FileTransfer *transfer) {
  file_transfer_submit(&loop, transfer, count_completion);
  wait_for_completion();
  return ok(transfer->error);
}

static void write_and_read(size_t size) {
  FileTransfer out = {{.path = "a", .flags = O_WRONLY | O_CREAT | O_TRUNC, .mode = 0600},
                      .writing = true,
                      .flush = true,
                      .data = {message, size}};
  if (!transfer_on_pool(&out)) return;
  EXPECT(holds_message("a", size));
  FileTransfer in = {{.path = "a"}};
  if (transfer_on_pool(&in)) EXPECT(in.data.size == size && !memcmp(in.data.bytes, message, size));
  buffer_free(&in.contents);
}

static void whole_files(void) {
  write_and_read(SMALL_SIZE);
  write_and_read(MESSAGE_SIZE);
}

// ---- Single operations ----

static bool run(FileRequest *request) {
  return ok(file_run(request));
}

// Either may do only a part. The rest is then asked for, which also brings out a write's error.
static bool move_all(FileOperation operation, int fd, char *bytes, bool is_positioned) {
  for (size_t done = 0; done < SMALL_SIZE;) {
    size_t half = (SMALL_SIZE - done + 1) / 2;
    FileSlice slices[] = {{bytes + done, half}, {bytes + done + half, SMALL_SIZE - done - half}};
    FileRequest request = {operation, .fd = fd, .slices = slices, .slice_count = 2,
                           .position = is_positioned ? (int64_t)done : FILE_CURRENT_POSITION};
    if (!run(&request)) return false;
    EXPECT(request.result > 0);
    done += (size_t)request.result;
  }
  return true;
}

static void use_descriptor(int fd, bool writes_at_positions) {
  static char found[SMALL_SIZE];
  memset(found, 0, sizeof found);
  if (!move_all(FILE_WRITE, fd, message, writes_at_positions)) return;
  EXPECT(holds_message("a", SMALL_SIZE));
  if (!move_all(FILE_READ, fd, found, !writes_at_positions)) return;
  EXPECT(memcmp(found, message, SMALL_SIZE) == 0);

  FileOperation rest[] = {FILE_FTRUNCATE, FILE_FSYNC,  FILE_FDATASYNC, FILE_FCHMOD,
                          FILE_FCHOWN,    FILE_FUTIME, FILE_FSTAT};
  FileRequest request = {
      .fd = fd, .position = 5, .mode = 0640, .user = -1, .group = -1, .modified = 2};
  for (size_t i = 0; i < COUNT_OF(rest); i++) {
    request.operation = rest[i];
    if (!run(&request)) return;
  }
  const FileStatus *status = &request.status;
  EXPECT(status->size == 5 && status->mode == (S_IFREG | 0640) && status->modified_ms == 2000);
}

static void descriptors(void) {
  for (int round = 0; round < 2; round++) {
    FileRequest opening = {FILE_OPEN, "a", .flags = O_RDWR | O_CREAT | O_TRUNC, .mode = 0600};
    if (!run(&opening)) return;
    use_descriptor((int)opening.result, round == 1);
    run(&(FileRequest){FILE_CLOSE, .fd = (int)opening.result});
  }
}

static void names(void) {
  struct {
    FileRequest request;
    const char *text;  // how its text ends
  } steps[] = {
      {{FILE_MKDIR, "folder", .mode = 0700}},
      {{FILE_LINK, "a", "folder/hard"}},
      {{FILE_RENAME, "folder/hard", "b"}},
      {{FILE_SYMLINK, "b", "soft"}},
      {{FILE_READLINK, "soft"}, "b"},
      {{FILE_REALPATH, "soft"}, "/b"},
      {{FILE_ACCESS, "soft", .mode = R_OK}},
      {{FILE_CHMOD, "soft", .mode = 0640}},
      {{FILE_CHOWN, "soft", .user = -1, .group = -1}},
      {{FILE_LCHOWN, "soft", .user = -1, .group = -1}},
      {{FILE_UTIME, "soft", .modified = 2}},
      {{FILE_LUTIME, "soft", .modified = 3}},
      {{FILE_STAT, "soft"}},
      {{FILE_LSTAT, "soft"}},
      {{FILE_STATFS, "."}},
      {{FILE_MKDTEMP, "made-XXXXXX"}},
      {{FILE_UNLINK, "a"}},
      {{FILE_RMDIR, "folder"}},
  };
  make_file("a", 5);
  for (size_t i = 0; i < COUNT_OF(steps); i++) {
    FileRequest *request = &steps[i].request;
    file_submit(&loop, request, count_completion);
    wait_for_completion();
    const char *text = steps[i].text;
    if (request->result >= 0 && text) {
      EXPECT(!strcmp(buffer_string(&request->text) + request->text.length - strlen(text), text));
    }
    buffer_free(&request->text);
    if (!ok(request->result)) return;
  }
  struct stat status;
  EXPECT(stat("soft", &status) == 0 && status.st_mtime == 2 && status.st_mode == (S_IFREG | 0640));
  EXPECT(status.st_nlink == 1 && access("folder", F_OK) < 0);
}

static void copies(void) {
  make_file("a", SMALL_SIZE);
  bool is_copied = run(&(FileRequest){FILE_COPY, "a", "new", .flags = FILE_COPY_TRY_CLONE});
  EXPECT(is_copied ? holds_message("new", SMALL_SIZE) : access("new", F_OK) < 0);
  make_file("old", MESSAGE_SIZE);
  if (run(&(FileRequest){FILE_COPY, "a", "old"})) EXPECT(holds_message("old", SMALL_SIZE));
  // The kernel does not copy from this, so it goes through memory.
  if (run(&(FileRequest){FILE_COPY, "/proc/sys/kernel/ostype", "name"})) {
    struct stat status;
    EXPECT(stat("name", &status) == 0 && status.st_size == sizeof "Linux");
  }
  EXPECT(holds_message("a", SMALL_SIZE));
}

static void read_folder_in_pairs(void *directory) {
  FileRequest request = {FILE_READDIR, .directory = directory, .limit = 2};
  int64_t count = 0;
  while (run(&request) && request.result > 0) count += request.result;
  if (request.result == 0) EXPECT(count == 3);
  buffer_free(&request.text);
}

static void folders(void) {
  make_file("a", 0);
  make_file("c", 0);
  EXPECT(mkdir("b", 0700) == 0);
  FileRequest scan = {FILE_SCANDIR, "."};
  if (run(&scan)) {
    bool is_unknown = fault_has_struck() && experiment->plan.offer.fault == EIO;
    char type = is_unknown ? FILE_TYPE_UNKNOWN : FILE_TYPE_DIRECTORY;
    const char entries[] = {FILE_TYPE_REGULAR, 'a', 0, type, 'b', 0, FILE_TYPE_REGULAR, 'c', 0};
    EXPECT(scan.result == 3 && memcmp(scan.text.bytes, entries, sizeof entries) == 0);
  }
  buffer_free(&scan.text);

  FileRequest opening = {FILE_OPENDIR, "."};
  if (!run(&opening)) return;
  read_folder_in_pairs(opening.directory);
  run(&(FileRequest){FILE_CLOSEDIR, .directory = opening.directory});
}

// ---- Watching ----

static void on_change(Watch *watch, WatchEvent event, const char *name) {
  EXPECT(event == WATCH_RENAME && strcmp(name, "a") == 0);
  completions++;
  handle_discard(&watch->handle);
}

static void watching(void) {
  Watch watches[2];
  int started = 0;
  for (size_t i = 0; i < COUNT_OF(watches); i++) {
    started += ok(watch_start(&watches[i], &loop, ".", on_change));
  }
  make_file("a", 1);
  loop_run(&loop);
  EXPECT(completions == started);
}

const Scenario file_scenarios[] = {
    {"whole-files", whole_files, "pthread_create", .may_exit_on = "pthread_create"},
    {"descriptors", descriptors, "pwritev64 writev"},  // a later try may find room
    {"names", names, "pthread_create", .may_exit_on = "pthread_create"},
    {"copies", copies, "ioctl"},
    {"folders", folders, "fstatat64"},
    {"watching", watching, .may_exit_on = "epoll_ctl"},
    {0},
};
