#include "engine/library/async/coroutine.h"

#include "engine/binding.h"
#include "engine/library/async/capability.h"
#include "engine/library/async/parts.h"
#include "engine/library/async/promise.h"

// The innermost coroutine whose body is running.
static Coroutine *running;

void coroutine_visit(Coroutine *coroutine, duk_visitor *visitor) {
  duk_visit_slot(visitor, &coroutine->frame);
  if (coroutine->delegation) delegation_visit(coroutine->delegation, visitor);
}

static Stop run_empty_body(duk_context *ctx, duk_resumption how) {
  if (how == DUK_RESUME_NEXT) duk_to_undefined(ctx, -1);
  return how == DUK_RESUME_THROW ? STOP_THREW : STOP_RETURNED;
}

static Stop run_body(duk_context *ctx, Coroutine *coroutine, duk_resumption how) {
  if (duk_slot_is_undefined(&coroutine->frame)) return run_empty_body(ctx, how);
  Coroutine *resumer = running;
  running = coroutine;
  bool threw = duk_coroutine_resume(ctx, &coroutine->frame, how) != DUK_EXEC_SUCCESS;
  running = resumer;
  if (threw) return STOP_THREW;
  return duk_slot_is_undefined(&coroutine->frame) ? STOP_RETURNED : coroutine->stop;
}

Stop coroutine_resume(duk_context *ctx, Coroutine *coroutine, duk_resumption how) {
  for (;; how = DUK_RESUME_NEXT) {
    if (delegation_is_active(coroutine->delegation) && delegation_step(ctx, coroutine, &how))
      return coroutine->stop;
    Stop stop = run_body(ctx, coroutine, how);
    if (stop != STOP_DELEGATING) return stop;
  }
}

// `await x` is Promise.resolve(x).then(go on), with no new promise for a result. So it takes one
// turn for a plain value or a settled promise, and it never skips that turn.
void coroutine_await(duk_context *ctx, Coroutine *coroutine) {
  capability_cast(ctx, promise_intrinsics.constructor);
  Promise *promise = duk_get_native(ctx, -1, &promise_class);
  duk_push_undefined(ctx);
  duk_push_undefined(ctx);
  duk_push_native_owner(ctx, coroutine);
  promise_add_reaction(ctx, promise, coroutine->on_awaited, "await");
}

// §yield, §delegate and §await, whose magic is the reason to stop. The body is still on the
// stack, so an error is thrown at its line, and the event stream learns the line of an `await`.
static duk_ret_t suspend(duk_context *ctx) {
  Stop stop = duk_get_current_magic(ctx);
  bool is_allowed = duk_coroutine_can_suspend(ctx) &&
                    (stop == STOP_AWAITING ? !!running->on_awaited : !!running->delegation);
  if (!is_allowed) return duk_syntax_error(ctx, "yield or await outside its function");
  if (stop == STOP_AWAITING) coroutine_await(ctx, running);
  if (stop == STOP_DELEGATING) delegation_start(ctx, running);
  running->stop = stop;
  duk_coroutine_suspend(ctx);
  return stop == STOP_YIELDED ? 1 : 0;
}

void coroutine_install(duk_context *ctx) {
  static const Method intrinsics[] = {{"§yield", suspend, 1, 1, STOP_YIELDED},
                                      {"§delegate", suspend, 1, 1, STOP_DELEGATING},
                                      {"§await", suspend, 1, 1, STOP_AWAITING},
                                      {0}};
  binding_define_helpers(ctx, intrinsics);
}
