// File operations. No system can tell us when a disk is ready, so they block: either the caller
// (file_run) or a worker of the pool (file_submit).
//
// The caller owns a request and whatever it points to. It zeroes the request, fills in the
// operation and its arguments, and leaves all of it alone until the operation is over.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "loop/pool.h"

// Each with the arguments that it reads, and after the arrow what it yields.
typedef enum {
  FILE_OPEN,       // path flags mode -> result is the descriptor
  FILE_CLOSE,      // fd
  FILE_READ,       // fd slices position -> result is the count, 0 at the end
  FILE_WRITE,      // fd slices position -> result is the count, short only before an error
  FILE_STAT,       // path -> status
  FILE_LSTAT,      // path -> status of a link itself
  FILE_FSTAT,      // fd -> status
  FILE_STATFS,     // path -> volume
  FILE_ACCESS,     // path mode
  FILE_FSYNC,      // fd
  FILE_FDATASYNC,  // fd
  FILE_FTRUNCATE,  // fd position
  FILE_CHMOD,      // path mode
  FILE_FCHMOD,     // fd mode
  FILE_CHOWN,      // path user group
  FILE_LCHOWN,     // path user group
  FILE_FCHOWN,     // fd user group
  FILE_UTIME,      // path accessed modified
  FILE_LUTIME,     // path accessed modified
  FILE_FUTIME,     // fd accessed modified
  FILE_RENAME,     // path new_path
  FILE_COPY,       // path new_path flags
  FILE_LINK,       // path new_path
  FILE_SYMLINK,    // path new_path
  FILE_READLINK,   // path -> text
  FILE_REALPATH,   // path -> text
  FILE_UNLINK,     // path
  FILE_MKDIR,      // path mode
  FILE_MKDTEMP,    // path, which ends in XXXXXX -> text
  FILE_RMDIR,      // path
  FILE_SCANDIR,    // path -> text has all the entries, sorted; result is their count
  FILE_OPENDIR,    // path -> directory
  FILE_READDIR,    // directory limit -> text has entries; result is their count, 0 at the end
  FILE_CLOSEDIR,   // directory
} FileOperation;

// A directory's entry is a byte of this type, then its name, then a NUL.
typedef enum {
  FILE_TYPE_UNKNOWN,
  FILE_TYPE_REGULAR,
  FILE_TYPE_DIRECTORY,
  FILE_TYPE_LINK,
  FILE_TYPE_FIFO,
  FILE_TYPE_SOCKET,
  FILE_TYPE_CHARACTER_DEVICE,
  FILE_TYPE_BLOCK_DEVICE,
} FileType;

// The flags of FILE_COPY. Those of FILE_OPEN are the O_ flags of <fcntl.h>.
enum { FILE_COPY_EXCLUSIVE = 1, FILE_COPY_TRY_CLONE = 2, FILE_COPY_MUST_CLONE = 4 };

enum { FILE_CURRENT_POSITION = -1 };

typedef struct {
  char *bytes;
  size_t size;
} FileSlice;

typedef struct {
  FileType type;
  uint64_t device, mode, links, user, group, special_device, block_size, inode, size, blocks;
  double accessed_ms, modified_ms, changed_ms, born_ms;
} FileStatus;

typedef struct {
  uint64_t type, block_size, blocks, free_blocks, available_blocks, files, free_files;
} FileVolume;

typedef struct FileRequest FileRequest;
typedef void (*FileCallback)(FileRequest *request);

struct FileRequest {
  FileOperation operation;

  const char *path;
  const char *new_path;
  int fd;
  int flags;
  int mode;
  int limit;
  int64_t position;
  FileSlice *slices;  // a write uses these up
  size_t slice_count;
  int64_t user, group;        // -1 changes nothing
  double accessed, modified;  // in seconds since 1970
  void *directory;

  int64_t result;  // a negative error code, or else success
  Buffer text;     // for the caller to free
  union {
    FileStatus status;
    FileVolume volume;
  };

  Job job;
  FileCallback done;
  // Optional, and called on the worker: may prepare another operation for the same job to do.
  bool (*go_on)(FileRequest *request);
};

// Does the operation now, on the calling thread, and returns its result.
int64_t file_run(FileRequest *request);

// Does the operation on the pool. `done` runs in the poll phase, and may submit the request again.
void file_submit(Loop *loop, FileRequest *request, FileCallback done);

// Whether the operation acts on `fd`.
bool file_takes_descriptor(const FileRequest *request);

// Whether two requests for a status both succeed, and find the same file. Runs them now.
bool file_is_same(FileRequest *one, FileRequest *other);

// "open" for FILE_OPEN: the name in traces and error messages.
const char *file_operation_name(FileOperation operation);

// Whether the job is that of a FileRequest.
bool file_owns_job(const Job *job);

// Each system's part of file_run.
int64_t file_run_on_system(FileRequest *request);

// For that: puts `count` entries in the order of their names.
void file_sort_entries(Buffer *text, size_t count);
