// Objects, arrays, dates and promises: making them, and telling them apart.

#include <limits.h>
#include <stdlib.h>

#include "builtins/addon/env.h"
#include "engine/library/async/promise.h"

napi_status addon_to_object(napi_env env, napi_value *value) {
  return handle_is_object(*value) ? napi_ok : napi_coerce_to_object(env, *value, value);
}

static napi_status operate_on(napi_env env, AddonOperation operation, napi_value object,
                              napi_value *result) {
  BEGIN_SCRIPT(is_value(object));
  TRY(addon_to_object(env, &object));
  handle_push(addon_ctx, object);
  TRY(addon_try_operation(env, operation, 1));
  return addon_give(env, result);
}

napi_status napi_create_object(napi_env env, napi_value *result) {
  BEGIN(result);
  duk_push_object(addon_ctx);
  return addon_give(env, result);
}

napi_status napi_get_prototype(napi_env env, napi_value object, napi_value *result) {
  BEGIN_SCRIPT(result);
  return operate_on(env, OPERATION_GET_PROTOTYPE, object, result);
}

napi_status napi_object_freeze(napi_env env, napi_value object) {
  return operate_on(env, OPERATION_FREEZE, object, NULL);
}

napi_status napi_object_seal(napi_env env, napi_value object) {
  return operate_on(env, OPERATION_SEAL, object, NULL);
}

napi_status napi_instanceof(napi_env env, napi_value object, napi_value constructor, bool *result) {
  BEGIN_SCRIPT(is_value(object) && is_value(constructor) && result);
  *result = false;
  TRY(addon_to_object(env, &constructor));
  if (handle_type(constructor) != napi_function) {
    napi_throw_type_error(env, "ERR_NAPI_CONS_FUNCTION", "Constructor must be a function");
    return report(env, napi_function_expected);
  }
  handle_push(addon_ctx, object);
  handle_push(addon_ctx, constructor);
  REQUIRE(addon_try_operation(env, OPERATION_INSTANCE_OF, 2) == napi_ok, napi_generic_failure);
  *result = duk_get_boolean(addon_ctx, -1);
  return addon_give(env, NULL);
}

// ---- Arrays ----

static duk_ret_t push_array(duk_context *ctx, void *length) {
  duk_push_sized_array(ctx, *(uint32_t *)length);
  return 1;
}

napi_status napi_create_array(napi_env env, napi_value *result) {
  BEGIN(result);
  duk_push_array(addon_ctx);
  return addon_give(env, result);
}

napi_status napi_create_array_with_length(napi_env env, size_t length, napi_value *result) {
  BEGIN(result);
  TRY(addon_try(env, push_array, &(uint32_t){length <= INT_MAX ? length : 0}, 0));
  return addon_give(env, result);
}

napi_status napi_is_array(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  *result = handle_has_class(value, "Array");
  return report(env, napi_ok);
}

napi_status napi_get_array_length(napi_env env, napi_value value, uint32_t *result) {
  BEGIN_SCRIPT(is_value(value) && result);
  REQUIRE(handle_has_class(value, "Array"), napi_array_expected);
  handle_push(addon_ctx, value);
  *result = (uint32_t)duk_get_length(addon_ctx, -1);
  return addon_give(env, NULL);
}

// ---- Dates ----

napi_status napi_create_date(napi_env env, double time, napi_value *result) {
  BEGIN_SCRIPT(result);
  duk_push_number(addon_ctx, time);
  TRY(addon_try_operation(env, OPERATION_MAKE_DATE, 1));
  return addon_give(env, result);
}

napi_status napi_is_date(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  *result = handle_has_class(value, "Date");
  return report(env, napi_ok);
}

napi_status napi_get_date_value(napi_env env, napi_value value, double *result) {
  BEGIN_SCRIPT(is_value(value) && result);
  REQUIRE(handle_has_class(value, "Date"), napi_date_expected);
  handle_push(addon_ctx, value);
  TRY(addon_try_operation(env, OPERATION_READ_DATE, 1));
  *result = duk_get_number(addon_ctx, -1);
  return addon_give(env, NULL);
}

// ---- Promises ----

struct AddonDeferred {
  Pin pin;
  Promise *promise;
};

napi_status napi_create_promise(napi_env env, napi_deferred *deferred, napi_value *promise) {
  BEGIN_SCRIPT(deferred && promise);
  *deferred = memory_allocate_zeroed(sizeof **deferred);
  (*deferred)->promise = promise_push(addon_ctx);
  pin_set(addon_ctx, &(*deferred)->pin, -1);
  return addon_give(env, promise);
}

static napi_status settle(napi_env env, napi_deferred deferred, napi_value value,
                          void (*how)(duk_context *ctx, Promise *promise)) {
  BEGIN_SCRIPT(deferred && is_value(value));
  handle_push(addon_ctx, value);
  how(addon_ctx, deferred->promise);
  pin_clear(addon_ctx, &deferred->pin);
  free(deferred);
  return report(env, napi_ok);
}

napi_status napi_resolve_deferred(napi_env env, napi_deferred deferred, napi_value value) {
  return settle(env, deferred, value, promise_resolve);
}

napi_status napi_reject_deferred(napi_env env, napi_deferred deferred, napi_value reason) {
  return settle(env, deferred, reason, promise_reject);
}

napi_status napi_is_promise(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  *result = handle_native(value, &promise_class) != NULL;
  return report(env, napi_ok);
}
