// The iterators over arrays and strings.

#include "engine/cesu8.h"
#include "engine/engine.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/typed_arrays.h"
#include "engine/library/standard/values.h"

enum { KEYS, VALUES, ENTRIES };

typedef struct {
  duk_slot source;  // undefined once the end was reached
  size_t position;  // in a string, counted in bytes
  int kind;
} Iterator;

static void visit_iterator(void *native, duk_visitor *visitor) {
  duk_visit_slot(visitor, &((Iterator *)native)->source);
}

static const duk_native_class array_iterator_class = {"Array Iterator", sizeof(Iterator),
                                                      visit_iterator, NULL};
static const duk_native_class string_iterator_class = {"String Iterator", sizeof(Iterator),
                                                       visit_iterator, NULL};
static void *string_iterator_prototype;

static duk_ret_t finish(duk_context *ctx, Iterator *iterator) {
  duk_slot_clear(ctx, &iterator->source);
  duk_push_undefined(ctx);
  iteration_push_result(ctx, true);
  return 1;
}

static duk_ret_t array_iterate(duk_context *ctx) {
  int magic = duk_get_current_magic(ctx);
  duk_to_object(ctx, values_push_this(ctx, "Array"));
  if (magic & ITEMS_TYPED) typed_arrays_require(ctx, 0);
  Iterator *iterator =
      duk_push_native(ctx, &array_iterator_class, iteration_intrinsics.array_iterator_prototype);
  duk_slot_set(ctx, &iterator->source, 0);
  iterator->kind = magic & ~ITEMS_TYPED;
  return 1;
}

static duk_ret_t array_next(duk_context *ctx) {
  Iterator *iterator = binding_this(ctx, &array_iterator_class);
  duk_slot_push(ctx, &iterator->source);
  if (duk_is_undefined(ctx, 0) || (int64_t)iterator->position >= items_get_length(ctx, 0)) {
    return finish(ctx, iterator);
  }
  int64_t position = (int64_t)iterator->position++;
  if (iterator->kind != VALUES) values_push_integer(ctx, position);
  if (iterator->kind != KEYS) items_get(ctx, 0, position);
  if (iterator->kind == ENTRIES) duk_pack_array(ctx, 2);
  iteration_push_result(ctx, false);
  return 1;
}

static duk_ret_t string_iterate(duk_context *ctx) {
  duk_to_string(ctx, values_push_this(ctx, "String"));
  Iterator *iterator = duk_push_native(ctx, &string_iterator_class, string_iterator_prototype);
  duk_slot_set(ctx, &iterator->source, 0);
  return 1;
}

static duk_ret_t string_next(duk_context *ctx) {
  Iterator *iterator = binding_this(ctx, &string_iterator_class);
  duk_slot_push(ctx, &iterator->source);
  size_t size;
  const char *text = duk_get_lstring(ctx, 0, &size);
  if (iterator->position >= size) return finish(ctx, iterator);
  const char *start = text + iterator->position, *end = start;
  cesu8_read_point(&end);
  iterator->position = (size_t)(end - text);
  duk_push_lstring(ctx, start, (size_t)(end - start));
  iteration_push_result(ctx, false);
  return 1;
}

void iterators_install(duk_context *ctx) {
  static const Method methods[] = {
      {"keys", array_iterate, 0, 0, KEYS},
      {"values", array_iterate, 0, 0, VALUES},
      {"entries", array_iterate, 0, 0, ENTRIES},
      {0},
  };
  duk_idx_t top = duk_get_top(ctx);
  IterationIntrinsics *intrinsics = &iteration_intrinsics;
  intrinsics->array_iterator_prototype =
      iteration_push_prototype(ctx, "Array Iterator", array_next);
  duk_get_prop_literal(ctx, -1, "next");
  intrinsics->array_iterator_next = engine_keep(ctx, -1);

  items_define_shared(ctx, methods);
  duk_push_heapptr(ctx, typed_arrays_prototype);
  duk_get_prop_literal(ctx, -1, "values");
  binding_define_value(ctx, -2, SYMBOL_ITERATOR);
  values_push_prototype(ctx, "Array");
  duk_get_prop_literal(ctx, -1, "values");
  intrinsics->array_values = engine_keep(ctx, -1);
  binding_define_value(ctx, -2, SYMBOL_ITERATOR);
  duk_push_literal(ctx, SYMBOL_ITERATOR);
  duk_set_arguments_iterator(ctx, engine_keep(ctx, -1), intrinsics->array_values);

  string_iterator_prototype = iteration_push_prototype(ctx, "String Iterator", string_next);
  values_push_prototype(ctx, "String");
  symbols_define_method(ctx, -1, SYMBOL_ITERATOR,
                        &(Method){"[Symbol.iterator]", string_iterate, 0, 0, 0});
  duk_set_top(ctx, top);
}
