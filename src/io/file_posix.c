// The system calls behind file.h. Any thread may be here, so nothing is shared.
//
// Until file_run turns it into an error code, failure is told as POSIX tells it: -1 and errno.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "io/file.h"
#include "io/file_native.h"

_Static_assert(sizeof(FileSlice) == sizeof(struct iovec) &&
                   offsetof(FileSlice, size) == offsetof(struct iovec, iov_len),
               "slices are handed to the kernel as they are");

// ---- Reading and writing ----

static int64_t transfer_once(bool writing, int fd, const FileSlice *slices, size_t count,
                             int64_t position) {
  const struct iovec *vector = (const struct iovec *)slices;
  int used = count < IOV_MAX ? (int)count : IOV_MAX;
  if (position >= 0) return (writing ? pwritev : preadv)(fd, vector, used, position);
  if (count != 1) return (writing ? writev : readv)(fd, vector, used);
  return writing ? write(fd, slices->bytes, slices->size) : read(fd, slices->bytes, slices->size);
}

// An error after some bytes were written is left for the next write to meet.
static int64_t write_all(int fd, FileSlice *slices, size_t count, int64_t position) {
  int64_t total = 0;
  while (count > 0) {
    int64_t written = transfer_once(true, fd, slices, count, position < 0 ? -1 : position + total);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return total > 0 ? total : -1;
    if (written == 0 && slices->size > 0) break;
    total += written;
    for (; count > 0 && (size_t)written >= slices->size; count--, slices++) {
      written -= (int64_t)slices->size;
    }
    if (count > 0) *slices = (FileSlice){slices->bytes + written, slices->size - (size_t)written};
  }
  return total;
}

// The descriptor is gone even when close is interrupted, and its number may be in use again.
static int close_once(int fd) {
  return close(fd) < 0 && errno != EINTR && errno != EINPROGRESS ? -1 : 0;
}

// Closes a descriptor at the end of some work. The work's own failure is the one to report.
static int close_after(int fd, int outcome) {
  int error = errno;
  int closed = close_once(fd);
  if (outcome >= 0) return closed;
  errno = error;
  return -1;
}

// ---- Copying ----

static int copy_through_memory(int from, int to) {
  char block[64 * 1024];
  for (;;) {
    ssize_t size = read(from, block, sizeof block);
    if (size < 0 && errno == EINTR) continue;
    if (size <= 0) return (int)size;
    for (FileSlice rest = {block, (size_t)size}; size > 0;) {
      int64_t written = write_all(to, &rest, 1, FILE_CURRENT_POSITION);
      if (written < 0) return -1;
      size -= written;
    }
  }
}

static int copy_contents(int from, const struct stat *source, int to, int flags) {
  struct stat target;
  if (fstat(to, &target) < 0) return -1;
  if (source->st_dev == target.st_dev && source->st_ino == target.st_ino) return 0;
  if (S_ISREG(target.st_mode)) {
    if (target.st_size > 0 && ftruncate(to, 0) < 0) return -1;
    // Only its owner may change a file's mode, but others may be allowed to write it.
    if (fchmod(to, source->st_mode) < 0 && errno != EPERM) return -1;
  }
  if (flags & (FILE_COPY_TRY_CLONE | FILE_COPY_MUST_CLONE)) {
    int outcome = file_native_clone(from, to);
    if (outcome == 0 || (flags & FILE_COPY_MUST_CLONE)) return outcome;
  }
  // The kernel does not copy between all kinds of file. Whatever it leaves, we copy.
  while (file_native_copy(from, to) > 0) continue;
  return copy_through_memory(from, to);
}

