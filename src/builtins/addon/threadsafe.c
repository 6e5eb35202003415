// Thread-safe functions: a queue that any thread may add to, and that the poll phase empties.
//
// To the loop one is a handle, which holds it open until the last thread has let go or one has
// aborted. The struct is freed when the handle has closed and no thread is counted any more.

#include <stdlib.h>

#include "builtins/addon/cleanup.h"
#include "builtins/runtime.h"
#include "loop/handle.h"
#include "loop/platform.h"

// A thread that calls without pause may not keep the loop in poll.
enum { MOST_CALLS_IN_ONE_POLL = 1000 };

typedef struct {
  Link link;
  void *data;
} Message;

typedef struct AddonThreadsafe {
  Handle handle;
  Request wake;
  Cleanup cleanup;
  napi_env env;
  EventId callback_id;
  Pin callback;
  napi_threadsafe_function_call_js call_js;
  void *context;
  napi_finalize finalize;
  void *finalize_data;
  size_t queue_limit;  // 0 for none
  void *delivered;     // the data of the call in progress

  Mutex mutex;  // guards all that follows
  Condition has_room;
  List queue;
  size_t queue_length;
  size_t thread_count;
  bool is_awake;  // `wake` has been posted, or the loop is emptying the queue
  bool is_closing;
  bool is_closed;
} Threadsafe;

// These two are called with the mutex held.

static void wake_loop(Threadsafe *function) {
  if (function->is_awake) return;
  function->is_awake = true;
  loop_post(&runtime.loop, &function->wake);
}

static void begin_closing(Threadsafe *function) {
  function->is_closing = true;
  condition_broadcast(&function->has_room);
}

static void unlock_and_free_if_unused(Threadsafe *function) {
  bool is_unused = function->is_closed && function->thread_count == 0;
  mutex_unlock(&function->mutex);
  if (!is_unused) return;
  condition_destroy(&function->has_room);
  mutex_destroy(&function->mutex);
  free(function);
}

// ---- On the loop's thread ----

static bool take_message(Threadsafe *function, void **data) {
  Link *link = list_take_first(&function->queue);
  if (!link) return false;
  Message *message = CONTAINER_OF(link, Message, link);
  *data = message->data;
  free(message);
  function->queue_length--;
  if (function->queue_limit > 0) condition_signal(&function->has_room);
  return true;
}

// Node 20 only warns of an exception here, unless the addon was built for a later Node-API.
static void forgive_exception(napi_env env) {
  if (!exception_is_pending() || env->version == NAPI_VERSION_EXPERIMENTAL) return;
  exception_take(addon_ctx);
  if (addon_try_operation(env, OPERATION_WARN_OF_LOST_EXCEPTION, 1) == napi_ok) duk_pop(addon_ctx);
}

static void deliver(napi_env env, void *data) {
  Threadsafe *function = data;
  napi_value callback = NULL;
  duk_slot_push(addon_ctx, &function->callback.slot);
  addon_give(env, duk_is_undefined(addon_ctx, -1) ? NULL : &callback);
  if (function->call_js) {
    function->call_js(env, callback, function->context, function->delivered);
  } else {
    napi_call_function(env, handle_at(HANDLE_UNDEFINED), callback, 0, NULL, NULL);
  }
  forgive_exception(env);
}

// Once it is closing no thread adds to the queue, which therefore needs no lock.
static void finalize(napi_env env, void *data) {
  Threadsafe *function = data;
  if (function->finalize) function->finalize(env, function->finalize_data, function->context);
  for (void *unsent; take_message(function, &unsent);) {
    if (function->call_js) function->call_js(NULL, NULL, function->context, unsent);
  }
  forgive_exception(env);
}

static void finish(Threadsafe *function) {
  list_remove(&function->cleanup.link);
  addon_call_back(function->env, function->finalize ? function->callback_id : 0, finalize,
                  function);
  callback_drop(function->callback_id);
  pin_clear(engine.ctx, &function->callback);
}

static void on_closed(Handle *handle) {
  Threadsafe *function = CONTAINER_OF(handle, Threadsafe, handle);
  finish(function);
  mutex_lock(&function->mutex);
  function->is_closed = true;
  unlock_and_free_if_unused(function);
}

// The program has ended first. The struct stays, for threads that still have it.
static void on_cleanup(Cleanup *cleanup) {
  Threadsafe *function = CONTAINER_OF(cleanup, Threadsafe, cleanup);
  mutex_lock(&function->mutex);
  begin_closing(function);
  mutex_unlock(&function->mutex);
  finish(function);
}

