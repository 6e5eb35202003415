// Promise as scripts see it: the constructor, then, catch, finally, resolve and reject.

#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/library/async/capability.h"
#include "engine/library/async/closure.h"
#include "engine/library/async/parts.h"
#include "engine/library/async/promise.h"
#include "engine/library/standard/symbols.h"

// The executor is no callback: it runs now, before `new Promise` returns.
static duk_ret_t construct_promise(duk_context *ctx) {
  if (!duk_is_constructor_call(ctx))
    return duk_type_error(ctx, "Promise constructor cannot be invoked without 'new'");
  if (!duk_is_callable(ctx, 0))
    return duk_type_error(ctx, "Promise resolver %s is not a function",
                          duk_push_description(ctx, 0));
  Promise *promise = promise_initialize(binding_construct(ctx, &promise_class));
  duk_dup(ctx, 0);
  duk_push_undefined(ctx);
  promise_call_with_resolving_functions(ctx, promise);
  return 1;
}

// With [promise on_fulfilled on_rejected] on top of the stack: adds the reaction, and pushes the
// promise for its result.
static void chain(duk_context *ctx, Promise *promise, const char *kind) {
  duk_idx_t base = duk_get_top(ctx) - 3;
  symbols_push_species(ctx, base, promise_intrinsics.constructor);
  capability_push(ctx, -1);
  duk_dup(ctx, base + 1);
  duk_dup(ctx, base + 2);
  duk_dup(ctx, -3);
  promise_add_reaction(ctx, promise, promise_run_handler, kind);
  capability_push_promise(ctx, -1);
}

static duk_ret_t promise_then(duk_context *ctx) {
  Promise *promise = binding_this(ctx, &promise_class);
  duk_push_this(ctx);
  duk_insert(ctx, 0);
  chain(ctx, promise, "then");
  return 1;
}

// `catch` and `finally` are calls of `then`, which a subclass may have replaced. If it is the usual
// one, they go straight to its work, so that the event stream can call them by their own names.
static duk_ret_t invoke_then(duk_context *ctx, const char *kind) {
  Promise *promise = duk_get_native(ctx, -3, &promise_class);
  duk_get_prop_literal(ctx, -3, "then");
  if (promise && duk_get_heapptr(ctx, -1) == promise_intrinsics.then) {
    duk_pop(ctx);
    chain(ctx, promise, kind);
  } else {
    duk_insert(ctx, -4);
    duk_call_method(ctx, 2);
  }
  return 1;
}

static duk_ret_t promise_catch(duk_context *ctx) {
  duk_push_this(ctx);
  duk_push_undefined(ctx);
  duk_dup(ctx, 0);
  return invoke_then(ctx, "catch");
}

// Pushes `this`, and returns it as a heap pointer.
static void *push_this_object(duk_context *ctx, const char *method) {
  duk_push_this(ctx);
  if (!duk_is_object(ctx, -1)) (void)duk_type_error(ctx, "%s called on non-object", method);
  return duk_get_heapptr(ctx, -1);
}

// p.finally(f) is p.then(value => Promise.resolve(f()).then(() => value), and likewise for a
// reason). Its handler returns a promise, which is why `finally` takes three turns.

typedef struct {
  duk_slot callback;
  duk_slot constructor;
} Finally;

static void visit_finally(void *native, duk_visitor *visitor) {
  Finally *finally = native;
  duk_visit_slot(visitor, &finally->callback);
  duk_visit_slot(visitor, &finally->constructor);
}

static const duk_native_class finally_class = {"finally", sizeof(Finally), visit_finally};

static duk_ret_t return_state(duk_context *ctx) {
  closure_push_state(ctx);
  return 1;
}

static duk_ret_t throw_state(duk_context *ctx) {
  closure_push_state(ctx);
  return duk_throw(ctx);
}

static duk_ret_t run_finally(duk_context *ctx, duk_c_function pass_on) {
  Finally *finally = closure_get_state(ctx, &finally_class);
  duk_slot_push(ctx, &finally->constructor);
  duk_slot_push(ctx, &finally->callback);
  duk_call(ctx, 0);
  capability_cast(ctx, duk_get_heapptr(ctx, -2));
  duk_push_literal(ctx, "then");
  closure_push(ctx, pass_on, 0, 0);
  duk_call_prop(ctx, -3, 1);
  return 1;
}

static duk_ret_t finally_fulfilled(duk_context *ctx) {
  return run_finally(ctx, return_state);
}

static duk_ret_t finally_rejected(duk_context *ctx) {
  return run_finally(ctx, throw_state);
}

static duk_ret_t promise_finally(duk_context *ctx) {
  enum { CALLBACK, SELF, CONSTRUCTOR, STATE };
  push_this_object(ctx, "Promise.prototype.finally");
  symbols_push_species(ctx, SELF, promise_intrinsics.constructor);
  Finally *finally = duk_push_native(ctx, &finally_class, NULL);
  duk_slot_set(ctx, &finally->callback, CALLBACK);
  duk_slot_set(ctx, &finally->constructor, CONSTRUCTOR);
  duk_dup(ctx, SELF);
  if (duk_is_callable(ctx, CALLBACK)) {
    closure_push(ctx, finally_fulfilled, 1, STATE);
    closure_push(ctx, finally_rejected, 1, STATE);
  } else {
    duk_dup(ctx, CALLBACK);
    duk_dup(ctx, CALLBACK);
  }
  return invoke_then(ctx, "finally");
}

static duk_ret_t promise_static_resolve(duk_context *ctx) {
  void *constructor = push_this_object(ctx, "PromiseResolve");
  duk_dup(ctx, 0);
  capability_cast(ctx, constructor);
  return 1;
}

static duk_ret_t promise_static_reject(duk_context *ctx) {
  push_this_object(ctx, "PromiseReject");
  capability_push(ctx, -1);
  duk_dup(ctx, 0);
  capability_reject(ctx, -2);
  capability_push_promise(ctx, -1);
  return 1;
}

// For util.inspect: [state, value].
static duk_ret_t promise_details(duk_context *ctx) {
  static const char *const states[] = {"pending", "fulfilled", "rejected"};
  Promise *promise = duk_get_native(ctx, 0, &promise_class);
  if (!promise) return 0;
  duk_push_string(ctx, states[promise->state]);
  duk_slot_push(ctx, &promise->value);
  duk_pack_array(ctx, 2);
  return 1;
}

void promise_install(duk_context *ctx) {
  static const Method constructor = {"Promise", construct_promise, 1, 1};
  static const Method methods[] = {{"then", promise_then, 2, 2},
                                   {"catch", promise_catch, 1, 1},
                                   {"finally", promise_finally, 1, 1},
                                   {0}};
  static const Method statics[] = {
      {"resolve", promise_static_resolve, 1, 1}, {"reject", promise_static_reject, 1, 1}, {0}};
  static const Method internal_methods[] = {{"promiseDetails", promise_details, 1}, {0}};

  duk_push_global_object(ctx);
  promise_intrinsics.prototype = binding_push_class(ctx, &constructor, methods);
  promise_intrinsics.constructor = engine_keep(ctx, -1);
  binding_define_methods(ctx, -1, statics);
  symbols_define_species(ctx, -1);
  binding_define_value(ctx, -2, "Promise");

  duk_push_heapptr(ctx, promise_intrinsics.prototype);
  symbols_define_tag(ctx, -1, "Promise");
  duk_get_prop_literal(ctx, -1, "then");
  promise_intrinsics.then = engine_keep(ctx, -1);

  engine_push_internals(ctx);
  binding_define_methods(ctx, -1, internal_methods);
  duk_pop_n(ctx, 4);
}
