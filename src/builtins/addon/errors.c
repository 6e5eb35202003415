// Statuses, errors and exceptions; and the functions that can only fail here.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "builtins/addon/env.h"

// As Node words them, since addons put these into the errors that they throw.
static const char *const status_messages[] = {
    [napi_invalid_arg] = "Invalid argument",
    [napi_object_expected] = "An object was expected",
    [napi_string_expected] = "A string was expected",
    [napi_name_expected] = "A string or symbol was expected",
    [napi_function_expected] = "A function was expected",
    [napi_number_expected] = "A number was expected",
    [napi_boolean_expected] = "A boolean was expected",
    [napi_array_expected] = "An array was expected",
    [napi_generic_failure] = "Unknown failure",
    [napi_pending_exception] = "An exception is pending",
    [napi_escape_called_twice] = "napi_escape_handle already called on scope",
    [napi_handle_scope_mismatch] = "Invalid handle scope usage",
    [napi_callback_scope_mismatch] = "Invalid callback scope usage",
    [napi_bigint_expected] = "A bigint was expected",
    [napi_date_expected] = "A date was expected",
    [napi_arraybuffer_expected] = "An arraybuffer was expected",
    [napi_detachable_arraybuffer_expected] = "A detachable arraybuffer was expected",
};

napi_status napi_get_last_error_info(napi_env env, const napi_extended_error_info **result) {
  if (!env) return napi_invalid_arg;
  REQUIRE(result, napi_invalid_arg);
  env->last_error.error_message = status_messages[env->last_error.error_code];
  *result = &env->last_error;
  return napi_ok;
}

// ---- Making errors ----

static napi_status create(napi_env env, const char *type, napi_value code, napi_value message,
                          napi_value *result) {
  BEGIN((!code || is_value(code)) && is_value(message) && result);
  REQUIRE(handle_type(message) == napi_string, napi_string_expected);
  REQUIRE(!code || handle_type(code) == napi_string, napi_string_expected);
  duk_push_string(addon_ctx, type);
  handle_push(addon_ctx, message);
  handle_push(addon_ctx, code ? code : handle_at(HANDLE_UNDEFINED));
  TRY(addon_try_operation(env, OPERATION_MAKE_ERROR, 3));
  return addon_give(env, result);
}

napi_status napi_create_error(napi_env env, napi_value code, napi_value message,
                              napi_value *result) {
  return create(env, "Error", code, message, result);
}

napi_status napi_create_type_error(napi_env env, napi_value code, napi_value message,
                                   napi_value *result) {
  return create(env, "TypeError", code, message, result);
}

napi_status napi_create_range_error(napi_env env, napi_value code, napi_value message,
                                    napi_value *result) {
  return create(env, "RangeError", code, message, result);
}

napi_status node_api_create_syntax_error(napi_env env, napi_value code, napi_value message,
                                         napi_value *result) {
  return create(env, "SyntaxError", code, message, result);
}

napi_status napi_is_error(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  *result = handle_has_class(value, "Error");
  return report(env, napi_ok);
}

// ---- Throwing ----

napi_status napi_throw(napi_env env, napi_value error) {
  BEGIN_SCRIPT(is_value(error));
  handle_push(addon_ctx, error);
  exception_set(addon_ctx);
  return report(env, napi_ok);
}

static napi_status throw_new(napi_env env, const char *type, const char *code,
                             const char *message) {
  BEGIN_SCRIPT(message);
  napi_value code_value = NULL;
  napi_value message_value = NULL;
  napi_value error = NULL;
  if (code) TRY(napi_create_string_utf8(env, code, NAPI_AUTO_LENGTH, &code_value));
  TRY(napi_create_string_utf8(env, message, NAPI_AUTO_LENGTH, &message_value));
  TRY(create(env, type, code_value, message_value, &error));
  return napi_throw(env, error);
}

napi_status napi_throw_error(napi_env env, const char *code, const char *message) {
  return throw_new(env, "Error", code, message);
}

napi_status napi_throw_type_error(napi_env env, const char *code, const char *message) {
  return throw_new(env, "TypeError", code, message);
}

napi_status napi_throw_range_error(napi_env env, const char *code, const char *message) {
  return throw_new(env, "RangeError", code, message);
}

napi_status node_api_throw_syntax_error(napi_env env, const char *code, const char *message) {
  return throw_new(env, "SyntaxError", code, message);
}

napi_status napi_is_exception_pending(napi_env env, bool *result) {
  BEGIN(result);
  *result = exception_is_pending();
  return report(env, napi_ok);
}

napi_status napi_get_and_clear_last_exception(napi_env env, napi_value *result) {
  BEGIN(result);
  exception_take(addon_ctx);
  return addon_give(env, result);
}

napi_status napi_fatal_exception(napi_env env, napi_value error) {
  BEGIN_SCRIPT(is_value(error));
  handle_push(addon_ctx, error);
  door_route_exception(addon_ctx);
  return report(env, napi_ok);
}

static int printed_length(const char *text, size_t length) {
  if (!text) return 0;
  return (int)(length == NAPI_AUTO_LENGTH ? strlen(text) : length);
}

void napi_fatal_error(const char *location, size_t location_length, const char *message,
                      size_t message_length) {
  fprintf(stderr, "FATAL ERROR: %.*s %.*s\n", printed_length(location, location_length),
          location ? location : "", printed_length(message, message_length),
          message ? message : "");
  abort();
}

// ---- What Rondo lacks ----

static napi_status refuse(napi_env env, const char *message) {
  TRY(napi_throw_error(env, "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM", message));
  return report(env, napi_pending_exception);
}

napi_status napi_get_uv_event_loop(napi_env env, struct uv_loop_s **result) {
  BEGIN(result);
  *result = NULL;
  return refuse(env,
                "The addon asked for libuv's loop, but Rondo has a loop of its own. "
                "Async work and thread-safe functions reach that one.");
}

static napi_status refuse_to_make_bigint(napi_env env, napi_value *result) {
  BEGIN(result);
  *result = NULL;
  return refuse(env, "The addon tried to make a BigInt, which Rondo does not have");
}

static napi_status refuse_to_read_bigint(napi_env env, napi_value value, bool has_results) {
  BEGIN(is_value(value) && has_results);
  return report(env, napi_bigint_expected);
}

napi_status napi_create_bigint_int64(napi_env env, int64_t value, napi_value *result) {
  (void)value;
  return refuse_to_make_bigint(env, result);
}

napi_status napi_get_value_bigint_int64(napi_env env, napi_value value, int64_t *result,
                                        bool *is_lossless) {
  return refuse_to_read_bigint(env, value, result && is_lossless);
}

napi_status napi_create_bigint_uint64(napi_env env, uint64_t value, napi_value *result) {
  (void)value;
  return refuse_to_make_bigint(env, result);
}

napi_status napi_get_value_bigint_uint64(napi_env env, napi_value value, uint64_t *result,
                                         bool *is_lossless) {
  return refuse_to_read_bigint(env, value, result && is_lossless);
}

napi_status napi_create_bigint_words(napi_env env, int sign, size_t count, const uint64_t *words,
                                     napi_value *result) {
  (void)sign, (void)count, (void)words;
  return refuse_to_make_bigint(env, result);
}

napi_status napi_get_value_bigint_words(napi_env env, napi_value value, int *sign, size_t *count,
                                        uint64_t *words) {
  (void)sign, (void)words;
  return refuse_to_read_bigint(env, value, count != NULL);
}
