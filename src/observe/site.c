#include "observe/site.h"

#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "builtins/process/self.h"
#include "engine/embedded.h"
#include "engine/text.h"
#include "observe/mix.h"

#define BUILTINS EMBEDDED_PREFIX "builtins/"

typedef struct {
  char *path;
  char *name;
  char *package;
} File;

static Table files;  // by a hash of the path

static bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

// "rondo:builtins/fs/promises.js" is shown as "fs".
static char *module_name(const char *path) {
  char *name = memory_copy_string(starts_with(path, BUILTINS) ? path + strlen(BUILTINS) : "engine");
  name[strcspn(name, "/")] = '\0';
  return name;
}

char *site_name_of(const char *path) {
  Buffer directory = {0};
  bool is_known = self_directory(&directory) == 0;
  buffer_append_byte(&directory, self_separators[0]);
  if (is_known && starts_with(path, buffer_string(&directory))) path += directory.length;
  buffer_free(&directory);

  // A file's name is no command to the terminal.
  char *name = memory_copy_string(path);
  for (char *c = name; *c; c++) {
    if ((uint8_t)*c < ' ' || *c == '\x7F') *c = '?';
  }
  return name;
}

// "node_modules/a/node_modules/@b/c/index.js" is in "@b/c". This is asked of the name and not of
// the path, so that whoever works inside a package's folder sees its files as their own.
static char *package_name(const char *name) {
  static const char folder[] = "node_modules";
  const char *start = NULL;
  for (const char *part = name, *end; (end = strpbrk(part, self_separators)); part = end + 1) {
    if (end - part == sizeof folder - 1 && starts_with(part, folder)) start = end + 1;
  }
  if (!start) return NULL;
  char *package = memory_copy_string(start);
  char *end = strpbrk(package, self_separators);
  if (end && package[0] == '@') {
    *end = '/';
    end = strpbrk(end + 1, self_separators);
  }
  if (end) *end = '\0';
  return package;
}

bool site_is_in_package(const char *path) {
  char *name = site_name_of(path);
  char *package = package_name(name);
  bool is_in_package = package != NULL;
  free(package);
  free(name);
  return is_in_package;
}

static const File *intern(const char *engine_path) {
  uint64_t key = mix_text(engine_path);
  File *file = table_get(&files, key);
  if (file) return file;
  file = memory_allocate(sizeof *file);
  size_t size = strlen(engine_path) + 1;
  file->path = memory_allocate(size);
  text_to_utf8(engine_path, size, file->path);
  file->name = (starts_with(file->path, EMBEDDED_PREFIX) ? module_name : site_name_of)(file->path);
  file->package = package_name(file->name);
  table_add(&files, key, file);
  return file;
}

Site site_of_next_frame(duk_frame *frame) {
  Site site = {0};
  while (duk_next_frame(engine.ctx, frame)) {
    const char *path = duk_get_function_file(engine.ctx, frame->function);
    if (!path) continue;
    if (starts_with(path, EMBEDDED_PREFIX)) {
      if (!site.via) site.via = intern(path)->name;
      continue;
    }
    const File *file = intern(path);
    site.path = file->path;
    site.name = file->name;
    site.package = file->package;
    site.line = duk_get_function_line(engine.ctx, frame->function, frame->position);
    break;
  }
  return site;
}

Site site_of_caller(void) {
  return site_of_next_frame(&(duk_frame){0});
}

Site site_of_own_caller(void) {
  duk_frame frame = {0};
  Site site = site_of_next_frame(&frame);
  while (site.package) site = site_of_next_frame(&frame);
  return site;
}

void site_function_name(const duk_frame *frame, Buffer *name) {
  if (!duk_check_stack(engine.ctx, 2)) return;
  duk_push_heapptr(engine.ctx, frame->function);
  duk_peek_prop(engine.ctx, -1, "name");
  size_t size = 0;
  const char *text = duk_get_lstring(engine.ctx, -1, &size);
  if (text && !duk_is_symbol(engine.ctx, -1)) {
    name->length += text_to_utf8(text, size, buffer_reserve(name, size));
  }
  duk_pop_2(engine.ctx);
}

void site_describe(const Site *site, Buffer *text) {
  buffer_append_string(text, site->name);
  buffer_append_byte(text, ':');
  buffer_append_number(text, (uint64_t)site->line);
}
