#include "io/net/udp.h"

#include "io/effect.h"

static void on_received(Operation *receive) {
  Udp *udp = CONTAINER_OF(receive, Udp, receive);
  if (udp->channel.handle.is_closing) return;
  udp->on_message(udp, receive->result, receive->received, &udp->sender);
  if (!udp->channel.handle.is_closing) channel_submit(&udp->channel, receive);
}

int udp_open(Udp *udp, Loop *loop, Descriptor descriptor) {
  *udp = (Udp){.receive = {OPERATION_RECEIVE, on_received, .address = &udp->sender}};
  int error = channel_open(&udp->channel, loop, descriptor, "udp");
  if (error) descriptor_close(descriptor);
  return error;
}

void udp_start_receiving(Udp *udp, UdpReceiver *on_message) {
  bool has_started = udp->on_message != NULL;
  udp->on_message = on_message;
  if (!has_started) channel_submit(&udp->channel, &udp->receive);
}

int udp_try_send(Udp *udp, const Slice *message, const Address *address) {
  if (address) ANNOUNCE(EFFECT_REACH, .address = address, .socket = &udp->channel.descriptor);
  return channel_try_send(&udp->channel, message, 1, address);
}
