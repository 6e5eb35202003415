#include "builtins/fs/status.h"

#include <math.h>

#include "engine/embedded.h"
#include "engine/engine.h"

enum { MOST_PROPERTIES = 18 };

typedef struct {
  const char *class_name;
  const char *names[MOST_PROPERTIES];
  void *keys[MOST_PROPERTIES];  // the names as strings of the engine; found on first use
  void *prototype;
} Shape;

static void prepare_shape(duk_context *ctx, Shape *shape, int count) {
  for (int i = 0; i < count; i++) {
    duk_push_string(ctx, shape->names[i]);
    shape->keys[i] = engine_keep(ctx, -1);
    duk_pop(ctx);
  }
  embedded_require(ctx, "builtins/fs/status.js");
  duk_get_prop_string(ctx, -1, shape->class_name);
  duk_get_prop_literal(ctx, -1, "prototype");
  shape->prototype = engine_keep(ctx, -1);
  duk_pop_3(ctx);
}

// Replaces the values on top of the stack with an object that has them as its properties.
static void pack(duk_context *ctx, Shape *shape, int count) {
  if (!shape->prototype) prepare_shape(ctx, shape, count);
  duk_pack_object(ctx, shape->keys, count);
  duk_push_heapptr(ctx, shape->prototype);
  duk_set_prototype(ctx, -2);
}

static void push_counts(duk_context *ctx, const uint64_t *counts, size_t size) {
  for (size_t i = 0; i < size; i++) duk_push_number(ctx, (double)counts[i]);
}

void fs_status_push(duk_context *ctx, const FileStatus *status) {
  static Shape shape = {
      "Stats",
      {"dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino", "size", "blocks", "atimeMs",
       "mtimeMs", "ctimeMs", "birthtimeMs", "atime", "mtime", "ctime", "birthtime"},
  };
  uint64_t counts[] = {status->device, status->mode,           status->links,      status->user,
                       status->group,  status->special_device, status->block_size, status->inode,
                       status->size,   status->blocks};
  double times[] = {status->accessed_ms, status->modified_ms, status->changed_ms, status->born_ms};
  duk_require_stack(ctx, MOST_PROPERTIES);
  push_counts(ctx, counts, COUNT_OF(counts));
  for (size_t i = 0; i < COUNT_OF(times); i++) duk_push_number(ctx, times[i]);
  for (size_t i = 0; i < COUNT_OF(times); i++) {
    duk_get_global_literal(ctx, "§Date");
    duk_push_number(ctx, floor(times[i] + 0.5));
    duk_new(ctx, 1);
  }
  pack(ctx, &shape, COUNT_OF(counts) + 2 * COUNT_OF(times));
}

void fs_status_push_volume(duk_context *ctx, const FileVolume *volume) {
  static Shape shape = {"StatFs", {"type", "bsize", "blocks", "bfree", "bavail", "files", "ffree"}};
  uint64_t counts[] = {volume->type,        volume->block_size,       volume->blocks,
                       volume->free_blocks, volume->available_blocks, volume->files,
                       volume->free_files};
  push_counts(ctx, counts, COUNT_OF(counts));
  pack(ctx, &shape, COUNT_OF(counts));
}
