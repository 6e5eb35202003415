#include "engine/library/standard/values.h"

#include <math.h>

enum { MAX_STRING_SIZE = 536870888 };  // V8's limit, which counts characters

int64_t values_to_integer(duk_context *ctx, duk_idx_t index) {
  double number = duk_to_number(ctx, index);
  if (isnan(number)) return 0;
  if (number > (double)VALUES_MAX_LENGTH) return VALUES_MAX_LENGTH + 1;
  if (number < (double)-VALUES_MAX_LENGTH) return -VALUES_MAX_LENGTH - 1;
  return (int64_t)number;
}

static int64_t clamp(int64_t integer, int64_t length) {
  if (integer < 0) return 0;
  return integer < length ? integer : length;
}

static bool is_absent(duk_context *ctx, duk_idx_t index) {
  return duk_check_type_mask(ctx, index, DUK_TYPE_MASK_NONE | DUK_TYPE_MASK_UNDEFINED);
}

int64_t values_to_clamped(duk_context *ctx, duk_idx_t index, int64_t length, int64_t fallback) {
  return is_absent(ctx, index) ? fallback : clamp(values_to_integer(ctx, index), length);
}

int64_t values_to_relative(duk_context *ctx, duk_idx_t index, int64_t length, int64_t fallback) {
  if (is_absent(ctx, index)) return fallback;
  int64_t integer = values_to_integer(ctx, index);
  return clamp(integer < 0 ? length + integer : integer, length);
}

void values_to_key(duk_context *ctx, duk_idx_t index) {
  if (duk_is_string(ctx, index)) return;  // which to Duktape includes a symbol
  duk_to_primitive(ctx, index, DUK_HINT_STRING);
  if (!duk_is_symbol(ctx, index)) duk_to_string(ctx, index);
}

void values_push_integer(duk_context *ctx, int64_t integer) {
  // Duktape keeps an int as an integer, which is faster to index with than a double.
  if (integer >= INT32_MIN && integer <= INT32_MAX) {
    duk_push_int(ctx, (duk_int_t)integer);
  } else {
    duk_push_number(ctx, (double)integer);
  }
}

const char *values_method_name(duk_context *ctx) {
  duk_push_current_function(ctx);
  duk_get_prop_literal(ctx, -1, "name");
  return duk_safe_to_string(ctx, -1);
}

duk_idx_t values_push_this(duk_context *ctx, const char *owner) {
  duk_push_this(ctx);
  if (duk_is_null_or_undefined(ctx, -1)) {
    (void)duk_type_error(ctx, "%s.prototype.%s called on null or undefined", owner,
                         values_method_name(ctx));
  }
  return duk_get_top_index(ctx);
}

const char *values_describe(duk_context *ctx, duk_idx_t index) {
  if (!duk_is_function(ctx, index)) return duk_push_description(ctx, index);
  duk_dup(ctx, index);
  return duk_safe_to_string(ctx, -1);
}

duk_idx_t values_push_prototype(duk_context *ctx, const char *constructor) {
  duk_get_global_string(ctx, constructor);
  duk_get_prop_literal(ctx, -1, "prototype");
  duk_remove(ctx, -2);
  return duk_get_top_index(ctx);
}

static void release_scratch(void *buffer) {
  buffer_free(buffer);
}

Buffer *values_push_scratch(duk_context *ctx) {
  static const duk_native_class scratch_class = {"Scratch", sizeof(Buffer), NULL, release_scratch};
  return duk_push_native(ctx, &scratch_class, NULL);
}

void values_check_string_size(duk_context *ctx, double size) {
  if (size > MAX_STRING_SIZE) (void)duk_range_error(ctx, "Invalid string length");
}
