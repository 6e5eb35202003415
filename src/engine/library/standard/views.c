#include "engine/library/standard/views.h"

#include "engine/engine.h"
#include "engine/heap.h"
#include "engine/library/standard/values.h"

enum { LARGE_BUFFER = 16 << 20 };

ViewType view_types[] = {
    [DUK_BUFOBJ_ARRAYBUFFER] = {"ArrayBuffer", 0, NULL},
    [DUK_BUFOBJ_DATAVIEW] = {"DataView", 0, NULL},
    [DUK_BUFOBJ_INT8ARRAY] = {"Int8Array", 0, NULL},
    [DUK_BUFOBJ_UINT8ARRAY] = {"Uint8Array", 0, NULL},
    [DUK_BUFOBJ_UINT8CLAMPEDARRAY] = {"Uint8ClampedArray", 0, NULL},
    [DUK_BUFOBJ_INT16ARRAY] = {"Int16Array", 1, NULL},
    [DUK_BUFOBJ_UINT16ARRAY] = {"Uint16Array", 1, NULL},
    [DUK_BUFOBJ_INT32ARRAY] = {"Int32Array", 2, NULL},
    [DUK_BUFOBJ_UINT32ARRAY] = {"Uint32Array", 2, NULL},
    [DUK_BUFOBJ_FLOAT32ARRAY] = {"Float32Array", 2, NULL},
    [DUK_BUFOBJ_FLOAT64ARRAY] = {"Float64Array", 3, NULL},
};

bool views_get(duk_context *ctx, duk_idx_t index, duk_uint_t type, duk_view *view) {
  if (!duk_get_view(ctx, index, view)) return false;
  return type >= DUK_BUFOBJ_INT8ARRAY ? view->type >= DUK_BUFOBJ_INT8ARRAY : view->type == type;
}

duk_view views_push_this(duk_context *ctx, duk_uint_t type) {
  duk_view view = {0};
  duk_push_this(ctx);
  if (!views_get(ctx, -1, type, &view)) {
    binding_throw_incompatible(ctx,
                               type >= DUK_BUFOBJ_INT8ARRAY ? "TypedArray" : view_types[type].name);
  }
  return view;
}

#define IS_DETACHED DUK_HIDDEN_SYMBOL("isDetached")

void views_detach(duk_context *ctx, duk_idx_t index) {
  duk_empty_views(ctx, index);
  duk_dup(ctx, index);
  duk_push_literal(ctx, IS_DETACHED);
  duk_push_true(ctx);
  duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_FORCE);
  duk_pop(ctx);
}

bool views_is_detached(duk_context *ctx, duk_idx_t index) {
  bool is_detached = duk_get_prop_literal(ctx, index, IS_DETACHED);
  duk_pop(ctx);
  return is_detached;
}

duk_view views_require_attached(duk_context *ctx, duk_idx_t index) {
  duk_view view = {0};
  duk_get_view(ctx, index, &view);
  if (view.size > 0) return view;
  (view.type == DUK_BUFOBJ_ARRAYBUFFER ? duk_dup : duk_push_view_buffer)(ctx, index);
  if (views_is_detached(ctx, -1)) {
    (void)duk_type_error(ctx, "Cannot perform %s on a detached ArrayBuffer",
                         values_method_name(ctx));
  }
  duk_pop(ctx);
  return view;
}

static void throw_invalid_length(duk_context *ctx, int64_t length) {
  (void)duk_range_error(ctx, "Invalid typed array length: %lld", (long long)length);
}

void views_require_room(duk_context *ctx, size_t size) {
  if (size < LARGE_BUFFER || heap_has_room(size)) return;
  duk_gc(ctx, 0);
  if (heap_has_room(size)) return;
  (void)duk_range_error(ctx,
                        "Array buffer allocation failed: Rondo counts buffers against the heap's "
                        "limit, --max-old-space-size");
}

