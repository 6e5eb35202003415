#include "builtins/addon/env.h"

#include <stdatomic.h>
#include <stdio.h>

#include "builtins/runtime.h"
#include "engine/embedded.h"

_Thread_local duk_context *addon_ctx;
bool addon_may_run_scripts = true;
Pin pending_exception;

static const char *const operation_names[] = {
    [OPERATION_SET] = "set",
    [OPERATION_DELETE] = "deleteProperty",
    [OPERATION_DEFINE] = "define",
    [OPERATION_GET_PROTOTYPE] = "getPrototypeOf",
    [OPERATION_FREEZE] = "freeze",
    [OPERATION_SEAL] = "seal",
    [OPERATION_LIST_KEYS] = "listKeys",
    [OPERATION_INSTANCE_OF] = "instanceOf",
    [OPERATION_MAKE_DATE] = "makeDate",
    [OPERATION_READ_DATE] = "readDate",
    [OPERATION_MAKE_ERROR] = "makeError",
    [OPERATION_MAKE_SYMBOL] = "makeSymbol",
    [OPERATION_FIND_SYMBOL] = "findSymbol",
    [OPERATION_MAKE_BUFFER] = "makeBuffer",
    [OPERATION_WARN_OF_LOST_EXCEPTION] = "warnOfLostException",
};

// Heap pointers to functions.
static void *operations[COUNT_OF(operation_names)];
static void *callback_runner;

// ---- The pending exception ----

void exception_set(duk_context *ctx) {
  pin_set(ctx, &pending_exception, -1);
  duk_pop(ctx);
}

void exception_take(duk_context *ctx) {
  duk_slot_push(ctx, &pending_exception.slot);
  pin_clear(ctx, &pending_exception);
}

// ---- Into an addon ----

Frame frame_enter(duk_context *ctx, napi_env env) {
  Frame frame = {addon_ctx, handles_enter(), innermost_callback_scope};
  addon_ctx = ctx;
  report(env, napi_ok);
  return frame;
}

void frame_leave(const Frame *frame, napi_value result) {
  duk_context *ctx = addon_ctx;
  handle_push(ctx, is_value(result) ? result : handle_at(HANDLE_UNDEFINED));
  while (innermost_callback_scope && innermost_callback_scope != frame->callback_scope)
    callback_scope_close_innermost(ctx);
  handles_leave(ctx, &frame->handles);
  addon_ctx = frame->ctx;
  if (!exception_is_pending()) return;
  exception_take(ctx);
  (void)duk_throw(ctx);
}

typedef struct {
  napi_env env;
  AddonCallback *run;
  void *data;
} Errand;

static duk_ret_t run_addon_callback(duk_context *ctx) {
  const Errand *errand = duk_get_pointer(ctx, 0);
  Frame frame = frame_enter(ctx, errand->env);
  errand->run(errand->env, errand->data);
  frame_leave(&frame, NULL);
  return 0;
}

void addon_call_back(napi_env env, EventId id, AddonCallback *run, void *data) {
  Errand errand = {env, run, data};
  duk_push_heapptr(engine.ctx, callback_runner);
  duk_push_undefined(engine.ctx);
  duk_push_pointer(engine.ctx, &errand);
  call_javascript(engine.ctx, id, 1);
}

// ---- Out of an addon ----

// Using `env` in the `execute` of async work is a common slip, and its status is seldom looked at.
// The destructors of C++ statics come here too, while the process ends, and do no harm.
napi_status addon_refuse_call(napi_env env, const char *function) {
  static atomic_flag has_warned = ATOMIC_FLAG_INIT;
  if (!env) return napi_invalid_arg;
  if (!runtime.is_exiting && addon_may_run_scripts && !atomic_flag_test_and_set(&has_warned)) {
    fprintf(stderr, "rondo: %s failed: only the loop's thread may use JavaScript values\n",
            function);
  }
  return napi_generic_failure;
}

napi_status addon_try(napi_env env, duk_safe_call_function run, void *data, int count) {
  if (duk_safe_call(addon_ctx, run, data, count, 1) == DUK_EXEC_SUCCESS)
    return report(env, napi_ok);
  exception_set(addon_ctx);
  return report(env, napi_pending_exception);
}

void addon_operate(duk_context *ctx, AddonOperation operation, int count) {
  duk_push_heapptr(ctx, operations[operation]);
  duk_insert(ctx, -count - 1);
  duk_call(ctx, count);
}

typedef struct {
  AddonOperation operation;
  int count;
} Attempt;

static duk_ret_t operate(duk_context *ctx, void *data) {
  const Attempt *attempt = data;
  addon_operate(ctx, attempt->operation, attempt->count);
  return 1;
}

napi_status addon_try_operation(napi_env env, AddonOperation operation, int count) {
  return addon_try(env, operate, &(Attempt){operation, count}, count);
}

void env_install(duk_context *ctx) {
  embedded_require(ctx, "builtins/addon/operations.js");
  for (size_t i = 0; i < COUNT_OF(operations); i++) {
    duk_get_prop_string(ctx, -1, operation_names[i]);
    operations[i] = engine_keep(ctx, -1);
    duk_pop(ctx);
  }
  duk_push_c_function(ctx, run_addon_callback, 1);
  callback_runner = engine_keep(ctx, -1);
  duk_pop_2(ctx);
}
