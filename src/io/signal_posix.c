#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"
#include "io/effect.h"
#include "io/net/terminal.h"
#include "io/signal.h"
#include "loop/channel.h"
#include "loop/posix/open.h"

enum { MOST_SIGNALS_PER_POLL = 1024 };

// Each loop has one, for as long as it has a Signal.
typedef struct SignalPipe {
  Channel reader;
  Descriptor writer;
  Operation wait;
  Request dispatch;
  size_t users;
  List signals[NSIG];
  atomic_bool overflowed[NSIG];  // it came when the pipe was full
  struct SignalPipe *_Atomic next;
} SignalPipe;

// The handler may walk this list at any moment, so each change to it is a single store.
static SignalPipe *_Atomic pipes;

static struct {
  size_t users;
  struct sigaction before;
} dispositions[NSIG];

static void on_signal(int number) {
  int interrupted_errno = errno;
  unsigned char byte = (unsigned char)number;
  for (SignalPipe *pipe = pipes; pipe; pipe = pipe->next) {
    if (write(pipe->writer, &byte, 1) != 1) pipe->overflowed[number] = true;
  }
  errno = interrupted_errno;
}

// ---- From the pipe to the callbacks ----

// A callback may end any Signal, so each goes back to the list before it is called.
static void deliver(SignalPipe *pipe, int number) {
  List batch;
  list_take_all(&pipe->signals[number], &batch);
  for (Link *link; (link = list_take_first(&batch));) {
    list_append(&pipe->signals[number], link);
    Signal *signal = CONTAINER_OF(link, Signal, link);
    signal->callback(signal);
  }
}

static void dispatch(Request *request) {
  SignalPipe *pipe = CONTAINER_OF(request, SignalPipe, dispatch);
  if (pipe->users == 0) return;
  unsigned char numbers[MOST_SIGNALS_PER_POLL];
  ssize_t count = read(pipe->reader.descriptor, numbers, sizeof numbers);
  channel_submit(&pipe->reader, &pipe->wait);
  for (ssize_t i = 0; i < count; i++) {
    // SIGCHLD does not say which child, so all are asked: once is enough for a run of deaths.
    if (numbers[i] == SIGCHLD && i + 1 < count && numbers[i + 1] == SIGCHLD) continue;
    deliver(pipe, numbers[i]);
  }
  for (int number = 1; number < NSIG; number++) {
    if (atomic_exchange(&pipe->overflowed[number], false)) deliver(pipe, number);
  }
}

static void on_readable(Operation *wait) {
  SignalPipe *pipe = CONTAINER_OF(wait, SignalPipe, wait);
  if (pipe->users == 0) return;
  if (wait->result < 0) error_exit("wait for signals", wait->result);
  loop_defer(pipe->reader.handle.loop, &pipe->dispatch);
}

// ---- The pipe ----

static int open_pipe(Loop *loop, SignalPipe **result) {
  Descriptor ends[2];
  if (open_pipe_ends(ends) != 0) return -errno;
  SignalPipe *pipe = memory_allocate_zeroed(sizeof *pipe);
  int error = channel_open(&pipe->reader, loop, ends[0], "signal pipe");
  if (error) {
    descriptor_close(ends[0]);
    descriptor_close(ends[1]);
    free(pipe);
    return error;
  }
  for (int number = 0; number < NSIG; number++) list_init(&pipe->signals[number]);
  pipe->writer = ends[1];
  pipe->dispatch.finish = dispatch;
  pipe->wait = (Operation){.kind = OPERATION_READABLE, .done = on_readable};
  handle_unref(&pipe->reader.handle);  // whether to stay alive is for each Signal to say
  channel_submit(&pipe->reader, &pipe->wait);
  pipe->next = pipes;
  pipes = *result = pipe;
  return 0;
}

static int acquire_pipe(Loop *loop, SignalPipe **result) {
  SignalPipe *pipe = pipes;
  while (pipe && pipe->reader.handle.loop != loop) pipe = pipe->next;
  int error = pipe ? 0 : open_pipe(loop, &pipe);
  if (!pipe) return error;
  pipe->users++;
  *result = pipe;
  return 0;
}

static void free_pipe(Handle *handle) {
  free(CONTAINER_OF(handle, SignalPipe, reader.handle));
}

static void release_pipe(SignalPipe *pipe) {
  if (--pipe->users > 0) return;
  SignalPipe *_Atomic *place = &pipes;
  while (*place != pipe) place = &(*place)->next;
  *place = pipe->next;
  descriptor_close(pipe->writer);
  handle_close(&pipe->reader.handle, free_pipe);
}

// ---- The handle ----

static int install_handler(int number) {
  if (dispositions[number].users == 0) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    if (sigaction(number, &action, &dispositions[number].before) != 0) return -errno;
    // Our parent may have left it blocked.
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
  }
  dispositions[number].users++;
  return 0;
}

static void remove_handler(int number) {
  if (--dispositions[number].users > 0) return;
  sigaction(number, &dispositions[number].before, NULL);
  terminal_guard();  // the signal may have become fatal again
}

static void stop(Handle *handle) {
  Signal *signal = CONTAINER_OF(handle, Signal, handle);
  list_remove(&signal->link);
  remove_handler(signal->number);
  release_pipe(signal->pipe);
  handle_set_active(handle, false);
}

int signal_start(Signal *signal, Loop *loop, int number, const char *kind,
                 SignalCallback *callback) {
  static const HandleType type = {stop};
  if (number < 1 || number >= NSIG) return -EINVAL;
  *signal = (Signal){.number = number, .callback = callback};
  int error = acquire_pipe(loop, &signal->pipe);
  if (!signal->pipe) return error;
  error = install_handler(number);
  if (error) {
    release_pipe(signal->pipe);
    return error;
  }
  list_append(&signal->pipe->signals[number], &signal->link);
  handle_init(&signal->handle, loop, &type, kind);
  handle_set_active(&signal->handle, true);
  return 0;
}

int signal_send(int process, int number) {
  if (number != 0) ANNOUNCE(EFFECT_PROCESS, .process = process);
  return kill(process, number) == 0 ? 0 : -errno;
}
