#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "builtins/runtime.h"
#include "loop/backend/backend.h"
#include "observe/explore/platform.h"

const bool platform_forks = true;
const char *const platform_temporary_variables[] = {"TMPDIR", "TMP", "TEMP", NULL};

// Linux has delivered to a socket on loopback by the time that the send returns.
const int platform_loopback_ms = RONDO_PLATFORM[0] == 'l' ? 0 : 2;

static _Noreturn void give_up(const char *what) {
  perror(what);
  _exit(EXIT_FAILURE);
}

void platform_become_run(void) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});  // or every run that aborts might leave a file
  backend_close(runtime.loop.backend);             // runs must not share one epoll set
  for (char request; read(WORKER_CONTROL, &request, 1) == 1;) {
    pid_t id = fork();
    if (id < 0) give_up("fork");
    if (id == 0) {
      close(WORKER_CONTROL);
      lseek(STDIN_FILENO, 0, SEEK_SET);
      if (backend_open(&runtime.loop.backend) != 0) give_up("the event loop");
      return;
    }
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
    WorkerReply reply = {WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                         WIFSIGNALED(status) ? WTERMSIG(status) : 0};
    if (write(WORKER_CONTROL, &reply, sizeof reply) != sizeof reply) break;
  }
  _exit(EXIT_SUCCESS);
}

void platform_end_worker(int process) {
  kill(-process, SIGKILL);
}

void platform_limit_life(uint32_t seconds) {
  alarm(seconds);
}

bool platform_input_is_ready(int timeout) {
  return poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, timeout) > 0;
}