static int copy_to_path(int from, const char *path, int flags) {
  struct stat source;
  if (fstat(from, &source) < 0) return -1;
  if (S_ISDIR(source.st_mode)) {
    errno = EISDIR;
    return -1;
  }
  int to = open(path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, source.st_mode);
  bool is_new = to >= 0;
  if (!is_new && errno == EEXIST && !(flags & FILE_COPY_EXCLUSIVE)) {
    to = open(path, O_WRONLY | O_CLOEXEC | O_CREAT, source.st_mode);
  }
  if (to < 0) return -1;
  if (close_after(to, copy_contents(from, &source, to, flags)) == 0) return 0;
  int error = errno;
  if (is_new) unlink(path);  // half a copy is worse than none
  errno = error;
  return -1;
}

static int copy_file(const FileRequest *request) {
  int from = open(request->path, O_RDONLY | O_CLOEXEC);
  if (from < 0) return -1;
  return close_after(from, copy_to_path(from, request->new_path, request->flags));
}

// ---- Status ----

static FileType type_of_mode(mode_t mode) {
  switch (mode & S_IFMT) {
    case S_IFREG: return FILE_TYPE_REGULAR;
    case S_IFDIR: return FILE_TYPE_DIRECTORY;
    case S_IFLNK: return FILE_TYPE_LINK;
    case S_IFIFO: return FILE_TYPE_FIFO;
    case S_IFSOCK: return FILE_TYPE_SOCKET;
    case S_IFCHR: return FILE_TYPE_CHARACTER_DEVICE;
    case S_IFBLK: return FILE_TYPE_BLOCK_DEVICE;
    default: return FILE_TYPE_UNKNOWN;
  }
}

static int get_status(FileRequest *request) {
  const char *path = request->operation == FILE_FSTAT ? NULL : request->path;
  FileStatus *status = &request->status;
  if (file_native_status(request->fd, path, request->operation != FILE_LSTAT, status) < 0)
    return -1;
  status->type = type_of_mode((mode_t)status->mode);
  return 0;
}

// To the nearest microsecond, which is all that a double holds of a date in this century.
static struct timespec to_timespec(double seconds) {
  const int64_t million = 1000000;
  int64_t microseconds = (int64_t)(seconds * 1e6 + (seconds < 0 ? -0.5 : 0.5));
  int64_t fraction = (microseconds % million + million) % million;
  return (struct timespec){(microseconds - fraction) / million, fraction * 1000};
}

static bool is_date(double seconds) {
  const double limit = 8.64e12;  // JavaScript's, and few enough microseconds for 64 bits
  return seconds >= -limit && seconds <= limit;
}

static int set_times(const FileRequest *request) {
  if (!is_date(request->accessed) || !is_date(request->modified)) {
    errno = EINVAL;
    return -1;
  }
  struct timespec times[] = {to_timespec(request->accessed), to_timespec(request->modified)};
  if (request->operation == FILE_FUTIME) return futimens(request->fd, times);
  int flags = request->operation == FILE_LUTIME ? AT_SYMLINK_NOFOLLOW : 0;
  return utimensat(AT_FDCWD, request->path, times, flags);
}

// ---- Operations that yield a name ----

static int read_link(const char *path, Buffer *text) {
  // readlink does not say when it has cut the name short, so only one with room to spare is whole.
  for (size_t room = 256;; room *= 2) {
    ssize_t length = readlink(path, buffer_reserve(text, room), room);
    if (length < 0) return -1;
    if ((size_t)length == room) continue;
    text->length = (size_t)length;
    return 0;
  }
}

static int resolve_path(const char *path, Buffer *text) {
  char resolved[PATH_MAX];
  if (!realpath(path, resolved)) return -1;
  buffer_append_string(text, resolved);
  return 0;
}

static int make_temporary_directory(const char *pattern, Buffer *text) {
  buffer_append_string(text, pattern);
  return mkdtemp(buffer_string(text)) ? 0 : -1;
}

// ---- Directories ----

// Some file systems do not keep types in their directories.
static FileType type_of_entry(DIR *directory, const struct dirent *entry) {
  if (entry->d_type != DT_UNKNOWN) return type_of_mode(DTTOIF(entry->d_type));
  struct stat status;
  while (fstatat(dirfd(directory), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) < 0) {
    if (errno != EINTR) return FILE_TYPE_UNKNOWN;
  }
  return type_of_mode(status.st_mode);
}

