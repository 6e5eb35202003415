// What the functions of Node-API share: how a call enters an addon, and how one comes out of it.
//
// Duktape throws by longjmp, which must never pass over an addon's frames: it may hold a lock, or
// be C++ or Rust. So whatever may throw runs under addon_try, which makes the exception pending.
// It is thrown for real by frame_leave, when the addon has returned.
//
// Every function of Node-API leaves Duktape's stack as it found it.
#pragma once

#include "builtins/addon/api.h"
#include "builtins/addon/handles.h"
#include "engine/door.h"

// One loading of one addon: a napi_env.
struct Addon {
  napi_extended_error_info last_error;
  int32_t version;  // of Node-API, that the addon was built for
  char *file_url;
  List references;  // those with a finalizer, the oldest first
  napi_ref instance_data;
};

// Where the running addon was called from. It is NULL on other threads, and between calls.
extern _Thread_local duk_context *addon_ctx;

// False once the addons are being cleaned up.
extern bool addon_may_run_scripts;

// ---- Into an addon ----

// What a call into an addon puts back when it is over.
typedef struct {
  duk_context *ctx;
  HandleMark handles;
  napi_callback_scope callback_scope;
} Frame;

Frame frame_enter(duk_context *ctx, napi_env env);

// Lets go of the frame's values. Then it throws the pending exception, or pushes `result`.
void frame_leave(const Frame *frame, napi_value result);

// Calls `run` in a frame, through the door: for what the loop has to tell an addon.
typedef void AddonCallback(napi_env env, void *data);
void addon_call_back(napi_env env, EventId id, AddonCallback *run, void *data);

// ---- Out of an addon ----

// Notes the status for napi_get_last_error_info, and returns it.
static inline napi_status report(napi_env env, napi_status status) {
  return env->last_error.error_code = status;
}

// These return from the function that they stand in, whose first parameter is `env`.
#define REQUIRE(condition, status)                \
  do {                                            \
    if (!(condition)) return report(env, status); \
  } while (0)

#define TRY(call)                           \
  do {                                      \
    napi_status failure = (call);           \
    if (failure != napi_ok) return failure; \
  } while (0)

// A function begins with one of these, given whether its arguments are all there. One that may run
// a script, or throw, refuses while an exception is pending.
#define BEGIN(has_arguments)                                         \
  do {                                                               \
    if (!env || !addon_ctx) return addon_refuse_call(env, __func__); \
    REQUIRE(has_arguments, napi_invalid_arg);                        \
  } while (0)

#define BEGIN_SCRIPT(has_arguments)                                                    \
  do {                                                                                 \
    BEGIN(true);                                                                       \
    REQUIRE(!exception_is_pending() && addon_may_run_scripts, napi_pending_exception); \
    REQUIRE(has_arguments, napi_invalid_arg);                                          \
  } while (0)

napi_status addon_refuse_call(napi_env env, const char *function);

// Pops the top of the stack into `*result`, or drops it if that is NULL. Reports success.
static inline napi_status addon_give(napi_env env, napi_value *result) {
  if (result) *result = handle_add(addon_ctx, -1);
  duk_pop(addon_ctx);
  return report(env, napi_ok);
}

// Runs `run` on the top `count` values, and replaces them with the one that it returns. If it
// throws, they are dropped and the status is napi_pending_exception.
napi_status addon_try(napi_env env, duk_safe_call_function run, void *data, int count);

// The functions of operations.js, and those that it took from the language.
typedef enum {
  OPERATION_SET,
  OPERATION_DELETE,
  OPERATION_DEFINE,
  OPERATION_GET_PROTOTYPE,
  OPERATION_FREEZE,
  OPERATION_SEAL,
  OPERATION_LIST_KEYS,
  OPERATION_INSTANCE_OF,
  OPERATION_MAKE_DATE,
  OPERATION_READ_DATE,
  OPERATION_MAKE_ERROR,
  OPERATION_MAKE_SYMBOL,
  OPERATION_FIND_SYMBOL,
  OPERATION_MAKE_BUFFER,
  OPERATION_WARN_OF_LOST_EXCEPTION,
} AddonOperation;

// Replaces the top `count` values with what the operation makes of them. The first may throw; the
// second is like addon_try.
void addon_operate(duk_context *ctx, AddonOperation operation, int count);
napi_status addon_try_operation(napi_env env, AddonOperation operation, int count);

// ---- The pending exception ----

extern Pin pending_exception;

static inline bool exception_is_pending(void) {
  return list_is_linked(&pending_exception.link);
}

// The first pops a value and makes it pending. The second pushes it, and it is pending no longer.
void exception_set(duk_context *ctx);
void exception_take(duk_context *ctx);

// ---- Between the files of this folder ----

void env_install(duk_context *ctx);

// objects.c: replaces a primitive with its box. Null and undefined throw.
napi_status addon_to_object(napi_env env, napi_value *value);

// strings.c: pushes UTF-8, whose length may be NAPI_AUTO_LENGTH.
napi_status addon_push_text(napi_env env, const char *text, size_t length);

// callbacks.c: what the event stream calls a thing that the addon gave this name.
napi_status addon_kind_named(napi_env env, napi_value name, const char **kind);

// callbacks.c: the callback scopes that are open, as a stack.
extern napi_callback_scope innermost_callback_scope;
void callback_scope_close_innermost(duk_context *ctx);

// work.c: waits for one round of async work, and completes it. Returns false if there is none.
bool work_complete_some(void);
