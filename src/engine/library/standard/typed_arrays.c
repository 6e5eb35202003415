// The constructors of the typed arrays, and the methods that are theirs alone. Duktape supplies
// the storage and the access to elements.

#include "engine/library/standard/typed_arrays.h"

#include <string.h>

#include "engine/engine.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"
#include "engine/library/standard/views.h"

void *typed_arrays_prototype;

static bool get_typed(duk_context *ctx, duk_idx_t index, duk_view *view) {
  return views_get(ctx, index, DUK_BUFOBJ_INT8ARRAY, view);
}

duk_view typed_arrays_require(duk_context *ctx, duk_idx_t index) {
  duk_view view = {0};
  if (!get_typed(ctx, index, &view)) (void)duk_type_error(ctx, "this is not a typed array.");
  return view.size > 0 ? view : views_require_attached(ctx, index);
}

// Replaces the constructor on top of the stack with a typed array of at least this length.
static duk_idx_t construct_with_length(duk_context *ctx, int64_t length) {
  values_push_integer(ctx, length);
  duk_new(ctx, 1);
  if (views_length(typed_arrays_require(ctx, -1)) < length) {
    (void)duk_type_error(ctx,
                         "Derived TypedArray constructor created an array which was too small");
  }
  return duk_get_top_index(ctx);
}

duk_idx_t typed_arrays_push_species(duk_context *ctx, duk_idx_t model, int64_t length) {
  symbols_push_species(ctx, model, view_types[typed_arrays_require(ctx, model).type].constructor);
  return construct_with_length(ctx, length);
}

void typed_arrays_copy(duk_context *ctx, duk_idx_t target, int64_t to, duk_idx_t source,
                       int64_t from, int64_t count) {
  if (count == 0) return;
  duk_view out = typed_arrays_require(ctx, target);
  duk_view in;
  duk_idx_t top = duk_get_top(ctx);
  if (get_typed(ctx, source, &in)) {
    if (in.type == out.type) {
      memmove(out.bytes + (to << out.shift), in.bytes + (from << in.shift),
              (size_t)count << in.shift);
      return;
    }
    if (in.bytes - in.offset == out.bytes - out.offset) {
      source = views_push(ctx, in.type, views_length(in));
      memcpy(duk_get_buffer_data(ctx, source, NULL), in.bytes, in.size);
    }
  }
  for (int64_t i = 0; i < count; i++) {
    items_get(ctx, source, from + i);
    items_set(ctx, target, to + i);
  }
  duk_set_top(ctx, top);
}

// Replaces the first argument with an array of what it yields, given its Symbol.iterator on top.
static void collect_iterable(duk_context *ctx) {
  Iteration iteration = iteration_open_with(ctx, 0);
  iteration_push_rest(ctx, &iteration);
  duk_replace(ctx, 0);
}

static duk_ret_t construct_typed(duk_context *ctx) {
  duk_require_constructor_call(ctx);
  duk_uint_t type = (duk_uint_t)duk_get_current_magic(ctx);
  duk_view source;
  if (views_get(ctx, 0, DUK_BUFOBJ_ARRAYBUFFER, &source)) {
    views_push_over(ctx, type, source);
  } else if (duk_is_object(ctx, 0)) {
    bool is_typed = get_typed(ctx, 0, &source);
    if (!is_typed) {
      duk_get_prop_literal(ctx, 0, SYMBOL_ITERATOR);
      if (!duk_is_null_or_undefined(ctx, -1)) collect_iterable(ctx);
    }
    int64_t length = is_typed ? views_length(source) : items_get_length(ctx, 0);
    typed_arrays_copy(ctx, views_push(ctx, type, length), 0, 0, 0, length);
  } else {
    views_push(ctx, type, values_to_integer(ctx, 0));
  }
  return views_finish_construction(ctx);
}

static duk_ret_t construct_abstract(duk_context *ctx) {
  return duk_type_error(ctx, "Abstract class TypedArray not directly constructable");
}

static duk_ret_t from(duk_context *ctx) {
  if (items_begin_from(ctx)) collect_iterable(ctx);
  int64_t length = items_get_length(ctx, 0);
  duk_push_this(ctx);
  duk_idx_t result = construct_with_length(ctx, length);
  for (int64_t i = 0; i < length; i++) {
    items_get(ctx, 0, i);
    items_map_for_from(ctx, i);
    items_set(ctx, result, i);
  }
  return 1;
}

