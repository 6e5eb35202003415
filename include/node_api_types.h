// The types of Node-API that concern the runtime, written from its documentation.
#pragma once

#include "js_native_api_types.h"

typedef struct AddonWork *napi_async_work;
typedef struct AddonContext *napi_async_context;
typedef struct AddonCallbackScope *napi_callback_scope;
typedef struct AddonThreadsafe *napi_threadsafe_function;
typedef struct AddonCleanup *napi_async_cleanup_hook_handle;

// `execute` runs on a thread of the pool, and may not use `env`. `complete` runs on the loop's.
typedef void (*napi_async_execute_callback)(napi_env env, void *data);
typedef void (*napi_async_complete_callback)(napi_env env, napi_status status, void *data);

typedef enum { napi_tsfn_release, napi_tsfn_abort } napi_threadsafe_function_release_mode;
typedef enum { napi_tsfn_nonblocking, napi_tsfn_blocking } napi_threadsafe_function_call_mode;

// Runs on the loop's thread. If `env` is NULL the function has closed: only free `data`.
typedef void (*napi_threadsafe_function_call_js)(napi_env env, napi_value js_callback,
                                                 void *context, void *data);

typedef void (*napi_cleanup_hook)(void *data);
typedef void (*napi_async_cleanup_hook)(napi_async_cleanup_hook_handle handle, void *data);

typedef struct {
  uint32_t major;
  uint32_t minor;
  uint32_t patch;
  const char *release;
} napi_node_version;
