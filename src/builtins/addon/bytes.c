// ArrayBuffers, their views, and Buffers.
//
// Duktape never moves the bytes, and each view holds its ArrayBuffer. So memory that an addon has
// lent is given back by a finalizer on the ArrayBuffer, which outlives every view.

#include <stdio.h>
#include <string.h>

#include "builtins/addon/references.h"
#include "builtins/buffer/buffer.h"
#include "engine/heap.h"
#include "engine/library/standard/views.h"

// By napi_typedarray_type.
static const duk_uint_t array_types[] = {
    DUK_BUFOBJ_INT8ARRAY,   DUK_BUFOBJ_UINT8ARRAY,   DUK_BUFOBJ_UINT8CLAMPEDARRAY,
    DUK_BUFOBJ_INT16ARRAY,  DUK_BUFOBJ_UINT16ARRAY,  DUK_BUFOBJ_INT32ARRAY,
    DUK_BUFOBJ_UINT32ARRAY, DUK_BUFOBJ_FLOAT32ARRAY, DUK_BUFOBJ_FLOAT64ARRAY,
};

// A set of these says what a function accepts.
typedef enum { ARRAY_BUFFER = 1, DATA_VIEW = 2, TYPED_ARRAY = 4 } Sort;

static bool get_view(napi_value value, unsigned sorts, duk_view *view) {
  handle_push(addon_ctx, value);
  bool has_bytes = duk_get_view(addon_ctx, -1, view);
  duk_pop(addon_ctx);
  if (!has_bytes) return false;
  if (view->type == DUK_BUFOBJ_ARRAYBUFFER) return sorts & ARRAY_BUFFER;
  return sorts & (view->type == DUK_BUFOBJ_DATAVIEW ? DATA_VIEW : TYPED_ARRAY);
}

// ---- Making bytes ----

static duk_ret_t push_array_buffer(duk_context *ctx, void *data) {
  size_t size = *(size_t *)data;
  if (size > VIEWS_MAX_BYTES) return duk_range_error(ctx, "Array buffer allocation failed");
  views_push(ctx, DUK_BUFOBJ_ARRAYBUFFER, (int64_t)size);
  return 1;
}

static duk_ret_t push_buffer(duk_context *ctx, void *data) {
  size_t size = *(size_t *)data;
  if (size > VIEWS_MAX_BYTES) return duk_range_error(ctx, "Array buffer allocation failed");
  memset(buffer_object_push(ctx, size), 0, size);
  return 1;
}

static napi_status allocate(napi_env env, duk_safe_call_function push, size_t size, void **data,
                            napi_value *result) {
  BEGIN_SCRIPT(result);
  TRY(addon_try(env, push, &size, 0));
  if (data) *data = duk_get_buffer_data(addon_ctx, -1, NULL);
  return addon_give(env, result);
}

napi_status napi_create_arraybuffer(napi_env env, size_t size, void **data, napi_value *result) {
  return allocate(env, push_array_buffer, size, data, result);
}

napi_status napi_create_buffer(napi_env env, size_t size, void **data, napi_value *result) {
  return allocate(env, push_buffer, size, data, result);
}

napi_status napi_create_buffer_copy(napi_env env, size_t size, const void *bytes, void **data,
                                    napi_value *result) {
  BEGIN_SCRIPT(bytes || size == 0);
  void *copy = NULL;
  TRY(napi_create_buffer(env, size, &copy, result));
  if (copy && size > 0) memcpy(copy, bytes, size);
  if (data) *data = copy;
  return napi_ok;
}

// ---- Borrowing bytes ----

napi_status napi_create_external_arraybuffer(napi_env env, void *data, size_t size,
                                             napi_finalize finalize, void *hint,
                                             napi_value *result) {
  BEGIN_SCRIPT(result && (data || size == 0));
  if (size > VIEWS_MAX_BYTES) {
    napi_throw_range_error(env, "ERR_BUFFER_TOO_LARGE", "A buffer must be smaller than 2 GB");
    return report(env, napi_generic_failure);
  }
  duk_push_external_buffer(addon_ctx);
  duk_config_buffer(addon_ctx, -1, data, size);
  duk_push_buffer_object(addon_ctx, -1, 0, size, DUK_BUFOBJ_ARRAYBUFFER);
  duk_remove(addon_ctx, -2);
  addon_give(env, result);
  if (!finalize) return napi_ok;
  reference_create(env, *result, (Finalizer){finalize, data, hint});
  attachment_find_or_add(*result)->lent_size = size;
  heap_count_outside((ptrdiff_t)size);
  return napi_ok;
}

napi_status napi_create_external_buffer(napi_env env, size_t size, void *data,
                                        napi_finalize finalize, void *hint, napi_value *result) {
  TRY(napi_create_external_arraybuffer(env, data, size, finalize, hint, result));
  handle_push(addon_ctx, *result);
  TRY(addon_try_operation(env, OPERATION_MAKE_BUFFER, 1));
  return addon_give(env, result);
}

napi_status napi_detach_arraybuffer(napi_env env, napi_value arraybuffer) {
  BEGIN(is_value(arraybuffer));
  REQUIRE(get_view(arraybuffer, ARRAY_BUFFER, &(duk_view){0}), napi_arraybuffer_expected);
  handle_push(addon_ctx, arraybuffer);
  views_detach(addon_ctx, -1);
  return addon_give(env, NULL);
}

napi_status napi_is_detached_arraybuffer(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  handle_push(addon_ctx, value);
  *result = get_view(value, ARRAY_BUFFER, &(duk_view){0}) && views_is_detached(addon_ctx, -1);
  return addon_give(env, NULL);
}

