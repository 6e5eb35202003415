// What a native addon includes: Node-API, written from its documentation.
// An addon that is built with this header loads in Node too. See docs/addons.md.
#pragma once

#include "js_native_api.h"
#include "node_api_types.h"

#ifdef _WIN32
#define NAPI_MODULE_EXPORT __declspec(dllexport)
#else
#define NAPI_MODULE_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __GNUC__
#define NAPI_NO_RETURN __attribute__((noreturn))
#else
#define NAPI_NO_RETURN
#endif

// Fills `exports`, or returns something to take its place.
typedef napi_value (*napi_addon_register_func)(napi_env env, napi_value exports);

// Starts the definition of such a function, under the name that `require` looks for.
#define NAPI_MODULE_INIT()                                                                 \
  EXTERN_C_START                                                                           \
  NAPI_MODULE_EXPORT int32_t node_api_module_get_api_version_v1(void) {                    \
    return NAPI_VERSION;                                                                   \
  }                                                                                        \
  NAPI_MODULE_EXPORT napi_value napi_register_module_v1(napi_env env, napi_value exports); \
  EXTERN_C_END                                                                             \
  napi_value napi_register_module_v1(napi_env env, napi_value exports)

// The same, for a function that is defined already. The name is not used.
#define NAPI_MODULE(name, initialize) \
  NAPI_MODULE_INIT() {                \
    return initialize(env, exports);  \
  }

// The older way: while the library is being loaded, it hands one of these to napi_module_register.
#define NAPI_MODULE_VERSION 1
typedef struct napi_module {
  int nm_version;
  unsigned nm_flags;
  const char *nm_filename;
  napi_addon_register_func nm_register_func;
  const char *nm_modname;
  void *nm_priv;
  void *reserved[4];
} napi_module;

struct uv_loop_s;

EXTERN_C_START

NAPI_EXTERN void napi_module_register(napi_module *module);

// ---- Buffers ----

NAPI_EXTERN napi_status napi_create_buffer(napi_env env, size_t size, void **data,
                                           napi_value *result);
NAPI_EXTERN napi_status napi_create_buffer_copy(napi_env env, size_t size, const void *bytes,
                                                void **data, napi_value *result);
NAPI_EXTERN napi_status napi_create_external_buffer(napi_env env, size_t size, void *data,
                                                    napi_finalize finalize, void *hint,
                                                    napi_value *result);
NAPI_EXTERN napi_status napi_is_buffer(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_get_buffer_info(napi_env env, napi_value value, void **data,
                                             size_t *size);

// ---- Work for the thread pool. `name` is a string, which `rondo trace` shows. ----

NAPI_EXTERN napi_status napi_create_async_work(napi_env env, napi_value resource, napi_value name,
                                               napi_async_execute_callback execute,
                                               napi_async_complete_callback complete, void *data,
                                               napi_async_work *result);
NAPI_EXTERN napi_status napi_queue_async_work(napi_env env, napi_async_work work);
NAPI_EXTERN napi_status napi_cancel_async_work(napi_env env, napi_async_work work);
NAPI_EXTERN napi_status napi_delete_async_work(napi_env env, napi_async_work work);

// ---- Calling JavaScript as the loop does ----

NAPI_EXTERN napi_status napi_async_init(napi_env env, napi_value resource, napi_value name,
                                        napi_async_context *result);
NAPI_EXTERN napi_status napi_async_destroy(napi_env env, napi_async_context context);
NAPI_EXTERN napi_status napi_make_callback(napi_env env, napi_async_context context,
                                           napi_value receiver, napi_value function, size_t argc,
                                           const napi_value *argv, napi_value *result);
NAPI_EXTERN napi_status napi_open_callback_scope(napi_env env, napi_value resource,
                                                 napi_async_context context,
                                                 napi_callback_scope *result);
NAPI_EXTERN napi_status napi_close_callback_scope(napi_env env, napi_callback_scope scope);

// ---- Thread-safe functions. Any thread may call those that take no `env`. ----

NAPI_EXTERN napi_status napi_create_threadsafe_function(
    napi_env env, napi_value callback, napi_value resource, napi_value name, size_t queue_limit,
    size_t thread_count, void *finalize_data, napi_finalize finalize, void *context,
    napi_threadsafe_function_call_js call_js, napi_threadsafe_function *result);
NAPI_EXTERN napi_status napi_ref_threadsafe_function(napi_env env,
                                                     napi_threadsafe_function function);
NAPI_EXTERN napi_status napi_unref_threadsafe_function(napi_env env,
                                                       napi_threadsafe_function function);
NAPI_EXTERN napi_status napi_get_threadsafe_function_context(napi_threadsafe_function function,
                                                             void **result);
NAPI_EXTERN napi_status napi_call_threadsafe_function(napi_threadsafe_function function, void *data,
                                                      napi_threadsafe_function_call_mode mode);
NAPI_EXTERN napi_status napi_acquire_threadsafe_function(napi_threadsafe_function function);
NAPI_EXTERN napi_status napi_release_threadsafe_function(
    napi_threadsafe_function function, napi_threadsafe_function_release_mode mode);

// ---- The process ----

NAPI_EXTERN napi_status napi_add_env_cleanup_hook(napi_env env, napi_cleanup_hook hook, void *data);
NAPI_EXTERN napi_status napi_remove_env_cleanup_hook(napi_env env, napi_cleanup_hook hook,
                                                     void *data);
NAPI_EXTERN napi_status napi_add_async_cleanup_hook(napi_env env, napi_async_cleanup_hook hook,
                                                    void *data,
                                                    napi_async_cleanup_hook_handle *result);
NAPI_EXTERN napi_status napi_remove_async_cleanup_hook(napi_async_cleanup_hook_handle handle);
NAPI_EXTERN napi_status napi_get_node_version(napi_env env, const napi_node_version **result);
NAPI_EXTERN napi_status napi_fatal_exception(napi_env env, napi_value error);
NAPI_EXTERN NAPI_NO_RETURN void napi_fatal_error(const char *location, size_t location_length,
                                                 const char *message, size_t message_length);
// Rondo's loop is not libuv's, so this throws.
NAPI_EXTERN napi_status napi_get_uv_event_loop(napi_env env, struct uv_loop_s **result);

#if NAPI_VERSION >= 9
NAPI_EXTERN napi_status node_api_get_module_file_name(napi_env env, const char **result);
#endif

EXTERN_C_END
