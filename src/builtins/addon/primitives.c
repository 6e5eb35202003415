// Primitive values other than strings, and conversions between types.

#include <math.h>

#include "builtins/addon/env.h"

static napi_status give_constant(napi_env env, size_t place, napi_value *result) {
  BEGIN(result);
  *result = handle_at(place);
  return report(env, napi_ok);
}

napi_status napi_get_undefined(napi_env env, napi_value *result) {
  return give_constant(env, HANDLE_UNDEFINED, result);
}

napi_status napi_get_null(napi_env env, napi_value *result) {
  return give_constant(env, HANDLE_NULL, result);
}

napi_status napi_get_global(napi_env env, napi_value *result) {
  return give_constant(env, HANDLE_GLOBAL, result);
}

napi_status napi_get_boolean(napi_env env, bool value, napi_value *result) {
  return give_constant(env, value ? HANDLE_TRUE : HANDLE_FALSE, result);
}

napi_status napi_get_value_bool(napi_env env, napi_value value, bool *result) {
  BEGIN(is_value(value) && result);
  handle_push(addon_ctx, value);
  bool is_boolean = duk_is_boolean(addon_ctx, -1);
  if (is_boolean) *result = duk_get_boolean(addon_ctx, -1);
  duk_pop(addon_ctx);
  return report(env, is_boolean ? napi_ok : napi_boolean_expected);
}

// ---- Numbers ----

napi_status napi_create_double(napi_env env, double value, napi_value *result) {
  BEGIN(result);
  duk_push_number(addon_ctx, value);
  return addon_give(env, result);
}

napi_status napi_create_int32(napi_env env, int32_t value, napi_value *result) {
  BEGIN(result);
  duk_push_int(addon_ctx, value);
  return addon_give(env, result);
}

napi_status napi_create_uint32(napi_env env, uint32_t value, napi_value *result) {
  BEGIN(result);
  duk_push_uint(addon_ctx, value);
  return addon_give(env, result);
}

napi_status napi_create_int64(napi_env env, int64_t value, napi_value *result) {
  return napi_create_double(env, (double)value, result);
}

napi_status napi_get_value_double(napi_env env, napi_value value, double *result) {
  BEGIN(is_value(value) && result);
  handle_push(addon_ctx, value);
  bool is_number = duk_is_number(addon_ctx, -1);
  if (is_number) *result = duk_get_number(addon_ctx, -1);
  duk_pop(addon_ctx);
  return report(env, is_number ? napi_ok : napi_number_expected);
}

// The low 32 bits, as `value >>> 0` gives them.
napi_status napi_get_value_uint32(napi_env env, napi_value value, uint32_t *result) {
  BEGIN(result);
  double number = 0;
  TRY(napi_get_value_double(env, value, &number));
  if (fabs(number) >= 0x1p63) number = fmod(number, 0x1p32);
  *result = isnan(number) ? 0 : (uint32_t)(int64_t)number;
  return napi_ok;
}

napi_status napi_get_value_int32(napi_env env, napi_value value, int32_t *result) {
  return napi_get_value_uint32(env, value, (uint32_t *)result);
}

napi_status napi_get_value_int64(napi_env env, napi_value value, int64_t *result) {
  BEGIN(result);
  double number = 0;
  TRY(napi_get_value_double(env, value, &number));
  if (!isfinite(number)) number = 0;
  *result = fabs(number) < 0x1p63 ? (int64_t)number : number < 0 ? INT64_MIN : INT64_MAX;
  return napi_ok;
}

// ---- Symbols ----

napi_status napi_create_symbol(napi_env env, napi_value description, napi_value *result) {
  BEGIN((!description || is_value(description)) && result);
  REQUIRE(!description || handle_type(description) == napi_string, napi_string_expected);
  handle_push(addon_ctx, description ? description : handle_at(HANDLE_UNDEFINED));
  TRY(addon_try_operation(env, OPERATION_MAKE_SYMBOL, 1));
  return addon_give(env, result);
}

napi_status node_api_symbol_for(napi_env env, const char *description, size_t length,
                                napi_value *result) {
  BEGIN(result);
  TRY(addon_push_text(env, description, length));
  TRY(addon_try_operation(env, OPERATION_FIND_SYMBOL, 1));
  return addon_give(env, result);
}

// ---- Types ----

napi_status napi_typeof(napi_env env, napi_value value, napi_valuetype *result) {
  BEGIN(is_value(value) && result);
  *result = handle_type(value);
  return report(env, napi_ok);
}

napi_status napi_strict_equals(napi_env env, napi_value left, napi_value right, bool *result) {
  BEGIN_SCRIPT(is_value(left) && is_value(right) && result);
  handle_push(addon_ctx, left);
  handle_push(addon_ctx, right);
  *result = duk_strict_equals(addon_ctx, -2, -1);
  duk_pop_2(addon_ctx);
  return report(env, napi_ok);
}

static duk_ret_t convert(duk_context *ctx, void *expected) {
  switch (*(napi_status *)expected) {
    case napi_boolean_expected: duk_to_boolean(ctx, -1); break;
    case napi_number_expected: duk_to_number(ctx, -1); break;
    case napi_string_expected: duk_to_string(ctx, -1); break;
    default:
      if (duk_is_null_or_undefined(ctx, -1))
        return duk_type_error(ctx, "Cannot convert undefined or null to object");
      duk_to_object(ctx, -1);
  }
  return 1;
}

// `expected` names the type, and is the status if the conversion throws.
static napi_status coerce(napi_env env, napi_value value, napi_status expected,
                          napi_value *result) {
  BEGIN_SCRIPT(is_value(value) && result);
  handle_push(addon_ctx, value);
  REQUIRE(addon_try(env, convert, &expected, 1) == napi_ok, expected);
  return addon_give(env, result);
}

napi_status napi_coerce_to_bool(napi_env env, napi_value value, napi_value *result) {
  return coerce(env, value, napi_boolean_expected, result);
}

napi_status napi_coerce_to_number(napi_env env, napi_value value, napi_value *result) {
  return coerce(env, value, napi_number_expected, result);
}

napi_status napi_coerce_to_string(napi_env env, napi_value value, napi_value *result) {
  return coerce(env, value, napi_string_expected, result);
}

napi_status napi_coerce_to_object(napi_env env, napi_value value, napi_value *result) {
  return coerce(env, value, napi_object_expected, result);
}
