#include "sockets.h"

#include <string.h>
#include <unistd.h>

#include "loop/hook.h"

enum { MOST_TURNS = 3000 };

Loop loop;
int last_timeout;
static int reported;

// The linker sends the calls of poller_wait here.
int __real_poller_wait(Poller *poller, int timeout, PollerEvent *events);
int __wrap_poller_wait(Poller *poller, int timeout, PollerEvent *events) {
  last_timeout = timeout;
  return reported = __real_poller_wait(poller, timeout, events);
}

Pair open_pair(void) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) != 0) broken("socketpair failed.");
  int size = 8192;
  setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &size, sizeof size);
  return (Pair){ends[0], ends[1]};
}

char *random_bytes(size_t size) {
  char *bytes = memory_allocate(size);
  for (size_t i = 0; i < size; i++) bytes[i] = (char)random_between('a', 'z');
  return bytes;
}

static void do_nothing(Hook *hook) {
  (void)hook;
}

void begin(void) {
  static Hook awake;
  start_loop(&loop, false);
  hook_init(&awake, &loop, PHASE_IDLE);
  hook_start(&awake, do_nothing);
  handle_unref(&awake.handle);
}

bool turn(void) {
  bool had_work = !list_is_empty(&loop.pending) || !list_is_empty(&loop.closing);
  reported = 0;
  phase_pending(&loop);
  phase_poll(&loop);
  phase_close(&loop);
  return had_work || reported > 0 || !list_is_empty(&loop.pending);
}

void settle(void) {
  for (int turns = 0; turn(); turns++) {
    if (turns < MOST_TURNS) continue;
    broken("The loop spins: after %d iterations with nothing new, every wait still ends at once.",
           MOST_TURNS);
  }
}

size_t put(int descriptor, const char *bytes, size_t size) {
  ssize_t count = send(descriptor, bytes, size, MSG_NOSIGNAL);
  return count > 0 ? (size_t)count : 0;
}

size_t get(int descriptor, char *bytes, size_t size) {
  ssize_t count = read(descriptor, bytes, size);
  return count > 0 ? (size_t)count : 0;
}

size_t get_expected(int descriptor, const char *expected, size_t most) {
  static char bytes[1 << 16];
  size_t count = get(descriptor, bytes, sizeof bytes);
  if (count > most || memcmp(bytes, expected, count) != 0) {
    broken(
        "The peer got the wrong bytes: some were lost, sent twice, or overwritten while they "
        "waited to be sent.");
  }
  return count;
}
