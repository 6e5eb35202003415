#include "builtins/addon/cleanup.h"

#include <stdlib.h>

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

typedef struct {
  Cleanup cleanup;
  napi_env env;
  napi_cleanup_hook function;  // or else
  napi_async_cleanup_hook async_function;
  void *data;
} CleanupHook;

static void call_hook(napi_env env, void *data) {
  (void)env;
  CleanupHook *hook = data;
  if (hook->async_function) {
    unfinished_hooks++;
    hook->async_function(&hook->cleanup, hook->data);
  } else {
    hook->function(hook->data);
    free(hook);
  }
}

static void run_hook(Cleanup *cleanup) {
  CleanupHook *hook = CONTAINER_OF(cleanup, CleanupHook, cleanup);
  addon_call_back(hook->env, callback_create("addon cleanup hook"), call_hook, hook);
}

static Cleanup *add_hook(CleanupHook model) {
  CleanupHook *hook = memory_allocate(sizeof *hook);
  *hook = model;
  cleanup_add(&hook->cleanup, run_hook);
  return &hook->cleanup;
}

static void remove_hook(Cleanup *cleanup) {
  list_remove(&cleanup->link);
  free(CONTAINER_OF(cleanup, CleanupHook, cleanup));
}

napi_status napi_add_env_cleanup_hook(napi_env env, napi_cleanup_hook hook, void *data) {
  BEGIN(hook);
  add_hook((CleanupHook){.env = env, .function = hook, .data = data});
  return napi_ok;
}

napi_status napi_remove_env_cleanup_hook(napi_env env, napi_cleanup_hook hook, void *data) {
  BEGIN(hook);
  for (Link *link = cleanups.ends.previous; link != &cleanups.ends; link = link->previous) {
    Cleanup *cleanup = CONTAINER_OF(link, Cleanup, link);
    if (cleanup->run != run_hook) continue;
    const CleanupHook *added = CONTAINER_OF(cleanup, CleanupHook, cleanup);
    if (added->function != hook || added->data != data) continue;
    remove_hook(cleanup);
    break;
  }
  return napi_ok;
}

napi_status napi_add_async_cleanup_hook(napi_env env, napi_async_cleanup_hook hook, void *data,
                                        napi_async_cleanup_hook_handle *result) {
  BEGIN(hook);
  Cleanup *cleanup = add_hook((CleanupHook){.env = env, .async_function = hook, .data = data});
  if (result) *result = cleanup;
  return report(env, napi_ok);
}

// Withdraws a hook that has not started, or ends one that has.
napi_status napi_remove_async_cleanup_hook(napi_async_cleanup_hook_handle handle) {
  if (!handle) return napi_invalid_arg;
  if (!list_is_linked(&handle->link)) unfinished_hooks--;
  remove_hook(handle);
  return napi_ok;
}
