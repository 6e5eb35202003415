#include "builtins/source.h"

#include <stdlib.h>

#include "engine/binding.h"

static void visit(void *native, duk_visitor *visitor) {
  callback_visit(&((Source *)native)->callback, visitor);
}

static const duk_native_class source_class = {"Source", sizeof(Source), visit};

// The source itself may be gone afterwards.
static void release(duk_context *ctx, Source *source) {
  free(source->handle);
  source->handle = NULL;
  callback_release(ctx, &source->callback);
  pin_clear(ctx, &source->self);
}

static duk_ret_t set_referenced(duk_context *ctx) {
  Source *source = binding_this(ctx, &source_class);
  if (source->handle) (duk_get_current_magic(ctx) ? handle_ref : handle_unref)(source->handle);
  return 0;
}

static duk_ret_t close_source(duk_context *ctx) {
  Source *source = binding_this(ctx, &source_class);
  if (!source->handle) return 0;
  handle_discard(source->handle);
  callback_drop(source->callback.id);
  release(ctx, source);
  return 0;
}

static void *get_prototype(duk_context *ctx) {
  static const Method methods[] = {
      {"ref", set_referenced, .magic = true},
      {"unref", set_referenced, .magic = false},
      {"close", close_source},
      {0},
  };
  static void *prototype;
  if (!prototype) prototype = binding_make_prototype(ctx, methods);
  return prototype;
}

Source *source_push(duk_context *ctx, Handle *handle, duk_idx_t callback, EventId id) {
  Source *source = duk_push_native(ctx, &source_class, get_prototype(ctx));
  source->handle = handle;
  source->callback.id = id;
  duk_slot_set(ctx, &source->callback.function, callback);
  pin_set(ctx, &source->self, -1);
  return source;
}

static void insert_function(duk_context *ctx, Source *source, int count) {
  duk_slot_push(ctx, &source->callback.function);
  duk_insert(ctx, -count - 1);
  duk_push_undefined(ctx);
  duk_insert(ctx, -count - 1);
}

void source_call(duk_context *ctx, Source *source, int count) {
  insert_function(ctx, source, count);
  call_javascript(ctx, source->callback.id, count);
}

void source_call_last(duk_context *ctx, Source *source, int count) {
  EventId id = source->callback.id;
  insert_function(ctx, source, count);
  release(ctx, source);
  call_javascript(ctx, id, count);
}
