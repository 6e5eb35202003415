#include "builtins/fs/request.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "builtins/buffer/buffer.h"
#include "builtins/fs/status.h"
#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/door.h"
#include "engine/text.h"

_Static_assert((int)FILE_TRANSFER_MAX_READ <= (int)BUFFER_OBJECT_MAX_LENGTH,
               "a file fits a Buffer");

// ---- An open directory, which is closed if the script loses it ----

static void release_directory(void *native) {
  void *stream = *(void **)native;
  if (stream) file_run(&(FileRequest){FILE_CLOSEDIR, .directory = stream});
}

static const duk_native_class directory_class = {"Dir", sizeof(void *), NULL, release_directory};

void *fs_request_get_directory(duk_context *ctx, duk_idx_t index, bool closing) {
  void **directory = duk_get_native(ctx, index, &directory_class);
  void *stream = directory ? *directory : NULL;
  if (!stream) {
    (void)duk_type_error(ctx, "not an open directory");
    return NULL;
  }
  if (closing) *directory = NULL;
  return stream;
}

// ---- What a request yields ----

// Pushes [names, types].
static void push_entries(duk_context *ctx, const FileRequest *file, Encoding encoding) {
  duk_idx_t names = duk_push_array(ctx);
  duk_idx_t types = duk_push_array(ctx);
  const char *entry = file->text.bytes;
  for (duk_uarridx_t i = 0; i < file->result; i++) {
    size_t length = strlen(entry + 1);
    duk_push_int(ctx, entry[0]);
    duk_put_prop_index(ctx, types, i);
    buffer_object_push_encoded(ctx, encoding, entry + 1, length);
    duk_put_prop_index(ctx, names, i);
    entry += 1 + length + 1;
  }
  duk_pack_array(ctx, 2);
}

static void push_operation_result(duk_context *ctx, const FileRequest *file, Encoding encoding) {
  switch (file->operation) {
    case FILE_OPEN:
    case FILE_READ:
    case FILE_WRITE: duk_push_number(ctx, (double)file->result); break;
    case FILE_STAT:
    case FILE_LSTAT:
    case FILE_FSTAT: fs_status_push(ctx, &file->status); break;
    case FILE_STATFS: fs_status_push_volume(ctx, &file->volume); break;
    case FILE_READLINK:
    case FILE_REALPATH:
    case FILE_MKDTEMP:
      buffer_object_push_encoded(ctx, encoding, file->text.bytes, file->text.length);
      break;
    case FILE_SCANDIR:
    case FILE_READDIR: push_entries(ctx, file, encoding); break;
    case FILE_OPENDIR:
      *(void **)duk_push_native(ctx, &directory_class, NULL) = file->directory;
      break;
    default: duk_push_undefined(ctx);
  }
}

// The file was read straight into its Buffer, unless its size was unknown or wrong.
static void push_contents(duk_context *ctx, FsRequest *request) {
  const FileSlice *data = &request->transfer.data;
  duk_slot_take(ctx, &request->memory);
  if (duk_is_object(ctx, -1) && duk_get_length(ctx, -1) == data->size) return;
  buffer_object_push_encoded(ctx, request->encoding, data->bytes, data->size);
  duk_remove(ctx, -2);
}

// Pushes a negative error code, or else the value.
static duk_ret_t push_result(duk_context *ctx, void *data) {
  FsRequest *request = data;
  FileTransfer *transfer = &request->transfer;
  int64_t result = request->is_transfer ? transfer->error : transfer->request.result;
  if (result < 0) {
    duk_push_int(ctx, (int)result);
  } else if (!request->is_transfer) {
    push_operation_result(ctx, &transfer->request, request->encoding);
  } else if (transfer->writing) {
    duk_push_undefined(ctx);
  } else {
    push_contents(ctx, request);
  }
  buffer_free(&transfer->contents);
  return 1;
}

// ---- The object ----

static void *prototype;

static void visit_request(void *native, duk_visitor *visitor) {
  FsRequest *request = native;
  duk_visit_slot(visitor, &request->memory);
  duk_visit_slot(visitor, &request->deliver);
  duk_visit_slot(visitor, &request->callback);
}

