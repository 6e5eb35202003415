// The back end for Windows: an I/O completion port.
//
// epoll says "you could read now". Here we say "read into this", and the port says "it is done". So
// the kernel holds our memory while we wait, and cannot be made to let go of it at once:
//   - A receive, an accept or a wait that is cancelled finishes at once, and leaves its transfer
//     behind. What that brings is kept for the next operation in the lane, so nothing is lost.
//   - A send has lent the kernel its caller's bytes, so it finishes only when its transfer is back.
//   - A closed channel abandons its transfers, which are freed when the port reports them.

#include "loop/backend/iocp.h"

#include <stdlib.h>

enum { MOST_PACKETS = 256, PATIENCE_AT_CLOSE_MS = 100 };

struct Backend {
  HANDLE port;
  size_t transfers_out;
  List spent;  // transfers whose bytes the callbacks of the last wait may still be reading
};

int backend_open(Backend **result) {
  WSADATA version;
  int error = win32_error((DWORD)WSAStartup(MAKEWORD(2, 2), &version));
  if (error) return error;
  HANDLE port = CreateIoCompletionPort(INVALID_HANDLE_VALUE, NULL, 0, 1);
  if (!port) return win32_last_error();
  Backend *backend = *result = memory_allocate(sizeof *backend);
  *backend = (Backend){.port = port};
  list_init(&backend->spent);
  return 0;
}

// Transfers.

bool port_associate(HANDLE port, Descriptor descriptor) {
  return CreateIoCompletionPort(descriptor_to_handle(descriptor), port, 0, 0) != NULL;
}

// A call that succeeds at once is reported at the port like any other. So is a read that got only
// the first part of a message, which to the kernel is a warning and no failure.
int transfer_started(bool has_succeeded) {
  DWORD code = has_succeeded ? ERROR_IO_PENDING : GetLastError();
  return code == ERROR_IO_PENDING || code == ERROR_MORE_DATA ? 0 : win32_error(code);
}

int transfer_post(Transfer *transfer) {
  PostQueuedCompletionStatus(transfer->port, transfer->size, 0, &transfer->overlapped);
  return 0;
}

static void free_transfer(Transfer *transfer) {
  if (transfer->own != -1) descriptor_close(transfer->own);
  if (transfer->give_up) CloseHandle(transfer->give_up);
  buffer_free(&transfer->buffer);
  free(transfer);
}

static void free_spent(Backend *backend) {
  for (Link *link; (link = list_take_first(&backend->spent));) {
    free_transfer(CONTAINER_OF(link, Transfer, link));
  }
}

// Only asks: the transfer still comes back through the port, and may have succeeded.
static void call_off(Transfer *transfer) {
  if (transfer->is_back) return;
  HANDLE handle = descriptor_to_handle(transfer->channel->descriptor);
  if (transfer->give_up) SetEvent(transfer->give_up);
  CancelIoEx(handle, transfer->give_up ? NULL : &transfer->overlapped);
}

static void abandon(Lane *lane) {
  Transfer *transfer = lane->transfer;
  if (!transfer) return;
  lane->transfer = NULL;
  call_off(transfer);
  transfer->channel = NULL;
  if (transfer->is_back) free_transfer(transfer);
}

// Lanes.

static Lane *lane_of(const Operation *operation) {
  Lane *lanes = operation->channel->backend.lanes;
  if (operation->kind >= OPERATION_SEND) return &lanes[LANE_OUTPUT];
  if (operation->kind == OPERATION_READABLE) return &lanes[LANE_READABLE];
  return &lanes[operation->kind == OPERATION_WRITABLE ? LANE_WRITABLE : LANE_INPUT];
}

static Operation *first_operation(const Lane *lane) {
  Link *link = list_first(&lane->operations);
  return link ? CONTAINER_OF(link, Operation, request.link) : NULL;
}

static bool is_first_a(const Lane *lane, OperationKind kind) {
  const Operation *operation = first_operation(lane);
  return operation && operation->kind == kind;
}

static void finish(Operation *operation, int result, List *finished) {
  list_remove(&operation->request.link);
  channel_operation_finished(operation, result, finished);
}

// Returns -EAGAIN if the operation now waits for a transfer, or else its error.
static int start_transfer(Backend *backend, Lane *lane, const Operation *operation) {
  Channel *channel = operation->channel;
  Transfer *transfer = memory_allocate(sizeof *transfer);
  *transfer = (Transfer){.port = backend->port, .channel = channel, .lane = lane, .own = -1};
  int error = channel->backend.device->start(transfer, operation);
  if (error && operation->kind >= OPERATION_SEND) {
    free_transfer(transfer);
    return error == -EAGAIN ? -ENOBUFS : error;
  }
  if (error) {  // what comes from a peer comes in poll, bad news too
    transfer->error = error;
    transfer_post(transfer);
  }
  lane->transfer = transfer;
  backend->transfers_out++;
  return -EAGAIN;
}

// The result of a send of which `sent` more bytes have gone.
static int count_sent(Operation *send, int sent) {
  if (sent < 0) return sent;
  slices_advance(&send->slices, &send->slice_count, (size_t)sent);
  return send->slice_count == 0 ? 0 : -EAGAIN;
}

// A send is tried at once, since there is usually room. Only what is left needs a transfer.
static int begin(Backend *backend, Lane *lane, Operation *operation) {
  Channel *channel = operation->channel;
  const Device *device = channel->backend.device;
  if (operation->kind == OPERATION_SHUTDOWN) return device->shut_down(channel);
  if (operation->kind == OPERATION_SEND) {
    if (channel->send_error) return channel->send_error;
    int result = count_sent(
        operation,
        device->try_send(channel, operation->slices, operation->slice_count, operation->address));
    if (result != -EAGAIN) return result;
  }
  return start_transfer(backend, lane, operation);
}

