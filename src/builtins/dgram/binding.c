// A UDP socket (io/net/udp.h) as JavaScript holds it.

#include <stdlib.h>

#include "base/error.h"
#include "builtins/buffer/buffer.h"
#include "builtins/net/handle_object.h"
#include "builtins/runtime.h"
#include "engine/text.h"
#include "io/net/descriptor.h"
#include "io/net/udp.h"

typedef struct {
  Udp udp;
  HandleObject *object;
} UdpSocket;

typedef struct {
  Operation operation;
  HandleRequest call;
  Slice message;
  Address address;
} Send;

static const TraceKinds udp_kinds = {"udp", "udp receive", "udp send", .close = "udp close"};
static void *prototype;

// Call this after reading the arguments, whose conversion could run a script that closes the
// socket.
static UdpSocket *this_socket(duk_context *ctx) {
  Channel *channel = handle_object_this(ctx, ROLE_UDP)->channel;
  if (!channel) (void)duk_generic_error(ctx, "Not running");
  return CONTAINER_OF(channel, UdpSocket, udp.channel);
}

static Descriptor this_descriptor(duk_context *ctx) {
  return this_socket(ctx)->udp.channel.descriptor;
}

// Reads a host with no port. Returns `address`, or NULL if the argument is undefined.
static Address *get_host(duk_context *ctx, duk_idx_t index, Address *address, int *error) {
  if (duk_is_undefined(ctx, index)) return NULL;
  if (address_from_ip(address, text_get(ctx, index, NULL), 0) != 0) *error = -EINVAL;
  return address;
}

static duk_ret_t bind_socket(duk_context *ctx) {
  Address address;
  int error = address_get(ctx, 0, &address);
  return return_code(ctx, error ? error : socket_bind(this_descriptor(ctx), &address));
}

static duk_ret_t set_peer(duk_context *ctx) {
  Address address;
  if (duk_is_undefined(ctx, 0))
    return return_code(ctx, socket_set_peer(this_descriptor(ctx), NULL));
  int error = address_get(ctx, 0, &address);
  return return_code(ctx, error ? error : socket_set_peer(this_descriptor(ctx), &address));
}

// setMembership(isMember, group, source, interface)
static duk_ret_t set_membership(duk_context *ctx) {
  Address addresses[3];
  int error = 0;
  const Address *group = get_host(ctx, 1, &addresses[0], &error);
  const Address *source = get_host(ctx, 2, &addresses[1], &error);
  const Address *interface = get_host(ctx, 3, &addresses[2], &error);
  if (error || !group) return return_code(ctx, -EINVAL);
  bool is_member = duk_to_boolean(ctx, 0);
  return return_code(
      ctx, socket_set_membership(this_descriptor(ctx), is_member, group, source, interface));
}

static duk_ret_t set_multicast_interface(duk_context *ctx) {
  Address interface;
  int error = 0;
  if (!get_host(ctx, 0, &interface, &error) || error) return return_code(ctx, -EINVAL);
  return return_code(ctx, socket_set_multicast_interface(this_descriptor(ctx), &interface));
}

static void on_message(Udp *udp, int result, const char *bytes, const Address *sender) {
  duk_context *ctx = engine.ctx;
  HandleObject *object = CONTAINER_OF(udp, UdpSocket, udp)->object;
  handle_object_push_call(ctx, object, &object->on_input.function);
  if (result >= 0) {
    buffer_object_push_copy(ctx, bytes, (size_t)result);
    address_push(ctx, sender);
    binding_set_number(ctx, -1, "size", result);
  } else {
    duk_push_int(ctx, result);
    duk_push_undefined(ctx);
  }
  call_javascript(ctx, object->on_input.id, 2);
}

static duk_ret_t start_receiving(duk_context *ctx) {
  UdpSocket *socket = this_socket(ctx);
  handle_object_set_input(ctx, socket->object, 0, udp_kinds.read);
  udp_start_receiving(&socket->udp, on_message);
  return 0;
}

static void on_sent(Operation *operation) {
  Send *send = CONTAINER_OF(operation, Send, operation);
  handle_request_finish(&send->call, operation->result);
  free(send);
}

// send(message, host, port, callback). With no host, the message goes to the socket's peer.
static duk_ret_t send_message(duk_context *ctx) {
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 0, ENCODING_UTF8, &size);
  Slice message = slice_of(bytes, size);
  Address address;
  bool has_address = !duk_is_undefined(ctx, 1);
  int result = has_address ? address_get(ctx, 1, &address) : 0;
  UdpSocket *socket = this_socket(ctx);
  Channel *channel = &socket->udp.channel;
  if (result == 0) result = udp_try_send(&socket->udp, &message, has_address ? &address : NULL);
  if (result != -EAGAIN) return return_code(ctx, result < 0 ? result : 0);

  Send *send = memory_allocate(sizeof *send);
  *send = (Send){.operation = {OPERATION_SEND, on_sent, &send->message, 1}, .message = message};
  if (has_address) {
    send->address = address;
    send->operation.address = &send->address;
  }
  handle_request_start(ctx, &send->call, socket->object, 3, udp_kinds.write);
  pin_set(ctx, &send->call.bytes, 0);
  channel_submit(channel, &send->operation);
  return return_code(ctx, 1);
}

static void on_closed(Handle *handle) {
  UdpSocket *socket = CONTAINER_OF(handle, UdpSocket, udp.channel.handle);
  handle_object_finish_close(socket->object);
  free(socket);
}

static duk_ret_t close_socket(duk_context *ctx) {
  UdpSocket *socket = this_socket(ctx);
  handle_object_begin_close(ctx, socket->object, 0);
  handle_close(&socket->udp.channel.handle, on_closed);
  return 0;
}

static duk_ret_t return_socket(duk_context *ctx, Descriptor descriptor) {
  UdpSocket *socket = memory_allocate(sizeof *socket);
  int error = udp_open(&socket->udp, &runtime.loop, descriptor);
  if (error) {
    free(socket);
    return return_code(ctx, error);
  }
  socket->object = handle_object_push(ctx, prototype, ROLE_UDP, &udp_kinds, &socket->udp.channel);
  return 1;
}

static duk_ret_t create_socket(duk_context *ctx) {
  Descriptor descriptor;
  int error = socket_open(duk_require_uint(ctx, 0), SOCKET_DATAGRAM, &descriptor);
  return error ? return_code(ctx, error) : return_socket(ctx, descriptor);
}

static duk_ret_t open_socket(duk_context *ctx) {
  Descriptor descriptor = duk_require_int(ctx, 0);
  int error = descriptor_adopt(descriptor, &descriptor);
  return error ? return_code(ctx, error) : return_socket(ctx, descriptor);
}

void dgram_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"bind", bind_socket, 2},
      {"setPeer", set_peer, 2},
      {"setMembership", set_membership, 4},
      {"setMulticastInterface", set_multicast_interface, 1},
      {"startReceiving", start_receiving, 1},
      {"send", send_message, 4},
      {"close", close_socket, 1},
      {0},
  };
  static const Method functions[] = {{"create", create_socket, 1}, {"open", open_socket, 1}, {0}};
  prototype = handle_object_push_prototype(ctx, methods);
  duk_pop(ctx);
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, functions);
}
