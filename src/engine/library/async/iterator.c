#include "engine/library/async/iterator.h"

#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/library/async/capability.h"
#include "engine/library/async/parts.h"
#include "engine/library/async/promise.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/symbols.h"

void *iterator_async_prototype;

// Calls the method on top of the stack on `iterable`, and replaces it with the iterator.
static void call_for_iterator(duk_context *ctx, duk_idx_t iterable, const char *symbol) {
  duk_dup(ctx, iterable);
  duk_call_method(ctx, 0);
  if (!duk_is_object(ctx, -1))
    (void)duk_type_error(ctx, "Result of the Symbol.%s method is not an object", symbol);
}

void iterator_push_sync(duk_context *ctx, duk_idx_t iterable) {
  iterable = duk_normalize_index(ctx, iterable);
  if (duk_is_null_or_undefined(ctx, iterable)) iteration_throw_not_iterable(ctx, iterable);
  duk_get_prop_literal(ctx, iterable, SYMBOL_ITERATOR);
  if (!duk_is_callable(ctx, -1)) iteration_throw_not_iterable(ctx, iterable);
  call_for_iterator(ctx, iterable, "iterator");
}

bool iterator_send(duk_context *ctx, const duk_slot *iterator, const duk_slot *next,
                   duk_resumption how, int count) {
  duk_slot_push(ctx, iterator);
  if (how == DUK_RESUME_NEXT) {
    duk_slot_push(ctx, next);
  } else {
    duk_get_prop_string(ctx, -1, how == DUK_RESUME_THROW ? "throw" : "return");
    if (duk_is_null_or_undefined(ctx, -1)) {
      duk_pop_2(ctx);
      return false;
    }
  }
  duk_swap_top(ctx, -2);
  if (count > 0) duk_dup(ctx, -3);
  duk_call_method(ctx, count);
  return true;
}

bool iterator_is_done(duk_context *ctx) {
  duk_get_prop_literal(ctx, -1, "done");
  bool is_done = duk_to_boolean(ctx, -1);
  duk_pop(ctx);
  return is_done;
}

// The wrapper that makes an ordinary iterator an async one.

typedef struct {
  duk_slot iterator;
  duk_slot next;
} Wrapper;

static void visit_wrapper(void *native, duk_visitor *visitor) {
  Wrapper *wrapper = native;
  duk_visit_slot(visitor, &wrapper->iterator);
  duk_visit_slot(visitor, &wrapper->next);
}

static const duk_native_class wrapper_class = {"Async-from-Sync Iterator", sizeof(Wrapper),
                                               visit_wrapper};
static void *wrapper_prototype;

// The reaction to a value that has settled. In place of a handler it has the result's `done`.
static void deliver_value(duk_context *ctx, duk_idx_t base) {
  if (promise_push_outcome(ctx, base)) {
    capability_reject(ctx, base + REACTION_TARGET);
  } else {
    iteration_push_result(ctx, duk_get_boolean(ctx, base + REACTION_HANDLER));
    capability_resolve(ctx, base + REACTION_TARGET);
  }
}

// The stack of a wrapper's method, whose magic says which it is.
enum { ARGUMENT_COUNT, RESULT, ARGUMENT };

static duk_ret_t ask_iterator(duk_context *ctx, void *result) {
  Wrapper *wrapper = binding_this(ctx, &wrapper_class);
  duk_resumption how = duk_get_current_magic(ctx);
  int count = duk_get_boolean(ctx, ARGUMENT_COUNT) ? 1 : 0;
  if (!iterator_send(ctx, &wrapper->iterator, &wrapper->next, how, count)) {
    if (how == DUK_RESUME_THROW) return duk_throw(ctx);
    iteration_push_result(ctx, true);
    promise_resolve(ctx, result);
    return 0;
  }
  iteration_require_result(ctx);
  bool is_done = iterator_is_done(ctx);
  duk_get_prop_literal(ctx, -1, "value");
  capability_cast(ctx, promise_intrinsics.constructor);
  Promise *value = duk_get_native(ctx, -1, &promise_class);
  duk_push_boolean(ctx, is_done);
  duk_push_undefined(ctx);
  duk_dup(ctx, RESULT);
  promise_add_reaction(ctx, value, deliver_value, "then");
  return 0;
}

static duk_ret_t wrapper_method(duk_context *ctx) {
  bool has_argument = duk_get_top(ctx) > 0;
  duk_set_top(ctx, 1);
  duk_push_boolean(ctx, has_argument);
  Promise *result = promise_push(ctx);
  duk_pull(ctx, 0);
  if (duk_safe_call(ctx, ask_iterator, result, 1, 1) != DUK_EXEC_SUCCESS)
    promise_reject(ctx, result);
  duk_dup(ctx, RESULT);
  return 1;
}

void iterator_push_async(duk_context *ctx, duk_idx_t iterable, const char *description) {
  iterable = duk_normalize_index(ctx, iterable);
  duk_get_prop_literal(ctx, iterable, SYMBOL_ASYNC_ITERATOR);
  if (!duk_is_null_or_undefined(ctx, -1)) {
    call_for_iterator(ctx, iterable, "asyncIterator");
    return;
  }
  duk_pop(ctx);
  duk_get_prop_literal(ctx, iterable, SYMBOL_ITERATOR);
  if (!duk_is_callable(ctx, -1)) {
    if (!*description) description = duk_push_description(ctx, iterable);
    iteration_throw_described(ctx, description, "async iterable");
  }
  call_for_iterator(ctx, iterable, "iterator");
  duk_get_prop_literal(ctx, -1, "next");
  Wrapper *wrapper = duk_push_native(ctx, &wrapper_class, wrapper_prototype);
  duk_slot_set(ctx, &wrapper->iterator, -3);
  duk_slot_set(ctx, &wrapper->next, -2);
  duk_replace(ctx, -3);
  duk_pop(ctx);
}

// §asyncIterator(iterable, description)
static duk_ret_t get_async_iterator(duk_context *ctx) {
  iterator_push_async(ctx, 0, duk_get_string_default(ctx, 1, ""));
  return 1;
}

void async_iterator_install(duk_context *ctx) {
  static const Method self = {"[Symbol.asyncIterator]", symbols_return_this};
  static const Method methods[] = {{"next", wrapper_method, DUK_VARARGS, 1, DUK_RESUME_NEXT},
                                   {"return", wrapper_method, DUK_VARARGS, 1, DUK_RESUME_RETURN},
                                   {"throw", wrapper_method, DUK_VARARGS, 1, DUK_RESUME_THROW},
                                   {0}};
  duk_push_object(ctx);
  iterator_async_prototype = engine_keep(ctx, -1);
  symbols_define_method(ctx, -1, SYMBOL_ASYNC_ITERATOR, &self);

  duk_push_bare_object(ctx);
  wrapper_prototype = engine_keep(ctx, -1);
  binding_define_methods(ctx, -1, methods);
  duk_pop_2(ctx);

  binding_define_helpers(ctx, (Method[]){{"§asyncIterator", get_async_iterator, 2}, {0}});
}