// Sees to it that a lane with operations has a transfer on its way to the port.
static void advance(Backend *backend, Lane *lane, List *finished) {
  for (Operation *operation; !lane->transfer && (operation = first_operation(lane));) {
    int result = begin(backend, lane, operation);
    if (result != -EAGAIN) finish(operation, result, finished);
  }
  Transfer *kept = lane->transfer;
  if (kept && kept->is_back && first_operation(lane)) {
    kept->is_back = false;
    backend->transfers_out++;
    transfer_post(kept);
  }
}

// Nothing can be received until the channel is connected.
static void advance_channel(Backend *backend, Channel *channel, List *finished) {
  Lane *lanes = channel->backend.lanes;
  advance(backend, &lanes[LANE_OUTPUT], finished);
  if (is_first_a(&lanes[LANE_OUTPUT], OPERATION_CONNECT)) return;
  for (Lane *lane = lanes; lane < lanes + LANE_COUNT; lane++) advance(backend, lane, finished);
}

// The interface.

int backend_attach(Backend *backend, Channel *channel) {
  for (int i = 0; i < LANE_COUNT; i++) list_init(&channel->backend.lanes[i].operations);
  if (!descriptor_is_socket(channel->descriptor)) {
    channel->backend.device = pipe_attach(backend->port, channel) ? &pipe_device : &blocking_device;
    return 0;
  }
  channel->backend.device = &socket_device;
  // Overlapped calls ignore this. It is for the plain ones, which try without waiting.
  ioctlsocket((SOCKET)channel->descriptor, FIONBIO, &(u_long){true});
  return port_associate(backend->port, channel->descriptor) ? 0 : win32_last_error();
}

void backend_detach(Backend *backend, Channel *channel) {
  (void)backend;
  for (Lane *lane = channel->backend.lanes; lane < channel->backend.lanes + LANE_COUNT; lane++) {
    if (!first_operation(lane)) abandon(lane);
  }
}

void backend_submit(Backend *backend, Operation *operation, List *finished) {
  list_append(&lane_of(operation)->operations, &operation->request.link);
  advance_channel(backend, operation->channel, finished);
}

// The system already has the next receive, and will say when it has finished.
void backend_receive_more(Backend *backend, Channel *channel, List *finished) {
  (void)backend;
  (void)channel;
  (void)finished;
}

void backend_cancel(Backend *backend, Operation *operation, List *finished) {
  (void)backend;
  Lane *lane = lane_of(operation);
  Transfer *transfer = first_operation(lane) == operation ? lane->transfer : NULL;
  if (transfer && operation->kind == OPERATION_SEND) {
    transfer->error = -ECANCELED;
    call_off(transfer);
    return;
  }
  if (transfer && operation->kind == OPERATION_CONNECT) abandon(lane);
  // A thread that went on reading would take input from whoever shares the handle.
  if (transfer && operation->kind == OPERATION_RECEIVE && transfer->give_up) call_off(transfer);
  finish(operation, -ECANCELED, finished);
}

int backend_try_send(Channel *channel, const Slice *slices, size_t count, const Address *address) {
  if (first_operation(&channel->backend.lanes[LANE_OUTPUT])) return -EAGAIN;
  return channel->backend.device->try_send(channel, slices, count, address);
}

static void take_back(Backend *backend, Transfer *transfer, List *finished) {
  backend->transfers_out--;
  transfer->is_back = true;
  Channel *channel = transfer->channel;
  Operation *operation = channel ? first_operation(transfer->lane) : NULL;
  if (channel && !operation) return;  // kept for the next one
  list_append(&backend->spent, &transfer->link);
  if (!channel) return;

  transfer->lane->transfer = NULL;
  int result = transfer->error;
  if (!result) result = channel->backend.device->finish(transfer, operation);
  if (operation->kind == OPERATION_SEND) result = count_sent(operation, result);
  if (operation->kind == OPERATION_RECEIVE) operation->received = transfer->buffer.bytes;
  if (result != -EAGAIN) finish(operation, result, finished);
  advance_channel(backend, channel, finished);
}

// Returns whether the port had anything.
static bool collect(Backend *backend, DWORD timeout, List *finished) {
  OVERLAPPED_ENTRY packets[MOST_PACKETS];
  ULONG count;
  if (!GetQueuedCompletionStatusEx(backend->port, packets, MOST_PACKETS, &count, timeout, FALSE)) {
    return false;
  }
  for (const OVERLAPPED_ENTRY *packet = packets; packet < packets + count; packet++) {
    if (!packet->lpOverlapped) continue;  // a wake-up
    Transfer *transfer = CONTAINER_OF(packet->lpOverlapped, Transfer, overlapped);
    transfer->size = packet->dwNumberOfBytesTransferred;
    take_back(backend, transfer, finished);
  }
  return true;
}

void backend_wait(Backend *backend, int timeout, List *finished) {
  free_spent(backend);
  if (timeout == 0 && backend->transfers_out == 0) return;  // the kernel could tell us nothing
  collect(backend, timeout < 0 ? INFINITE : (DWORD)timeout, finished);
}

void backend_wake(Backend *backend) {
  PostQueuedCompletionStatus(backend->port, 0, 0, NULL);
}

// A thread that is stuck in a read will post to the port one day, so then the port stays open.
void backend_close(Backend *backend) {
  List finished;
  list_init(&finished);
  while (backend->transfers_out > 0 && collect(backend, PATIENCE_AT_CLOSE_MS, &finished)) continue;
  free_spent(backend);
  if (backend->transfers_out == 0) CloseHandle(backend->port);
  free(backend);
}
