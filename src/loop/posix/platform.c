#include "loop/platform.h"

#include <errno.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_SECOND = 1000000000, TRIES_BEFORE_SLEEP = 4, NS_BETWEEN_TRIES = 600 };

// The descriptor is gone even if close fails, so trying again could close somebody else's.
void descriptor_close(Descriptor descriptor) {
  close(descriptor);
}

int thread_start(Thread *thread, void *(*run)(void *), void *argument) {
  // A thread inherits its creator's mask, so no signal can slip in before it has started.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int error = pthread_create(thread, NULL, run, argument);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return -error;
}

void thread_join(Thread thread) {
  pthread_join(thread, NULL);
}

void mutex_init(Mutex *mutex) {
  pthread_mutex_init(mutex, NULL);
}

void mutex_destroy(Mutex *mutex) {
  pthread_mutex_destroy(mutex);
}

// A mutex is held for a few instructions, and sleeping on it costs two system calls. So a thread
// first tries again a few times. In between it leaves the mutex's cache line to the holder.
void mutex_lock(Mutex *mutex) {
  for (int tries = 0; tries < TRIES_BEFORE_SLEEP; tries++) {
    if (pthread_mutex_trylock(mutex) == 0) return;
    uint64_t next_try = system_monotonic_ns() + NS_BETWEEN_TRIES;
    while (system_monotonic_ns() < next_try) continue;
  }
  pthread_mutex_lock(mutex);
}

void mutex_unlock(Mutex *mutex) {
  pthread_mutex_unlock(mutex);
}

void condition_init(Condition *condition) {
  pthread_cond_init(condition, NULL);
}

void condition_destroy(Condition *condition) {
  pthread_cond_destroy(condition);
}

void condition_wait(Condition *condition, Mutex *mutex) {
  pthread_cond_wait(condition, mutex);
}

void condition_signal(Condition *condition) {
  pthread_cond_signal(condition);
}

void condition_broadcast(Condition *condition) {
  pthread_cond_broadcast(condition);
}

static uint64_t read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

uint64_t system_monotonic_ns(void) {
  return read_clock(CLOCK_MONOTONIC);
}

uint64_t system_wall_ns(void) {
  return read_clock(CLOCK_REALTIME);
}

void system_sleep_ns(uint64_t duration) {
  struct timespec left = {(time_t)(duration / NS_PER_SECOND), (long)(duration % NS_PER_SECOND)};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}
