// The system calls behind file.h, on Windows. Any thread may be here.

#include "io/file_windows.h"

#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/blocking_windows.h"
#include "base/win32.h"

int file_outcome(bool has_succeeded) {
  return has_succeeded ? 0 : win32_last_error();
}

static bool has_attribute(const wchar_t *path, DWORD attribute) {
  DWORD attributes = GetFileAttributesW(path);
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

// ---- Opening ----

// Opens a file or a directory that exists, and leaves others free to change or delete it.
// Without "backup semantics" a directory cannot be opened.
static int open_existing(const wchar_t *path, DWORD access, bool follow_link, HANDLE *handle) {
  DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follow_link ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
  *handle = CreateFileW(path, access, FILE_SHARE_ALL, NULL, OPEN_EXISTING, flags, NULL);
  return file_outcome(*handle != INVALID_HANDLE_VALUE);
}

// A handle that may append and not otherwise write puts every write at the end, atomically.
static DWORD access_for(int flags) {
  DWORD writing = FILE_GENERIC_WRITE & ~(flags & O_APPEND ? FILE_WRITE_DATA : 0);
  if (flags & O_RDWR) return FILE_GENERIC_READ | writing;
  return flags & O_WRONLY ? writing | FILE_READ_ATTRIBUTES : FILE_GENERIC_READ;
}

// CREATE_ALWAYS would do for O_CREAT | O_TRUNC, but it refuses a hidden file and resets attributes.
static DWORD disposition_for(int flags) {
  if (!(flags & O_CREAT)) return OPEN_EXISTING;
  return flags & O_EXCL ? CREATE_NEW : OPEN_ALWAYS;
}

// A second handle to the same file, for something that the first was not opened to do.
static int reopen(HANDLE handle, DWORD access, HANDLE *second) {
  *second = ReOpenFile(handle, access, FILE_SHARE_ALL, FILE_FLAG_BACKUP_SEMANTICS);
  return file_outcome(*second != INVALID_HANDLE_VALUE);
}

static int set_size(HANDLE handle, int64_t size) {
  FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = size};
  return file_outcome(SetFileInformationByHandle(handle, FileEndOfFileInfo, &end, sizeof end));
}

static int resize(HANDLE handle, int64_t size) {
  int error = set_size(handle, size);
  if (error != -EPERM) return error;
  // Either it is open for reading, or it may only append. Only the second can be flushed.
  if (!FlushFileBuffers(handle)) return -EINVAL;
  HANDLE second;
  if ((error = reopen(handle, GENERIC_WRITE, &second))) return error;
  error = set_size(second, size);
  CloseHandle(second);
  return error;
}

static int open_file(const wchar_t *path, int flags, int mode) {
  bool writes = flags & (O_WRONLY | O_RDWR);
  DWORD options = writes ? 0 : FILE_FLAG_BACKUP_SEMANTICS;
  if (flags & O_SYNC) options |= FILE_FLAG_WRITE_THROUGH;
  if ((flags & O_CREAT) && !(mode & S_IWUSR)) options |= FILE_ATTRIBUTE_READONLY;
  DWORD disposition = disposition_for(flags);
  HANDLE handle =
      CreateFileW(path, access_for(flags), FILE_SHARE_ALL, NULL, disposition, options, NULL);
  if (handle == INVALID_HANDLE_VALUE) {
    int error = win32_last_error();
    if (error != -EPERM || !has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) return error;
    return disposition == CREATE_NEW ? -EEXIST : writes ? -EISDIR : error;
  }
  bool truncates = writes && (flags & O_TRUNC) && GetFileType(handle) == FILE_TYPE_DISK;
  int error = truncates ? resize(handle, 0) : 0;
  int fd = error ? -1 : _open_osfhandle((intptr_t)handle, O_NOINHERIT);
  if (fd >= 0) return fd;
  CloseHandle(handle);
  return error ? error : -EMFILE;
}

// ---- Reading and writing ----

// A read ends at the first slice that it cannot fill. An error after some bytes is left for the
// next call to meet.
static int64_t transfer_slices(FileRequest *request, HANDLE handle) {
  bool writing = request->operation == FILE_WRITE;
  int64_t total = 0;
  for (FileSlice *slice = request->slices; slice < request->slices + request->slice_count;) {
    int64_t count;
    if (request->position < 0) {
      count = writing ? blocking_write(handle, slice->bytes, slice->size)
                      : blocking_read(handle, slice->bytes, slice->size);
    } else {
      int64_t position = request->position + total;
      count = writing ? blocking_write_at(handle, slice->bytes, slice->size, position)
                      : blocking_read_at(handle, slice->bytes, slice->size, position);
    }
    if (count < 0) return total > 0 ? total : count;
    total += count;
    size_t rest = slice->size - (size_t)count;
    if (rest > 0 && (!writing || count == 0)) break;
    if (writing) *slice = (FileSlice){slice->bytes + count, rest};
    if (rest == 0) slice++;
  }
  return total;
}

