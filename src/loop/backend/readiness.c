// The back end for epoll and kqueue: it turns "this descriptor is ready" into finished operations.
//
// An operation waits in its channel's readers or writers until the poller reports that direction,
// and is then attempted. A send is attempted at once too, since there is usually room. A receive is
// not, since there is usually nothing yet.

#include <signal.h>
#include <stdlib.h>

#include "base/error.h"
#include "loop/backend/attempt.h"
#include "loop/backend/backend.h"
#include "loop/backend/poller.h"

enum { RECEIVE_SIZE = 64 * 1024, CACHE_LINE = 64 };
enum { INBOX_SIZE = (POLLER_MOST_EVENTS + 1) * RECEIVE_SIZE + CACHE_LINE };

struct Backend {
  Poller *poller;
  List changed;    // channels whose interest may differ from what the poller was told
  size_t watched;  // channels that the poller knows
  int spare_descriptor;

  // The receives of one wait lie here end to end, so an idle channel holds no buffer. There is
  // room for the worst case, but the system gives us only the pages that we touch.
  char *inbox;
  size_t inbox_used;
};

int backend_open(Backend **result) {
  Poller *poller;
  int error = poller_open(&poller);
  if (error) return error;
  signal(SIGPIPE, SIG_IGN);  // a write to a closed peer is EPIPE, not the end of the process
  Backend *backend = *result = memory_allocate(sizeof *backend);
  *backend = (Backend){.poller = poller, .spare_descriptor = -1};
  list_init(&backend->changed);
  return 0;
}

void backend_close(Backend *backend) {
  if (backend->spare_descriptor >= 0) descriptor_close(backend->spare_descriptor);
  poller_close(backend->poller);
  free(backend->inbox);
  free(backend);
}

static Operation *first_operation(const List *waiting) {
  return list_is_empty(waiting) ? NULL : CONTAINER_OF(list_first(waiting), Operation, request.link);
}

// The poller is told just before the next wait. A reader has submitted its next receive by then,
// so as far as the kernel knows its interest never lapsed, and that costs no system call.
static void note_change(Backend *backend, Channel *channel) {
  Link *changed = &channel->backend.changed;
  if (!list_is_linked(changed)) list_append(&backend->changed, changed);
}

static void finish(Backend *backend, Operation *operation, int result, List *finished) {
  list_remove(&operation->request.link);
  note_change(backend, operation->channel);
  channel_operation_finished(operation, result, finished);
}

static int set_interest(Backend *backend, Channel *channel, int after) {
  int before = channel->backend.interest;
  if (after == before) return 0;
  int error = poller_watch(backend->poller, channel, before, after);
  if (error && after != 0) return error;
  channel->backend.interest = after;
  backend->watched += (after != 0) - (before != 0);
  return 0;
}

static void apply_changes(Backend *backend, List *finished) {
  for (Link *link; (link = list_take_first(&backend->changed));) {
    Channel *channel = CONTAINER_OF(link, Channel, backend.changed);
    Operation *reader = first_operation(&channel->backend.readers);
    Operation *writer = first_operation(&channel->backend.writers);
    int error = set_interest(backend, channel, (reader ? READABLE : 0) | (writer ? WRITABLE : 0));
    // Finishing one notes a change, so we come back for the others.
    if (error) finish(backend, reader ? reader : writer, error, finished);
  }
}

int backend_attach(Backend *backend, Channel *channel) {
  (void)backend;
  list_init(&channel->backend.readers);
  list_init(&channel->backend.writers);
  channel->backend.is_socket = descriptor_is_socket(channel->descriptor);
  return 0;
}

// This cannot be put off: the descriptor is about to close, and a copy of it would keep it watched.
void backend_detach(Backend *backend, Channel *channel) {
  list_remove(&channel->backend.changed);
  set_interest(backend, channel, 0);
}

// Some processors copy several times as fast to the start of a cache line.
static char *next_place_in_inbox(Backend *backend) {
  if (!backend->inbox) backend->inbox = memory_allocate(INBOX_SIZE);
  backend->inbox_used += -(uintptr_t)(backend->inbox + backend->inbox_used) % CACHE_LINE;
  return backend->inbox + backend->inbox_used;
}

