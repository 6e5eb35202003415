// The calls that move bytes. What can go wrong depends on the kind of descriptor.

#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include "fault.h"

static bool has_type(int fd, mode_t type) {
  struct stat status;
  return fstat(fd, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

static bool is_stream_socket(int fd) {
  int type = 0;
  getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &(socklen_t){sizeof type});
  return type == SOCK_STREAM;
}

static int would_block(int fd) {
  return fcntl(fd, F_GETFL) & O_NONBLOCK ? PASSING(EAGAIN) : 0;
}

// Datagrams, inotify's events and a few bytes in a pipe go whole or not at all.
static int cut_short(int fd, size_t size) {
  return size > 1 && (has_type(fd, S_IFREG) || is_stream_socket(fd)) ? SHORT : 0;
}

static int broken(int fd, int on_socket, int on_file) {
  return has_type(fd, S_IFSOCK) ? on_socket : has_type(fd, S_IFREG) ? on_file : 0;
}

#define READ_FAULTS(fd, size) \
  PASSING(EINTR), would_block(fd), cut_short(fd, size), broken(fd, ECONNRESET, EIO)

#define WRITE_FAULTS(fd, size)                                                          \
  PASSING(EINTR), would_block(fd), cut_short(fd, size), broken(fd, ECONNRESET, ENOSPC), \
      broken(fd, ENOBUFS, EIO)

// A reset ends the connection. After ENOBUFS it goes on, and a later write would succeed.
static ssize_t fail(int fd, int fault) {
  if (fault == ECONNRESET) shutdown(fd, SHUT_RDWR);
  errno = abs(fault);
  return -1;
}

// A read is usually given far more room than it needs, so half of that would not be short.
static size_t part_to_read(size_t size) {
  return size > 20000 ? 9973 : size / 2;
}

ssize_t faulty_read(int fd, void *bytes, size_t size) {
  int fault = FAILS(READ_FAULTS(fd, size));
  if (fault == SHORT) return read(fd, bytes, part_to_read(size));
  return fault ? fail(fd, fault) : read(fd, bytes, size);
}

ssize_t faulty_recv(int fd, void *bytes, size_t size, int flags) {
  int fault = FAILS(READ_FAULTS(fd, size));
  if (fault == SHORT) return recv(fd, bytes, part_to_read(size), flags);
  return fault ? fail(fd, fault) : recv(fd, bytes, size, flags);
}

ssize_t faulty_readv(int fd, const struct iovec *slices, int count) {
  int fault = FAILS(READ_FAULTS(fd, slices->iov_len));
  if (fault == SHORT) return read(fd, slices->iov_base, slices->iov_len / 2);
  return fault ? fail(fd, fault) : readv(fd, slices, count);
}

ssize_t faulty_preadv64(int fd, const struct iovec *slices, int count, off_t position) {
  int fault = FAILS(READ_FAULTS(fd, slices->iov_len));
  if (fault == SHORT) return pread(fd, slices->iov_base, slices->iov_len / 2, position);
  return fault ? fail(fd, fault) : preadv(fd, slices, count, position);
}

// The only pipes that are written to are our own, and those could fail only by being full.
ssize_t faulty_write(int fd, const void *bytes, size_t size) {
  int fault = has_type(fd, S_IFIFO) ? 0 : FAILS(WRITE_FAULTS(fd, size));
  if (fault == SHORT) return write(fd, bytes, size / 2);
  return fault ? fail(fd, fault) : write(fd, bytes, size);
}

ssize_t faulty_send(int fd, const void *bytes, size_t size, int flags) {
  int fault = FAILS(WRITE_FAULTS(fd, size));
  if (fault == SHORT) return send(fd, bytes, size / 2, flags);
  return fault ? fail(fd, fault) : send(fd, bytes, size, flags);
}

ssize_t faulty_writev(int fd, const struct iovec *slices, int count) {
  int fault = FAILS(WRITE_FAULTS(fd, slices->iov_len));
  if (fault == SHORT) return write(fd, slices->iov_base, slices->iov_len / 2);
  return fault ? fail(fd, fault) : writev(fd, slices, count);
}

ssize_t faulty_pwritev64(int fd, const struct iovec *slices, int count, off_t position) {
  int fault = FAILS(WRITE_FAULTS(fd, slices->iov_len));
  if (fault == SHORT) return pwrite(fd, slices->iov_base, slices->iov_len / 2, position);
  return fault ? fail(fd, fault) : pwritev(fd, slices, count, position);
}

ssize_t faulty_recvfrom(int fd, void *bytes, size_t size, int flags, struct sockaddr *sender,
                        socklen_t *sender_size) {
  if (FAILS(PASSING(EINTR), PASSING(EAGAIN), ECONNREFUSED)) return -1;
  return recvfrom(fd, bytes, size, flags, sender, sender_size);
}

ssize_t faulty_sendmsg(int fd, const struct msghdr *message, int flags) {
  return FAILS(PASSING(EINTR), PASSING(EAGAIN), ENOBUFS) ? -1 : sendmsg(fd, message, flags);
}

// Whatever this cannot copy is copied by reading and writing, which report their own errors.
ssize_t faulty_copy_file_range(int from, off64_t *from_position, int to, off64_t *to_position,
                               size_t size, unsigned flags) {
  int fault = FAILS(PASSING(EINTR), PASSING(EXDEV), PASSING(ENOSYS), SHORT);
  if (fault && fault != SHORT) return -1;
  return copy_file_range(from, from_position, to, to_position, fault ? 9973 : size, flags);
}

// The descriptor is gone whatever this returns. A disk may only now say that a write was lost.
int faulty_close(int fd) {
  bool was_written = has_type(fd, S_IFREG) && (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY;
  int result = close(fd);
  return FAILS(PASSING(EINTR), was_written ? ENOSPC : 0) ? -1 : result;
}
