// The checks of lab 5 on the poller, the attempts and the driver. echo_checks.c has the rest.

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/error.h"
#include "loop/backend/attempt.h"
#include "loop/backend/backend.h"
#include "sockets.h"

enum { LARGE = 200000 };

static const char *const directions[] = {"nothing", "READABLE", "WRITABLE", "READABLE | WRITABLE"};
static Poller *poller;
static Channel channels[3];
static int interests[3];

static const char *result_name(int result) {
  return result == 0 ? "0" : result > 0 ? "a positive number" : error_name(result);
}

// ---- The poller ----

static void open_poller(void) {
  if (poller_open(&poller) != 0) broken("poller_open failed.");
}

static void watch(int number, int after) {
  int result = poller_watch(poller, &channels[number], interests[number], after);
  note("poller_watch(channel %d, from %s to %s): %s", number, directions[interests[number]],
       directions[after], result_name(result));
  if (result == 0) interests[number] = after;
}

static void look(int timeout) {
  PollerEvent events[POLLER_MOST_EVENTS];
  int count = poller_wait(poller, timeout, events);
  note("poller_wait returns %d", count);
  for (int number = 0; number < 3; number++) {
    for (int i = 0; i < count; i++) {
      if (events[i].channel != &channels[number]) continue;
      note("  channel %d is %s", number, directions[events[i].readiness & 3]);
    }
  }
}

static void check_watch(void) {
  open_poller();
  for (int number = 0; number < 2; number++) {
    Pair pair = open_pair();
    channels[number].descriptor = pair.ours;
    if (number == 0) put(pair.peer, "x", 1);
  }
  note("channel 0 has a byte that is never read; channel 1 has none; both have room to write");
  for (int step = 0; step < 30; step++) {
    int number = random_between(0, 1);
    watch(number, (interests[number] + random_between(1, 3)) % 4);
    look(0);
  }
  note("channel 2 has a descriptor that is not open");
  channels[2].descriptor = 999;
  watch(2, READABLE);
}

static void check_hangup(void) {
  int ends[2];
  open_poller();
  if (pipe2(ends, O_NONBLOCK) != 0) broken("pipe2 failed.");
  channels[0].descriptor = ends[0];
  watch(0, READABLE);
  look(0);
  note("channel 0 is a pipe, and its writer closes");
  close(ends[1]);
  look(0);
  watch(0, 0);
  look(0);
}

static void on_alarm(int number) {
  (void)number;
}

static void check_wait(void) {
  open_poller();
  note("poller_wake, and a wait with no limit");
  poller_wake(poller);
  look(-1);
  int timeout = random_between(20, 30);
  note("a wait of %d ms, in which nothing happens", timeout);
  uint64_t before = system_monotonic_ns();
  look(timeout);
  if (system_monotonic_ns() - before < (uint64_t)(timeout - 2) * NS_PER_MS) {
    broken("poller_wait returned before its timeout with nothing, so the loop would spin.");
  }
  note("a wait that a signal interrupts");
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 10000}, NULL);
  look(100);
}

// ---- Attempts ----

static void try_receive(const char *situation, int descriptor) {
  char buffer[8];
  channels[0].descriptor = descriptor;
  channels[0].backend.is_socket = descriptor_is_socket(descriptor);
  Operation operation = {.kind = OPERATION_RECEIVE, .channel = channels};
  int result = attempt_receive(&operation, buffer, sizeof buffer);
  if (result > 0 && operation.received != buffer) broken("operation->received is not the buffer.");
  if (result > 0) note("attempt_receive %s: %d, \"%.*s\"", situation, result, result, buffer);
  if (result <= 0) note("attempt_receive %s: %s", situation, result_name(result));
}

static void receive_from_pipe(void) {
  int ends[2];
  if (pipe2(ends, O_NONBLOCK) != 0) broken("pipe2 failed.");
  put(ends[1], random_bytes(4), 4);
  try_receive("from a pipe, which is no socket", ends[0]);
}