static void on_woken(Request *request) {
  Threadsafe *function = CONTAINER_OF(request, Threadsafe, wake);
  mutex_lock(&function->mutex);
  for (int calls = 0; calls < MOST_CALLS_IN_ONE_POLL; calls++) {
    if (function->is_closing || !take_message(function, &function->delivered)) break;
    mutex_unlock(&function->mutex);
    addon_call_back(function->env, function->callback_id, deliver, function);
    mutex_lock(&function->mutex);
  }
  if (function->queue_length == 0 && function->thread_count == 0) begin_closing(function);
  bool is_closing = function->is_closing;
  if (!is_closing) {  // else it stays awake, so that nobody posts to a closed handle
    function->is_awake = false;
    if (function->queue_length > 0) wake_loop(function);
  }
  mutex_unlock(&function->mutex);
  if (is_closing) handle_close(&function->handle, on_closed);
}

static void stop(Handle *handle) {
  handle_set_active(handle, false);
}

napi_status napi_create_threadsafe_function(napi_env env, napi_value callback, napi_value resource,
                                            napi_value name, size_t queue_limit,
                                            size_t thread_count, void *finalize_data,
                                            napi_finalize finalize, void *context,
                                            napi_threadsafe_function_call_js call_js,
                                            napi_threadsafe_function *result) {
  static const HandleType type = {stop};
  (void)resource;
  BEGIN(thread_count > 0 && result);
  REQUIRE(callback ? is_value(callback) && handle_type(callback) == napi_function : call_js != NULL,
          napi_invalid_arg);
  const char *kind = NULL;
  TRY(addon_kind_named(env, name, &kind));

  Threadsafe *function = *result = memory_allocate(sizeof *function);
  *function = (Threadsafe){
      .wake.finish = on_woken,
      .env = env,
      .callback_id = callback_create_repeating(kind),
      .call_js = call_js,
      .context = context,
      .finalize = finalize,
      .finalize_data = finalize_data,
      .queue_limit = queue_limit,
      .thread_count = thread_count,
  };
  mutex_init(&function->mutex);
  condition_init(&function->has_room);
  list_init(&function->queue);
  handle_init(&function->handle, &runtime.loop, &type, "thread-safe function");
  handle_set_active(&function->handle, true);
  cleanup_add(&function->cleanup, on_cleanup);
  handle_push(addon_ctx, callback ? callback : handle_at(HANDLE_UNDEFINED));
  pin_set(addon_ctx, &function->callback, -1);
  return addon_give(env, NULL);
}

napi_status napi_ref_threadsafe_function(napi_env env, napi_threadsafe_function function) {
  BEGIN(function);
  handle_ref(&function->handle);
  return napi_ok;
}

napi_status napi_unref_threadsafe_function(napi_env env, napi_threadsafe_function function) {
  BEGIN(function);
  handle_unref(&function->handle);
  return napi_ok;
}

// ---- On any thread ----

napi_status napi_get_threadsafe_function_context(napi_threadsafe_function function, void **result) {
  if (!function || !result) return napi_invalid_arg;
  *result = function->context;
  return napi_ok;
}

static bool is_full(const Threadsafe *function) {
  return function->queue_limit > 0 && function->queue_length >= function->queue_limit &&
         !function->is_closing;
}

static napi_status add_message(Threadsafe *function, void *data, bool may_wait) {
  if (is_full(function) && !may_wait) return napi_queue_full;
  // The loop's thread would wait for itself, so it goes over the limit. On a virtual clock that is
  // also where async work runs.
  while (is_full(function) && !engine_owns_this_thread())
    condition_wait(&function->has_room, &function->mutex);
  if (function->is_closing) {
    if (function->thread_count == 0) return napi_invalid_arg;
    function->thread_count--;  // a thread that is told this may not use the function again
    return napi_closing;
  }
  Message *message = memory_allocate(sizeof *message);
  message->data = data;
  list_append(&function->queue, &message->link);
  function->queue_length++;
  wake_loop(function);
  return napi_ok;
}

napi_status napi_call_threadsafe_function(napi_threadsafe_function function, void *data,
                                          napi_threadsafe_function_call_mode mode) {
  if (!function) return napi_invalid_arg;
  mutex_lock(&function->mutex);
  napi_status status = add_message(function, data, mode == napi_tsfn_blocking);
  unlock_and_free_if_unused(function);
  return status;
}

napi_status napi_acquire_threadsafe_function(napi_threadsafe_function function) {
  if (!function) return napi_invalid_arg;
  mutex_lock(&function->mutex);
  bool is_closing = function->is_closing;
  if (!is_closing) function->thread_count++;
  mutex_unlock(&function->mutex);
  return is_closing ? napi_closing : napi_ok;
}

napi_status napi_release_threadsafe_function(napi_threadsafe_function function,
                                             napi_threadsafe_function_release_mode mode) {
  if (!function) return napi_invalid_arg;
  mutex_lock(&function->mutex);
  bool was_held = function->thread_count > 0;
  if (was_held) function->thread_count--;
  if (was_held && !function->is_closing &&
      (function->thread_count == 0 || mode == napi_tsfn_abort)) {
    if (mode == napi_tsfn_abort) begin_closing(function);
    wake_loop(function);
  }
  unlock_and_free_if_unused(function);
  return was_held ? napi_ok : napi_invalid_arg;
}