// ---- Making views ----

static napi_status give_view(napi_env env, napi_value arraybuffer, duk_uint_t type, size_t offset,
                             size_t size, napi_value *result) {
  handle_push(addon_ctx, arraybuffer);
  duk_push_buffer_object(addon_ctx, -1, offset, size, type);
  duk_remove(addon_ctx, -2);
  return addon_give(env, result);
}

napi_status napi_create_typedarray(napi_env env, napi_typedarray_type type, size_t length,
                                   napi_value arraybuffer, size_t offset, napi_value *result) {
  duk_view whole;
  BEGIN_SCRIPT(is_value(arraybuffer) && get_view(arraybuffer, ARRAY_BUFFER, &whole) && result);
  if (type == napi_bigint64_array || type == napi_biguint64_array)
    return napi_create_bigint_int64(env, 0, result);  // for its refusal
  REQUIRE(type < COUNT_OF(array_types), napi_invalid_arg);
  const ViewType *view_type = &view_types[array_types[type]];
  unsigned width = 1U << view_type->shift;
  if (offset % width != 0) {
    char message[80];
    snprintf(message, sizeof message, "start offset of %s should be a multiple of %u",
             view_type->name, width);
    napi_throw_range_error(env, "ERR_NAPI_INVALID_TYPEDARRAY_ALIGNMENT", message);
    return report(env, napi_generic_failure);
  }
  if (offset > whole.size || length > (whole.size - offset) / width) {
    napi_throw_range_error(env, "ERR_NAPI_INVALID_TYPEDARRAY_LENGTH", "Invalid typed array length");
    return report(env, napi_generic_failure);
  }
  return give_view(env, arraybuffer, array_types[type], offset, length * width, result);
}

napi_status napi_create_dataview(napi_env env, size_t size, napi_value arraybuffer, size_t offset,
                                 napi_value *result) {
  duk_view whole;
  BEGIN_SCRIPT(is_value(arraybuffer) && get_view(arraybuffer, ARRAY_BUFFER, &whole) && result);
  if (offset > whole.size || size > whole.size - offset) {
    napi_throw_range_error(env, "ERR_NAPI_INVALID_DATAVIEW_ARGS",
                           "byte_offset + byte_length should be less than or equal to the size in "
                           "bytes of the array passed in");
    return report(env, napi_pending_exception);
  }
  return give_view(env, arraybuffer, DUK_BUFOBJ_DATAVIEW, offset, size, result);
}

// ---- Reading ----

static napi_status is_of_sort(napi_env env, napi_value value, unsigned sorts, bool *result) {
  BEGIN(is_value(value) && result);
  *result = get_view(value, sorts, &(duk_view){0});
  return report(env, napi_ok);
}

napi_status napi_is_arraybuffer(napi_env env, napi_value value, bool *result) {
  return is_of_sort(env, value, ARRAY_BUFFER, result);
}

napi_status napi_is_typedarray(napi_env env, napi_value value, bool *result) {
  return is_of_sort(env, value, TYPED_ARRAY, result);
}

napi_status napi_is_dataview(napi_env env, napi_value value, bool *result) {
  return is_of_sort(env, value, DATA_VIEW, result);
}

// As in Node, any view passes for a Buffer.
napi_status napi_is_buffer(napi_env env, napi_value value, bool *result) {
  return is_of_sort(env, value, TYPED_ARRAY | DATA_VIEW, result);
}

// Where the answers go. Any of them may be NULL.
typedef struct {
  void **data;
  size_t *size;
  size_t *length;
  size_t *offset;
  napi_value *arraybuffer;
  napi_typedarray_type *type;
} Questions;

static napi_status describe(napi_env env, napi_value value, unsigned sorts, Questions asked) {
  duk_view view;
  BEGIN(is_value(value) && get_view(value, sorts, &view));
  if (asked.data) *asked.data = view.bytes;
  if (asked.size) *asked.size = view.size;
  if (asked.length) *asked.length = (size_t)views_length(view);
  if (asked.offset) *asked.offset = view.offset;
  for (size_t i = 0; asked.type && i < COUNT_OF(array_types); i++) {
    if (array_types[i] == view.type) *asked.type = (napi_typedarray_type)i;
  }
  if (!asked.arraybuffer) return report(env, napi_ok);
  handle_push(addon_ctx, value);
  duk_push_view_buffer(addon_ctx, -1);
  duk_remove(addon_ctx, -2);
  return addon_give(env, asked.arraybuffer);
}

napi_status napi_get_arraybuffer_info(napi_env env, napi_value value, void **data, size_t *size) {
  return describe(env, value, ARRAY_BUFFER, (Questions){data, size});
}

napi_status napi_get_buffer_info(napi_env env, napi_value value, void **data, size_t *size) {
  return describe(env, value, TYPED_ARRAY | DATA_VIEW, (Questions){data, size});
}

napi_status napi_get_typedarray_info(napi_env env, napi_value value, napi_typedarray_type *type,
                                     size_t *length, void **data, napi_value *arraybuffer,
                                     size_t *offset) {
  return describe(env, value, TYPED_ARRAY,
                  (Questions){data, NULL, length, offset, arraybuffer, type});
}

napi_status napi_get_dataview_info(napi_env env, napi_value value, size_t *size, void **data,
                                   napi_value *arraybuffer, size_t *offset) {
  return describe(env, value, DATA_VIEW, (Questions){data, size, NULL, offset, arraybuffer});
}
