// An echo server on the loop's channels. echo.h says what it must do.

#include "echo.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

struct Client {
  Channel channel;
  Operation receive;
  Operation send;
  Slice slice;  // what `send` has yet to send
  char *bytes;  // what that lies in, or NULL
};

static void on_closed(Handle *handle) {
  Client *client = CONTAINER_OF(handle, Client, channel.handle);
  free(client);
}

void echo_hang_up(Client *client) {
  if (!client->channel.handle.is_closing) handle_close(&client->channel.handle, on_closed);
}

static void on_received(Operation *operation) {
  Client *client = CONTAINER_OF(operation, Client, receive);
  if (operation->result < 0) {
    echo_hang_up(client);
    return;
  }
  size_t size = (size_t)operation->result;
  client->bytes = memcpy(memory_allocate(size), operation->received, size);
  client->slice = slice_of(client->bytes, size);
  client->send.slices = &client->slice;
  client->send.slice_count = 1;
  channel_submit(&client->channel, &client->send);
}

static void on_sent(Operation *operation) {
  Client *client = CONTAINER_OF(operation, Client, send);
  free(client->bytes);
  client->bytes = NULL;
  if (operation->result < 0 || client->channel.handle.is_closing) {
    echo_hang_up(client);
    return;
  }
  channel_submit(&client->channel, &client->receive);
}

Client *echo_serve(Loop *loop, Descriptor descriptor) {
  Client *client = memory_allocate(sizeof *client);
  *client = (Client){.receive = {.kind = OPERATION_RECEIVE, .done = on_received},
                     .send = {.kind = OPERATION_SEND, .done = on_sent}};
  if (channel_open(&client->channel, loop, descriptor, "echo") != 0) {
    descriptor_close(descriptor);
    free(client);
    return NULL;
  }
  channel_submit(&client->channel, &client->receive);
  return client;
}