// Windows moves the current position even when it is given another, so we put it back. The lock
// keeps a second worker from noting the position while it is out of place.
static int64_t transfer_in_place(FileRequest *request, HANDLE handle) {
  static SRWLOCK locks[64];
  if (GetFileType(handle) == FILE_TYPE_PIPE) return -ESPIPE;
  SRWLOCK *lock = &locks[(size_t)request->fd % COUNT_OF(locks)];
  AcquireSRWLockExclusive(lock);
  LARGE_INTEGER current;
  bool has_position = SetFilePointerEx(handle, (LARGE_INTEGER){0}, &current, FILE_CURRENT);
  int64_t result = transfer_slices(request, handle);
  if (has_position) SetFilePointerEx(handle, current, NULL, FILE_BEGIN);
  ReleaseSRWLockExclusive(lock);
  return result;
}

// ---- Operations on an open file ----

static int64_t run_on_handle(FileRequest *request, HANDLE handle) {
  switch (request->operation) {
    case FILE_READ:
    case FILE_WRITE:
      return (request->position < 0 ? transfer_slices : transfer_in_place)(request, handle);
    case FILE_STAT:
    case FILE_LSTAT:
    case FILE_FSTAT: return file_status_of(handle, &request->status);
    case FILE_FSYNC:
    case FILE_FDATASYNC: return file_outcome(FlushFileBuffers(handle));
    case FILE_FTRUNCATE: return resize(handle, request->position);
    case FILE_CHMOD:
    case FILE_FCHMOD: return file_set_mode(handle, request->mode);
    case FILE_UTIME:
    case FILE_LUTIME:
    case FILE_FUTIME: return file_set_times(handle, request->accessed, request->modified);
    case FILE_READLINK: return file_read_link(handle, &request->text);
    case FILE_REALPATH: return file_real_path(handle, &request->text);
    default: return 0;  // chown: files have no numbered owners
  }
}

static int64_t run_and_close(FileRequest *request, HANDLE handle) {
  int64_t result = run_on_handle(request, handle);
  CloseHandle(handle);
  return result;
}

static int64_t run_on_descriptor(FileRequest *request) {
  // Below 0 it is not open, or is a standard stream of a program that has no console.
  intptr_t value = request->fd < 0 ? -1 : _get_osfhandle(request->fd);
  if (value < 0) return -EBADF;
  if (request->operation == FILE_CLOSE) return _close(request->fd) == 0 ? 0 : -EBADF;
  HANDLE handle = (HANDLE)value;
  int64_t result = run_on_handle(request, handle);
  // POSIX lets these be done to a file that is open only for reading.
  bool sets_attributes = request->operation == FILE_FCHMOD || request->operation == FILE_FUTIME;
  if (result != -EPERM || !sets_attributes) return result;
  int error = reopen(handle, FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, &handle);
  return error ? error : run_and_close(request, handle);
}

// ---- Operations on a path ----

static int64_t open_and_run(FileRequest *request, const wchar_t *path, DWORD access, bool follow) {
  HANDLE handle;
  int error = open_existing(path, access | FILE_READ_ATTRIBUTES, follow, &handle);
  return error ? error : run_and_close(request, handle);
}

static int status_at(const wchar_t *path, bool follow_link, FileStatus *status) {
  FileRequest request = {FILE_STAT};
  int error = (int)open_and_run(&request, path, 0, follow_link);
  *status = request.status;
  return error;
}

static int check_access(const wchar_t *path, int mode) {
  FileStatus status;
  int error = status_at(path, true, &status);
  if (error || !(mode & W_OK) || status.type == FILE_TYPE_DIRECTORY) return error;
  return status.mode & S_IWUSR ? 0 : -EPERM;
}