static duk_ret_t of(duk_context *ctx) {
  duk_push_this(ctx);
  duk_idx_t result = construct_with_length(ctx, duk_get_top_index(ctx));
  for (duk_idx_t i = 0; i < result; i++) {
    duk_dup(ctx, i);
    items_set(ctx, result, i);
  }
  return 1;
}

static duk_ret_t set(duk_context *ctx) {
  Items items = items_push_this(ctx);
  int64_t offset = values_to_integer(ctx, 1);
  duk_to_object(ctx, 0);
  duk_view source;
  int64_t count = get_typed(ctx, 0, &source) ? views_length(source) : items_get_length(ctx, 0);
  if (offset < 0 || offset + count > items.length) {
    return duk_range_error(ctx, "offset is out of bounds");
  }
  typed_arrays_copy(ctx, items.object, offset, 0, 0, count);
  return 0;
}

static duk_ret_t subarray(duk_context *ctx) {
  Items items = items_push_this(ctx);
  duk_view view = typed_arrays_require(ctx, items.object);
  int64_t start = values_to_relative(ctx, 0, items.length, 0);
  int64_t end = values_to_relative(ctx, 1, items.length, items.length);
  symbols_push_species(ctx, items.object, view_types[view.type].constructor);
  duk_push_view_buffer(ctx, items.object);
  values_push_integer(ctx, (int64_t)view.offset + (start << view.shift));
  values_push_integer(ctx, end > start ? end - start : 0);
  duk_new(ctx, 3);
  typed_arrays_require(ctx, -1);
  return 1;
}

static duk_ret_t get_tag(duk_context *ctx) {
  duk_view view;
  duk_push_this(ctx);
  if (!get_typed(ctx, 0, &view)) return 0;
  duk_push_string(ctx, view_types[view.type].name);
  return 1;
}

// Pushes %TypedArray%.prototype and %TypedArray%.
static void push_abstract_class(duk_context *ctx) {
  static const Method statics[] = {{"from", from, 3, 1, 0}, {"of", of, DUK_VARARGS, 0, 0}, {0}};
  static const Method methods[] = {
      {"set", set, 2, 1, ITEMS_TYPED},
      {"subarray", subarray, 2, 2, ITEMS_TYPED},
      {0},
  };
  duk_idx_t prototype = values_push_prototype(ctx, "Uint8Array");
  duk_get_prototype(ctx, prototype);
  duk_replace(ctx, prototype);
  typed_arrays_prototype = engine_keep(ctx, prototype);
  binding_define_methods(ctx, prototype, methods);
  views_define_accessors(ctx, prototype, DUK_BUFOBJ_INT8ARRAY);
  duk_push_literal(ctx, SYMBOL_TO_STRING_TAG);
  binding_push_function(ctx, &(Method){"get [Symbol.toStringTag]", get_tag, 0, 0, 0});
  duk_def_prop(ctx, prototype, DUK_DEFPROP_HAVE_GETTER | DUK_DEFPROP_SET_CONFIGURABLE);
  duk_get_prop_literal(ctx, values_push_prototype(ctx, "Array"), "toString");
  binding_define_value(ctx, prototype, "toString");
  duk_set_top(ctx, prototype + 1);

  duk_idx_t constructor =
      binding_push_constructor(ctx, &(Method){"TypedArray", construct_abstract, 0, 0, 0});
  binding_define_methods(ctx, constructor, statics);
  symbols_define_species(ctx, constructor);
}

void typed_arrays_install(duk_context *ctx) {
  duk_idx_t top = duk_get_top(ctx);
  push_abstract_class(ctx);
  for (duk_uint_t type = DUK_BUFOBJ_INT8ARRAY; type <= DUK_BUFOBJ_FLOAT64ARRAY; type++) {
    duk_idx_t constructor = views_replace_class(ctx, type, construct_typed, 3);
    duk_push_literal(ctx, "BYTES_PER_ELEMENT");
    duk_push_int(ctx, 1 << view_types[type].shift);
    duk_def_prop(ctx, constructor, DUK_DEFPROP_HAVE_VALUE);
    duk_dup(ctx, top + 1);
    duk_set_prototype(ctx, constructor);
    duk_pop_2(ctx);
  }
  duk_set_top(ctx, top);
}
