// ArrayBuffer and DataView.

#include <string.h>

#include "engine/engine.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"
#include "engine/library/standard/views.h"

static duk_ret_t construct_array_buffer(duk_context *ctx) {
  duk_require_constructor_call(ctx);
  int64_t size = values_to_integer(ctx, 0);
  if (size < 0) return duk_range_error(ctx, "Invalid array buffer length");
  if (duk_is_object(ctx, 1)) {
    duk_get_prop_literal(ctx, 1, "maxByteLength");
    if (!duk_is_undefined(ctx, -1)) {
      return duk_type_error(ctx, "Rondo does not support maxByteLength: no buffer can be resized");
    }
  }
  if (size > VIEWS_MAX_BYTES) return duk_range_error(ctx, "Array buffer allocation failed");
  views_push(ctx, DUK_BUFOBJ_ARRAYBUFFER, size);
  return views_finish_construction(ctx);
}

static duk_ret_t is_view(duk_context *ctx) {
  duk_view view;
  duk_push_boolean(ctx, duk_get_view(ctx, 0, &view) && view.type != DUK_BUFOBJ_ARRAYBUFFER);
  return 1;
}

static duk_ret_t slice(duk_context *ctx) {
  duk_idx_t self = duk_get_top(ctx);
  duk_view source = views_push_this(ctx, DUK_BUFOBJ_ARRAYBUFFER);
  views_require_attached(ctx, self);
  int64_t start = values_to_relative(ctx, 0, views_length(source), 0);
  int64_t end = values_to_relative(ctx, 1, views_length(source), views_length(source));
  int64_t size = end > start ? end - start : 0;
  symbols_push_species(ctx, self, view_types[DUK_BUFOBJ_ARRAYBUFFER].constructor);
  values_push_integer(ctx, size);
  duk_new(ctx, 1);
  duk_view copy;
  if (!views_get(ctx, -1, DUK_BUFOBJ_ARRAYBUFFER, &copy) || views_length(copy) < size ||
      duk_samevalue(ctx, -1, self)) {
    return duk_type_error(ctx, "ArrayBuffer subclass returned an unsuitable buffer");
  }
  views_require_attached(ctx, self);
  if (size > 0) memmove(copy.bytes, source.bytes + start, (size_t)size);
  return 1;
}

static duk_ret_t detach(duk_context *ctx) {
  views_detach(ctx, 0);
  return 0;
}

static duk_ret_t construct_data_view(duk_context *ctx) {
  duk_require_constructor_call(ctx);
  duk_view buffer;
  if (!views_get(ctx, 0, DUK_BUFOBJ_ARRAYBUFFER, &buffer)) {
    return duk_type_error(ctx, "First argument to DataView constructor must be an ArrayBuffer");
  }
  views_push_over(ctx, DUK_BUFOBJ_DATAVIEW, buffer);
  return views_finish_construction(ctx);
}

// The place that a getter or setter of DataView was asked for. Its magic is the type of the number.
typedef struct {
  int type;
  uint8_t *bytes;
  int size;
  bool is_little_endian;
} Field;

typedef union {
  uint64_t bits64;
  double float64;
  uint32_t bits32;
  float float32;
} Number;

// The arguments are (offset, littleEndian), with a value between them for a setter.
static Field find_field(duk_context *ctx, bool has_value) {
  views_push_this(ctx, DUK_BUFOBJ_DATAVIEW);
  int type = duk_get_current_magic(ctx);
  int size = 1 << view_types[type].shift;
  int64_t offset = values_to_integer(ctx, 0);
  if (has_value && offset >= 0 && offset <= VALUES_MAX_LENGTH) duk_to_number(ctx, 1);
  duk_view view = views_require_attached(ctx, -1);  // the conversions may have run a script
  if (offset < 0 || offset + size > views_length(view)) {
    (void)duk_range_error(ctx, "Offset is outside the bounds of the DataView");
  }
  return (Field){type, view.bytes + offset, size, duk_to_boolean(ctx, has_value ? 2 : 1)};
}

// The byte that holds the bits from 8 * significance up.
static uint8_t *byte_of(Field field, int significance) {
  return field.bytes + (field.is_little_endian ? significance : field.size - 1 - significance);
}

