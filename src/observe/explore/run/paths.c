#include "observe/explore/run/paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "builtins/process/self.h"

// Parts that do not exist and links that lead nowhere, together.
enum { MOST_STEPS = 256 };

static Table descriptors;

static bool is_separator(char c) {
  return c && strchr(self_separators, c);
}

const char *paths_name(const char *path) {
  for (const char *separator; (separator = strpbrk(path, self_separators));) path = separator + 1;
  return path;
}

bool paths_is_below(const char *path, const char *folder) {
  size_t length = strlen(folder);
  return length > 0 && strncmp(path, folder, length) == 0 &&
         (is_separator(path[length]) || (path[length] && is_separator(folder[length - 1])));
}

static bool ask(FileOperation operation, const char *path, Buffer *answer) {
  FileRequest request = {operation, path};
  bool is_known = file_run_on_system(&request) >= 0;
  if (is_known) buffer_append(answer, request.text.bytes, request.text.length);
  buffer_free(&request.text);
  return is_known;
}

static bool resolve(const char *path, bool follows, int steps, Buffer *real);

// `real` ends with a name, at `name_start`, that may be a link to something that does not exist.
// Writing to such a link would create that.
static bool follow_loose_link(Buffer *real, size_t name_start, int steps) {
  Buffer target = {0};
  if (!ask(FILE_READLINK, buffer_string(real), &target)) return true;
  const char *text = buffer_string(&target);
  bool is_absolute = is_separator(text[0]) || (is_separator('\\') && strchr(text, ':'));
  Buffer next = {0};
  buffer_printf(&next, "%.*s%s", is_absolute ? 0 : (int)name_start, real->bytes, text);
  real->length = 0;
  bool is_known = resolve(buffer_string(&next), true, steps + 1, real);
  buffer_free(&next);
  buffer_free(&target);
  return is_known;
}

// `real` is empty.
static bool resolve(const char *path, bool follows, int steps, Buffer *real) {
  const char *name = paths_name(path);
  bool is_dots = strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
  if ((follows || !*name || is_dots) && ask(FILE_REALPATH, path, real)) return true;
  if (steps > MOST_STEPS || strcmp(name, "..") == 0 || !*path) return false;

  Buffer parent = {0};
  buffer_append(&parent, path, (size_t)(name - path) - (*name ? 0 : 1));
  bool is_known = resolve(name == path ? "." : buffer_string(&parent), true, steps + 1, real);
  buffer_free(&parent);
  if (!is_known || !*name || is_dots) return is_known;

  if (!is_separator(real->bytes[real->length - 1])) buffer_append_byte(real, self_separators[0]);
  size_t name_start = real->length;
  buffer_append_string(real, name);
  return !follows || follow_loose_link(real, name_start, steps);
}

bool paths_resolve(const char *path, bool follows, Buffer *real) {
  Buffer found = {0};
  bool is_known = resolve(path, follows, 0, &found);
  buffer_append_string(real, is_known ? buffer_string(&found) : path);
  buffer_free(&found);
  return is_known;
}

const char *paths_of_descriptor(int descriptor) {
  return table_get(&descriptors, (uint64_t)descriptor);
}

void paths_note_opened(const FileRequest *request) {
  free(table_remove(&descriptors, (uint64_t)request->result));
  Buffer real = {0};
  paths_resolve(request->path, true, &real);
  table_add(&descriptors, (uint64_t)request->result, buffer_string(&real));
}

bool paths_follows_link(const FileRequest *request) {
  switch (request->operation) {
    case FILE_LSTAT:
    case FILE_LCHOWN:
    case FILE_LUTIME:
    case FILE_RENAME:
    case FILE_READLINK:
    case FILE_UNLINK:
    case FILE_MKDIR:
    case FILE_RMDIR: return false;
    default: return true;
  }
}