static int receive(Backend *backend, Operation *operation) {
  int result = attempt_receive(operation, next_place_in_inbox(backend), RECEIVE_SIZE);
  if (result > 0) backend->inbox_used += (size_t)result;
  BackendChannel *channel = &operation->channel->backend;
  channel->has_more = channel->is_socket && result == RECEIVE_SIZE;
  return result;
}

// `is_ready` is false for an attempt that is made without asking the poller.
static int attempt(Backend *backend, Operation *operation, bool is_ready) {
  int send_error = operation->channel->send_error;
  switch (operation->kind) {
    case OPERATION_RECEIVE: return receive(backend, operation);
    case OPERATION_ACCEPT: return attempt_accept(operation, &backend->spare_descriptor);
    case OPERATION_SEND: return send_error ? send_error : attempt_send(operation);
    case OPERATION_SHUTDOWN: return attempt_shutdown(operation);
    case OPERATION_CONNECT:
      return is_ready ? attempt_finish_connect(operation) : attempt_connect(operation);
    case OPERATION_READABLE:
    case OPERATION_WRITABLE: break;
  }
  return is_ready ? 0 : -EAGAIN;
}

// Attempts the first operation in a list, and returns whether it finished.
static bool serve(Backend *backend, List *waiting, bool is_ready, List *finished) {
  Operation *operation = first_operation(waiting);
  int result = operation ? attempt(backend, operation, is_ready) : -EAGAIN;
  if (result != -EAGAIN) finish(backend, operation, result, finished);
  return result != -EAGAIN;
}

void backend_submit(Backend *backend, Operation *operation, List *finished) {
  BackendChannel *channel = &operation->channel->backend;
  List *waiting = operation->kind < OPERATION_WRITABLE ? &channel->readers : &channel->writers;
  bool is_first = list_is_empty(waiting);
  list_append(waiting, &operation->request.link);
  note_change(backend, operation->channel);
  if (operation->kind == OPERATION_ACCEPT && backend->spare_descriptor < 0) {
    backend->spare_descriptor = open_spare_descriptor();
  }
  if (is_first && waiting == &channel->writers) serve(backend, waiting, false, finished);
}

// A receive that was full has probably left bytes behind. These are delivered at once, so each can
// use the same place in the inbox, which stays in the processor's cache.
void backend_receive_more(Backend *backend, Channel *channel, List *finished) {
  Operation *next = first_operation(&channel->backend.readers);
  if (!channel->backend.has_more || !next || next->kind != OPERATION_RECEIVE) return;
  int result = attempt_receive(next, next_place_in_inbox(backend), RECEIVE_SIZE);
  channel->backend.has_more = result > 0;
  if (result != -EAGAIN) finish(backend, next, result, finished);
}

void backend_cancel(Backend *backend, Operation *operation, List *finished) {
  finish(backend, operation, -ECANCELED, finished);
}

int backend_try_send(Channel *channel, const Slice *slices, size_t count, const Address *address) {
  if (!list_is_empty(&channel->backend.writers)) return -EAGAIN;
  return attempt_send_once(channel, slices, count, address);
}

void backend_wait(Backend *backend, int timeout, List *finished) {
  apply_changes(backend, finished);
  if (!list_is_empty(finished)) timeout = 0;
  if (timeout == 0 && backend->watched == 0) return;  // the kernel could tell us nothing

  PollerEvent events[POLLER_MOST_EVENTS];
  int count = poller_wait(backend->poller, timeout, events);
  backend->inbox_used = 0;
  for (const PollerEvent *event = events; event < events + count; event++) {
    BackendChannel *channel = &event->channel->backend;
    if (event->readiness & READABLE) serve(backend, &channel->readers, true, finished);
    if (event->readiness & WRITABLE) {
      while (serve(backend, &channel->writers, true, finished)) continue;
    }
  }
}

void backend_wake(Backend *backend) {
  poller_wake(backend->poller);
}