static duk_ret_t get(duk_context *ctx) {
  Field field = find_field(ctx, false);
  uint64_t bits = 0;
  for (int i = 0; i < field.size; i++) bits |= (uint64_t)*byte_of(field, i) << (8 * i);
  switch (field.type) {
    case DUK_BUFOBJ_INT8ARRAY: duk_push_int(ctx, (int8_t)bits); break;
    case DUK_BUFOBJ_INT16ARRAY: duk_push_int(ctx, (int16_t)bits); break;
    case DUK_BUFOBJ_INT32ARRAY: duk_push_int(ctx, (int32_t)bits); break;
    case DUK_BUFOBJ_FLOAT32ARRAY:
      duk_push_number(ctx, (Number){.bits32 = (uint32_t)bits}.float32);
      break;
    case DUK_BUFOBJ_FLOAT64ARRAY: duk_push_number(ctx, (Number){.bits64 = bits}.float64); break;
    default: duk_push_uint(ctx, (uint32_t)bits);
  }
  return 1;
}

static duk_ret_t set(duk_context *ctx) {
  Field field = find_field(ctx, true);
  double number = duk_get_number(ctx, 1);
  uint64_t bits = duk_to_uint32(ctx, 1);
  if (field.type == DUK_BUFOBJ_FLOAT32ARRAY) bits = (Number){.float32 = (float)number}.bits32;
  if (field.type == DUK_BUFOBJ_FLOAT64ARRAY) bits = (Number){.float64 = number}.bits64;
  for (int i = 0; i < field.size; i++) *byte_of(field, i) = (uint8_t)(bits >> (8 * i));
  return 0;
}

// Pushes the new constructor's prototype, and then the constructor.
static void push_class(duk_context *ctx, duk_uint_t type, duk_c_function construct,
                       const Method *methods) {
  duk_idx_t prototype = views_replace_class(ctx, type, construct, 1) - 1;
  binding_define_methods(ctx, prototype, methods);
  views_define_accessors(ctx, prototype, type);
  symbols_define_tag(ctx, prototype, view_types[type].name);
}

void array_buffer_install(duk_context *ctx) {
  static const Method data_view_methods[] = {
      {"getInt8", get, 2, 1, DUK_BUFOBJ_INT8ARRAY},
      {"setInt8", set, 3, 2, DUK_BUFOBJ_INT8ARRAY},
      {"getUint8", get, 2, 1, DUK_BUFOBJ_UINT8ARRAY},
      {"setUint8", set, 3, 2, DUK_BUFOBJ_UINT8ARRAY},
      {"getInt16", get, 2, 1, DUK_BUFOBJ_INT16ARRAY},
      {"setInt16", set, 3, 2, DUK_BUFOBJ_INT16ARRAY},
      {"getUint16", get, 2, 1, DUK_BUFOBJ_UINT16ARRAY},
      {"setUint16", set, 3, 2, DUK_BUFOBJ_UINT16ARRAY},
      {"getInt32", get, 2, 1, DUK_BUFOBJ_INT32ARRAY},
      {"setInt32", set, 3, 2, DUK_BUFOBJ_INT32ARRAY},
      {"getUint32", get, 2, 1, DUK_BUFOBJ_UINT32ARRAY},
      {"setUint32", set, 3, 2, DUK_BUFOBJ_UINT32ARRAY},
      {"getFloat32", get, 2, 1, DUK_BUFOBJ_FLOAT32ARRAY},
      {"setFloat32", set, 3, 2, DUK_BUFOBJ_FLOAT32ARRAY},
      {"getFloat64", get, 2, 1, DUK_BUFOBJ_FLOAT64ARRAY},
      {"setFloat64", set, 3, 2, DUK_BUFOBJ_FLOAT64ARRAY},
      {0},
  };
  push_class(ctx, DUK_BUFOBJ_DATAVIEW, construct_data_view, data_view_methods);
  push_class(ctx, DUK_BUFOBJ_ARRAYBUFFER, construct_array_buffer,
             (Method[]){{"slice", slice, 2, 2, 0}, {0}});
  binding_define_methods(ctx, -1, (Method[]){{"isView", is_view, 1, 1, 0}, {0}});
  symbols_define_species(ctx, -1);
  engine_push_internals(ctx);
  binding_define_methods(ctx, -1, (Method[]){{"detach", detach, 1, 1, 0}, {0}});
  duk_pop_n(ctx, 5);
}
