#include "io/file_transfer.h"

// A large file goes in pieces, so that it does not hold a worker for long and can be aborted.
enum { PIECE_SIZE = 512 * 1024, PIECE_OF_UNKNOWN_SIZE = 64 * 1024, SMALL_FILE_SIZE = 64 * 1024 };

// Each function that returns bool prepares the next operation, or returns false if there is none.

static bool then(FileTransfer *transfer, FileOperation operation) {
  transfer->request.operation = operation;
  return true;
}

static bool finish(FileTransfer *transfer) {
  const FileRequest *request = &transfer->request;
  return request->path && request->fd >= 0 && then(transfer, FILE_CLOSE);
}

static void note_failure(FileTransfer *transfer, int error) {
  if (transfer->error) return;
  transfer->error = error;
  transfer->failed = transfer->request.operation;
}

static bool fail(FileTransfer *transfer, int error) {
  note_failure(transfer, error);
  return finish(transfer);
}

static bool next_piece(FileTransfer *transfer) {
  if (transfer->writing) {
    size_t rest = transfer->data.size - transfer->progress;
    transfer->piece = (FileSlice){transfer->data.bytes + transfer->progress, rest};
    return then(transfer, FILE_WRITE);
  }
  size_t size = PIECE_OF_UNKNOWN_SIZE;
  if (transfer->size_is_known) {
    size = transfer->data.size - transfer->progress;
    if (size > PIECE_SIZE) size = PIECE_SIZE;
  } else {
    transfer->contents.length = transfer->progress;
    buffer_reserve(&transfer->contents, size);
    transfer->data.bytes = transfer->contents.bytes;
  }
  transfer->piece = (FileSlice){transfer->data.bytes + transfer->progress, size};
  return then(transfer, FILE_READ);
}

static bool after_open(FileTransfer *transfer) {
  return transfer->writing ? next_piece(transfer) : then(transfer, FILE_FSTAT);
}

// Pipes have no size, and the files of /proc claim to be empty: those are read until they end.
static bool after_stat(FileTransfer *transfer, const FileStatus *status) {
  if (status->type != FILE_TYPE_REGULAR || status->size == 0) return next_piece(transfer);
  size_t size = transfer->data.size = status->size;
  if (size > FILE_TRANSFER_MAX_READ) return fail(transfer, -EFBIG);
  transfer->size_is_known = true;
  transfer->data.bytes = transfer->provide ? transfer->provide(transfer, size)
                                           : buffer_reserve(&transfer->contents, size);
  return next_piece(transfer);
}

static bool after_read(FileTransfer *transfer, size_t count) {
  transfer->progress += count;
  bool is_whole =
      count == 0 || (transfer->size_is_known && transfer->progress == transfer->data.size);
  bool is_too_long = transfer->progress > FILE_TRANSFER_MAX_READ;
  if (!is_whole && !is_too_long) return next_piece(transfer);
  transfer->data.size = transfer->progress;
  return is_too_long ? fail(transfer, -EFBIG) : finish(transfer);
}

static bool after_write(FileTransfer *transfer, size_t count) {
  transfer->progress += count;
  if (transfer->progress < transfer->data.size) {
    return count > 0 ? next_piece(transfer) : fail(transfer, -EIO);
  }
  return transfer->flush ? then(transfer, FILE_FSYNC) : finish(transfer);
}

static void begin(FileTransfer *transfer) {
  FileRequest *request = &transfer->request;
  request->slices = &transfer->piece;
  request->slice_count = 1;
  request->position = FILE_CURRENT_POSITION;
  if (request->path) {
    then(transfer, FILE_OPEN);
  } else {
    after_open(transfer);
  }
}

static bool advance(FileTransfer *transfer) {
  FileRequest *request = &transfer->request;
  if (request->operation == FILE_OPEN) request->fd = (int)request->result;
  if (request->result < 0) note_failure(transfer, (int)request->result);
  if (request->operation == FILE_CLOSE) return false;
  if (transfer->aborted) note_failure(transfer, -ECANCELED);
  if (transfer->error) return finish(transfer);

  switch (request->operation) {
    case FILE_OPEN: return after_open(transfer);
    case FILE_FSTAT: return after_stat(transfer, &request->status);
    case FILE_READ: return after_read(transfer, (size_t)request->result);
    case FILE_WRITE: return after_write(transfer, (size_t)request->result);
    default: return finish(transfer);
  }
}

int file_transfer_run(FileTransfer *transfer) {
  begin(transfer);
  do {
    file_run(&transfer->request);
  } while (advance(transfer));
  return transfer->error;
}

// On a worker. `provide` may not be called here, and only a small file is cheap to copy afterwards.
static bool advance_on_worker(FileRequest *request) {
  FileTransfer *transfer = CONTAINER_OF(request, FileTransfer, request);
  if (request->operation == FILE_FSTAT) {
    const FileStatus *status = &request->status;
    if (status->type != FILE_TYPE_REGULAR || status->size > SMALL_FILE_SIZE) return false;
    transfer->provide = NULL;
  }
  return advance(transfer);
}

// Waking a thread each way costs more than the system call that it is woken for. If nothing else
// keeps the loop alive, no callback can come between the trips, and only a tool could count them.
static bool is_unwitnessed(const Loop *loop) {
  return !loop_alive(loop) && !loop->observer && !loop->wait;
}

static void after_trip(FileRequest *request) {
  FileTransfer *transfer = CONTAINER_OF(request, FileTransfer, request);
  bool may_share_trip = request->operation == FILE_OPEN && is_unwitnessed(transfer->loop);
  request->go_on = may_share_trip ? advance_on_worker : NULL;
  if (advance(transfer)) {
    file_submit(transfer->loop, request, after_trip);
  } else {
    transfer->done(request);
  }
}

void file_transfer_submit(Loop *loop, FileTransfer *transfer, FileCallback done) {
  transfer->loop = loop;
  transfer->done = done;
  begin(transfer);
  file_submit(loop, &transfer->request, after_trip);
}

const FileTransfer *file_transfer_of(const FileRequest *request) {
  return request->done == after_trip ? CONTAINER_OF(request, FileTransfer, request) : NULL;
}