static void release_request(void *native) {
  FsRequest *request = native;
  free(request->paths[0]);
  free(request->paths[1]);
  free(request->slices);
  buffer_free(&request->transfer.request.text);
  buffer_free(&request->transfer.contents);
}

static const duk_native_class request_class = {"Request", sizeof(FsRequest), visit_request,
                                               release_request};

FsRequest *fs_request_push(duk_context *ctx) {
  return duk_push_native(ctx, &request_class, prototype);
}

static char *provide_buffer(FileTransfer *transfer, size_t size) {
  FsRequest *request = CONTAINER_OF(transfer, FsRequest, transfer);
  duk_context *ctx = request->ctx;
  char *bytes = buffer_object_push(ctx, size);
  duk_slot_set(ctx, &request->memory, -1);
  duk_pop(ctx);
  return bytes;
}

static void prepare_transfer(FsRequest *request, duk_context *ctx) {
  request->ctx = ctx;
  if (request->encoding == ENCODING_NONE) request->transfer.provide = provide_buffer;
}

// request.run()
static duk_ret_t run(duk_context *ctx) {
  FsRequest *request = binding_this(ctx, &request_class);
  if (request->is_transfer) {
    prepare_transfer(request, ctx);
    file_transfer_run(&request->transfer);
  } else {
    file_run(&request->transfer.request);
  }
  return push_result(ctx, request);
}

// Runs in the poll phase.
static void request_done(FileRequest *file) {
  FsRequest *request = CONTAINER_OF(file, FsRequest, transfer.request);
  duk_context *ctx = engine.ctx;
  duk_slot_take(ctx, &request->deliver);
  duk_push_native_owner(ctx, request);
  pin_clear(ctx, &request->pin);
  if (duk_safe_call(ctx, push_result, request, 0, 1) != DUK_EXEC_SUCCESS) {
    duk_pop(ctx);  // too long for a string
    duk_push_int(ctx, -ENOMEM);
  }
  duk_slot_take(ctx, &request->callback);
  call_javascript(ctx, request->callback_id, 2);
}

// request.submit(kind, deliver, callback) ends in request.deliver(result, callback), which needs no
// closure. An observer may keep `kind`, so it must be a string that lasts.
static duk_ret_t submit(duk_context *ctx) {
  FsRequest *request = binding_this(ctx, &request_class);
  request->callback_id = callback_create(duk_require_string(ctx, 0));
  duk_slot_set(ctx, &request->deliver, 1);
  duk_slot_set(ctx, &request->callback, 2);
  duk_push_this(ctx);
  pin_set(ctx, &request->pin, -1);
  if (request->is_transfer) {
    prepare_transfer(request, engine.ctx);
    file_transfer_submit(&runtime.loop, &request->transfer, request_done);
  } else {
    file_submit(&runtime.loop, &request->transfer.request, request_done);
  }
  return 0;
}

// request.abort()
static duk_ret_t abort_transfer(duk_context *ctx) {
  FsRequest *request = binding_this(ctx, &request_class);
  request->transfer.aborted = true;
  return 0;
}

// request.failure(): the facts for an error's message.
static duk_ret_t failure(duk_context *ctx) {
  const FsRequest *request = binding_this(ctx, &request_class);
  const FileTransfer *transfer = &request->transfer;
  const FileRequest *file = &transfer->request;
  FileOperation operation = request->is_transfer ? transfer->failed : file->operation;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "syscall", file_operation_name(operation));
  if (file->path && (!request->is_transfer || operation == FILE_OPEN)) {
    binding_set_text(ctx, -1, "path", file->path);
  }
  if (file->new_path) binding_set_text(ctx, -1, "dest", file->new_path);
  if (request->is_transfer && transfer->error == -EFBIG && !transfer->writing) {
    binding_set_number(ctx, -1, "excessiveSize", (double)transfer->data.size);
  }
  return 1;
}

void fs_request_install(duk_context *ctx) {
  static const Method methods[] = {
      {"run", run, 0},
      {"submit", submit, 3},
      {"abort", abort_transfer, 0},
      {"failure", failure, 0},
      {0},
  };
  prototype = binding_make_prototype(ctx, methods);
}
