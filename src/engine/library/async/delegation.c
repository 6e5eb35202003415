#include "engine/library/async/delegation.h"

#include "engine/library/async/coroutine.h"
#include "engine/library/async/iterator.h"
#include "engine/library/standard/iteration.h"

typedef struct {
  Coroutine *coroutine;
  duk_resumption how;
  bool goes_on;
} Step;

void delegation_visit(Delegation *delegation, duk_visitor *visitor) {
  duk_visit_slot(visitor, &delegation->iterator);
  duk_visit_slot(visitor, &delegation->next);
}

void delegation_start(duk_context *ctx, Coroutine *coroutine) {
  if (coroutine->on_awaited) {
    iterator_push_async(ctx, -1, "");
  } else {
    iterator_push_sync(ctx, -1);
  }
  duk_get_prop_literal(ctx, -1, "next");
  duk_slot_set(ctx, &coroutine->delegation->iterator, -2);
  duk_slot_set(ctx, &coroutine->delegation->next, -1);
}

static void throw_missing_throw(duk_context *ctx) {
  (void)duk_type_error(ctx, "The iterator does not provide a 'throw' method");
}

// Passes the value on top of the stack to the iterator, and leaves its reply there.
static Reply send(duk_context *ctx, Delegation *delegation, duk_resumption how) {
  if (iterator_send(ctx, &delegation->iterator, &delegation->next, how, 1))
    return how == DUK_RESUME_RETURN ? REPLY_RETURN_RESULT : REPLY_RESULT;
  if (how == DUK_RESUME_RETURN) return REPLY_RETURN_VALUE;
  if (!iterator_send(ctx, &delegation->iterator, NULL, DUK_RESUME_RETURN, 0))
    throw_missing_throw(ctx);
  return REPLY_CLOSED;
}

static void receive(duk_context *ctx, Step *step, Reply reply) {
  step->how = reply == REPLY_RESULT ? DUK_RESUME_NEXT : DUK_RESUME_RETURN;
  if (reply == REPLY_RETURN_VALUE) return;
  iteration_require_result(ctx);
  if (reply == REPLY_CLOSED) throw_missing_throw(ctx);
  bool is_done = iterator_is_done(ctx);
  bool is_forwarded = !is_done && !step->coroutine->on_awaited;
  if (!is_forwarded) duk_get_prop_literal(ctx, -1, "value");
  step->coroutine->stop = is_forwarded ? STOP_FORWARDED : STOP_YIELDED;
  step->goes_on = !is_done;
}

static duk_ret_t take_step(duk_context *ctx, void *data) {
  Step *step = data;
  Coroutine *coroutine = step->coroutine;
  Delegation *delegation = coroutine->delegation;
  Reply awaited = delegation->awaited;
  delegation->awaited = REPLY_NONE;

  if (!coroutine->on_awaited) {
    receive(ctx, step, send(ctx, delegation, step->how));
  } else if (awaited == REPLY_NONE) {
    Reply reply = send(ctx, delegation, step->how);
    coroutine_await(ctx, coroutine);
    delegation->awaited = reply;
    coroutine->stop = STOP_AWAITING;
    step->goes_on = true;
  } else if (step->how != DUK_RESUME_THROW) {
    receive(ctx, step, awaited);
  }
  return 1;
}

bool delegation_step(duk_context *ctx, Coroutine *coroutine, duk_resumption *how) {
  Step step = {coroutine, *how};
  bool threw = duk_safe_call(ctx, take_step, &step, 1, 1) != DUK_EXEC_SUCCESS;
  if (step.goes_on) return true;
  duk_slot_clear(ctx, &coroutine->delegation->iterator);
  duk_slot_clear(ctx, &coroutine->delegation->next);
  *how = threw ? DUK_RESUME_THROW : step.how;
  return false;
}
