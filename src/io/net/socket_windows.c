// Opening sockets with Winsock. A local socket is a named pipe, as it is in Node.

#include <stdatomic.h>
#include <stdio.h>

#include "io/effect.h"
#include "io/net/socket.h"
#include "loop/windows/pipe.h"
#include "platform_sockets.h"

int socket_open(Family family, SocketType type, Descriptor *descriptor) {
  *descriptor = PIPE_NOT_YET_OPEN;
  if (family == FAMILY_LOCAL) return type == SOCKET_STREAM ? 0 : -EAFNOSUPPORT;
  SOCKET socket = WSASocketW(family == FAMILY_IPV4 ? AF_INET : AF_INET6,
                             type == SOCKET_STREAM ? SOCK_STREAM : SOCK_DGRAM, 0, NULL, 0,
                             WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
  if (socket == INVALID_SOCKET) return socket_last_error();
  *descriptor = (Descriptor)socket;
  ioctlsocket(socket, FIONBIO, &(u_long){true});
  // Elsewhere, an IPv6 socket speaks IPv4 too until it is told not to.
  if (family == FAMILY_IPV6) socket_set_option(*descriptor, OPTION_IPV6_ONLY, false);
  return 0;
}

int socket_open_pair(Descriptor ends[2]) {
  static atomic_uint pairs;
  char name[64];
  snprintf(name, sizeof name, "\\\\.\\pipe\\rondo-pair-%lu-%u", GetCurrentProcessId(), pairs++);
  int error = pipe_create(name, &ends[0]);
  if (error) return error;
  error = pipe_open(name, &ends[1]);
  if (error) descriptor_close(ends[0]);
  return error;
}

int socket_open_local(const Address *address, Descriptor *descriptor) {
  ANNOUNCE(EFFECT_BIND, .address = address);
  return pipe_create(address->storage.pipe_name, descriptor);
}

// Windows allows that anyway. Its SO_REUSEADDR would let us take a port from a live server.
void socket_allow_rebinding(Descriptor descriptor) {
  (void)descriptor;
}

int socket_local_address(Descriptor descriptor, Address *address) {
  *address = (Address){.size = sizeof address->storage};
  if (descriptor_is_socket(descriptor)) {
    struct sockaddr *storage = (struct sockaddr *)&address->storage;
    return getsockname((SOCKET)descriptor, storage, &address->size) == 0 ? 0 : socket_last_error();
  }
  Buffer name = {0};
  int error = pipe_name(descriptor, &name);
  if (!error) error = address_from_path(address, name.bytes, name.length);
  buffer_free(&name);
  return error;
}

// A pipe listens from the moment that it is made.
int socket_listen(Descriptor descriptor, int backlog) {
  if (!descriptor_is_socket(descriptor)) return 0;
  return listen((SOCKET)descriptor, backlog) == 0 ? 0 : socket_last_error();
}

// A pipe keeps the access that Windows gives it: its maker's user and the administrators.
int socket_file_open_to_all(const Address *address, bool is_readable, bool is_writable) {
  return address_family(address) == FAMILY_LOCAL && (is_readable || is_writable) ? -ENOTSUP : 0;
}

// A pipe's name goes with its last handle.
void socket_file_remove(const Address *address) {
  (void)address;
}
