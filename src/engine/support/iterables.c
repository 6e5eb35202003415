// Helpers for for-of, spread and array patterns. Where one takes a `description`, that is the
// source text of the iterable, for the error message, or an empty string.
#include "engine/library/standard/items.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"
#include "engine/support/parts.h"

// The description is just above the iterable.
static void push_iterator_method(duk_context *ctx, duk_idx_t iterable) {
  if (!duk_is_null_or_undefined(ctx, iterable)) {
    duk_get_prop_literal(ctx, iterable, SYMBOL_ITERATOR);
    if (duk_is_callable(ctx, -1)) return;
  }
  const char *description = duk_get_string_default(ctx, iterable + 1, "");
  if (!*description) iteration_throw_not_iterable(ctx, iterable);
  iteration_throw_described(ctx, description, "iterable");
}

static Iteration open_described(duk_context *ctx, duk_idx_t iterable) {
  push_iterator_method(ctx, iterable);
  return iteration_open_with(ctx, iterable);
}

// §iterate(iterable, description) returns an iterator, or undefined for a plain array.
static duk_ret_t iterate(duk_context *ctx) {
  push_iterator_method(ctx, 0);
  if (duk_get_heapptr(ctx, -1) == iteration_intrinsics.array_values) {
    if (iteration_open_with(ctx, 0).is_array) return 0;
    duk_pop(ctx);
    return 1;
  }
  duk_dup(ctx, 0);
  duk_call_method(ctx, 0);
  if (duk_is_object(ctx, -1)) return 1;
  return duk_type_error(ctx, "Result of the Symbol.iterator method is not an object");
}

// §checkResult(result) returns it.
static duk_ret_t check_result(duk_context *ctx) {
  iteration_require_result(ctx);
  return 1;
}

// §close(iterator, afterException)
static duk_ret_t close_iterator(duk_context *ctx) {
  iteration_close(ctx, &(Iteration){.iterator = 0}, duk_get_boolean(ctx, 1));
  return 0;
}

// §take(iterable, description, count?) returns an array of the first values, or of all of them.
// That may be the iterable itself.
static duk_ret_t take(duk_context *ctx) {
  int64_t count = duk_is_number(ctx, 2) ? duk_get_int(ctx, 2) : VALUES_MAX_LENGTH;
  Iteration iteration = open_described(ctx, 0);
  if (iteration.is_array) {
    duk_dup(ctx, 0);
    return 1;
  }
  duk_idx_t values = duk_push_array(ctx);
  for (int64_t i = 0; i < count && iteration_step(ctx, &iteration); i++) {
    items_define(ctx, values, i);
  }
  iteration_close(ctx, &iteration, false);
  duk_dup(ctx, values);
  return 1;
}

static void append_items(duk_context *ctx, duk_idx_t target, duk_idx_t source, int64_t first) {
  int64_t end = items_get_length(ctx, target), length = items_get_length(ctx, source);
  for (int64_t i = first; i < length; i++) {
    items_get(ctx, source, i);
    items_define(ctx, target, end++);
  }
}

// §rest(array, first) copies the end of an array.
static duk_ret_t rest(duk_context *ctx) {
  append_items(ctx, duk_push_array(ctx), 0, duk_get_uint(ctx, 1));
  return 1;
}

// §spread(array, iterable, description) appends every value.
static duk_ret_t spread(duk_context *ctx) {
  Iteration iteration = open_described(ctx, 1);
  for (int64_t end = items_get_length(ctx, 0); iteration_step(ctx, &iteration); end++) {
    items_define(ctx, 0, end);
  }
  return 0;
}

// §append(array, literal) appends the items of a literal, and its holes. It returns the array.
static duk_ret_t append(duk_context *ctx) {
  int64_t end = items_get_length(ctx, 0), count = items_get_length(ctx, 1);
  for (int64_t i = 0; i < count; i++) {
    if (items_get_present(ctx, 1, i)) {
      items_define(ctx, 0, end + i);
    } else {
      items_set_length(ctx, 0, end + i + 1);
    }
  }
  duk_dup(ctx, 0);
  return 1;
}

const Method support_iteration_helpers[] = {
    {"§iterate", iterate, 2},
    {"§checkResult", check_result, 1},
    {"§close", close_iterator, 2},
    {"§take", take, 3},
    {"§rest", rest, 2},
    {"§spread", spread, 3},
    {"§append", append, 2},
    {0},
};
