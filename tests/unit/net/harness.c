#include "harness.h"

#include "io/net/socket.h"
#include "platform_sockets.h"

Loop loop;
static int descriptors_before;

int harness_set_up(void **state) {
  (void)state;
  descriptors_before = count_descriptors();
  return loop_init(&loop);
}

int harness_tear_down(void **state) {
  (void)state;
  loop_run(&loop);
  assert_true(list_is_empty(&loop.handles));
  loop_destroy(&loop);
  assert_int_equal(count_descriptors(), descriptors_before);
  return 0;
}

const char *big_message(void) {
  static char message[BIG_SIZE];
  if (message[1]) return message;
  for (size_t i = 0; i < BIG_SIZE; i++) message[i] = (char)(i % 251);
  return message;
}

int open_tcp_pair(Descriptor ends[2]) {
  enum { BUFFER_SIZE = 64 * 1024 };
  Address address;
  ends[0] = (Descriptor)socket(AF_INET, SOCK_STREAM, 0);
  Descriptor listener = (Descriptor)socket(AF_INET, SOCK_STREAM, 0);
  address_from_ip(&address, "127.0.0.1", 0);
  assert_int_equal(socket_bind(listener, &address), 0);
  assert_int_equal(socket_listen(listener, 1), 0);
  assert_int_equal(socket_local_address(listener, &address), 0);
  assert_int_equal(socket_set_peer(ends[0], &address), 0);
  ends[1] = (Descriptor)accept(listener, NULL, NULL);
  descriptor_close(listener);
  for (int i = 0; i < 2; i++) {
    stop_blocking(ends[i]);
    socket_set_option(ends[i], OPTION_SEND_BUFFER, BUFFER_SIZE);
    socket_set_option(ends[i], OPTION_RECEIVE_BUFFER, BUFFER_SIZE);
  }
  return 0;
}
