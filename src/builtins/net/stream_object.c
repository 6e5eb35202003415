#include "builtins/net/stream_object.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "builtins/buffer/buffer.h"
#include "builtins/runtime.h"
#include "io/net/connection.h"
#include "io/net/descriptor.h"
#include "io/net/socket.h"

const TraceKinds tcp_kinds = TRACE_KINDS("tcp");
const TraceKinds pipe_kinds = TRACE_KINDS("pipe");
static const TraceKinds tty_kinds = TRACE_KINDS("tty");

// One allocation holds a request and what it points to: slices, or an address.
typedef struct {
  StreamRequest stream_request;
  HandleRequest call;
  Slice extra[];
} Task;

static void on_task_done(StreamRequest *request, int error) {
  Task *task = CONTAINER_OF(request, Task, stream_request);
  handle_request_finish(&task->call, error);
  free(task);
}

static Task *create_task(duk_context *ctx, HandleObject *object, duk_idx_t callback,
                         const char *kind, size_t extra_size) {
  Task *task = memory_allocate(sizeof *task + extra_size);
  handle_request_start(ctx, &task->call, object, callback, kind);
  return task;
}

// Reading.

void stream_object_read(Stream *stream, int result, const char *bytes) {
  duk_context *ctx = engine.ctx;
  HandleObject *object = stream->owner;
  if (duk_slot_is_undefined(&object->on_input.function)) return;
  handle_object_push_call(ctx, object, &object->on_input.function);
  if (result >= 0) {
    buffer_object_push_copy(ctx, bytes, (size_t)result);
  } else {
    duk_push_int(ctx, result);
  }
  EventId id = object->on_input.id;
  if (result < 0) object->on_input.id = 0;
  call_javascript(ctx, id, 1);
  if (result < 0) callback_drop(id);
}

void stream_object_restore_reader(HandleObject *object) {
  if (!object->stream) return;
  object->stream->on_read = stream_object_read;
  object->stream->reader = NULL;
}

static duk_ret_t start_reading(duk_context *ctx) {
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  if (!object->stream) return 0;
  handle_object_set_input(ctx, object, 0, object->kinds->read);
  stream_start_reading(object->stream);
  return 0;
}

static duk_ret_t stop_reading(duk_context *ctx) {
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  handle_object_drop_input(object);
  if (object->stream) stream_stop_reading(object->stream);
  return 0;
}

static duk_ret_t unread(duk_context *ctx) {
  size_t size;
  const char *bytes = duk_require_buffer_data(ctx, 0, &size);
  Stream *stream = handle_object_this(ctx, ROLE_STREAM)->stream;
  if (stream) stream_unread(stream, bytes, size);
  return 0;
}

// Writing.

// Writes, and returns an error, 0 if all is out, or WRITE_QUEUED. Only in the last case is the
// function at `callback` called, with an error code. It changes the slices, whose bytes belong to
// the value at `bytes`.
static int write_slices(duk_context *ctx, HandleObject *object, Slice *slices, size_t count,
                        duk_idx_t bytes, duk_idx_t callback) {
  if (!object->stream) return -EBADF;
  int error = stream_try_write(object->stream, &slices, &count);
  if (error || count == 0) return error;

  Task *task = create_task(ctx, object, callback, object->kinds->write, count * sizeof *slices);
  memcpy(task->extra, slices, count * sizeof *slices);
  pin_set(ctx, &task->call.bytes, bytes);
  stream_write(object->stream, &task->stream_request, task->extra, count, on_task_done);
  return WRITE_QUEUED;
}

// The bytes of the chunk at `index`, whose encoding comes after it.
static Slice get_slice(duk_context *ctx, duk_idx_t index) {
  Encoding encoding = ENCODING_NONE;
  if (duk_is_string(ctx, index))
    encoding = encoding_find(duk_get_string_default(ctx, index + 1, ""));
  size_t size;
  const char *bytes =
      buffer_object_bytes(ctx, index, encoding == ENCODING_NONE ? ENCODING_UTF8 : encoding, &size);
  return slice_of(bytes, size);
}

