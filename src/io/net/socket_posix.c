#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "io/file.h"
#include "io/net/socket.h"
#include "loop/posix/open.h"

static int result_of(int returned) {
  return returned < 0 ? -errno : 0;
}

int socket_open(Family family, SocketType type, Descriptor *descriptor) {
  int domain = family == FAMILY_IPV4 ? AF_INET : family == FAMILY_IPV6 ? AF_INET6 : AF_UNIX;
  int system_type = type == SOCKET_STREAM ? SOCK_STREAM : SOCK_DGRAM;
  *descriptor = open_socket(domain, system_type);
  return result_of(*descriptor);
}

int socket_open_pair(Descriptor ends[2]) {
  return result_of(open_socket_pair(ends));
}

int socket_open_local(const Address *address, Descriptor *descriptor) {
  int error = socket_open(FAMILY_LOCAL, SOCKET_STREAM, descriptor);
  if (error) return error;
  error = socket_bind(*descriptor, address);
  if (error) descriptor_close(*descriptor);
  return error;
}

void socket_allow_rebinding(Descriptor descriptor) {
  socket_set_option(descriptor, OPTION_REUSE_ADDRESS, true);
}

int socket_local_address(Descriptor descriptor, Address *address) {
  *address = (Address){.size = sizeof address->storage};
  return result_of(getsockname(descriptor, (struct sockaddr *)&address->storage, &address->size));
}

int socket_listen(Descriptor descriptor, int backlog) {
  return result_of(listen(descriptor, backlog));
}

static bool find_file(const Address *address, char path[ADDRESS_TEXT_SIZE]) {
  if (address_family(address) != FAMILY_LOCAL) return false;
  address_to_text(address, path);
  return path[0] != '\0';
}

int socket_file_open_to_all(const Address *address, bool is_readable, bool is_writable) {
  char path[ADDRESS_TEXT_SIZE];
  struct stat status;
  if (!find_file(address, path)) return 0;
  if (stat(path, &status) != 0) return -errno;
  mode_t read_bits = is_readable ? S_IRUSR | S_IRGRP | S_IROTH : 0;
  mode_t write_bits = is_writable ? S_IWUSR | S_IWGRP | S_IWOTH : 0;
  int mode = (int)(status.st_mode | read_bits | write_bits);
  return (int)file_run(&(FileRequest){FILE_CHMOD, path, .mode = mode});
}

void socket_file_remove(const Address *address) {
  char path[ADDRESS_TEXT_SIZE];
  if (find_file(address, path)) unlink(path);
}
