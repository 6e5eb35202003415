#include "engine/library/standard/iteration.h"

#include <string.h>

#include "engine/engine.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"

IterationIntrinsics iteration_intrinsics;
static void *result_keys[2];

void iteration_throw_not_iterable(duk_context *ctx, duk_idx_t index) {
  const char *type = duk_is_function(ctx, index) ? "function" : "object";
  const char *value = "";
  duk_dup(ctx, index);
  if (duk_is_undefined(ctx, -1)) {
    type = "undefined";
  } else if (duk_is_symbol(ctx, -1)) {
    type = "symbol";
  } else if (duk_is_primitive(ctx, -1)) {
    if (duk_is_number(ctx, -1)) type = "number";
    if (duk_is_boolean(ctx, -1)) type = "boolean";
    if (duk_is_string(ctx, -1)) type = "string";
    value = duk_push_sprintf(ctx, " %s", duk_to_string(ctx, -1));
  }
  (void)duk_type_error(ctx, "%s%s is not iterable (cannot read property Symbol(Symbol.iterator))",
                       type, value);
}

void iteration_throw_described(duk_context *ctx, const char *description, const char *expected) {
  const char *call = strstr(description, "(...)");
  if (!call) (void)duk_type_error(ctx, "%s is not %s", description, expected);
  if (strcmp(expected, "iterable") != 0) call += strlen(call);  // there V8 keeps the parentheses
  (void)duk_type_error(ctx, "%.*s is not a function or its return value is not %s",
                       (int)(call - description), description, expected);
}

void iteration_require_result(duk_context *ctx) {
  if (duk_is_object(ctx, -1)) return;
  (void)duk_type_error(ctx, "Iterator result %s is not an object", values_describe(ctx, -1));
}

Iteration iteration_open(duk_context *ctx, duk_idx_t iterable) {
  iterable = duk_normalize_index(ctx, iterable);
  if (duk_is_null_or_undefined(ctx, iterable)) iteration_throw_not_iterable(ctx, iterable);
  duk_get_prop_literal(ctx, iterable, SYMBOL_ITERATOR);
  return iteration_open_with(ctx, iterable);
}

Iteration iteration_open_with(duk_context *ctx, duk_idx_t iterable) {
  iterable = duk_normalize_index(ctx, iterable);
  Iteration iteration = {.iterator = duk_get_top_index(ctx)};
  if (duk_get_heapptr(ctx, -1) == iteration_intrinsics.array_values &&
      duk_is_array(ctx, iterable)) {
    duk_push_heapptr(ctx, iteration_intrinsics.array_iterator_prototype);
    duk_get_prop_literal(ctx, -1, "next");
    iteration.is_array = duk_get_heapptr(ctx, -1) == iteration_intrinsics.array_iterator_next;
    duk_set_top(ctx, iteration.iterator + (iteration.is_array ? 2 : 1));
  }
  if (iteration.is_array) {
    duk_copy(ctx, iterable, iteration.iterator);
    return iteration;
  }
  if (!duk_is_callable(ctx, -1)) iteration_throw_not_iterable(ctx, iterable);
  duk_dup(ctx, iterable);
  duk_call_method(ctx, 0);
  if (!duk_is_object(ctx, -1)) {
    (void)duk_type_error(ctx, "Result of the Symbol.iterator method is not an object");
  }
  duk_get_prop_literal(ctx, -1, "next");
  return iteration;
}

bool iteration_step(duk_context *ctx, Iteration *iteration) {
  if (iteration->is_done) return false;
  iteration->is_done = true;  // and stays so if anything below throws
  if (iteration->is_array) {
    if (iteration->position >= items_get_length(ctx, iteration->iterator)) return false;
    items_get(ctx, iteration->iterator, iteration->position++);
  } else {
    duk_dup(ctx, iteration->iterator + 1);
    duk_dup(ctx, iteration->iterator);
    duk_call_method(ctx, 0);
    iteration_require_result(ctx);
    duk_get_prop_literal(ctx, -1, "done");
    if (duk_to_boolean(ctx, -1)) {
      duk_pop_2(ctx);
      return false;
    }
    duk_get_prop_literal(ctx, -2, "value");
    duk_replace(ctx, -3);
    duk_pop(ctx);
  }
  iteration->is_done = false;
  return true;
}

