// A channel is a descriptor that the loop serves: a socket, a pipe, a terminal. An operation is one
// request on a channel. You submit it, and hear when it has finished, never when it "could" be
// done.
//
// An operation's `done` runs exactly once, in the phase that says how it ended:
//   pending  its result was known when it was submitted or cancelled;
//   poll     it had to wait;
//   close    its channel was closed first. `done` then runs just before the close callback.
//
// Sends, connects and shutdowns are carried out and call back in order, and keep the loop alive.
// The other kinds wait for a peer that may never act: they make the channel active, so handle_unref
// applies.
#pragma once

#include "loop/handle.h"
#include "loop/platform.h"

typedef struct Channel Channel;
typedef struct Operation Operation;
typedef void OperationCallback(Operation *operation);

typedef enum {
  OPERATION_RECEIVE,   // result: how many bytes are at `received`, or ERROR_END_OF_FILE
  OPERATION_ACCEPT,    // gives `accepted`, which is then the caller's to close
  OPERATION_READABLE,  // these two only wait, for libraries that do their own reading and writing
  OPERATION_WRITABLE,
  OPERATION_SEND,      // all of `slices`, however many system calls that takes
  OPERATION_CONNECT,   // to `address`
  OPERATION_SHUTDOWN,  // of the sending half
} OperationKind;

typedef struct {
  AddressStorage storage;
  socklen_t size;
} Address;

// The caller sets the first group of fields and zeroes the rest, owns the operation and all that it
// points to, and may submit it again from `done`.
struct Operation {
  OperationKind kind;
  OperationCallback *done;
  Slice *slices;  // the operation moves through these, and changes them as it does
  size_t slice_count;
  Address *address;  // the peer of a connect or a datagram; a receive fills it in

  int result;            // 0 or more, or an error
  const char *received;  // in a buffer that all channels share: valid only until `done` returns
  Descriptor accepted;

  Request request;
  Channel *channel;  // NULL unless the operation is in flight
  Link channel_link;
  bool is_finished;
};

struct Channel {
  Handle handle;
  Descriptor descriptor;
  bool owns_descriptor;  // true from the start: closing the handle closes the descriptor at once
  bool is_stream;        // false from the start. Once a send has failed, all later ones do: no gaps
  int send_error;        // of a stream's failed send, or 0
  List operations;       // those in flight, the oldest first
  int waiting_for_peer;
  BackendChannel backend;
};

// `descriptor` must not block. Returns 0, or an error and there is no handle to close.
int channel_open(Channel *channel, Loop *loop, Descriptor descriptor, const char *kind);

void channel_submit(Channel *channel, Operation *operation);

// Ends an operation in flight with -ECANCELED, unless it has already finished: a receive may still
// bring bytes. Closing the channel cancels everything, and drops even those.
void channel_cancel(Operation *operation);

// The channel that a handle is, or NULL.
const Channel *channel_of(const Handle *handle);

// Whether the handle is a channel with a send, a connect or a shutdown in flight.
bool channel_is_sending(const Handle *handle);

// Sends what the system will take right now, with no callback. Returns how many bytes that was, or
// an error: -EAGAIN if none, or if earlier sends are still waiting. `address` may be NULL.
int channel_try_send(Channel *channel, const Slice *slices, size_t count, const Address *address);

// How many bytes of the sends in flight the system has not yet taken.
size_t channel_unsent_bytes(const Channel *channel);

size_t slices_size(const Slice *slices, size_t count);

// Moves past `size` bytes: drops the slices that they cover, and shortens the next.
void slices_advance(Slice **slices, size_t *count, size_t size);
