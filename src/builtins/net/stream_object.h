// A Stream (io/net/stream.h) as JavaScript holds it, for the bindings that make or borrow streams.
//
// To give JavaScript a stream of your own, push it, and pass it to `new net.Socket({ handle })`.
//
// To read a socket's bytes in C, set the Stream's `on_read` and `reader`, and give them back with
// stream_object_restore_reader. Meanwhile the socket's _stopReading and _startReading hold back
// the peer, and the end and errors can be passed on to it with stream_object_read.
#pragma once

#include "builtins/net/handle_object.h"

extern const TraceKinds tcp_kinds;
extern const TraceKinds pipe_kinds;

// `stream` is at the start of a block from memory_allocate, which is freed when it has closed.
HandleObject *stream_object_push(duk_context *ctx, Stream *stream, const TraceKinds *kinds);

// Pushes a handle for a descriptor that does not block, which is closed even on failure. Returns
// NULL then, and has pushed the error code.
HandleObject *stream_object_push_descriptor(duk_context *ctx, Descriptor descriptor,
                                            const TraceKinds *kinds);

// Takes the stream away, not reading, to be closed and freed by the caller. To JavaScript the
// handle is then one that has closed. Requests in flight still call back.
Stream *stream_object_take(duk_context *ctx, HandleObject *object);

// The reader that passes bytes, the end and errors to JavaScript. A borrower may call it too.
void stream_object_read(Stream *stream, int result, const char *bytes);
void stream_object_restore_reader(HandleObject *object);

enum { WRITE_QUEUED = 1 };

// Adds the functions that make streams to the binding, which is on top of the stack.
void stream_object_install(duk_context *ctx);
