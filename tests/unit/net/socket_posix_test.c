// What only POSIX has: a limit on descriptors, local sockets that are files, and readiness.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness.h"
#include "io/net/descriptor.h"
#include "loop/hook.h"
#include "loopback.h"

static void name_with_no_file_survives_a_round_trip(void **state) {
  (void)state;
  char text[ADDRESS_TEXT_SIZE];
  assert_int_equal(address_from_path(&address, "\0name", 5), 0);
  assert_int_equal(address_to_text(&address, text), 5);
  assert_memory_equal(text, "\0name", 5);
}

static void out_of_descriptors_hangs_up_and_does_not_spin(void **state) {
  (void)state;
  listen_on_loopback();
  assert_int_equal(listener_start(&listener, 8, reset_client), 0);
  connect_client();
  struct rlimit before;
  getrlimit(RLIMIT_NOFILE, &before);
  setrlimit(RLIMIT_NOFILE,
            &(struct rlimit){(rlim_t)client.channel.descriptor + 1, before.rlim_max});
  loop_run(&loop);
  setrlimit(RLIMIT_NOFILE, &before);
  assert_int_equal(accepts, 1);
  assert_int_equal(accept_result, -EMFILE);
  assert_int_equal(read_result, ERROR_END_OF_FILE);
}

static void only_the_listener_that_made_the_file_removes_it(void **state) {
  (void)state;
  char folder[] = "/tmp/rondo-XXXXXX";
  char path[64];
  int size = snprintf(path, sizeof path, "%s/socket", mkdtemp(folder));
  assert_int_equal(address_from_path(&address, path, (size_t)size), 0);
  Listener second;
  assert_int_equal(listener_bind(&listener, &loop, &address, false), 0);
  assert_int_equal(listener_bind(&second, &loop, &address, false), -EADDRINUSE);
  assert_int_equal(access(path, F_OK), 0);
  listener_close(&listener, NULL);
  assert_int_equal(rmdir(folder), 0);
}

static void assert_kind(Descriptor descriptor, DescriptorKind kind) {
  assert_int_equal(descriptor_kind(descriptor_to_number(descriptor)), kind);
  close(descriptor);
}

static Descriptor open_socket_of(Family family, SocketType type) {
  Descriptor descriptor;
  assert_int_equal(socket_open(family, type, &descriptor), 0);
  return descriptor;
}

static void inherited_descriptor_is_known_by_what_it_is(void **state) {
  (void)state;
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  assert_kind(ends[0], DESCRIPTOR_PIPE);
  assert_kind(ends[1], DESCRIPTOR_PIPE);
  assert_kind(descriptor_of_number(ends[1]), DESCRIPTOR_UNKNOWN);  // it is closed now
  assert_kind(open("/dev/null", O_RDONLY), DESCRIPTOR_FILE);
  assert_kind(open(".", O_RDONLY), DESCRIPTOR_UNKNOWN);
  assert_kind(open_socket_of(FAMILY_IPV4, SOCKET_STREAM), DESCRIPTOR_TCP);
  assert_kind(open_socket_of(FAMILY_IPV4, SOCKET_DATAGRAM), DESCRIPTOR_UDP);
  assert_kind(open_socket_of(FAMILY_LOCAL, SOCKET_STREAM), DESCRIPTOR_PIPE);
  assert_kind(open_socket_of(FAMILY_LOCAL, SOCKET_DATAGRAM), DESCRIPTOR_UNKNOWN);
}

static void only_a_member_can_leave_a_group(void **state) {
  (void)state;
  Address group, interface, other_family;
  address_from_ip(&group, "239.255.0.1", 0);
  address_from_ip(&interface, "127.0.0.1", 0);
  address_from_ip(&other_family, "::1", 0);
  Descriptor udp = open_socket_of(FAMILY_IPV4, SOCKET_DATAGRAM);
  assert_int_equal(socket_set_multicast_interface(udp, &interface), 0);
  const Address *sources[] = {NULL, &interface};
  for (size_t i = 0; i < COUNT_OF(sources); i++) {
    assert_int_equal(socket_set_membership(udp, true, &group, sources[i], &interface), 0);
    assert_int_equal(socket_set_membership(udp, false, &group, sources[i], &interface), 0);
    assert_true(socket_set_membership(udp, false, &group, sources[i], &interface) < 0);
  }
  assert_int_equal(socket_set_membership(udp, true, &group, &other_family, &interface), -EINVAL);
  assert_int_equal(socket_set_membership(udp, true, &group, NULL, &other_family), -EINVAL);
  close(udp);
}

