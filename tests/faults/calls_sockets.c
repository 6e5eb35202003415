// The calls that open sockets, wait for them, and find addresses.

#include <ifaddrs.h>
#include <netdb.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fault.h"

// The connection goes on being made after an interruption. A datagram socket never waits.
int faulty_connect(int fd, const struct sockaddr *address, socklen_t size) {
  if (FAILS(EADDRNOTAVAIL)) return -1;
  int result = connect(fd, address, size);
  return result < 0 && errno == EINPROGRESS && FAILS(PASSING(EINTR)) ? -1 : result;
}

int faulty_accept4(int fd, struct sockaddr *address, socklen_t *size, int flags) {
  if (FAILS(PASSING(EINTR), PASSING(EAGAIN), PASSING(ECONNABORTED), EMFILE, ENOBUFS)) return -1;
  return accept4(fd, address, size, flags);
}

// Leaving the set takes no memory.
int faulty_epoll_ctl(int epoll, int change, int fd, struct epoll_event *event) {
  if (FAILS(change == EPOLL_CTL_DEL ? 0 : ENOSPC)) return -1;
  return epoll_ctl(epoll, change, fd, event);
}

// These two are kept to numbers, so that no resolver is ever asked.
int faulty_getaddrinfo(const char *name, const char *service, const struct addrinfo *wanted,
                       struct addrinfo **found) {
  int fault = FAILS(EMFILE, ENOMEM);
  if (fault) return fault == ENOMEM ? EAI_MEMORY : EAI_SYSTEM;
  struct addrinfo numeric = *wanted;
  numeric.ai_flags |= AI_NUMERICHOST;
  return getaddrinfo(name, service, &numeric, found);
}

int faulty_getnameinfo(const struct sockaddr *address, socklen_t size, char *name,
                       socklen_t name_room, char *service, socklen_t service_room, int flags) {
  if (FAILS(EMFILE)) return EAI_SYSTEM;
  flags = (flags & ~NI_NAMEREQD) | NI_NUMERICHOST | NI_NUMERICSERV;
  return getnameinfo(address, size, name, name_room, service, service_room, flags);
}

int faulty_epoll_create1(int flags) {
  return FAILS(EMFILE) ? -1 : epoll_create1(flags);
}

int faulty_eventfd(unsigned count, int flags) {
  return FAILS(EMFILE) ? -1 : eventfd(count, flags);
}

int faulty_epoll_wait(int epoll, struct epoll_event *events, int room, int timeout) {
  return FAILS(PASSING(EINTR)) ? -1 : epoll_wait(epoll, events, room, timeout);
}

int faulty_pipe2(int ends[2], int flags) {
  return FAILS(EMFILE) ? -1 : pipe2(ends, flags);
}

int faulty_socket(int domain, int type, int protocol) {
  return FAILS(EMFILE) ? -1 : socket(domain, type, protocol);
}

int faulty_socketpair(int domain, int type, int protocol, int ends[2]) {
  return FAILS(EMFILE) ? -1 : socketpair(domain, type, protocol, ends);
}

int faulty_bind(int fd, const struct sockaddr *address, socklen_t size) {
  return FAILS(EADDRINUSE) ? -1 : bind(fd, address, size);
}

int faulty_listen(int fd, int backlog) {
  return FAILS(EADDRINUSE) ? -1 : listen(fd, backlog);
}

int faulty_shutdown(int fd, int how) {
  return FAILS(ENOTCONN) ? -1 : shutdown(fd, how);
}

int faulty_getsockname(int fd, struct sockaddr *address, socklen_t *size) {
  return FAILS(ENOBUFS) ? -1 : getsockname(fd, address, size);
}

int faulty_getpeername(int fd, struct sockaddr *address, socklen_t *size) {
  return FAILS(ENOTCONN) ? -1 : getpeername(fd, address, size);
}

int faulty_getsockopt(int fd, int level, int name, void *value, socklen_t *size) {
  return FAILS(ENOBUFS) ? -1 : getsockopt(fd, level, name, value, size);
}

int faulty_setsockopt(int fd, int level, int name, const void *value, socklen_t size) {
  return FAILS(ENOBUFS) ? -1 : setsockopt(fd, level, name, value, size);
}

int faulty_getifaddrs(struct ifaddrs **entries) {
  return FAILS(EMFILE) ? -1 : getifaddrs(entries);
}
