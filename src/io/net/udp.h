// A UDP socket: whole messages, each with its own sender, that may be lost or change places.
//
// It is a channel that keeps a receive in flight. To send, use channel_try_send, or submit an
// OPERATION_SEND; for options, socket.h; to close, handle_close.
#pragma once

#include "io/net/socket.h"

typedef struct Udp Udp;

// Called in the poll phase. `result` is the size of the message, which may be 0, or an error, after
// which receiving goes on. The bytes and the sender are gone when the call returns.
typedef void UdpReceiver(Udp *udp, int result, const char *bytes, const Address *sender);

struct Udp {
  Channel channel;
  Operation receive;
  Address sender;
  UdpReceiver *on_message;
};

// Takes a descriptor that does not block, and closes it even on failure. Returns 0 or an error.
int udp_open(Udp *udp, Loop *loop, Descriptor descriptor);

// Goes on until the socket is closed.
void udp_start_receiving(Udp *udp, UdpReceiver *on_message);

// As channel_try_send. Every datagram is tried here first.
int udp_try_send(Udp *udp, const Slice *message, const Address *address);
