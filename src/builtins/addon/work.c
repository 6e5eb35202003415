// Async work: a job for the thread pool, whose two halves are an addon's.

#include <stdlib.h>

#include "builtins/addon/env.h"
#include "builtins/callback.h"
#include "builtins/runtime.h"
#include "loop/pool.h"
#include "loop/wait.h"

struct AddonWork {
  Job job;
  napi_env env;
  const char *kind;
  EventId callback_id;
  napi_async_execute_callback execute;
  napi_async_complete_callback complete;
  void *data;
  // The values of the call that queued it. An addon should hold a Buffer that its work reads,
  // but one that forgets gets by in Node, which seldom collects. Duktape would free it at once.
  Pin arguments;
  bool is_queued;
  bool is_deleted;  // while it was queued: it is freed when the pool gives it back
};

static size_t queued_count;

static void execute_work(Job *job) {
  napi_async_work work = CONTAINER_OF(job, struct AddonWork, job);
  work->execute(work->env, work->data);
}

// The addon may delete the work from here, or queue it again.
static void call_complete(napi_env env, void *data) {
  napi_async_work work = data;
  duk_slot_push(addon_ctx, &work->arguments.slot);
  duk_idx_t count = callback_unpack(addon_ctx);
  for (duk_idx_t i = -count; i < 0; i++) handle_add(addon_ctx, i);  // they last for this call too
  duk_pop_n(addon_ctx, count);
  pin_clear(addon_ctx, &work->arguments);
  work->complete(env, work->job.was_cancelled ? napi_cancelled : napi_ok, work->data);
}

static void complete_work(Job *job) {
  napi_async_work work = CONTAINER_OF(job, struct AddonWork, job);
  work->is_queued = false;
  queued_count--;
  if (work->complete && !work->is_deleted) {
    addon_call_back(work->env, work->callback_id, call_complete, work);
    return;
  }
  callback_drop(work->callback_id);
  pin_clear(engine.ctx, &work->arguments);
  if (work->is_deleted) free(work);
}

napi_status napi_create_async_work(napi_env env, napi_value resource, napi_value name,
                                   napi_async_execute_callback execute,
                                   napi_async_complete_callback complete, void *data,
                                   napi_async_work *result) {
  (void)resource;
  BEGIN(execute && result);
  const char *kind = NULL;
  TRY(addon_kind_named(env, name, &kind));
  *result = memory_allocate(sizeof **result);
  **result = (struct AddonWork){
      .env = env, .kind = kind, .execute = execute, .complete = complete, .data = data};
  return report(env, napi_ok);
}

napi_status napi_queue_async_work(napi_env env, napi_async_work work) {
  BEGIN(work);
  REQUIRE(!work->is_queued, napi_generic_failure);
  work->is_queued = true;
  queued_count++;
  work->callback_id = work->complete ? callback_create(work->kind) : 0;
  pool_submit(&runtime.loop, &work->job, work->kind, execute_work, complete_work);
  handles_push_first(addon_ctx);
  pin_set(addon_ctx, &work->arguments, -1);
  return addon_give(env, NULL);
}

napi_status napi_cancel_async_work(napi_env env, napi_async_work work) {
  BEGIN(work);
  REQUIRE(work->is_queued && pool_cancel(&work->job) == 0, napi_generic_failure);
  return report(env, napi_ok);
}

napi_status napi_delete_async_work(napi_env env, napi_async_work work) {
  BEGIN(work);
  work->is_deleted = true;
  if (!work->is_queued) free(work);
  return report(env, napi_ok);
}

// The program is over, so whatever else has finished is not told.
bool work_complete_some(void) {
  if (queued_count == 0) return false;
  List finished;
  wait_on_system(&runtime.loop, WAIT_FOREVER, &finished);
  for (Link *link; (link = list_take_first(&finished));) {
    Request *request = CONTAINER_OF(link, Request, link);
    const Job *job = pool_job_of(request);
    if (job && job->done == complete_work) request->finish(request);
  }
  return true;
}
