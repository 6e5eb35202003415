// A Codec as JavaScript holds it. A step runs at once, or on the pool if it is given a callback.
//
// A worker has the codec while `is_busy`, so what a script asks for meanwhile is only noted.

#include "engine/binding.h"

#include "base/memory.h"
#include "builtins/buffer/buffer.h"
#include "builtins/runtime.h"
#include "builtins/zlib/codec.h"
#include "engine/door.h"
#include "engine/heap.h"
#include "loop/pool.h"

enum { STATE_SIZE = 256 * 1024 };

typedef struct {
  Codec codec;
  Step step;
  size_t input_size;
  Tuning tuning;
  bool is_busy;
  bool needs_reset;
  bool is_counted;

  Job job;
  Pin self;
  Pin input;
  Pin callback;
  EventId callback_id;
} CodecObject;

static const char *const KINDS[] = {
    [CODEC_DEFLATE] = "deflate",
    [CODEC_INFLATE] = "inflate",
    [CODEC_GZIP] = "gzip",
    [CODEC_GUNZIP] = "gunzip",
    [CODEC_DEFLATE_RAW] = "deflateRaw",
    [CODEC_INFLATE_RAW] = "inflateRaw",
    [CODEC_UNZIP] = "unzip",
};

static void free_state(CodecObject *object) {
  codec_reset(&object->codec);
  if (object->is_counted) heap_count_outside(-STATE_SIZE);
  object->is_counted = false;
}

static void release(void *native) {
  CodecObject *object = native;
  free_state(object);
  buffer_free(&object->codec.dictionary);
  buffer_free(&object->step.output);
}

static const duk_native_class codec_class = {"Zlib", sizeof(CodecObject), NULL, release};
static void *prototype;

static void push_result(duk_context *ctx, CodecObject *object) {
  Step *step = &object->step;
  duk_push_object(ctx);
  binding_set_number(ctx, -1, "used", (double)(object->input_size - step->input_size));
  binding_set_number(ctx, -1, "status", step->status);
  if (step->status != Z_OK) binding_set_text(ctx, -1, "message", step->message);
  buffer_object_push_copy(ctx, buffer_string(&step->output), step->output.length);
  duk_put_prop_literal(ctx, -2, "output");
  buffer_free(&step->output);
}

static void work(Job *job) {
  CodecObject *object = CONTAINER_OF(job, CodecObject, job);
  codec_step(&object->codec, &object->step);
}

static void on_worked(Job *job) {
  duk_context *ctx = engine.ctx;
  CodecObject *object = CONTAINER_OF(job, CodecObject, job);
  if (object->needs_reset) free_state(object);
  object->is_busy = object->needs_reset = false;
  duk_slot_push(ctx, &object->callback.slot);
  duk_slot_push(ctx, &object->self.slot);
  push_result(ctx, object);
  pin_clear(ctx, &object->callback);
  pin_clear(ctx, &object->input);
  pin_clear(ctx, &object->self);
  call_javascript(ctx, object->callback_id, 1);
}

// step(input, flush, limit, callback)
static duk_ret_t run_step(duk_context *ctx) {
  CodecObject *object = binding_this(ctx, &codec_class);
  Step step = {.flush = duk_require_int(ctx, 1), .limit = duk_require_uint(ctx, 2)};
  step.input = buffer_object_bytes(ctx, 0, ENCODING_UTF8, &step.input_size);
  if (object->is_busy) return duk_generic_error(ctx, "The zlib stream is in the middle of a write");
  if (step.limit > BUFFER_OBJECT_MAX_LENGTH) step.limit = BUFFER_OBJECT_MAX_LENGTH;
  buffer_free(&object->step.output);
  object->step = step;
  object->input_size = step.input_size;
  object->codec.tuning = object->tuning;
  // A stream that is dropped without being closed leaves zlib's state to the collector.
  if (!object->is_counted) heap_count_outside(STATE_SIZE);
  object->is_counted = true;
  if (duk_is_undefined(ctx, 3)) {
    work(&object->job);
    push_result(ctx, object);
    return 1;
  }
  object->is_busy = true;
  pin_set(ctx, &object->input, 0);
  pin_set(ctx, &object->callback, 3);
  duk_push_this(ctx);
  pin_set(ctx, &object->self, -1);
  object->callback_id = callback_create(KINDS[object->codec.mode]);
  pool_submit(&runtime.loop, &object->job, KINDS[object->codec.mode], work, on_worked);
  return 0;
}

static duk_ret_t tune(duk_context *ctx) {
  CodecObject *object = binding_this(ctx, &codec_class);
  object->tuning = (Tuning){duk_get_int_default(ctx, 0, object->tuning.level),
                            duk_get_int_default(ctx, 1, object->tuning.strategy)};
  return 0;
}

static duk_ret_t reset(duk_context *ctx) {
  CodecObject *object = binding_this(ctx, &codec_class);
  object->needs_reset = object->is_busy;
  if (!object->is_busy) free_state(object);
  return 0;
}

// create(mode, windowBits, memLevel, level, strategy, dictionary)
static duk_ret_t create(duk_context *ctx) {
  CodecObject *object = duk_push_native(ctx, &codec_class, prototype);
  object->codec.mode = duk_require_uint(ctx, 0);
  object->codec.window_bits = duk_require_int(ctx, 1);
  object->codec.memory_level = duk_require_int(ctx, 2);
  object->tuning = (Tuning){duk_require_int(ctx, 3), duk_require_int(ctx, 4)};
  size_t size = 0;
  const void *dictionary = duk_get_buffer_data(ctx, 5, &size);
  if (size > 0) buffer_append(&object->codec.dictionary, dictionary, size);
  return 1;
}

static duk_ret_t checksum(duk_context *ctx) {
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 0, ENCODING_UTF8, &size);
  duk_uint_t start = duk_require_uint(ctx, 1);
  duk_push_uint(ctx, size > 0 ? (duk_uint_t)crc32_z(start, (const Bytef *)bytes, size) : start);
  return 1;
}

void zlib_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"step", run_step, 4}, {"tune", tune, 2}, {"reset", reset, 0}, {0}};
  static const Method functions[] = {{"create", create, 6}, {"crc32", checksum, 2}, {0}};
  prototype = binding_make_prototype(ctx, methods);
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, functions);
  binding_set_number(ctx, -1, "VERSION", ZLIB_VERNUM);
}
