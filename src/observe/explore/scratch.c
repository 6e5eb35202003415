#include "observe/explore/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "io/file.h"
#include "observe/explore/platform.h"

enum { PIECE = 64 * 1024, MOST_INPUT = 64 * 1024 * 1024, PATIENCE_WITH_INPUT_MS = 1000 };

// The folder that os.tmpdir() names, with a separator after it.
static int find_temporary_folder(Buffer *path) {
  FileRequest request = {FILE_REALPATH, "/tmp"};
  for (const char *const *name = platform_temporary_variables; *name; name++) {
    const char *value = getenv(*name);
    if (!value || !*value) continue;
    request.path = value;
    break;
  }
  if (file_run_on_system(&request) >= 0) {
    buffer_printf(path, "%s%c", buffer_string(&request.text), self_separators[0]);
  }
  buffer_free(&request.text);
  return request.result < 0 ? (int)request.result : 0;
}

int scratch_make_run_folder(Buffer *path) {
  int error = find_temporary_folder(path);
  if (error) return error;
  size_t length = path->length;
  int number = 0;
  do {
    path->length = length;
    buffer_printf(path, RUN_FOLDER_PREFIX "%d", number++);
    error = (int)file_run_on_system(&(FileRequest){FILE_MKDIR, buffer_string(path), .mode = 0700});
  } while (error == -EEXIST);
  return error;
}

int scratch_make_folder(Buffer *path) {
  Buffer pattern = {0};
  int error = find_temporary_folder(&pattern);
  buffer_append_string(&pattern, "rondo-explore-XXXXXX");
  FileRequest request = {FILE_MKDTEMP, buffer_string(&pattern)};
  if (!error) error = (int)file_run_on_system(&request);
  if (!error) buffer_append_string(path, buffer_string(&request.text));
  buffer_free(&request.text);
  buffer_free(&pattern);
  return error;
}

void scratch_empty(const char *folder) {
  FileRequest listing = {FILE_SCANDIR, folder};
  int64_t count = file_run_on_system(&listing);
  for (const char *entry = listing.text.bytes; count-- > 0; entry += 1 + strlen(entry + 1) + 1) {
    Buffer path = {0};
    buffer_printf(&path, "%s%c%s", folder, self_separators[0], entry + 1);
    scratch_remove(buffer_string(&path));
    buffer_free(&path);
  }
  buffer_free(&listing.text);
}

void scratch_remove(const char *path) {
  FileRequest found = {FILE_LSTAT, path};
  if (file_run_on_system(&found) < 0) return;
  bool is_folder = found.status.type == FILE_TYPE_DIRECTORY;
  if (is_folder) {
    // A script may have shut it.
    file_run_on_system(&(FileRequest){FILE_CHMOD, path, .mode = 0700});
    scratch_empty(path);
  }
  file_run_on_system(&(FileRequest){is_folder ? FILE_RMDIR : FILE_UNLINK, path});
}

int scratch_open(const char *path, int flags) {
  return (int)file_run_on_system(&(FileRequest){FILE_OPEN, path, .flags = flags, .mode = 0600});
}

void scratch_close(int descriptor) {
  if (descriptor >= 0) file_run_on_system(&(FileRequest){FILE_CLOSE, .fd = descriptor});
}

static int64_t transfer(FileOperation operation, int descriptor, FileSlice slice, int64_t at) {
  return file_run_on_system(&(FileRequest){operation, .fd = descriptor, .position = at,
                                           .slices = &slice, .slice_count = 1});
}

int scratch_append(const char *path, const Buffer *contents) {
  int descriptor = scratch_open(path, O_WRONLY | O_CREAT | O_APPEND);
  if (descriptor < 0) return descriptor;
  int error = self_write_all(descriptor, contents->bytes, contents->length);
  scratch_close(descriptor);
  return error;
}

uint64_t scratch_read(int descriptor, uint64_t start, size_t most, Buffer *contents) {
  FileRequest found = {FILE_FSTAT, .fd = descriptor};
  if (file_run_on_system(&found) < 0 || found.status.size <= start) return found.status.size;
  size_t size = found.status.size - start < most ? found.status.size - start : most;
  FileSlice room = {buffer_reserve(contents, size), size};
  int64_t count = transfer(FILE_READ, descriptor, room, (int64_t)start);
  if (count > 0) contents->length += (size_t)count;
  return found.status.size;
}

int scratch_write(int descriptor, const Buffer *contents) {
  if (contents->length == 0) return 0;
  int64_t count =
      transfer(FILE_WRITE, descriptor, (FileSlice){contents->bytes, contents->length}, 0);
  return count < 0 ? (int)count : (size_t)count < contents->length ? -ENOSPC : 0;
}

static bool read_input(Buffer *input) {
  if (self_is_terminal(STDIN_FILENO)) return true;
  while (input->length < MOST_INPUT && platform_input_is_ready(PATIENCE_WITH_INPUT_MS)) {
    FileSlice room = {buffer_reserve(input, PIECE), PIECE};
    int64_t count = transfer(FILE_READ, STDIN_FILENO, room, FILE_CURRENT_POSITION);
    if (count <= 0) return true;
    input->length += (size_t)count;
  }
  return false;
}

bool scratch_copy_input(int descriptor) {
  static Buffer input;
  static bool is_read;
  static bool has_ended;
  if (!is_read) has_ended = read_input(&input);
  is_read = true;
  return scratch_write(descriptor, &input) == 0 && has_ended;
}
