// add(a, b): arguments in, a result out.

#include <node_api.h>

static napi_value add(napi_env env, napi_callback_info info) {
  size_t count = 2;
  napi_value arguments[2];
  napi_get_cb_info(env, info, &count, arguments, NULL, NULL);
  if (count != 2) {
    napi_throw_type_error(env, NULL, "Wrong number of arguments");
    return NULL;  // C goes on after a throw: the script sees it when we have returned
  }

  double a;
  double b;
  if (napi_get_value_double(env, arguments[0], &a) != napi_ok ||
      napi_get_value_double(env, arguments[1], &b) != napi_ok) {
    napi_throw_type_error(env, NULL, "Wrong arguments");
    return NULL;
  }

  napi_value sum;
  napi_create_double(env, a + b, &sum);
  return sum;
}

NAPI_MODULE_INIT() {
  napi_value function;
  napi_create_function(env, "add", NAPI_AUTO_LENGTH, add, NULL, &function);
  napi_set_named_property(env, exports, "add", function);
  return exports;
}