// The socket sends to itself. Binding it with no name has the kernel make one up.
static void receive_datagrams(void) {
  Address own = {.storage.ss_family = AF_UNIX, .size = sizeof own.storage};
  struct sockaddr *name = (struct sockaddr *)&own.storage;
  int descriptor = channels[0].descriptor = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0);
  if (bind(descriptor, name, sizeof(sa_family_t)) != 0) broken("bind failed.");
  getsockname(descriptor, name, &own.size);
  for (int size = 5; size >= 0; size -= 5) {
    char buffer[8];
    Address from = {0};
    Operation operation = {.kind = OPERATION_RECEIVE, .channel = channels, .address = &from};
    sendto(descriptor, random_bytes(5), size, 0, name, own.size);
    int result = attempt_receive(&operation, buffer, sizeof buffer);
    note("attempt_receive of a datagram of %d bytes: %s", size, result_name(result));
    if (result > 0 && operation.received != buffer) broken("operation->received is not set.");
    if (from.size != own.size || memcmp(&from.storage, name, own.size) != 0) {
      broken("The sender is not in `address`. recvfrom writes no more than `size` has room for.");
    }
  }
}

static void check_receive(void) {
  Pair pair = open_pair();
  try_receive("with nothing to read", pair.ours);
  put(pair.peer, random_bytes(11), 11);
  try_receive("of 11 bytes, into a buffer of 8", pair.ours);
  try_receive("of the other 3", pair.ours);
  close(pair.peer);
  try_receive("when the peer has closed", pair.ours);
  try_receive("on a descriptor that is not open", 999);
  receive_from_pipe();
  receive_datagrams();
}

static void check_send(void) {
  signal(SIGPIPE, SIG_IGN);
  Pair pair = open_pair();
  char *bytes = random_bytes(LARGE);
  size_t cut = random_between(1000, 50000);
  Slice slices[] = {slice_of(bytes, cut), slice_of(bytes + cut, LARGE - cut)};
  channels[0].descriptor = pair.ours;
  Operation send = {
      .kind = OPERATION_SEND, .channel = channels, .slices = slices, .slice_count = 2};
  int result = attempt_send(&send);
  note("attempt_send of %d bytes, of which a part fits: %s", LARGE, result_name(result));
  note("again, when the socket is full: %s", result_name(result = attempt_send(&send)));
  size_t arrived = 0;
  for (int round = 0; round < 1000; round++) {
    arrived += get_expected(pair.peer, bytes + arrived, LARGE - arrived);
    if (result == -EAGAIN) result = attempt_send(&send);
  }
  note("again and again while the peer reads: %s; %zu bytes arrived", result_name(result), arrived);
  close(pair.peer);
  slices[0] = slice_of(bytes, 1);
  send =
      (Operation){.kind = OPERATION_SEND, .channel = channels, .slices = slices, .slice_count = 1};
  note("attempt_send when the peer has closed: %s", result_name(attempt_send(&send)));
}

// ---- The driver ----

static Operation operations[3];
static const char *where_received;

static void on_done(Operation *operation) {
  ptrdiff_t number = operation - operations;
  const char *phase = phase_name(loop.phase);
  if (operation->kind == OPERATION_RECEIVE && operation->result > 0) {
    where_received = operation->received;
    note("operation %td receives \"%.*s\", in the %s phase", number, operation->result,
         operation->received, phase);
  } else {
    note("operation %td ends with %s, in the %s phase", number, result_name(operation->result),
         phase);
  }
}

static void submit(Channel *channel, int number, OperationKind kind, Slice *slice) {
  note("submit operation %d, a %s", number, slice ? "send" : "receive");
  operations[number] = (Operation){kind, on_done, slice, slice != NULL};
  channel_submit(channel, &operations[number]);
}

static Pair open_channel(Channel *channel) {
  Pair pair = open_pair();
  if (channel_open(channel, &loop, pair.ours, "check") != 0) broken("channel_open failed.");
  return pair;
}

static void peer_sends(Pair pair) {
  char *word = random_bytes(5);
  note("the peer sends \"%.5s\"", word);
  put(pair.peer, word, 5);
}