enum { FULL_RECEIVE = 64 * 1024 };

static Descriptor feeder;
static int feeds_left;
static int reads_in[8];  // by iteration

static void feed(void) {
  if (feeds_left-- > 0) assert_int_equal(write(feeder, big_message(), FULL_RECEIVE), FULL_RECEIVE);
}

static void read_and_feed(Stream *stream, int result, const char *bytes) {
  assert_int_equal(result, FULL_RECEIVE);
  assert_memory_equal(bytes, big_message(), FULL_RECEIVE);
  reads_in[loop.iteration]++;
  if (feeds_left == 0) handle_unref(&stream->channel->handle);
  feed();
}

// The reading end blocks, as standard input may, so a read too many would never return.
static void read_full_receives(int ends[2], int count) {
  feeder = ends[1];
  stop_blocking(feeder);
  feeds_left = count;
  memset(reads_in, 0, sizeof reads_in);
  feed();
  assert_int_equal(connection_open(&client, &loop, ends[0], "pipe"), 0);
  client.stream.on_read = read_and_feed;
  stream_start_reading(&client.stream);
  loop_run(&loop);
  stream_close(&client.stream, NULL);
  close(feeder);
}

static void busy_socket_is_read_again_at_once_but_cannot_hold_poll(void **state) {
  (void)state;
  int ends[2];
  assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  socket_set_option(ends[0], OPTION_RECEIVE_BUFFER, 2 * FULL_RECEIVE);
  socket_set_option(ends[1], OPTION_SEND_BUFFER, 2 * FULL_RECEIVE);
  read_full_receives(ends, 40);
  assert_int_equal(reads_in[1], 32);
  assert_int_equal(reads_in[2], 8);
}

static void pipe_is_read_only_when_it_is_ready(void **state) {
  (void)state;
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  read_full_receives(ends, 2);
  assert_int_equal(reads_in[1], 1);
  assert_int_equal(reads_in[2], 1);
}

static struct {
  Operation operation;
  Slice slice;
} sends[2];
static int sends_ended;

static void end_in_order(Operation *send) {
  assert_ptr_equal(send, &sends[sends_ended++].operation);
  assert_int_equal(send->result, 0);
}

// The first fits and the second does not, until the peer has read: so the next poll finishes it.
static void send_twice(Hook *prepare) {
  static char sink[FULL_RECEIVE];
  Slice filler = slice_of(big_message(), FULL_RECEIVE);
  for (int i = 0; i < 2; i++) {
    sends[i].slice = slice_of("x", 1);
    sends[i].operation = (Operation){OPERATION_SEND, end_in_order, &sends[i].slice, 1};
    channel_submit(&client.channel, &sends[i].operation);
    while (channel_try_send(&client.channel, &filler, 1, NULL) > 0) continue;
  }
  while (read(feeder, sink, sizeof sink) > 0) continue;
  handle_discard(&prepare->handle);
}

static void send_that_waited_calls_back_after_an_earlier_one_that_did_not(void **state) {
  (void)state;
  Descriptor ends[2];
  Hook prepare;
  assert_int_equal(socket_open_pair(ends), 0);
  assert_int_equal(connection_open(&client, &loop, ends[0], "pipe"), 0);
  feeder = ends[1];
  hook_init(&prepare, &loop, PHASE_PREPARE);
  hook_start(&prepare, send_twice);
  loop_run(&loop);
  assert_int_equal(sends_ended, 2);
  stream_close(&client.stream, NULL);
  close(feeder);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(name_with_no_file_survives_a_round_trip),
      LOOP_TEST(out_of_descriptors_hangs_up_and_does_not_spin),
      LOOP_TEST(inherited_descriptor_is_known_by_what_it_is),
      LOOP_TEST(only_a_member_can_leave_a_group),
      LOOP_TEST(busy_socket_is_read_again_at_once_but_cannot_hold_poll),
      LOOP_TEST(pipe_is_read_only_when_it_is_ready),
      LOOP_TEST(send_that_waited_calls_back_after_an_earlier_one_that_did_not),
      LOOP_TEST(only_the_listener_that_made_the_file_removes_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