duk_idx_t views_push(duk_context *ctx, duk_uint_t type, int64_t length) {
  if (length < 0 || length > VIEWS_MAX_BYTES >> view_types[type].shift)
    throw_invalid_length(ctx, length);
  size_t size = (size_t)length << view_types[type].shift;
  views_require_room(ctx, size);
  duk_push_fixed_buffer(ctx, size);
  duk_push_buffer_object(ctx, -1, 0, size, type);
  duk_remove(ctx, -2);
  return duk_get_top_index(ctx);
}

duk_ret_t views_finish_construction(duk_context *ctx) {
  duk_push_this(ctx);
  duk_get_prototype(ctx, -1);
  duk_set_prototype(ctx, -3);
  duk_pop(ctx);
  return 1;
}

static void check_offset(duk_context *ctx, int64_t offset, duk_view buffer) {
  if (offset >= 0 && offset <= (int64_t)buffer.size) return;
  (void)duk_range_error(ctx, "Start offset %lld is outside the bounds of the buffer",
                        (long long)offset);
}

static void check_multiple(duk_context *ctx, const char *what, int64_t bytes, duk_uint_t type) {
  int element = 1 << view_types[type].shift;
  if (bytes % element == 0) return;
  (void)duk_range_error(ctx, "%s of %s should be a multiple of %d", what, view_types[type].name,
                        element);
}

void views_push_over(duk_context *ctx, duk_uint_t type, duk_view buffer) {
  int64_t offset = values_to_integer(ctx, 1);
  check_multiple(ctx, "start offset", offset, type);
  views_require_attached(ctx, 0);
  check_offset(ctx, offset, buffer);
  int64_t size = (int64_t)buffer.size - offset;
  if (duk_is_undefined(ctx, 2)) {
    check_multiple(ctx, "byte length", size, type);
  } else {
    int64_t length = values_to_integer(ctx, 2);
    if (length < 0 || length > size >> view_types[type].shift) {
      if (type != DUK_BUFOBJ_DATAVIEW) throw_invalid_length(ctx, length);
      (void)duk_range_error(ctx, "Invalid DataView length %lld", (long long)length);
    }
    size = length << view_types[type].shift;
  }
  views_require_attached(ctx, 0);
  duk_push_buffer_object(ctx, 0, (size_t)offset, (size_t)size, type);
}

static duk_view push_accessed(duk_context *ctx) {
  return views_push_this(ctx, (duk_uint_t)duk_get_current_magic(ctx));
}

static duk_ret_t get_length(duk_context *ctx) {
  values_push_integer(ctx, views_length(push_accessed(ctx)));
  return 1;
}

static duk_ret_t get_byte_length(duk_context *ctx) {
  values_push_integer(ctx, (int64_t)push_accessed(ctx).size);
  return 1;
}

static duk_ret_t get_byte_offset(duk_context *ctx) {
  values_push_integer(ctx, (int64_t)push_accessed(ctx).offset);
  return 1;
}

static duk_ret_t get_buffer(duk_context *ctx) {
  push_accessed(ctx);
  duk_push_view_buffer(ctx, 0);
  return 1;
}

void views_define_accessors(duk_context *ctx, duk_idx_t prototype, duk_uint_t type) {
  Accessor accessors[] = {
      {"byteLength", get_byte_length, NULL, (int)type},
      {"byteOffset", get_byte_offset, NULL, (int)type},
      {"buffer", get_buffer, NULL, (int)type},
      {"length", get_length, NULL, (int)type},
      {0},
  };
  if (type == DUK_BUFOBJ_ARRAYBUFFER) accessors[1].name = NULL;
  if (type == DUK_BUFOBJ_DATAVIEW) accessors[3].name = NULL;
  binding_define_accessors(ctx, prototype, accessors);
}

duk_idx_t views_replace_class(duk_context *ctx, duk_uint_t type, duk_c_function function,
                              int length) {
  const char *name = view_types[type].name;
  values_push_prototype(ctx, name);
  duk_idx_t constructor =
      binding_push_constructor(ctx, &(Method){name, function, 3, length, (int)type});
  view_types[type].constructor = engine_keep(ctx, constructor);
  duk_dup_top(ctx);
  duk_put_global_string(ctx, name);
  return constructor;
}
