// The calls about memory, threads, child processes, terminals and the machine.

#include <fcntl.h>
#include <grp.h>
#include <pthread.h>
#include <pwd.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "fault.h"

atomic_long blocks_in_use;

void *faulty_malloc(size_t size) {
  blocks_in_use++;
  return FAILS(ENOMEM) ? NULL : malloc(size);
}

void *faulty_calloc(size_t count, size_t size) {
  blocks_in_use++;
  return FAILS(ENOMEM) ? NULL : calloc(count, size);
}

void *faulty_realloc(void *block, size_t size) {
  blocks_in_use += block == NULL;
  return FAILS(ENOMEM) ? NULL : realloc(block, size);
}

void faulty_free(void *block) {
  blocks_in_use -= block != NULL;
  free(block);
}

int faulty_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument) {
  return FAILS(EAGAIN) ? errno : pthread_create(thread, attributes, run, argument);
}

// A function that has called vfork may not return in the child, so this one forks.
pid_t faulty_vfork(void) {
  return FAILS(EAGAIN, ENOMEM) ? -1 : fork();
}

int faulty_nanosleep(const struct timespec *duration, struct timespec *left) {
  if (!FAILS(PASSING(EINTR))) return nanosleep(duration, left);
  *left = *duration;
  return -1;
}

// Of what we ask of an open descriptor, only a copy can be refused.
int faulty_fcntl64(int fd, int command, int argument) {
  return FAILS(command == F_DUPFD_CLOEXEC ? EMFILE : 0) ? -1 : fcntl(fd, command, argument);
}

int faulty_getpwuid_r(uid_t user, struct passwd *entry, char *text, size_t room,
                      struct passwd **found) {
  *found = NULL;
  if (FAILS(PASSING(EINTR), PASSING(ERANGE), EMFILE)) return errno;
  return getpwuid_r(user, entry, text, room, found);
}

int faulty_ttyname_r(int fd, char *name, size_t room) {
  return FAILS(PASSING(ENODEV)) ? errno : ttyname_r(fd, name, room);
}

int faulty_sched_getaffinity(pid_t process, size_t size, cpu_set_t *allowed) {
  return FAILS(PASSING(EINVAL)) ? -1 : sched_getaffinity(process, size, allowed);
}

pid_t faulty_fork(void) {
  return FAILS(EAGAIN, ENOMEM) ? -1 : fork();
}

int faulty_execve(const char *path, char *const *arguments, char *const *environment) {
  return FAILS(ENOMEM, EMFILE) ? -1 : execve(path, arguments, environment);
}

pid_t faulty_waitpid(pid_t process, int *status, int flags) {
  return FAILS(PASSING(EINTR)) ? -1 : waitpid(process, status, flags);
}

int faulty_dup2(int fd, int copy) {
  return FAILS(EMFILE) ? -1 : dup2(fd, copy);
}

int faulty_chdir(const char *path) {
  return FAILS(EIO) ? -1 : chdir(path);
}

int faulty_setuid(uid_t user) {
  return FAILS(EPERM) ? -1 : setuid(user);
}

int faulty_setgid(gid_t group) {
  return FAILS(EPERM) ? -1 : setgid(group);
}

int faulty_setgroups(size_t count, const gid_t *groups) {
  return FAILS(EPERM) ? -1 : setgroups(count, groups);
}

int faulty_kill(pid_t process, int number) {
  return FAILS(EPERM) ? -1 : kill(process, number);
}

int faulty_getpriority(int which, id_t id) {
  return FAILS(ESRCH) ? -1 : getpriority(which, id);
}

int faulty_setpriority(int which, id_t id, int priority) {
  return FAILS(EACCES) ? -1 : setpriority(which, id, priority);
}

int faulty_getloadavg(double *averages, int count) {
  return FAILS(EMFILE) ? -1 : getloadavg(averages, count);
}

int faulty_ioctl(int fd, unsigned long request, void *argument) {
  return FAILS(EIO) ? -1 : ioctl(fd, request, argument);
}

int faulty_tcgetattr(int fd, struct termios *settings) {
  return FAILS(EIO) ? -1 : tcgetattr(fd, settings);
}

int faulty_tcsetattr(int fd, int when, const struct termios *settings) {
  return FAILS(PASSING(EINTR), EIO) ? -1 : tcsetattr(fd, when, settings);
}
