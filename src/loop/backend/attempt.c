#include "loop/backend/attempt.h"

#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "loop/posix/open.h"

enum { MOST_CONNECTIONS_TO_SHED = 1024 };

// A call that a signal interrupted did nothing, so it too is tried again when the poller says so.
static int result_of(ssize_t returned) {
  if (returned >= 0) return (int)returned;
  return errno == EINTR ? -EAGAIN : -errno;
}

bool descriptor_is_socket(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode);
}

int attempt_receive(Operation *operation, char *buffer, size_t size) {
  int descriptor = operation->channel->descriptor;
  Address *from = operation->address;
  operation->received = buffer;
  if (from) {  // a datagram, which may be empty
    from->size = sizeof from->storage;
    struct sockaddr *address = (struct sockaddr *)&from->storage;
    return result_of(recvfrom(descriptor, buffer, size, 0, address, &from->size));
  }
  bool is_socket = operation->channel->backend.is_socket;
  int result = result_of(is_socket ? recv(descriptor, buffer, size, MSG_DONTWAIT)
                                   : read(descriptor, buffer, size));
  return result == 0 ? ERROR_END_OF_FILE : result;
}

int open_spare_descriptor(void) {
  return open("/dev/null", O_RDONLY | O_CLOEXEC);
}

// With no descriptor to give them, waiting clients would keep the listener readable and the loop
// spinning. So we free one, and use it to accept and hang up on each.
static void shed_connections(int listener, int *spare) {
  if (*spare >= 0) close(*spare);
  for (int i = 0, client; i < MOST_CONNECTIONS_TO_SHED; i++) {
    if ((client = open_accepted(listener)) < 0) break;
    close(client);
  }
  *spare = open_spare_descriptor();
}

int attempt_accept(Operation *operation, int *spare) {
  int listener = operation->channel->descriptor;
  int result = result_of(open_accepted(listener));
  if (result == -ECONNABORTED) return -EAGAIN;  // the client gave up first
  if (result == -EMFILE || result == -ENFILE) shed_connections(listener, spare);
  if (result < 0) return result;
  operation->accepted = result;
  return 0;
}

int attempt_send_once(const Channel *channel, const Slice *slices, size_t count,
                      const Address *address) {
  int descriptor = channel->descriptor;
  if (address) {
    struct msghdr message = {.msg_name = (void *)&address->storage,
                             .msg_namelen = address->size,
                             .msg_iov = (Slice *)slices,
                             .msg_iovlen = count};
    return result_of(sendmsg(descriptor, &message, 0));
  }
  if (count == 1 && channel->backend.is_socket) {
    return result_of(send(descriptor, slices->iov_base, slices->iov_len, 0));
  }
  return result_of(writev(descriptor, slices, count < IOV_MAX ? (int)count : IOV_MAX));
}

int attempt_send(Operation *operation) {
  int sent = attempt_send_once(operation->channel, operation->slices, operation->slice_count,
                               operation->address);
  if (sent < 0) return sent;
  slices_advance(&operation->slices, &operation->slice_count, (size_t)sent);
  return operation->slice_count == 0 ? 0 : -EAGAIN;
}

int attempt_connect(Operation *operation) {
  const Address *to = operation->address;
  const struct sockaddr *address = (const struct sockaddr *)&to->storage;
  // Success waits for poll even if it is known now, so that a server in this same process hears of
  // the connection before its client does, on a local socket as on TCP.
  if (connect(operation->channel->descriptor, address, to->size) == 0) return -EAGAIN;
  if (errno == EINPROGRESS || errno == EINTR) return -EAGAIN;  // either way, it goes on
  // A local socket says EAGAIN when its listener's backlog is full, and then nothing goes on.
  return errno == EAGAIN ? -ECONNREFUSED : -errno;
}

int attempt_finish_connect(Operation *operation) {
  int error = 0;
  socklen_t size = sizeof error;
  int descriptor = operation->channel->descriptor;
  return getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &error, &size) == 0 ? -error : -errno;
}

int attempt_shutdown(Operation *operation) {
  return result_of(shutdown(operation->channel->descriptor, SHUT_WR));
}
