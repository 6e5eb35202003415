#include "steps.h"

#include <stdatomic.h>

#include "harness.h"

_Thread_local void (*before_step)(const char *verb, const volatile void *address);

static void step(const char *verb, const volatile void *address) {
  void (*callback)(const char *, const volatile void *) = before_step;
  before_step = NULL;  // what the callback does is no step
  if (callback) callback(verb, address);
  before_step = callback;
}

// A staged run cannot show what a processor does with a weaker order, so we look at the order.
static void require_one_order(int order) {
  if (!before_step || order == memory_order_seq_cst) return;
  broken(
      "With a weaker memory order, the processor may do a read before an earlier write, and lose "
      "a wake-up. Use the plain atomic_load and atomic_store.");
}

char __real___tsan_atomic8_load(void *address, int order);
char __wrap___tsan_atomic8_load(void *address, int order) {
  require_one_order(order);
  step("reads", address);
  return __real___tsan_atomic8_load(address, order);
}

void __real___tsan_atomic8_store(void *address, char value, int order);
void __wrap___tsan_atomic8_store(void *address, char value, int order) {
  if (value) require_one_order(order);
  step(value ? "sets" : "clears", address);
  __real___tsan_atomic8_store(address, value, order);
}

char __real___tsan_atomic8_exchange(void *address, char value, int order);
char __wrap___tsan_atomic8_exchange(void *address, char value, int order) {
  step("exchanges", address);
  return __real___tsan_atomic8_exchange(address, value, order);
}

long __real___tsan_atomic64_load(void *address, int order);
long __wrap___tsan_atomic64_load(void *address, int order) {
  step("reads", address);
  return __real___tsan_atomic64_load(address, order);
}

void __real___tsan_atomic64_store(void *address, long value, int order);
void __wrap___tsan_atomic64_store(void *address, long value, int order) {
  step("writes", address);
  __real___tsan_atomic64_store(address, value, order);
}

long __real___tsan_atomic64_exchange(void *address, long value, int order);
long __wrap___tsan_atomic64_exchange(void *address, long value, int order) {
  step("exchanges", address);
  return __real___tsan_atomic64_exchange(address, value, order);
}

int __real___tsan_atomic64_compare_exchange_weak(void *address, long *old, long value, int order,
                                                 int failure);
int __wrap___tsan_atomic64_compare_exchange_weak(void *address, long *old, long value, int order,
                                                 int failure) {
  step("compares and exchanges", address);
  return __real___tsan_atomic64_compare_exchange_weak(address, old, value, order, failure);
}

int __real___tsan_atomic64_compare_exchange_strong(void *address, long *old, long value, int order,
                                                   int failure);
int __wrap___tsan_atomic64_compare_exchange_strong(void *address, long *old, long value, int order,
                                                   int failure) {
  step("compares and exchanges", address);
  return __real___tsan_atomic64_compare_exchange_strong(address, old, value, order, failure);
}
