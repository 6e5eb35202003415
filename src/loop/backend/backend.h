// What the loop asks of the system's I/O machinery. Meson picks one back end for each platform.
//
// The interface has the shape of completion, as IOCP does: operations go in, and come out finished.
// epoll and kqueue only report readiness, so readiness.c makes completions of that.
//
// A back end never calls user code. It passes each operation to channel_operation_finished exactly
// once, with the `finished` list of the call in which it learned the result.
#pragma once

#include "loop/channel.h"

// Each of these that returns an int returns 0 or an error.

int backend_open(Backend **result);
void backend_close(Backend *backend);

int backend_attach(Backend *backend, Channel *channel);
// The channel's operations have been cancelled, and its descriptor is still open.
void backend_detach(Backend *backend, Channel *channel);

void backend_submit(Backend *backend, Operation *operation, List *finished);
// A receive has just been delivered, with bytes. If more are at hand, this may finish the channel's
// next receive, which must then be delivered before anything else is.
void backend_receive_more(Backend *backend, Channel *channel, List *finished);
// The operation finishes now or in a later wait, most likely with -ECANCELED.
void backend_cancel(Backend *backend, Operation *operation, List *finished);

// Sleeps for at most `timeout` milliseconds, or with no limit if that is negative. It may return
// early with nothing.
void backend_wait(Backend *backend, int timeout, List *finished);

// Ends the current wait, or else the next. The only call that another thread may make.
void backend_wake(Backend *backend);

// See channel_try_send.
int backend_try_send(Channel *channel, const Slice *slices, size_t count, const Address *address);

// The loop's side of the interface, in channel.c.
void channel_operation_finished(Operation *operation, int result, List *finished);
