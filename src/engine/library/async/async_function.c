// An async function: a coroutine that starts at once, goes on whenever what it awaits has settled,
// and settles a promise when it ends.

#include "engine/library/async/coroutine.h"
#include "engine/library/async/function_kind.h"
#include "engine/library/async/parts.h"
#include "engine/library/async/promise.h"

typedef struct {
  Coroutine coroutine;
  duk_slot promise;
} AsyncCall;

static void visit_call(void *native, duk_visitor *visitor) {
  AsyncCall *call = native;
  coroutine_visit(&call->coroutine, visitor);
  duk_visit_slot(visitor, &call->promise);
}

static const duk_native_class call_class = {"async call", sizeof(AsyncCall), visit_call};

// Gives the body the value on top of the stack, and runs it to its next `await` or its end.
static void run_call(duk_context *ctx, AsyncCall *call, duk_resumption how) {
  Stop stop = coroutine_resume(ctx, &call->coroutine, how);
  if (stop == STOP_AWAITING) return;
  duk_slot_take(ctx, &call->promise);
  Promise *promise = duk_get_native(ctx, -1, &promise_class);
  duk_pull(ctx, -2);
  if (stop == STOP_THREW) {
    promise_reject(ctx, promise);
  } else {
    promise_resolve(ctx, promise);
  }
}

static void continue_after_await(duk_context *ctx, duk_idx_t base) {
  AsyncCall *call = duk_get_native(ctx, base + REACTION_TARGET, &call_class);
  bool was_rejected = promise_push_outcome(ctx, base);
  run_call(ctx, call, was_rejected ? DUK_RESUME_THROW : DUK_RESUME_NEXT);
}

// §async(body). Up to its first `await`, an async function is an ordinary call.
static duk_ret_t start_call(duk_context *ctx) {
  enum { BODY, PROMISE };
  promise_push(ctx);
  AsyncCall *call = duk_push_native(ctx, &call_class, NULL);
  duk_slot_set(ctx, &call->promise, PROMISE);
  duk_coroutine_create(ctx, &call->coroutine.frame, BODY);
  call->coroutine.on_awaited = continue_after_await;
  duk_push_undefined(ctx);
  run_call(ctx, call, DUK_RESUME_NEXT);
  duk_dup(ctx, PROMISE);
  return 1;
}

void async_function_install(duk_context *ctx) {
  function_kind_define(ctx, KIND_ASYNC, start_call);
}
