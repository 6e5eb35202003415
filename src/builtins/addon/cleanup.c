#include "builtins/addon/cleanup.h"

#include <stdlib.h>

#include "base/table.h"
#include "builtins/addon/addon.h"

static List cleanups = {{&cleanups.ends, &cleanups.ends}};

// How many asynchronous hooks have started and have yet to say that they are done.
static size_t unfinished_hooks;

void cleanup_add(Cleanup *cleanup, void (*run)(Cleanup *cleanup)) {
  cleanup->run = run;
  list_append(&cleanups, &cleanup->link);
}

void addon_clean_up(void) {
  addon_may_run_scripts = false;
  for (Link *link; (link = list_last(&cleanups));) {
    list_remove(link);
    Cleanup *cleanup = CONTAINER_OF(link, Cleanup, link);
    cleanup->run(cleanup);
    while (unfinished_hooks > 0 && work_complete_some()) continue;
  }
}

// ---- An addon's hooks ----

typedef struct CleanupHook {
  Cleanup cleanup;
  napi_env env;
  napi_cleanup_hook function;  // or else
  napi_async_cleanup_hook async_function;
  void *data;
  struct CleanupHook *same_data;  // the next in the table's chain
} CleanupHook;

// A hook that is not asynchronous is known by its function and its data. An addon may add one for
// each of its objects.
static Table hooks_by_data;

// Returns NULL if there is no such hook.
static CleanupHook *take_from_table(napi_cleanup_hook function, void *data) {
  CleanupHook *first = table_remove(&hooks_by_data, (uintptr_t)data);
  CleanupHook **place = &first;
  while (*place && (*place)->function != function) place = &(*place)->same_data;
  CleanupHook *hook = *place;
  if (hook) *place = hook->same_data;
  if (first) table_add(&hooks_by_data, (uintptr_t)data, first);
  return hook;
}

static void call_hook(napi_env env, void *data) {
  (void)env;
  CleanupHook *hook = data;
  if (hook->async_function) {
    unfinished_hooks++;
    hook->async_function(&hook->cleanup, hook->data);
  } else {
    take_from_table(hook->function, hook->data);
    hook->function(hook->data);
    free(hook);
  }
}

static void run_hook(Cleanup *cleanup) {
  CleanupHook *hook = CONTAINER_OF(cleanup, CleanupHook, cleanup);
  addon_call_back(hook->env, callback_create("addon cleanup hook"), call_hook, hook);
}

static CleanupHook *add_hook(CleanupHook model) {
  CleanupHook *hook = memory_allocate(sizeof *hook);
  *hook = model;
  cleanup_add(&hook->cleanup, run_hook);
  return hook;
}

static void remove_hook(CleanupHook *hook) {
  list_remove(&hook->cleanup.link);
  free(hook);
}

napi_status napi_add_env_cleanup_hook(napi_env env, napi_cleanup_hook hook, void *data) {
  BEGIN(hook);
  CleanupHook *added = add_hook((CleanupHook){.env = env, .function = hook, .data = data});
  added->same_data = table_remove(&hooks_by_data, (uintptr_t)data);
  table_add(&hooks_by_data, (uintptr_t)data, added);
  return napi_ok;
}

napi_status napi_remove_env_cleanup_hook(napi_env env, napi_cleanup_hook hook, void *data) {
  BEGIN(hook);
  CleanupHook *added = take_from_table(hook, data);
  if (added) remove_hook(added);
  return napi_ok;
}

napi_status napi_add_async_cleanup_hook(napi_env env, napi_async_cleanup_hook hook, void *data,
                                        napi_async_cleanup_hook_handle *result) {
  BEGIN(hook);
  CleanupHook *added = add_hook((CleanupHook){.env = env, .async_function = hook, .data = data});
  if (result) *result = &added->cleanup;
  return report(env, napi_ok);
}

// Withdraws a hook that has not started, or ends one that has.
napi_status napi_remove_async_cleanup_hook(napi_async_cleanup_hook_handle handle) {
  if (!handle) return napi_invalid_arg;
  if (!list_is_linked(&handle->link)) unfinished_hooks--;
  remove_hook(CONTAINER_OF(handle, CleanupHook, cleanup));
  return napi_ok;
}
