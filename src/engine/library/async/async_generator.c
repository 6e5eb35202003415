// An async generator: a coroutine that both yields and awaits.
//
// A script may call next, throw or return while the body is still awaiting. So each call is a
// request that gets a promise at once and waits in line, and the body serves one at a time.

#include <stdlib.h>

#include "engine/library/async/coroutine.h"
#include "engine/library/async/function_kind.h"
#include "engine/library/async/iterator.h"
#include "engine/library/async/parts.h"
#include "engine/library/async/promise.h"
#include "engine/library/standard/iteration.h"

typedef struct {
  Link link;
  duk_resumption how;
  duk_slot value;
  duk_slot promise;
} Request;

typedef struct {
  Coroutine coroutine;
  Delegation delegation;
  List requests;  // the first is being served
  duk_resumption after_await;
} AsyncGenerator;

static void visit_generator(void *native, duk_visitor *visitor) {
  AsyncGenerator *generator = native;
  coroutine_visit(&generator->coroutine, visitor);
  LIST_FOR_EACH (link, &generator->requests) {
    Request *request = CONTAINER_OF(link, Request, link);
    duk_visit_slot(visitor, &request->value);
    duk_visit_slot(visitor, &request->promise);
  }
}

static void release_generator(void *native) {
  AsyncGenerator *generator = native;
  for (Link *link; (link = list_take_first(&generator->requests));)
    free(CONTAINER_OF(link, Request, link));
}

static const duk_native_class generator_class = {"AsyncGenerator", sizeof(AsyncGenerator),
                                                 visit_generator, release_generator};

static Request *first_request(AsyncGenerator *generator) {
  return CONTAINER_OF(list_first(&generator->requests), Request, link);
}

static duk_ret_t await_value(duk_context *ctx, void *generator) {
  coroutine_await(ctx, generator);
  return 1;
}

// Starts on the first request, and pushes one value as coroutine_resume does.
static Stop begin_request(duk_context *ctx, AsyncGenerator *generator) {
  Request *request = first_request(generator);
  duk_slot_take(ctx, &request->value);
  if (request->how != DUK_RESUME_RETURN)
    return coroutine_resume(ctx, &generator->coroutine, request->how);

  // The value to return is awaited before the body hears of it.
  if (duk_safe_call(ctx, await_value, generator, 1, 1) != DUK_EXEC_SUCCESS)
    return coroutine_resume(ctx, &generator->coroutine, DUK_RESUME_THROW);
  generator->after_await = DUK_RESUME_RETURN;
  return STOP_AWAITING;
}

// Pops the value with which the body stopped, and answers the first request with it.
static void finish_request(duk_context *ctx, AsyncGenerator *generator, Stop stop) {
  duk_slot_take(ctx, &first_request(generator)->promise);
  Promise *promise = duk_get_native(ctx, -1, &promise_class);
  duk_pull(ctx, -2);
  if (stop == STOP_THREW) {
    promise_reject(ctx, promise);
  } else {
    iteration_push_result(ctx, stop == STOP_RETURNED);
    promise_resolve(ctx, promise);
  }
  duk_pop(ctx);
  free(CONTAINER_OF(list_take_first(&generator->requests), Request, link));
}

// Goes on from a stop of the body until it awaits or no request is left.
static void serve_requests(duk_context *ctx, AsyncGenerator *generator, Stop stop) {
  for (; stop != STOP_AWAITING; stop = begin_request(ctx, generator)) {
    finish_request(ctx, generator, stop);
    if (list_is_empty(&generator->requests)) return;
  }
}

static void continue_after_await(duk_context *ctx, duk_idx_t base) {
  AsyncGenerator *generator = duk_get_native(ctx, base + REACTION_TARGET, &generator_class);
  duk_resumption how = promise_push_outcome(ctx, base) ? DUK_RESUME_THROW : generator->after_await;
  generator->after_await = DUK_RESUME_NEXT;
  serve_requests(ctx, generator, coroutine_resume(ctx, &generator->coroutine, how));
}

static duk_ret_t check_this(duk_context *ctx, void *unused) {
  (void)unused;
  binding_this(ctx, &generator_class);
  return 0;
}

// next, throw and return. Even a wrong `this` is a rejection, and not an exception.
static duk_ret_t add_request(duk_context *ctx) {
  enum { VALUE, PROMISE };
  Promise *promise = promise_push(ctx);
  AsyncGenerator *generator = duk_get_native_this(ctx, &generator_class);
  if (!generator) {
    duk_safe_call(ctx, check_this, NULL, 0, 1);
    promise_reject(ctx, promise);
    return 1;
  }
  bool is_idle = list_is_empty(&generator->requests);
  Request *request = memory_allocate(sizeof(Request));
  *request = (Request){.how = duk_get_current_magic(ctx)};
  list_append(&generator->requests, &request->link);
  duk_slot_set(ctx, &request->value, VALUE);
  duk_slot_set(ctx, &request->promise, PROMISE);
  if (is_idle) serve_requests(ctx, generator, begin_request(ctx, generator));
  duk_dup(ctx, PROMISE);
  return 1;
}

// §asyncGenerator(body)
static duk_ret_t create_generator(duk_context *ctx) {
  AsyncGenerator *generator =
      function_kind_push_generator(ctx, KIND_ASYNC_GENERATOR, &generator_class);
  list_init(&generator->requests);
  generator->coroutine.delegation = &generator->delegation;
  generator->coroutine.on_awaited = continue_after_await;
  duk_coroutine_create(ctx, &generator->coroutine.frame, 0);
  return 1;
}

void async_generator_install(duk_context *ctx) {
  function_kind_define(ctx, KIND_ASYNC_GENERATOR, create_generator);
  function_kind_define_generators(ctx, KIND_ASYNC_GENERATOR, iterator_async_prototype, add_request);
}
