// UDP, and finding addresses. The only DNS server is the scenario's own, on loopback.

#include <stdio.h>
#include <string.h>

#include "fault.h"
#include "io/dns/lookup.h"
#include "io/dns/resolver.h"
#include "io/net/udp.h"
#include "scenario.h"

static Udp receiver;
static Udp sender;
static Address receiver_address;
static int callbacks;

static bool open_on_loopback(Udp *udp, Address *address) {
  Descriptor descriptor;
  address_from_ip(address, "127.0.0.1", 0);
  if (!ok(socket_open(FAMILY_IPV4, SOCKET_DATAGRAM, &descriptor))) return false;
  if (ok(socket_bind(descriptor, address)) && ok(socket_local_address(descriptor, address))) {
    return ok(udp_open(udp, &loop, descriptor));
  }
  descriptor_close(descriptor);
  return false;
}

static void close_udp(Udp *udp) {
  Handle *handle = &udp->channel.handle;
  if (handle->loop && !handle->is_closing) handle_close(handle, NULL);
}

// ---- One datagram ----

static void on_message(Udp *udp, int result, const char *bytes, const Address *from) {
  (void)from;
  EXPECT(++callbacks == 1);
  if (ok(result)) EXPECT(result == 1000 && memcmp(bytes, message, 1000) == 0);
  close_udp(udp);
}

static void on_sent(Operation *send) {
  EXPECT(!sender.channel.handle.is_closing);
  close_udp(&sender);
  if (!ok(send->result)) close_udp(&receiver);
}

static bool set_options(Descriptor descriptor) {
  if (!ok(socket_set_option(descriptor, OPTION_TIME_TO_LIVE, 7))) return false;
  int value = socket_get_option(descriptor, OPTION_TIME_TO_LIVE);
  if (ok(value)) EXPECT(value == 7);
  return ok(value);
}

static void datagram(void) {
  Address address;
  Slice slice = slice_of(message, 1000);
  Operation send = {OPERATION_SEND, on_sent, &slice, 1, &receiver_address};
  if (open_on_loopback(&receiver, &receiver_address) && open_on_loopback(&sender, &address) &&
      set_options(sender.channel.descriptor) &&
      ok(socket_set_peer(receiver.channel.descriptor, &address))) {
    udp_start_receiving(&receiver, on_message);
    channel_submit(&sender.channel, &send);
  } else {
    close_udp(&receiver);
    close_udp(&sender);
  }
  loop_run(&loop);
}

// ---- The system's look-ups ----

static void on_found(Lookup *lookup) {
  (void)lookup;
  callbacks++;
}

static void lookups(void) {
  Lookup forward;
  Lookup backward;
  Address address;
  address_from_ip(&address, "127.0.0.1", 80);
  lookup_addresses(&forward, &loop, "127.0.0.1", FAMILY_IPV4, 0, on_found);
  lookup_name(&backward, &loop, &address, on_found);
  loop_run(&loop);
  EXPECT(callbacks == 2);
  if (ok(forward.error)) EXPECT(forward.address_count == 1);
  if (ok(backward.error))
    EXPECT(!strcmp(backward.name, "127.0.0.1") && !strcmp(backward.service, "80"));
  lookup_free(&forward);
  lookup_free(&backward);
}

// ---- A query through c-ares ----

enum { TYPE_A = 1, FLAGS = 2, IS_REPLY = 0x80, NO_SUCH_NAME = 3 };

static Resolver resolver;

static void on_replied(Operation *send) {
  if (!ok(send->result)) resolver_cancel(&resolver);
}

static void deny(Udp *udp, int size, const char *bytes, const Address *from) {
  static char reply[512];
  static Slice slice;
  static Address to;
  static Operation send;
  if (!ok(size)) {
    close_udp(udp);
    resolver_cancel(&resolver);
    return;
  }
  memcpy(reply, bytes, (size_t)size);
  reply[FLAGS] |= (char)IS_REPLY;
  reply[FLAGS + 1] = NO_SUCH_NAME;
  slice = slice_of(reply, (size_t)size);
  to = *from;
  send = (Operation){OPERATION_SEND, on_replied, &slice, 1, &to};
  channel_submit(&udp->channel, &send);
}

// c-ares is then never told of the answer.
static bool is_deaf(void) {
  const char *call = experiment->plan.offer.call;
  return call && strcmp(call, "epoll_ctl") == 0;
}

static void on_answer(Query *query) {
  EXPECT(++callbacks == 1);
  EXPECT(query->status == ARES_ENOTFOUND || (query->status == ARES_ETIMEOUT && is_deaf()) ||
         (query->status == ARES_ECANCELLED && fault_has_struck()));
  close_udp(&receiver);
}

static void query(void) {
  if (!open_on_loopback(&receiver, &receiver_address)) return;
  udp_start_receiving(&receiver, deny);
  char server[32];
  snprintf(server, sizeof server, "127.0.0.1:%d", address_port(&receiver_address));
  EXPECT(resolver_init(&resolver, &loop, is_deaf() ? 50 : 60000, 1) == ARES_SUCCESS);
  EXPECT(ares_set_servers_ports_csv(resolver.ares, server) == ARES_SUCCESS);
  Query asked;
  resolver_query(&resolver, &asked, "a.test", TYPE_A, on_answer);
  loop_run(&loop);
  EXPECT(callbacks == 1);
  resolver_destroy(&resolver);
}

const Scenario datagram_scenarios[] = {
    {"udp", datagram, "getsockname"},  // to choose between an option's names, it can assume IPv4
    {"lookups", lookups, "pthread_create", .may_exit_on = "pthread_create"},
    {"query", query, "epoll_ctl"},
    {0},
};
