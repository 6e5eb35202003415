// Reading or writing a whole file: a chain of file operations, each chosen when the last is over.
//
//   reading   open, stat, read (until the end), close
//   writing   open, write, fsync (if asked for), close
//
// On the pool each link is a trip of its own, so other callbacks run in between, as in Node. When
// nothing could run in between, the links after the open share one trip.
#pragma once

#include "io/file.h"

enum { FILE_TRANSFER_MAX_READ = 0x7FFFFFFE };  // a longer file fails with -EFBIG

typedef struct FileTransfer FileTransfer;

// The caller zeroes this and fills in the first two groups.
struct FileTransfer {
  // Its path, flags and mode; or no path and an fd, which is used where it stands and left open.
  FileRequest request;

  bool writing;
  bool flush;
  atomic_bool aborted;  // set this at any time, and the chain ends early with -ECANCELED
  FileSlice data;       // what to write, or what was read
  // Optional. Gives the memory into which a file of known size is read, on the caller's thread.
  // Any other data is read into `contents`.
  char *(*provide)(FileTransfer *transfer, size_t size);

  int error;  // 0, or the first failure
  FileOperation failed;
  Buffer contents;  // for the caller to free

  FileSlice piece;
  size_t progress;
  bool size_is_known;
  Loop *loop;
  FileCallback done;
};

// Returns the transfer's `error`.
int file_transfer_run(FileTransfer *transfer);

// `done` is given the transfer's request, in the poll phase.
void file_transfer_submit(Loop *loop, FileTransfer *transfer, FileCallback done);

// The transfer of which a submitted request is one trip, or NULL.
const FileTransfer *file_transfer_of(const FileRequest *request);