static int read_entries(DIR *directory, int limit, Buffer *text) {
  int count = 0;
  while (count < limit) {
    errno = 0;  // the only way to tell the end from an error
    const struct dirent *entry = readdir(directory);
    if (!entry && errno == EINTR) continue;  // starting again would lose the entries so far
    if (!entry) return errno ? -1 : count;
    if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
    buffer_append_byte(text, (char)type_of_entry(directory, entry));
    buffer_append(text, entry->d_name, strlen(entry->d_name) + 1);
    count++;
  }
  return count;
}

static int scan_directory(const char *path, Buffer *text) {
  DIR *directory = opendir(path);
  if (!directory) return -1;
  int count = read_entries(directory, INT_MAX, text);
  int error = errno;
  closedir(directory);
  if (count > 1) file_sort_entries(text, (size_t)count);
  errno = error;
  return count;
}

// ---- All operations ----

static int64_t attempt(FileRequest *request) {
  const char *path = request->path;
  int fd = request->fd;
  mode_t mode = (mode_t)request->mode;
  uid_t user = (uid_t)request->user;
  gid_t group = (gid_t)request->group;
  FileSlice *slices = request->slices;
  switch (request->operation) {
    // Without O_CLOEXEC every child process would inherit the descriptor.
    case FILE_OPEN: return open(path, request->flags | O_CLOEXEC, mode);
    case FILE_CLOSE: return close_once(fd);
    case FILE_READ:
      return transfer_once(false, fd, slices, request->slice_count, request->position);
    case FILE_WRITE: return write_all(fd, slices, request->slice_count, request->position);
    case FILE_STAT:
    case FILE_LSTAT:
    case FILE_FSTAT: return get_status(request);
    case FILE_STATFS: return file_native_volume(path, &request->volume);
    case FILE_ACCESS: return access(path, request->mode);
    case FILE_FSYNC: return file_native_sync(fd, false);
    case FILE_FDATASYNC: return file_native_sync(fd, true);
    case FILE_FTRUNCATE: return ftruncate(fd, request->position);
    case FILE_CHMOD: return chmod(path, mode);
    case FILE_FCHMOD: return fchmod(fd, mode);
    case FILE_CHOWN: return chown(path, user, group);
    case FILE_LCHOWN: return lchown(path, user, group);
    case FILE_FCHOWN: return fchown(fd, user, group);
    case FILE_UTIME:
    case FILE_LUTIME:
    case FILE_FUTIME: return set_times(request);
    case FILE_RENAME: return rename(path, request->new_path);
    case FILE_COPY: return copy_file(request);
    case FILE_LINK: return link(path, request->new_path);
    case FILE_SYMLINK: return symlink(path, request->new_path);
    case FILE_READLINK: return read_link(path, &request->text);
    case FILE_REALPATH: return resolve_path(path, &request->text);
    case FILE_UNLINK: return unlink(path);
    case FILE_MKDIR: return mkdir(path, mode);
    case FILE_MKDTEMP: return make_temporary_directory(path, &request->text);
    case FILE_RMDIR: return rmdir(path);
    case FILE_SCANDIR: return scan_directory(path, &request->text);
    case FILE_OPENDIR: return (request->directory = opendir(path)) ? 0 : -1;
    case FILE_READDIR: return read_entries(request->directory, request->limit, &request->text);
    case FILE_CLOSEDIR: return closedir(request->directory) < 0 && errno != EINTR ? -1 : 0;
  }
  abort();
}

int64_t file_run_on_system(FileRequest *request) {
  do {
    request->text.length = 0;
    request->result = attempt(request);
  } while (request->result < 0 && errno == EINTR);
  if (request->result < 0) request->result = -errno;
  return request->result;
}
