#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/process/self_native.h"

extern char **environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

const char self_platform[] = RONDO_PLATFORM;
const char self_architecture[] = RONDO_ARCHITECTURE;
const char self_separators[] = "/";

char **self_command(char **given) {
  return given;
}

double self_id(SelfId which) {
  switch (which) {
    case SELF_PROCESS: return getpid();
    case SELF_PARENT: return getppid();
    case SELF_USER: return getuid();
    case SELF_GROUP: return getgid();
    case SELF_EFFECTIVE_USER: return geteuid();
    case SELF_EFFECTIVE_GROUP: return getegid();
  }
  return -1;
}

void self_beside_executable(Buffer *path, const char *name) {
  self_executable(path);
  const char *last_slash = strrchr(buffer_string(path), '/');
  path->length = last_slash ? (size_t)(last_slash - path->bytes) : 0;
  buffer_printf(path, "/%s", name);
}

int self_directory(Buffer *path) {
  char *directory = getcwd(NULL, 0);
  if (!directory) return -errno;
  buffer_append_string(path, directory);
  free(directory);
  return 0;
}

int self_change_directory(const char *path) {
  return chdir(path) == 0 ? 0 : -errno;
}

int self_umask(int mask) {
  mode_t before = umask(mask < 0 ? 0077 : (mode_t)mask);
  if (mask < 0) umask(before);
  return (int)before;
}

char **self_environment(void) {
  return environ;
}

void self_set_variable(const char *name, const char *value) {
  if (value) {
    setenv(name, value, true);
  } else {
    unsetenv(name);
  }
  if (strcmp(name, "TZ") == 0) tzset();
}

static double to_microseconds(struct timeval time) {
  return (double)time.tv_sec * 1e6 + (double)time.tv_usec;
}

SelfUsage self_usage(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (SelfUsage){to_microseconds(usage.ru_utime), to_microseconds(usage.ru_stime),
                     self_resident_bytes(), (double)usage.ru_maxrss * self_peak_unit};
}

// Called for 0, 1 and 2 in turn, so the lowest free number is the one that is missing.
void self_ensure_open(int descriptor) {
  if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) != descriptor) abort();
}

bool self_is_terminal(int descriptor) {
  return isatty(descriptor);
}

int self_write_all(int descriptor, const char *bytes, size_t size) {
  while (size > 0) {
    ssize_t written = write(descriptor, bytes, size);
    if (written >= 0) {
      bytes += written;
      size -= (size_t)written;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){descriptor, POLLOUT}, 1, -1);
    } else if (errno != EINTR) {
      return -errno;
    }
  }
  return 0;
}
