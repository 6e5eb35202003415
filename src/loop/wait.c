// Sleeping, and being woken by another thread.
//
// A wake-up costs a system call, so a thread that posts makes one only if the loop may be asleep.
// None can be lost, because each side writes its own flag before it reads the other's:
//
//   loop:    may_be_asleep = true;  then reads posted
//   poster:  posted = request;      then reads may_be_asleep
//
// Atomic operations happen in one order, so at least one side sees the other's write.

#include "loop/wait.h"

#include "loop/backend/backend.h"
#include "loop/pool.h"

enum { PATIENCE_WITH_PEERS_MS = 20 };

void loop_post(Loop *loop, Request *request) {
  Link *newest = atomic_load(&loop->posted);
  do {
    request->link.next = newest;
  } while (!atomic_compare_exchange_weak(&loop->posted, &newest, &request->link));
  // If the stack was not empty, whoever posted first has seen to the waking.
  if (!newest && atomic_load(&loop->may_be_asleep)) backend_wake(loop->backend);
}

// Appends what other threads posted, the oldest first.
static void take_posted(Loop *loop, List *finished) {
  if (!atomic_load(&loop->posted)) return;
  Link *position = finished->ends.previous;
  for (Link *link = atomic_exchange(&loop->posted, NULL), *older; link; link = older) {
    older = link->next;
    list_insert_after(position, link);
  }
}

void wait_once(Loop *loop, int timeout, List *operations, List *posted) {
  if (timeout == 0) {
    backend_wait(loop->backend, 0, operations);
  } else {
    atomic_store(&loop->may_be_asleep, true);
    backend_wait(loop->backend, atomic_load(&loop->posted) ? 0 : timeout, operations);
    atomic_store(&loop->may_be_asleep, false);
  }
  take_posted(loop, posted);
}

// The last operation of a closed channel may finish in a wait too, and is for the close phase.
static bool has_found_work(const Loop *loop, const List *finished) {
  return !list_is_empty(finished) || !list_is_empty(&loop->closing);
}

// A signal, or a wake-up for a request that was already taken, ends a wait early and with nothing.
// Then we wait for what remains of the timeout.
static void sleep_and_collect(Loop *loop, int timeout, List *finished) {
  uint64_t deadline = loop->now + (uint64_t)timeout;
  for (;;) {
    wait_once(loop, timeout, finished, finished);
    loop_update_time(loop);

    if (has_found_work(loop, finished)) return;
    if (timeout == WAIT_FOREVER) continue;
    if (loop->now >= deadline) return;
    timeout = (int)(deadline - loop->now);
  }
}

// On a virtual clock, a sleep that only a timer would end is skipped. Somebody outside the process
// may be about to write to a channel, though, and is given a little real time to do so.
static void skip_sleep(Loop *loop, int timeout, List *finished) {
  if (timeout == WAIT_FOREVER) {
    sleep_and_collect(loop, timeout, finished);
    return;
  }
  int patience = timeout < PATIENCE_WITH_PEERS_MS ? timeout : PATIENCE_WITH_PEERS_MS;
  wait_once(loop, loop->open_channels > 0 ? patience : 0, finished, finished);
  if (has_found_work(loop, finished)) return;
  clock_sleep_until(&loop->clock, (loop->now + (uint64_t)timeout) * NS_PER_MS);
  loop_update_time(loop);
}

void wait_on_system(Loop *loop, int timeout, List *finished) {
  list_init(finished);
  if (loop->clock.is_virtual) pool_run_here(loop);
  if (timeout == 0) {
    wait_once(loop, 0, finished, finished);
  } else if (loop->clock.is_virtual) {
    skip_sleep(loop, timeout, finished);
  } else {
    sleep_and_collect(loop, timeout, finished);
  }
}

void wait_for_requests(Loop *loop, int timeout, List *finished) {
  (loop->wait ? loop->wait : wait_on_system)(loop, timeout, finished);
  REPORT(loop->observer, EVENT_POLL_WOKE, .count = (int)list_count(finished));
}