// write(chunk, encoding, callback)
static duk_ret_t write_one(duk_context *ctx) {
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  Slice slice = get_slice(ctx, 0);
  return return_code(ctx, write_slices(ctx, object, &slice, 1, 0, 2));
}

// writev([{chunk, encoding}, ...], callback)
static duk_ret_t write_many(duk_context *ctx) {
  enum { ENTRIES, CALLBACK, KEPT, SLICES, ENTRY, CHUNK };
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  duk_uarridx_t count = (duk_uarridx_t)duk_get_length(ctx, ENTRIES);
  duk_push_bare_array(ctx);
  Slice *slices = duk_push_fixed_buffer(ctx, count * sizeof *slices);
  for (duk_uarridx_t i = 0; i < count; i++) {
    duk_get_prop_index(ctx, ENTRIES, i);
    duk_get_prop_literal(ctx, ENTRY, "chunk");
    duk_get_prop_literal(ctx, ENTRY, "encoding");
    slices[i] = get_slice(ctx, CHUNK);
    duk_pop(ctx);
    duk_put_prop_index(ctx, KEPT, i);
    duk_pop(ctx);
  }
  return return_code(ctx, write_slices(ctx, object, slices, count, KEPT, CALLBACK));
}

static duk_ret_t shut_down(duk_context *ctx) {
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  if (!object->stream) return return_code(ctx, -ENOTCONN);
  Task *task = create_task(ctx, object, 0, object->kinds->shutdown, 0);
  stream_shutdown(object->stream, &task->stream_request, on_task_done);
  return return_code(ctx, 0);
}

// Closing.

static void on_closed(Stream *stream) {
  handle_object_finish_close(stream->owner);
  free(stream);
}

static duk_ret_t close_stream(duk_context *ctx) {
  HandleObject *object = handle_object_this(ctx, ROLE_STREAM);
  Stream *stream = object->stream;
  duk_push_boolean(ctx, stream != NULL);
  if (!stream) return 1;
  handle_object_begin_close(ctx, object, 0);
  stream_close(stream, on_closed);
  return 1;
}

static duk_ret_t reset_on_close(duk_context *ctx) {
  const Channel *channel = handle_object_this(ctx, ROLE_STREAM)->channel;
  return return_code(ctx, channel ? socket_reset_on_close(channel->descriptor) : -EBADF);
}

Stream *stream_object_take(duk_context *ctx, HandleObject *object) {
  Stream *stream = object->stream;
  if (!stream) return NULL;
  stream_stop_reading(stream);
  stream->owner = NULL;
  handle_object_begin_close(ctx, object, DUK_INVALID_INDEX);
  duk_slot_clear(ctx, &object->owner);
  pin_clear(ctx, &object->self);
  return stream;
}

// Counters.

typedef enum { BYTES_READ, BYTES_WRITTEN, BYTES_QUEUED, BYTES_UNSENT, IDLE_TIME } Counter;

static uint64_t read_counter(Stream *stream, Counter counter) {
  switch (counter) {
    case BYTES_READ: return stream->bytes_read;
    case BYTES_WRITTEN: return stream->bytes_written;
    case BYTES_QUEUED: return stream->bytes_queued;
    case BYTES_UNSENT: return stream->channel ? channel_unsent_bytes(stream->channel) : 0;
    case IDLE_TIME: break;
  }
  return clock_now_ns(&stream->loop->clock) / NS_PER_MS - stream->active_at_ns / NS_PER_MS;
}

static duk_ret_t get_counter(duk_context *ctx) {
  Stream *stream = handle_object_this(ctx, ROLE_STREAM)->stream;
  duk_push_number(ctx, stream ? (double)read_counter(stream, duk_get_current_magic(ctx)) : 0);
  return 1;
}

static duk_ret_t get_kind(duk_context *ctx) {
  duk_push_string(ctx, handle_object_this(ctx, ROLE_STREAM)->kinds->handle);
  return 1;
}

// Opening.