static void receive_from_what_cannot_be_polled(void) {
  note("open a channel on /dev/null, which epoll refuses to watch");
  int descriptor = open("/dev/null", O_RDONLY | O_NONBLOCK);
  if (channel_open(&channels[1], &loop, descriptor, "check") != 0) broken("channel_open failed.");
  submit(&channels[1], 0, OPERATION_RECEIVE, NULL);
  List finished;
  list_init(&finished);
  last_timeout = 0;
  backend_wait(loop.backend, 3, &finished);
  if (list_is_empty(&finished)) broken("set_interest failed, so the receive must be finished.");
  if (last_timeout != 0) broken("backend_wait slept, although an operation had finished.");
  note("it ends with %s", result_name(operations[0].result));
}

static void check_operations(void) {
  begin();
  Pair pair = open_channel(channels);
  const char *first = NULL;
  for (int round = 0; round < 2; round++) {
    submit(channels, 0, OPERATION_RECEIVE, NULL);
    turn();
    peer_sends(pair);
    turn();
    if (first && where_received != first) broken("Each wait must fill the inbox from its start.");
    first = where_received;
  }
  char *bytes = random_bytes(LARGE);
  Slice slices[] = {slice_of(bytes, LARGE - 9), slice_of(bytes + LARGE - 9, 9)};
  submit(channels, 1, OPERATION_SEND, &slices[0]);
  submit(channels, 2, OPERATION_SEND, &slices[1]);
  submit(channels, 0, OPERATION_RECEIVE, NULL);
  peer_sends(pair);
  size_t arrived = 0;
  for (int round = 0; round < 1000; round++) {
    turn();
    arrived += get_expected(pair.peer, bytes + arrived, LARGE - arrived);
  }
  note("the peer has read %zu bytes", arrived);
  receive_from_what_cannot_be_polled();
}

static void check_spin(void) {
  begin();
  Pair pair = open_channel(channels);
  submit(channels, 0, OPERATION_RECEIVE, NULL);
  settle();
  List finished;
  list_init(&finished);
  backend_wait(loop.backend, 3, &finished);
  note("backend_wait with a timeout of 3 gives poller_wait a timeout of %d", last_timeout);
  char *bytes = random_bytes(LARGE);
  Slice slice = slice_of(bytes, LARGE);
  submit(channels, 1, OPERATION_SEND, &slice);
  for (int round = 0; round < 1000 && operations[1].channel; round++) {
    settle();
    get(pair.peer, (char[1 << 16]){0}, 1 << 16);
  }
  note("the socket can be written, but nothing waits to write");
  settle();
  peer_sends(pair);
  settle();
  peer_sends(pair);
  note("the socket can be read, but nothing waits to read");
  settle();
}

static void free_channel(Handle *handle) {
  note("the channel is closed, and freed");
  free(CONTAINER_OF(handle, Channel, handle));
}

static void check_detach(void) {
  begin();
  open_channel(channels);
  submit(channels, 1, OPERATION_RECEIVE, NULL);
  for (int round = 0; round < 2; round++) {
    Channel *channel = memory_allocate(sizeof *channel);
    Pair pair = open_channel(channel);
    note("open a channel; somebody has a copy of its descriptor, as a child process would");
    if (dup(pair.ours) < 0) broken("dup failed.");
    submit(channel, 0, OPERATION_RECEIVE, NULL);
    if (round == 0) turn();
    note("close the channel");
    handle_close(&channel->handle, free_channel);
    if (list_is_linked(&channel->backend.changed))
      broken("A closed channel is still in `changed`.");
    peer_sends(pair);
    turn();
    if (turn()) broken("The poller still reports a channel that has been closed.");
  }
}

const Check checks[] = {
    {"watch", check_watch},
    {"hangup", check_hangup},
    {"wait", check_wait},
    {"receive", check_receive},
    {"send", check_send},
    {"operations", check_operations},
    {"spin", check_spin},
    {"detach", check_detach},
    {"echo", check_echo},
    {"slow", check_slow},
    {"pressure", check_pressure},
    {"goodbye", check_goodbye},
    {"closing", check_hang_up},
    {"serve", serve},
    {NULL},
};