// POSIX removes what is read-only too. A link to a directory is removed as a directory.
static int remove_entry(const wchar_t *path, bool wants_directory) {
  DWORD attributes = GetFileAttributesW(path);
  if (attributes == INVALID_FILE_ATTRIBUTES) return win32_last_error();
  bool is_directory = attributes & FILE_ATTRIBUTE_DIRECTORY;
  if (wants_directory && !is_directory) return -ENOTDIR;
  if (!wants_directory && is_directory && !(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
    return -EPERM;
  }
  bool is_read_only = attributes & FILE_ATTRIBUTE_READONLY;
  if (is_read_only) SetFileAttributesW(path, attributes & ~FILE_ATTRIBUTE_READONLY);
  int error = file_outcome(is_directory ? RemoveDirectoryW(path) : DeleteFileW(path));
  if (error && is_read_only) SetFileAttributesW(path, attributes);
  return error;
}

// Windows would take "kept/." for "kept", and a recursive removal would go on to empty it.
static bool ends_in_dots(const char *path) {
  const char *end = path + strlen(path);
  while (end > path && strchr("/\\", end[-1])) end--;
  const char *name = end;
  while (name > path && name[-1] == '.') name--;
  return name < end && (name == path || strchr("/\\", name[-1]));
}

static bool is_same_file(const wchar_t *first, const wchar_t *second) {
  FileStatus one, other;
  return status_at(first, true, &one) == 0 && status_at(second, true, &other) == 0 &&
         one.device == other.device && one.inode == other.inode;
}

static int copy_file(const wchar_t *from, const wchar_t *to, int flags) {
  if (flags & FILE_COPY_MUST_CLONE) return -ENOSYS;
  int error = file_outcome(CopyFileW(from, to, flags & FILE_COPY_EXCLUSIVE));
  if (!error || error == -EEXIST) return error;
  if (has_attribute(from, FILE_ATTRIBUTE_DIRECTORY)) return -EISDIR;
  return is_same_file(from, to) ? 0 : error;
}

static int scan_directory(const wchar_t *path, Buffer *text) {
  void *directory;
  int error = file_open_directory(path, &directory);
  if (error) return error;
  int count = file_read_directory(directory, INT_MAX, text);
  file_close_directory(directory);
  if (count > 1) file_sort_entries(text, (size_t)count);
  return count;
}

static bool is_under_a_file(const wchar_t *path) {
  wchar_t *parent = _wcsdup(path);
  wchar_t *last = NULL;
  for (wchar_t *next = parent; next && (next = wcspbrk(next, L"/\\")); next++) last = next;
  if (last) *last = L'\0';
  DWORD attributes = last ? GetFileAttributesW(parent) : INVALID_FILE_ATTRIBUTES;
  free(parent);
  return !(attributes & FILE_ATTRIBUTE_DIRECTORY);  // INVALID_FILE_ATTRIBUTES has every bit
}

// To make the root of a drive is "denied", where POSIX would say that it exists.
static int make_directory(const wchar_t *path) {
  int error = file_outcome(CreateDirectoryW(path, NULL));
  if (error == -ENOENT && is_under_a_file(path)) return -ENOTDIR;
  return error == -EPERM && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? -EEXIST : error;
}

static int64_t run_on_paths(FileRequest *request, const wchar_t *path, const wchar_t *new_path) {
  switch (request->operation) {
    case FILE_OPEN: return open_file(path, request->flags, request->mode);
    case FILE_LSTAT:
    case FILE_LCHOWN:
    case FILE_READLINK: return open_and_run(request, path, 0, false);
    case FILE_CHMOD:
    case FILE_UTIME: return open_and_run(request, path, FILE_WRITE_ATTRIBUTES, true);
    case FILE_LUTIME: return open_and_run(request, path, FILE_WRITE_ATTRIBUTES, false);
    case FILE_STATFS: return file_volume_of(path, &request->volume);
    case FILE_ACCESS: return check_access(path, request->mode);
    case FILE_RENAME: return file_outcome(MoveFileExW(path, new_path, MOVEFILE_REPLACE_EXISTING));
    case FILE_COPY: return copy_file(path, new_path, request->flags);
    case FILE_LINK: return file_outcome(CreateHardLinkW(new_path, path, NULL));
    case FILE_SYMLINK: return file_make_link(request->path, new_path);
    case FILE_UNLINK: return remove_entry(path, false);
    case FILE_RMDIR: return ends_in_dots(request->path) ? -EINVAL : remove_entry(path, true);
    case FILE_MKDIR: return make_directory(path);
    case FILE_MKDTEMP: return file_make_temporary_directory(request->path, &request->text);
    case FILE_SCANDIR: return scan_directory(path, &request->text);
    case FILE_OPENDIR: return file_open_directory(path, &request->directory);
    default: return open_and_run(request, path, 0, true);  // stat, chown, realpath
  }
}

// ---- All operations ----

static int64_t attempt(FileRequest *request) {
  if (file_takes_descriptor(request)) return run_on_descriptor(request);
  switch (request->operation) {
    case FILE_READDIR:
      return file_read_directory(request->directory, request->limit, &request->text);
    case FILE_CLOSEDIR: return file_close_directory(request->directory);
    default: break;
  }
  wchar_t *path = file_widen_path(request->path);
  wchar_t *new_path = request->new_path ? file_widen_path(request->new_path) : NULL;
  int64_t result = run_on_paths(request, path, new_path);
  free(path);
  free(new_path);
  return result;
}

int64_t file_run_on_system(FileRequest *request) {
  request->text.length = 0;
  return request->result = attempt(request);
}
