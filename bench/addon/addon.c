// The C side of bench/addon.py. Each function does next to nothing, so the crossing is what counts.

#include <node_api.h>
#include <stdlib.h>

static napi_value nothing(napi_env env, napi_callback_info info) {
  (void)env, (void)info;
  return NULL;
}

static napi_value add(napi_env env, napi_callback_info info) {
  napi_value given[2];
  napi_get_cb_info(env, info, &(size_t){2}, given, NULL, NULL);
  double a = 0;
  double b = 0;
  napi_get_value_double(env, given[0], &a);
  napi_get_value_double(env, given[1], &b);
  napi_create_double(env, a + b, given);
  return given[0];
}

static napi_value first_argument(napi_env env, napi_callback_info info) {
  napi_value given = NULL;
  napi_get_cb_info(env, info, &(size_t){1}, &given, NULL, NULL);
  return given;
}

static napi_value echo(napi_env env, napi_callback_info info) {
  napi_value text = first_argument(env, info);
  size_t size = 0;
  napi_get_value_string_utf8(env, text, NULL, 0, &size);
  char *bytes = malloc(size + 1);
  napi_get_value_string_utf8(env, text, bytes, size + 1, NULL);
  napi_create_string_utf8(env, bytes, size, &text);
  free(bytes);
  return text;
}

static napi_value measure(napi_env env, napi_callback_info info) {
  size_t size = 0;
  napi_get_buffer_info(env, first_argument(env, info), &(void *){0}, &size);
  napi_value result = NULL;
  napi_create_uint32(env, (uint32_t)size, &result);
  return result;
}

static napi_value call_back(napi_env env, napi_callback_info info) {
  napi_value function = first_argument(env, info);
  napi_call_function(env, function, function, 1, &function, NULL);
  return NULL;
}

static napi_value swap(napi_env env, napi_callback_info info) {
  napi_value point = first_argument(env, info);
  napi_value x = NULL;
  napi_value y = NULL;
  napi_get_named_property(env, point, "x", &x);
  napi_get_named_property(env, point, "y", &y);
  napi_create_object(env, &point);
  napi_set_named_property(env, point, "x", y);
  napi_set_named_property(env, point, "y", x);
  return point;
}

static napi_value reverse(napi_env env, napi_callback_info info) {
  napi_value source = first_argument(env, info);
  uint32_t length = 0;
  napi_value result = NULL;
  napi_get_array_length(env, source, &length);
  napi_create_array(env, &result);
  for (uint32_t i = 0; i < length; i++) {
    napi_value item = NULL;
    napi_get_element(env, source, length - 1 - i, &item);
    napi_set_element(env, result, i, item);
  }
  return result;
}

static void free_data(napi_env env, void *data, void *hint) {
  (void)env, (void)hint;
  free(data);
}

static napi_value construct(napi_env env, napi_callback_info info) {
  napi_value self = NULL;
  napi_get_cb_info(env, info, NULL, NULL, &self, NULL);
  napi_wrap(env, self, calloc(1, sizeof(uint32_t)), free_data, NULL, NULL);
  return self;
}

static napi_value count(napi_env env, napi_callback_info info) {
  napi_value self = NULL;
  void *counter = NULL;
  napi_get_cb_info(env, info, NULL, NULL, &self, NULL);
  napi_unwrap(env, self, &counter);
  napi_create_uint32(env, ++*(uint32_t *)counter, &self);
  return self;
}

typedef struct {
  napi_async_work work;
  napi_deferred deferred;
} Task;

static void execute(napi_env env, void *data) {
  (void)env, (void)data;
}

static void complete(napi_env env, napi_status status, void *data) {
  Task *task = data;
  napi_value result = NULL;
  napi_create_int32(env, status, &result);
  napi_resolve_deferred(env, task->deferred, result);
  napi_delete_async_work(env, task->work);
  free(task);
}

static napi_value work(napi_env env, napi_callback_info info) {
  Task *task = malloc(sizeof *task);
  napi_value promise = NULL;
  napi_create_promise(env, &task->deferred, &promise);
  napi_create_async_work(env, NULL, first_argument(env, info), execute, complete, task,
                         &task->work);
  napi_queue_async_work(env, task->work);
  return promise;
}

// post(callback, count, name)
static napi_value post(napi_env env, napi_callback_info info) {
  napi_value given[3];
  napi_get_cb_info(env, info, &(size_t){3}, given, NULL, NULL);
  uint32_t calls = 0;
  napi_get_value_uint32(env, given[1], &calls);
  napi_threadsafe_function function = NULL;
  napi_create_threadsafe_function(env, given[0], NULL, given[2], 0, 1, NULL, NULL, NULL, NULL,
                                  &function);
  while (calls-- > 0) napi_call_threadsafe_function(function, NULL, napi_tsfn_nonblocking);
  napi_release_threadsafe_function(function, napi_tsfn_release);
  return NULL;
}

NAPI_MODULE_INIT() {
  napi_value counter = NULL;
  napi_define_class(env, "Counter", NAPI_AUTO_LENGTH, construct, NULL, 1,
                    &(napi_property_descriptor){"count", .method = count}, &counter);
  napi_property_descriptor properties[] = {
      {"nothing", .method = nothing},    {"add", .method = add},
      {"echo", .method = echo},          {"measure", .method = measure},
      {"callBack", .method = call_back}, {"swap", .method = swap},
      {"reverse", .method = reverse},    {"work", .method = work},
      {"post", .method = post},          {"Counter", .value = counter},
  };
  napi_define_properties(env, exports, sizeof properties / sizeof *properties, properties);
  return exports;
}
