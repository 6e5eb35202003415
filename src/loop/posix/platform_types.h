// The types that differ between platforms, as POSIX has them. Meson puts one folder with a file of
// this name on the include path.
#pragma once

#include <pthread.h>
#include <sys/socket.h>
#include <sys/uio.h>

#include "base/list.h"

typedef pthread_t Thread;
typedef pthread_mutex_t Mutex;
typedef pthread_cond_t Condition;

typedef int Descriptor;

// Some bytes to send, laid out as the system wants them.
typedef struct iovec Slice;

static inline Slice slice_of(const void *bytes, size_t size) {
  return (Slice){.iov_base = (void *)bytes, .iov_len = size};
}

typedef struct sockaddr_storage AddressStorage;

// What the readiness driver knows about a channel.
typedef struct {
  List readers;  // operations that wait until the descriptor can be read
  List writers;
  Link changed;  // linked while the poller may have to be told something
  int interest;  // what the poller was last told
  bool is_socket;
  bool has_more;  // a receive was full, and none since has found the socket empty
} BackendChannel;
