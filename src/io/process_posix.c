#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/error.h"
#include "io/effect.h"
#include "io/net/socket.h"
#include "io/process_launch.h"

// Some child has ended. Asking by id leaves alone the children of other loops and libraries.
static void on_some_death(Signal *signal) {
  Process *process = CONTAINER_OF(signal, Process, death);
  int status = 0;
  if (process_reap(process->id, &status, WNOHANG) == 0) return;
  process->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  process->fatal_signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  handle_discard(&signal->handle);
  process->on_exit(process);
}

// This comes first, or a number that is not open might soon be that of one of our own pipes.
static int check_shared(const ProcessOptions *options) {
  for (int i = 0; i < options->stdio_count; i++) {
    const Stdio *stdio = &options->stdio[i];
    if (stdio->kind == STDIO_SHARE && fcntl(stdio->descriptor, F_GETFD) < 0) return -errno;
  }
  return 0;
}

// After an error it only marks the remaining pipes as not open.
static int find_sources(ProcessOptions *options, Descriptor *sources) {
  int error = check_shared(options);
  for (int i = 0; i < options->stdio_count; i++) {
    Stdio *stdio = &options->stdio[i];
    sources[i] = stdio->kind == STDIO_SHARE ? stdio->descriptor : -1;
    if (stdio->kind != STDIO_PIPE) continue;
    Descriptor ends[2] = {-1, -1};
    if (!error) error = socket_open_pair(ends);
    stdio->descriptor = error ? -1 : ends[0];
    if (error) continue;
    sources[i] = ends[1];
    fcntl(ends[1], F_SETFL, 0);  // most programs cannot cope with EAGAIN
  }
  return error;
}

// The Signal comes first, because the child may be dead before process_launch returns.
static int launch_watched(Process *process, Loop *loop, const ProcessOptions *options,
                          const Descriptor *sources) {
  int error = signal_start(&process->death, loop, SIGCHLD, "child process", on_some_death);
  if (error) return error;
  int id = process_launch(options, sources);
  if (id < 0) {
    handle_discard(&process->death.handle);
    return id;
  }
  process->id = id;
  return 0;
}

int process_spawn(Process *process, Loop *loop, ProcessOptions *options, ProcessCallback *on_exit) {
  ANNOUNCE(EFFECT_SPAWN, .name = options->file);
  *process = (Process){.on_exit = on_exit};
  Descriptor *sources = memory_allocate(((size_t)options->stdio_count + 1) * sizeof *sources);
  int error = find_sources(options, sources);
  if (!error) error = launch_watched(process, loop, options, sources);
  // While we hold the child's end of a pipe, ours can never see the end of the stream.
  for (int i = 0; i < options->stdio_count; i++) {
    if (options->stdio[i].kind == STDIO_PIPE && sources[i] >= 0) descriptor_close(sources[i]);
  }
  free(sources);
  return error;
}
