// Callback scopes: how an addon calls JavaScript through the door, as the loop does.
//
// Whatever calls an addon is itself inside the door, so the queues drain when that returns. What a
// scope adds is its place in the event stream, which also carries AsyncLocalStorage's store.

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "builtins/addon/env.h"
#include "builtins/runtime.h"

enum { LONGEST_NAME = 48, MOST_NAMES = 1000 };

// An observer may keep a kind for ever, so each is made once, and only so many are.
static const char *keep_kind(const char *name) {
  static char *kinds[MOST_NAMES];
  Buffer kind = {0};
  buffer_append_string(&kind, *name ? "addon: " : "addon");
  for (; *name; name++) buffer_append_byte(&kind, iscntrl((unsigned char)*name) ? ' ' : *name);
  size_t i = 0;
  while (i < MOST_NAMES && kinds[i] && strcmp(kinds[i], buffer_string(&kind)) != 0) i++;
  if (i < MOST_NAMES && !kinds[i]) kinds[i] = memory_copy_string(buffer_string(&kind));
  buffer_free(&kind);
  return i < MOST_NAMES ? kinds[i] : "addon";
}

napi_status addon_kind_named(napi_env env, napi_value name, const char **kind) {
  REQUIRE(is_value(name), napi_invalid_arg);
  if (handle_type(name) != napi_string) TRY(napi_coerce_to_string(env, name, &name));
  *kind = "addon";
  if (!IS_OBSERVED(runtime.loop.observer)) return napi_ok;
  char text[LONGEST_NAME] = "";
  TRY(napi_get_value_string_utf8(env, name, text, sizeof text, NULL));
  *kind = keep_kind(text);
  return napi_ok;
}

struct AddonContext {
  EventId id;
};

napi_status napi_async_init(napi_env env, napi_value resource, napi_value name,
                            napi_async_context *result) {
  (void)resource;
  BEGIN(result);
  const char *kind = NULL;
  TRY(addon_kind_named(env, name, &kind));
  *result = memory_allocate(sizeof **result);
  (*result)->id = callback_create_repeating(kind);
  return report(env, napi_ok);
}

napi_status napi_async_destroy(napi_env env, napi_async_context context) {
  BEGIN(context);
  callback_drop(context->id);
  free(context);
  return report(env, napi_ok);
}

struct AddonCallbackScope {
  EventId id;
  napi_callback_scope outer;
};

napi_callback_scope innermost_callback_scope;

napi_status napi_open_callback_scope(napi_env env, napi_value resource, napi_async_context context,
                                     napi_callback_scope *result) {
  (void)resource;
  BEGIN(result);
  napi_callback_scope scope = memory_allocate(sizeof *scope);
  *scope = (struct AddonCallbackScope){context ? context->id : 0, innermost_callback_scope};
  *result = innermost_callback_scope = scope;
  door_open();
  callback_started(scope->id);
  return report(env, napi_ok);
}

void callback_scope_close_innermost(duk_context *ctx) {
  napi_callback_scope scope = innermost_callback_scope;
  innermost_callback_scope = scope->outer;
  callback_finished(scope->id, exception_is_pending());
  free(scope);
  door_close(ctx, !exception_is_pending());
}

napi_status napi_close_callback_scope(napi_env env, napi_callback_scope scope) {
  BEGIN(scope);
  REQUIRE(scope == innermost_callback_scope, napi_callback_scope_mismatch);
  callback_scope_close_innermost(addon_ctx);
  return report(env, napi_ok);
}

napi_status napi_make_callback(napi_env env, napi_async_context context, napi_value receiver,
                               napi_value function, size_t argc, const napi_value *argv,
                               napi_value *result) {
  BEGIN_SCRIPT(is_value(receiver));
  TRY(addon_to_object(env, &receiver));
  napi_callback_scope scope;
  TRY(napi_open_callback_scope(env, NULL, context, &scope));
  napi_status status = napi_call_function(env, receiver, function, argc, argv, result);
  callback_scope_close_innermost(addon_ctx);
  return report(env, status);
}
