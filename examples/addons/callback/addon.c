// The addon is itself a function, which calls the function that it is given.

#include <node_api.h>

static napi_value run_callback(napi_env env, napi_callback_info info) {
  size_t count = 1;
  napi_value callback;
  napi_get_cb_info(env, info, &count, &callback, NULL, NULL);
  napi_valuetype type;
  napi_typeof(env, callback, &type);
  if (type != napi_function) {
    napi_throw_type_error(env, NULL, "The argument must be a function");
    return NULL;
  }

  napi_value receiver;
  napi_value message;
  napi_get_global(env, &receiver);
  napi_create_string_utf8(env, "hello world", NAPI_AUTO_LENGTH, &message);
  napi_call_function(env, receiver, callback, 1, &message, NULL);
  return NULL;
}

// What this returns takes the place of `exports`.
NAPI_MODULE_INIT() {
  (void)exports;
  napi_value function;
  napi_create_function(env, "runCallback", NAPI_AUTO_LENGTH, run_callback, NULL, &function);
  return function;
}
