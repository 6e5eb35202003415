// fork copies our page tables, which takes milliseconds once the heap is large. vfork copies
// nothing: the child borrows our memory, and this thread stands still, until exec. So the code that
// runs in the child makes only system calls, and writes to nothing that the parent will read.
//
// The child reports a failure through a pipe. A successful exec closes that pipe unwritten.

#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "io/process_launch.h"
#include "io/process_native.h"
#include "loop/posix/open.h"

enum { EXIT_NOT_RUN = 127 };

typedef struct {
  const ProcessOptions *options;
  Descriptor *sources;  // a copy, for the child to change
  Descriptor report;
} Launch;

// ---- In the child. These return false, with errno set, on failure ----

static bool place_descriptor(Descriptor source, int target) {
  bool is_standard = target <= STDERR_FILENO;
  if (source < 0) {
    close(target);
    if (!is_standard) return true;
    source = open("/dev/null", O_RDWR);
    if (source < 0) return false;
  }
  if ((source == target ? fcntl(target, F_SETFD, 0) : dup2(source, target)) < 0) return false;
  if (is_standard) fcntl(target, F_SETFL, fcntl(target, F_GETFL) & ~O_NONBLOCK);
  return true;
}

// Moves a descriptor out of the way, if it would be overwritten before its turn.
static bool rescue(Descriptor *descriptor, int turn, int count) {
  if (*descriptor < 0 || *descriptor >= turn) return true;
  Descriptor copy = fcntl(*descriptor, F_DUPFD_CLOEXEC, count);
  if (copy >= 0) *descriptor = copy;
  return copy >= 0;
}

static bool arrange_descriptors(Launch *launch) {
  int count = launch->options->stdio_count;
  if (!rescue(&launch->report, count, count)) return false;
  for (int i = 0; i < count; i++) {
    if (!rescue(&launch->sources[i], i, count)) return false;
  }
  for (int i = 0; i < count; i++) {
    if (!place_descriptor(launch->sources[i], i)) return false;
  }
  // Ours close on exec, but those that we inherited may not.
  if (launch->report != count && dup2(launch->report, count) < 0) return false;
  launch->report = count;
  fcntl(count, F_SETFD, FD_CLOEXEC);
  process_native_close_from(count + 1);
  return true;
}

static bool change_identity(const ProcessOptions *options) {
  // Only root may drop the supplementary groups, and only root has need to.
  if (options->has_user || options->has_group) (void)setgroups(0, NULL);
  if (options->has_group && setgid((gid_t)options->group) != 0) return false;
  return !options->has_user || setuid((uid_t)options->user) == 0;
}

// exec forgets handlers, but keeps what is ignored (SIGPIPE, for us) and what is blocked.
static void reset_signals(void) {
  for (int number = 1; number < NSIG; number++) (void)signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

static const char *search_path(char **environment) {
  static const char name[] = "PATH=";
  for (; *environment; environment++) {
    if (strncmp(*environment, name, strlen(name)) == 0) return *environment + strlen(name);
  }
  return "/usr/bin:/bin";
}

// A script that has no #! line is handed to the shell, as execvp would.
static void execute_file(const char *path, const ProcessOptions *options) {
  execve(path, options->arguments, options->environment);
  if (errno != ENOEXEC) return;
  size_t count = 1;
  while (options->arguments[count]) count++;
  char *arguments[count + 2];  // malloc is not safe here, and the kernel has accepted this many
  arguments[0] = "/bin/sh";
  arguments[1] = (char *)path;
  memcpy(arguments + 2, options->arguments + 1, count * sizeof *arguments);
  execve(arguments[0], arguments, options->environment);
}

// The C library would search our PATH and not the child's, so we do the searching.
static void execute(const ProcessOptions *options) {
  if (strchr(options->file, '/')) {
    execute_file(options->file, options);
    return;
  }
  int error = ENOENT;
  for (const char *folder = search_path(options->environment);; folder++) {
    size_t length = strcspn(folder, ":");
    char path[PATH_MAX];
    if (length + strlen("./") + strlen(options->file) < sizeof path) {
      char *end = length > 0 ? stpncpy(path, folder, length) : stpcpy(path, ".");
      stpcpy(stpcpy(end, "/"), options->file);
      execute_file(path, options);
      if (errno == EACCES) error = EACCES;
      if (errno != EACCES && errno != ENOENT && errno != ENOTDIR) return;
    }
    folder += length;
    if (!*folder) break;
  }
  errno = error;
}

static _Noreturn void become_program(Launch launch) {
  const ProcessOptions *options = launch.options;
  if (options->is_detached) setsid();
  if (arrange_descriptors(&launch) && (!options->directory || chdir(options->directory) == 0) &&
      change_identity(options)) {
    reset_signals();
    execute(options);
  }
  int error = -errno;
  (void)!write(launch.report, &error, sizeof error);
  _exit(EXIT_NOT_RUN);
}

// ---- In the parent ----

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // vfork on macOS, which never calls it

// Not inlined, so that the child cannot disturb a variable that the parent still needs.
__attribute__((noinline)) static int start_child(const Launch *launch) {
  // setuid acts on every thread that the C library knows of, and after vfork those are ours.
  bool needs_own_memory = launch->options->has_user || launch->options->has_group;
  // NOLINTBEGIN(*vfork,*Vfork): posix_spawn can neither change the user nor search the child's PATH
  pid_t id = needs_own_memory || !process_native_has_vfork ? fork() : vfork();
  if (id == 0) become_program(*launch);
  // NOLINTEND(*vfork,*Vfork)
  return id < 0 ? -errno : id;
}

int process_reap(int id, int *status, int options) {
  int result;
  while ((result = waitpid(id, status, options)) < 0 && errno == EINTR) continue;
  return result;
}

// The child's error, or 0 if it has become the program.
static int read_report(Descriptor reports) {
  int error = 0;
  while (read(reports, &error, sizeof error) < 0 && errno == EINTR) continue;
  return error;
}

// Signals are blocked meanwhile, or one of our handlers might run in the child.
static int launch_and_wait(Launch *launch, Descriptor reports) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int result = start_child(launch);
  close(launch->report);
  int error = result > 0 ? read_report(reports) : 0;
  if (error) {
    process_reap(result, NULL, 0);
    result = error;
  }
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return result;
}

int process_launch(const ProcessOptions *options, const Descriptor *sources) {
  Descriptor ends[2];
  if (open_pipe_ends(ends) != 0) return -errno;
  fcntl(ends[0], F_SETFL, 0);  // we mean to wait for the report
  size_t size = (size_t)options->stdio_count * sizeof *sources;
  Launch launch = {options, memcpy(memory_allocate(size + 1), sources, size), ends[1]};
  int result = launch_and_wait(&launch, ends[0]);
  close(ends[0]);
  free(launch.sources);
  return result;
}