static void *stream_prototype(duk_context *ctx) {
  static const Method methods[] = {
      {"startReading", start_reading, 1},
      {"stopReading", stop_reading},
      {"unread", unread, 1},
      {"write", write_one, 3},
      {"writev", write_many, 2},
      {"shutdown", shut_down, 1},
      {"resetOnClose", reset_on_close},
      {"close", close_stream, 1},
      {0},
  };
  static const Accessor accessors[] = {
      {"kind", get_kind},
      {"bytesRead", get_counter, .magic = BYTES_READ},
      {"bytesWritten", get_counter, .magic = BYTES_WRITTEN},
      {"bytesQueued", get_counter, .magic = BYTES_QUEUED},
      {"bytesUnsent", get_counter, .magic = BYTES_UNSENT},
      {"idleTime", get_counter, .magic = IDLE_TIME},
      {0},
  };
  static void *prototype;
  if (!prototype) {
    prototype = handle_object_push_prototype(ctx, methods);
    binding_define_accessors(ctx, -1, accessors);
    duk_pop(ctx);
  }
  return prototype;
}

HandleObject *stream_object_push(duk_context *ctx, Stream *stream, const TraceKinds *kinds) {
  HandleObject *object =
      handle_object_push(ctx, stream_prototype(ctx), ROLE_STREAM, kinds, stream->channel);
  object->stream = stream;
  stream->owner = object;
  stream_object_restore_reader(object);
  return object;
}

HandleObject *stream_object_push_descriptor(duk_context *ctx, Descriptor descriptor,
                                            const TraceKinds *kinds) {
  Connection *connection = memory_allocate(sizeof *connection);
  int error = connection_open(connection, &runtime.loop, descriptor, kinds->handle);
  if (!error) return stream_object_push(ctx, &connection->stream, kinds);
  free(connection);
  duk_push_int(ctx, error);
  return NULL;
}

static duk_ret_t open_stream(duk_context *ctx) {
  Descriptor descriptor = duk_require_int(ctx, 0);
  DescriptorKind kind = descriptor_kind(descriptor);
  int error = descriptor_adopt(descriptor, &descriptor);
  if (error) return return_code(ctx, error);
  const TraceKinds *kinds = kind == DESCRIPTOR_TCP ? &tcp_kinds : &pipe_kinds;
  stream_object_push_descriptor(ctx, descriptor, kind == DESCRIPTOR_TERMINAL ? &tty_kinds : kinds);
  return 1;
}

// createStream(family, localHost, localPort). The socket is bound if there is a host.
static duk_ret_t create_stream(duk_context *ctx) {
  Family family = duk_require_uint(ctx, 0);
  bool binds = !duk_is_undefined(ctx, 1);
  Address local;
  Descriptor descriptor;
  int error = binds ? address_get(ctx, 1, &local) : 0;
  if (!error) error = socket_open(family, SOCKET_STREAM, &descriptor);
  if (!error && binds) {
    socket_allow_rebinding(descriptor);
    error = socket_bind(descriptor, &local);
    if (error) descriptor_close(descriptor);
  }
  if (error) return return_code(ctx, error);
  stream_object_push_descriptor(ctx, descriptor, family == FAMILY_LOCAL ? &pipe_kinds : &tcp_kinds);
  return 1;
}

// connect(handle, hostOrPath, port, callback)
static duk_ret_t connect_stream(duk_context *ctx) {
  HandleObject *object = handle_object_require(ctx, 0, ROLE_STREAM);
  Address address;
  int error = address_get(ctx, 1, &address);
  if (error) return return_code(ctx, error);
  bool is_socket = object->kinds == &tcp_kinds || object->kinds == &pipe_kinds;
  if (!object->stream || !is_socket) return return_code(ctx, -EBADF);
  Task *task = create_task(ctx, object, 3, object->kinds->connect, sizeof address);
  connection_connect(CONTAINER_OF(object->stream, Connection, stream), &task->stream_request,
                     memcpy(task->extra, &address, sizeof address), on_task_done);
  return return_code(ctx, 0);
}

void stream_object_install(duk_context *ctx) {
  static const Method methods[] = {
      {"openStream", open_stream, 1},
      {"createStream", create_stream, 3},
      {"connect", connect_stream, 4},
      {0},
  };
  binding_define_methods(ctx, -1, methods);
}
