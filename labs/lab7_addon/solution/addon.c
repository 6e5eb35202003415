// An addon that makes noise: bytes that look random, and take a while to compute.
//
//   noise(key, first, count, callback)

#include <node_api.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 24, ROUNDS = 24 };

// Writes bytes `first` to `first + count` of the key's endless noise. It fails for an empty key.
// Leave this as it is: the checks know what it gives.
static bool noise_fill(const uint8_t *key, size_t key_size, uint32_t first, uint32_t count,
                       uint8_t *bytes) {
  if (key_size == 0) return false;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t state = first + i;
    for (uint32_t round = 0; round < ROUNDS; round++) {
      state = (state ^ (state >> 15) ^ key[round % key_size]) * 0x2c1b3c6dU;
    }
    bytes[i] = (uint8_t)(state >> 24);
  }
  return true;
}

// One call of `noise`, from its start until its callback. Change it as you like.
typedef struct {
  napi_async_work work;
  napi_ref callback;
  uint8_t *key;
  size_t key_size;
  uint32_t first;
  uint32_t count;
  uint8_t *bytes;
  bool has_succeeded;
} Call;

// On a worker.
static void execute(napi_env env, void *data) {
  Call *call = data;
  call->has_succeeded =
      noise_fill(call->key, call->key_size, call->first, call->count, call->bytes);
}

// Back on the loop's thread.
static void complete(napi_env env, napi_status status, void *data) {
  Call *call = data;
  napi_value callback, receiver, message, arguments[2];
  napi_get_reference_value(env, call->callback, &callback);
  napi_get_undefined(env, &receiver);
  if (call->has_succeeded) {
    napi_get_null(env, &arguments[0]);
    napi_create_buffer_copy(env, call->count, call->bytes, NULL, &arguments[1]);
  } else {
    napi_create_string_utf8(env, "the key is empty", NAPI_AUTO_LENGTH, &message);
    napi_create_error(env, NULL, message, &arguments[0]);
  }
  napi_call_function(env, receiver, callback, call->has_succeeded ? 2 : 1, arguments, NULL);

  napi_delete_reference(env, call->callback);
  napi_delete_async_work(env, call->work);
  free(call->key);
  free(call->bytes);
  free(call);
}

// What JavaScript calls.
static napi_value noise(napi_env env, napi_callback_info info) {
  napi_value arguments[4], name;
  size_t given = 4, key_size;
  napi_get_cb_info(env, info, &given, arguments, NULL, NULL);
  bool is_buffer;
  napi_valuetype type;
  uint32_t first, count;
  napi_is_buffer(env, arguments[0], &is_buffer);
  napi_typeof(env, arguments[3], &type);
  if (!is_buffer || type != napi_function ||
      napi_get_value_uint32(env, arguments[1], &first) != napi_ok ||
      napi_get_value_uint32(env, arguments[2], &count) != napi_ok) {
    napi_throw_type_error(env, NULL, "noise takes a Buffer, two numbers and a function");
    return NULL;
  }
  if (count > MOST_BYTES) {
    napi_throw_range_error(env, NULL, "that is too many bytes");
    return NULL;
  }

  void *key;
  napi_get_buffer_info(env, arguments[0], &key, &key_size);
  Call *call = malloc(sizeof *call);
  *call = (Call){.key_size = key_size, .first = first, .count = count, .bytes = malloc(count + 1)};
  call->key = malloc(key_size + 1);
  if (key_size > 0) memcpy(call->key, key, key_size);
  napi_create_reference(env, arguments[3], 1, &call->callback);
  napi_create_string_utf8(env, "noise", NAPI_AUTO_LENGTH, &name);
  napi_create_async_work(env, NULL, name, execute, complete, call, &call->work);
  napi_queue_async_work(env, call->work);
  return NULL;
}

NAPI_MODULE_INIT() {
  napi_value function;
  napi_create_function(env, "noise", NAPI_AUTO_LENGTH, noise, NULL, &function);
  napi_set_named_property(env, exports, "noise", function);
  return exports;
}