static duk_ret_t call_return(duk_context *ctx, void *data) {
  const Iteration *iteration = data;
  duk_get_prop_literal(ctx, iteration->iterator, "return");
  if (duk_is_null_or_undefined(ctx, -1)) return 1;
  duk_dup(ctx, iteration->iterator);
  duk_call_method(ctx, 0);
  iteration_require_result(ctx);
  return 1;
}

void iteration_close(duk_context *ctx, Iteration *iteration, bool after_exception) {
  if (iteration->is_done) return;
  iteration->is_done = true;
  if (iteration->is_array) return;
  if (after_exception) {
    duk_safe_call(ctx, call_return, iteration, 0, 1);
  } else {
    call_return(ctx, iteration);
  }
  duk_pop(ctx);
}

typedef struct {
  Iteration *iteration;
  IterationVisit visit;
  void *data;
} Drain;

static duk_ret_t visit_each(duk_context *ctx, void *data) {
  const Drain *drain = data;
  duk_idx_t top = duk_get_top(ctx);
  while (iteration_step(ctx, drain->iteration)) {
    drain->visit(ctx, drain->data);
    duk_set_top(ctx, top);
  }
  return 0;
}

void iteration_drain(duk_context *ctx, Iteration *iteration, IterationVisit visit, void *data) {
  Drain drain = {iteration, visit, data};
  if (iteration->is_array) {
    visit_each(ctx, &drain);
    return;
  }
  if (duk_safe_call(ctx, visit_each, &drain, 0, 1) != DUK_EXEC_SUCCESS) {
    iteration_close(ctx, iteration, true);
    (void)duk_throw(ctx);
  }
  duk_pop(ctx);
}

void iteration_for_each(duk_context *ctx, duk_idx_t iterable, IterationVisit visit, void *data) {
  Iteration iteration = iteration_open(ctx, iterable);
  iteration_drain(ctx, &iteration, visit, data);
  duk_pop_2(ctx);
}

void iteration_push_rest(duk_context *ctx, Iteration *iteration) {
  duk_idx_t array = duk_push_array(ctx);
  for (int64_t i = 0; iteration_step(ctx, iteration); i++) items_define(ctx, array, i);
}

void iteration_push_array(duk_context *ctx, duk_idx_t iterable) {
  Iteration iteration = iteration_open(ctx, iterable);
  iteration_push_rest(ctx, &iteration);
  duk_replace(ctx, iteration.iterator);
  duk_pop(ctx);
}

void iteration_push_result(duk_context *ctx, bool done) {
  duk_push_boolean(ctx, done);
  duk_pack_object(ctx, result_keys, 2);
}

void *iteration_push_prototype(duk_context *ctx, const char *tag, duk_c_function next) {
  duk_push_object(ctx);
  duk_push_heapptr(ctx, iteration_intrinsics.prototype);
  duk_set_prototype(ctx, -2);
  binding_define_methods(ctx, -1, (Method[]){{"next", next, 0, 0, 0}, {0}});
  symbols_define_tag(ctx, -1, tag);
  return engine_keep(ctx, -1);
}

void iteration_install(duk_context *ctx) {
  duk_push_literal(ctx, "value");
  duk_push_literal(ctx, "done");
  result_keys[0] = engine_keep(ctx, -2);
  result_keys[1] = engine_keep(ctx, -1);
  duk_pop_2(ctx);
  engine_push_internals(ctx);
  duk_push_object(ctx);
  iteration_intrinsics.prototype = engine_keep(ctx, -1);
  symbols_define_method(ctx, -1, SYMBOL_ITERATOR,
                        &(Method){"[Symbol.iterator]", symbols_return_this, 0, 0, 0});
  duk_put_prop_literal(ctx, -2, "IteratorPrototype");
  duk_pop(ctx);
}
