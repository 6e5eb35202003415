#include "io/net/connection.h"

#include "base/error.h"
#include "io/effect.h"

static Connection *connection_of(Stream *stream) {
  return CONTAINER_OF(stream, Connection, stream);
}

// While bytes are wanted, one receive is always in flight.
static void update_reading(Stream *stream) {
  Connection *connection = connection_of(stream);
  if (!stream_wants_bytes(stream)) {
    channel_cancel(&connection->receive);
  } else if (!connection->receive.channel) {
    channel_submit(&connection->channel, &connection->receive);
  }
}

static void on_received(Operation *receive) {
  Stream *stream = &CONTAINER_OF(receive, Connection, receive)->stream;
  if (receive->result != -ECANCELED) stream_received(stream, receive->result, receive->received);
  update_reading(stream);
}

static int try_write(Stream *stream, const Slice *slices, size_t count) {
  return channel_try_send(stream->channel, slices, count, NULL);
}

static void on_request_done(Operation *operation) {
  stream_request_finished(CONTAINER_OF(operation, StreamRequest, operation), operation->result);
}

static void submit(Stream *stream, StreamRequest *request) {
  request->operation.done = on_request_done;
  channel_submit(stream->channel, &request->operation);
}

static void on_closed(Handle *handle) {
  Stream *stream = &CONTAINER_OF(handle, Connection, channel.handle)->stream;
  if (stream->on_closed) stream->on_closed(stream);
}

static void close_channel(Stream *stream) {
  handle_close(&stream->channel->handle, on_closed);
}

int connection_open(Connection *connection, Loop *loop, Descriptor descriptor, const char *kind) {
  static const StreamType type = {update_reading, try_write, submit, close_channel};
  stream_init(&connection->stream, &type, loop, &connection->channel);
  connection->receive = (Operation){.kind = OPERATION_RECEIVE, .done = on_received};
  int error = channel_open(&connection->channel, loop, descriptor, kind);
  if (error) descriptor_close(descriptor);
  connection->channel.is_stream = true;
  return error;
}

void connection_connect(Connection *connection, StreamRequest *request, Address *address,
                        StreamRequestCallback *done) {
  ANNOUNCE(EFFECT_REACH, .address = address, .socket = &connection->channel.descriptor);
  *request = (StreamRequest){.operation = {.kind = OPERATION_CONNECT, .address = address},
                             .stream = &connection->stream,
                             .done = done};
  submit(&connection->stream, request);
}
