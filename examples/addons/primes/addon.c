// countPrimes(limit): a promise, kept by the thread pool while the loop goes on.

#include <node_api.h>
#include <stdlib.h>

typedef struct {
  uint32_t limit;
  uint32_t count;
  napi_deferred deferred;
  napi_async_work work;
} Task;

static bool is_prime(uint32_t number) {
  for (uint32_t divisor = 2; divisor <= number / divisor; divisor++) {
    if (number % divisor == 0) return false;
  }
  return true;
}

// On a thread of the pool, where no JavaScript value may be touched.
static void execute(napi_env env, void *data) {
  (void)env;
  Task *task = data;
  for (uint32_t number = 2; number < task->limit; number++) task->count += is_prime(number);
}

// Back on the loop's thread, in the poll phase. Nobody cancels this work, so `status` is napi_ok.
static void complete(napi_env env, napi_status status, void *data) {
  (void)status;
  Task *task = data;
  napi_value count;
  napi_create_uint32(env, task->count, &count);
  napi_resolve_deferred(env, task->deferred, count);
  napi_delete_async_work(env, task->work);
  free(task);
}

static napi_value count_primes(napi_env env, napi_callback_info info) {
  size_t count = 1;
  napi_value argument;
  napi_get_cb_info(env, info, &count, &argument, NULL, NULL);
  double limit;
  if (napi_get_value_double(env, argument, &limit) != napi_ok ||
      !(limit >= 0 && limit <= UINT32_MAX)) {
    napi_throw_type_error(env, NULL, "The limit must be a number from 0 to 4294967295");
    return NULL;
  }

  Task *task = calloc(1, sizeof *task);
  if (!task) abort();
  task->limit = (uint32_t)limit;
  napi_value promise;
  napi_value name;
  napi_create_promise(env, &task->deferred, &promise);
  napi_create_string_utf8(env, "countPrimes", NAPI_AUTO_LENGTH, &name);
  napi_create_async_work(env, NULL, name, execute, complete, task, &task->work);
  napi_queue_async_work(env, task->work);
  return promise;
}

NAPI_MODULE_INIT() {
  napi_property_descriptor property = {
      .utf8name = "countPrimes", .method = count_primes, .attributes = napi_default_jsproperty};
  napi_define_properties(env, exports, 1, &property);
  return exports;
}
