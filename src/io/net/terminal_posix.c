#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/error.h"
#include "io/net/terminal.h"

// The terminal that is raw, through a descriptor of our own since the caller's may be closed first,
// and how we found it. A process has only one keyboard.
static volatile sig_atomic_t raw_terminal = -1;
static struct termios original;

int terminal_size(Descriptor descriptor, int *columns, int *rows) {
  struct winsize size;
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return -errno;
  *columns = size.ws_col;
  *rows = size.ws_row;
  return 0;
}

static int apply(Descriptor descriptor, int when, const struct termios *settings) {
  while (tcsetattr(descriptor, when, settings) != 0) {
    if (errno != EINTR) return -errno;
  }
  return 0;
}

static int leave_raw_mode(void) {
  int descriptor = raw_terminal;
  if (descriptor < 0) return 0;
  raw_terminal = -1;
  // A job in the background would be stopped for touching the terminal, and so never exit.
  sigset_t stop;
  sigset_t before;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTTOU);
  pthread_sigmask(SIG_BLOCK, &stop, &before);
  int error = apply(descriptor, TCSANOW, &original);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  close(descriptor);
  return error;
}

void terminal_restore(void) {
  leave_raw_mode();
}

static void restore_and_die(int number) {
  terminal_restore();
  raise(number);  // SA_RESETHAND has brought back the default action
}

void terminal_guard(void) {
  if (raw_terminal < 0) return;
  static bool is_registered;
  if (!is_registered) atexit(terminal_restore);
  is_registered = true;

  static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
  for (size_t i = 0; i < COUNT_OF(fatal); i++) {
    struct sigaction action;
    if (sigaction(fatal[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action = (struct sigaction){.sa_handler = restore_and_die, .sa_flags = SA_RESETHAND};
    sigaction(fatal[i], &action, NULL);
  }
}

int terminal_set_raw(Descriptor descriptor, bool is_raw) {
  if (!is_raw) return leave_raw_mode();
  if (raw_terminal < 0) {
    if (tcgetattr(descriptor, &original) != 0) return -errno;
    raw_terminal = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (raw_terminal < 0) return -errno;
    terminal_guard();
  }
  struct termios raw = original;
  cfmakeraw(&raw);
  raw.c_oflag = original.c_oflag;  // "\n" must still start a new line
  return apply(descriptor, TCSADRAIN, &raw);
}
