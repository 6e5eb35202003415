// The checks of lab 5 on the echo server.

#include <netinet/in.h>
#include <stdio.h>
#include <unistd.h>

#include "echo.h"
#include "io/net/listener.h"
#include "loop/backend/backend.h"
#include "sockets.h"

enum { CLIENTS = 3, LARGE = 300000, MOST_TAKEN = 16 << 20 };

size_t __sanitizer_get_current_allocated_bytes(void);

static int connect_client(Client **client) {
  Pair pair = open_pair();
  Client *served = echo_serve(&loop, pair.ours);
  if (client) *client = served;
  return pair.peer;
}

void check_echo(void) {
  int peers[CLIENTS];
  begin();
  for (int i = 0; i < CLIENTS; i++) peers[i] = connect_client(NULL);
  for (int step = 0; step < 12; step++) {
    int number = random_between(0, CLIENTS - 1);
    int size = random_between(1, 20);
    char *sent = random_bytes(size);
    char got[64];
    put(peers[number], sent, size);
    settle();
    int count = (int)get(peers[number], got, sizeof got);
    note("client %d sends \"%.*s\", and gets \"%.*s\"", number, size, sent, count, got);
  }
}

void check_slow(void) {
  struct {
    int peer;
    char *bytes;
    size_t sent, got;
  } clients[CLIENTS] = {0};
  begin();
  for (int i = 0; i < CLIENTS; i++) {
    clients[i].peer = connect_client(NULL);
    clients[i].bytes = random_bytes(LARGE);
  }
  note("%d clients send %d bytes each at once, and read the echo slowly", CLIENTS, LARGE);
  for (int step = 0; step < 3000; step++) {
    typeof(*clients) *client = &clients[step % CLIENTS];
    client->sent += put(client->peer, client->bytes + client->sent, LARGE - client->sent);
    turn();
    client->got += get_expected(client->peer, client->bytes + client->got, LARGE - client->got);
  }
  for (int i = 0; i < CLIENTS; i++) note("client %d has got %zu bytes back", i, clients[i].got);
}

// Sends without reading, until the server takes no more.
static void flood(int peer) {
  static const char bytes[1 << 16];
  size_t taken = 0;
  for (size_t count; (count = put(peer, bytes, sizeof bytes)) > 0; settle()) {
    if ((taken += count) < MOST_TAKEN) continue;
    broken(
        "The server has taken 16 MB from a client that reads nothing, and would go on until its "
        "memory was full.");
  }
}

void check_pressure(void) {
  char got[8];
  begin();
  flood(connect_client(NULL));
  note("a client sends and never reads: the server stops reading from it");
  int other = connect_client(NULL);
  put(other, random_bytes(sizeof got), sizeof got);
  settle();
  note("another client still gets its echo: \"%.*s\"", (int)get(other, got, sizeof got), got);
}

// Returns how much memory is in use, once the back end has made its buffer.
static size_t begin_counting(void) {
  begin();
  int peer = connect_client(NULL);
  put(peer, "x", 1);
  settle();
  note("one other client stays connected");
  return __sanitizer_get_current_allocated_bytes();
}

static void expect_gone(size_t memory_before) {
  settle();
  if (loop.open_channels != 1) broken("The server has not closed that client's channel.");
  size_t memory = __sanitizer_get_current_allocated_bytes();
  if (memory > memory_before) broken("A leak: %zu bytes were not freed.", memory - memory_before);
  note("  its channel is closed, and its memory is freed");
}

void check_goodbye(void) {
  enum { SIZE = 40000 };
  char *bytes = random_bytes(SIZE);
  size_t memory = begin_counting();
  int peer = connect_client(NULL);
  size_t sent = put(peer, bytes, SIZE);
  shutdown(peer, SHUT_WR);
  size_t got = 0;
  for (int round = 0; round < 100; round++) {
    settle();
    got += get_expected(peer, bytes + got, sent - got);
  }
  note("a client sends its last bytes and shuts down: %s come back",
       got == sent ? "all" : "not all");
  expect_gone(memory);

  note("a client vanishes while the server waits to send to it");
  flood(peer = connect_client(NULL));
  close(peer);
  expect_gone(memory);
}

void check_hang_up(void) {
  Client *client;
  size_t memory = begin_counting();
  note("echo_hang_up, twice, while a receive is in flight");
  connect_client(&client);
  settle();
  echo_hang_up(client);
  echo_hang_up(client);
  expect_gone(memory);

  note("echo_hang_up while a send waits for room");
  flood(connect_client(&client));
  echo_hang_up(client);
  expect_gone(memory);

  note("echo_hang_up when a send has succeeded, and its callback has yet to run");
  put(connect_client(&client), "x", 1);
  List finished;
  list_init(&finished);
  backend_wait(loop.backend, 0, &finished);
  for (Link *link; (link = list_take_first(&finished));) {
    Request *request = CONTAINER_OF(link, Request, link);
    request->finish(request);
  }
  echo_hang_up(client);
  expect_gone(memory);
}

static void on_client(Listener *listener, int error, Descriptor client) {
  (void)listener;
  if (!error) echo_serve(&loop, client);
}

// No check: the server on a real port, to be tried by hand.
void serve(void) {
  static Listener listener;
  Address address = {.size = sizeof(struct sockaddr_in)};
  struct sockaddr_in *internet = (struct sockaddr_in *)&address.storage;
  *internet = (struct sockaddr_in){AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  start_loop(&loop, false);
  if (listener_bind(&listener, &loop, &address, false) != 0 ||
      listener_start(&listener, SOMAXCONN, on_client) != 0 ||
      socket_local_address(listener.channel.descriptor, &address) != 0) {
    broken("Cannot listen.");
  }
  printf("Process %d is listening. Try: nc 127.0.0.1 %d\n", getpid(), ntohs(internet->sin_port));
  fflush(stdout);
  loop_run(&loop);
}
