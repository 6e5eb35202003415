#include "loop/channel.h"

#include <assert.h>

#include "base/error.h"
#include "loop/backend/backend.h"

enum { MOST_RECEIVES_IN_A_ROW = 32 };

static bool waits_for_peer(const Operation *operation) {
  return operation->kind < OPERATION_SEND;
}

static void call_done(Operation *operation) {
  Channel *channel = operation->channel;
  list_remove(&operation->channel_link);
  operation->channel = NULL;
  if (waits_for_peer(operation)) {
    channel->waiting_for_peer--;
  } else {
    channel->handle.loop->requests_in_flight--;
  }
  operation->done(operation);
  // Only now, because a reader submits its next receive from `done`.
  if (channel->waiting_for_peer == 0) handle_set_active(&channel->handle, false);
}

// The receive that follows one just delivered, if it could finish with no wait; else NULL.
static Operation *receive_more(Channel *channel) {
  List finished;
  list_init(&finished);
  backend_receive_more(channel->handle.loop->backend, channel, &finished);
  Link *link = list_take_first(&finished);
  return link ? CONTAINER_OF(link, Operation, request.link) : NULL;
}

// A reader with much to read gets several turns, but no one socket may hold the poll phase.
static void deliver_input(Channel *channel, Operation *operation) {
  for (int turn = 1; operation; turn++) {
    bool brings_bytes = operation->kind == OPERATION_RECEIVE && operation->result > 0;
    call_done(operation);
    operation = brings_bytes && turn < MOST_RECEIVES_IN_A_ROW ? receive_more(channel) : NULL;
  }
}

static Operation *oldest_finished_output(const Channel *channel) {
  LIST_FOR_EACH (link, &channel->operations) {
    Operation *operation = CONTAINER_OF(link, Operation, channel_link);
    if (operation->is_finished && !waits_for_peer(operation)) return operation;
  }
  return NULL;
}

// An earlier send that needed no waiting may still be in the pending list. It calls back first.
static void deliver_output(Channel *channel, const Operation *operation) {
  for (bool is_last = false; !is_last && !channel->handle.is_closing;) {
    Operation *oldest = oldest_finished_output(channel);
    is_last = oldest == operation;
    list_remove(&oldest->request.link);
    call_done(oldest);
  }
}

static void deliver(Request *request) {
  Operation *operation = CONTAINER_OF(request, Operation, request);
  if (waits_for_peer(operation)) {
    deliver_input(operation->channel, operation);
  } else {
    deliver_output(operation->channel, operation);
  }
}

void channel_operation_finished(Operation *operation, int result, List *finished) {
  Channel *channel = operation->channel;
  Handle *handle = &channel->handle;
  if (channel->is_stream && operation->kind == OPERATION_SEND && result < 0) {
    channel->send_error = result;
  }
  operation->result = result;
  operation->is_finished = true;
  if (!handle->is_closing) list_append(finished, &operation->request.link);
  handle_operation_finished(handle);
}

void channel_submit(Channel *channel, Operation *operation) {
  assert(!operation->channel && !channel->handle.is_closing);
  Loop *loop = channel->handle.loop;
  operation->channel = channel;
  operation->request.finish = deliver;
  operation->is_finished = false;
  list_append(&channel->operations, &operation->channel_link);
  channel->handle.unfinished++;
  if (waits_for_peer(operation)) {
    channel->waiting_for_peer++;
    handle_set_active(&channel->handle, true);
  } else {
    loop->requests_in_flight++;
  }
  backend_submit(loop->backend, operation, &loop->pending);
}

void channel_cancel(Operation *operation) {
  if (!operation->channel || operation->is_finished) return;
  Loop *loop = operation->channel->handle.loop;
  backend_cancel(loop->backend, operation, &loop->pending);
}

int channel_try_send(Channel *channel, const Slice *slices, size_t count, const Address *address) {
  assert(!channel->handle.is_closing);
  if (channel->send_error) return channel->send_error;
  return backend_try_send(channel, slices, count, address);
}

size_t channel_unsent_bytes(const Channel *channel) {
  size_t size = 0;
  LIST_FOR_EACH (link, &channel->operations) {
    const Operation *operation = CONTAINER_OF(link, Operation, channel_link);
    size += slices_size(operation->slices, operation->slice_count);
  }
  return size;
}

// The descriptor goes at once. Every operation leaves the list in which it awaited pending or poll,
// so that nothing collected for this descriptor can reach a new one that gets the same number.
static void stop(Handle *handle) {
  Channel *channel = CONTAINER_OF(handle, Channel, handle);
  LIST_FOR_EACH (link, &channel->operations) {
    Operation *operation = CONTAINER_OF(link, Operation, channel_link);
    channel_cancel(operation);
    if (operation->is_finished) list_remove(&operation->request.link);
  }
  backend_detach(handle->loop->backend, channel);
  if (channel->owns_descriptor) descriptor_close(channel->descriptor);
  handle_set_active(handle, false);
  handle->loop->open_channels--;
}

static void deliver_last_operations(Handle *handle) {
  Channel *channel = CONTAINER_OF(handle, Channel, handle);
  for (Link *link; (link = list_first(&channel->operations));) {
    Operation *operation = CONTAINER_OF(link, Operation, channel_link);
    bool has_accepted = operation->kind == OPERATION_ACCEPT && operation->result >= 0;
    if (has_accepted) descriptor_close(operation->accepted);
    if (waits_for_peer(operation)) operation->result = -ECANCELED;
    call_done(operation);
  }
}

const Channel *channel_of(const Handle *handle) {
  return handle->type->stop == stop ? CONTAINER_OF(handle, Channel, handle) : NULL;
}

bool channel_is_sending(const Handle *handle) {
  const Channel *channel = channel_of(handle);
  return channel && list_count(&channel->operations) > (size_t)channel->waiting_for_peer;
}

int channel_open(Channel *channel, Loop *loop, Descriptor descriptor, const char *kind) {
  static const HandleType type = {stop, deliver_last_operations};
  *channel = (Channel){.descriptor = descriptor, .owns_descriptor = true};
  list_init(&channel->operations);
  int error = backend_attach(loop->backend, channel);
  if (error) return error;
  handle_init(&channel->handle, loop, &type, kind);
  loop->open_channels++;
  return 0;
}

size_t slices_size(const Slice *slices, size_t count) {
  size_t size = 0;
  for (size_t i = 0; i < count; i++) size += slices[i].iov_len;
  return size;
}

void slices_advance(Slice **slices, size_t *count, size_t size) {
  for (; *count > 0; ++*slices, --*count) {
    Slice *slice = *slices;
    if (size < slice->iov_len) {
      *slice = slice_of((char *)slice->iov_base + size, slice->iov_len - size);
      return;
    }
    size -= slice->iov_len;
  }
}
