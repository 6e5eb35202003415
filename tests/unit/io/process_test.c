// Signals, child processes and watches, with no engine.

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../net/harness.h"
#include "io/process_run.h"
#include "io/watch.h"

static char *no_variables[] = {NULL};

static void end_in_poll(Signal *signal) {
  assert_int_equal(loop.phase, PHASE_POLL);
  handle_discard(&signal->handle);
}

static void last_handle_restores_what_the_signal_did_before(void **state) {
  (void)state;
  (void)signal(SIGUSR2, SIG_IGN);
  Signal first;
  Signal second;
  assert_int_equal(signal_start(&first, &loop, SIGUSR2, "signal", end_in_poll), 0);
  assert_int_equal(signal_start(&second, &loop, SIGUSR2, "signal", end_in_poll), 0);
  assert_int_equal(raise(SIGUSR2), 0);
  loop_run(&loop);
  assert_true(signal(SIGUSR2, SIG_DFL) == SIG_IGN);
}

static void ignore(Signal *signal) {
  (void)signal;
}

static void signal_is_not_lost_when_others_have_filled_the_pipe(void **state) {
  (void)state;
  Signal flood;
  Signal awaited;
  assert_int_equal(signal_start(&flood, &loop, SIGUSR1, "signal", ignore), 0);
  assert_int_equal(signal_start(&awaited, &loop, SIGUSR2, "signal", end_in_poll), 0);
  handle_unref(&flood.handle);
  for (int i = 0; i < 70000; i++) (void)raise(SIGUSR1);
  (void)raise(SIGUSR2);
  loop_run(&loop);
  assert_false(awaited.handle.is_active);
  handle_discard(&flood.handle);
}

static void expect_code_seven(Process *process) {
  assert_int_equal(loop.phase, PHASE_POLL);
  assert_int_equal(process->exit_code, 7);
}

static void no_zombie_is_left_whether_or_not_exec_succeeds(void **state) {
  (void)state;
  ProcessOptions options = {"no-such-program", (char *[]){"sh", "-c", "exit 7", NULL},
                            no_variables};
  Process process;
  assert_int_equal(process_spawn(&process, &loop, &options, expect_code_seven), -ENOENT);
  options.file = "sh";
  assert_int_equal(process_spawn(&process, &loop, &options, expect_code_seven), 0);
  loop_run(&loop);
  assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static void child_inherits_no_stray_descriptor(void **state) {
  (void)state;
  assert_int_equal(dup2(STDERR_FILENO, 9), 9);
  Stdio stdio[] = {{STDIO_IGNORE}, {STDIO_PIPE}, {STDIO_IGNORE}};
  ProcessExchange exchanges[3] = {0};
  char *words[] = {"sh", "-c", "(true >&9) || echo closed", NULL};
  ProcessOptions options = {"sh", words, no_variables, .stdio = stdio, .stdio_count = 3};
  assert_int_equal(process_run(&(ProcessRun){exchanges, .most_output = 100}, &options), 0);
  assert_string_equal(buffer_string(&exchanges[1].output), "closed\n");
  buffer_free(&exchanges[1].output);
  close(9);
}

static void assert_is_killed(char *command, ProcessRun run, int error) {
  Stdio stdio[] = {{STDIO_IGNORE}, {STDIO_PIPE}, {STDIO_IGNORE}};
  ProcessExchange exchanges[3] = {0};
  ProcessOptions options = {"sh", (char *[]){"sh", "-c", command, NULL}, no_variables,
                            .stdio = stdio, .stdio_count = 3};
  run.exchanges = exchanges;
  run.kill_signal = SIGKILL;
  assert_int_equal(process_run(&run, &options), error);
  assert_string_equal(signal_name(run.process.fatal_signal), "SIGKILL");
  buffer_free(&exchanges[1].output);
}

static void child_that_passes_a_limit_is_killed(void **state) {
  (void)state;
  assert_is_killed("exec sleep 100", (ProcessRun){.timeout_ms = 1}, -ETIMEDOUT);
  assert_is_killed("echo long; exec sleep 100", (ProcessRun){.most_output = 2}, -ENOBUFS);
}

static void signal_that_cannot_be_caught_leaves_no_handle(void **state) {
  (void)state;
  Signal signal;
  assert_int_equal(signal_start(&signal, &loop, SIGKILL, "signal", ignore), -EINVAL);
}

static Watch watches[2];

static void end_both_watches(Watch *watch, WatchEvent event, const char *name) {
  assert_ptr_equal(watch, &watches[0]);
  assert_int_equal(event, WATCH_CHANGE);
  assert_string_equal(name, "");
  for (size_t i = 0; i < COUNT_OF(watches); i++) handle_discard(&watches[i].handle);
}

static void watch_that_another_has_ended_is_not_called(void **state) {
  (void)state;
  char path[] = "/tmp/rondo-watch-XXXXXX";
  int file = mkstemp(path);
  for (size_t i = 0; i < COUNT_OF(watches); i++) {
    assert_int_equal(watch_start(&watches[i], &loop, path, end_both_watches), 0);
  }
  assert_int_equal(write(file, "x", 1), 1);
  close(file);
  unlink(path);
  loop_run(&loop);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      LOOP_TEST(last_handle_restores_what_the_signal_did_before),
      LOOP_TEST(signal_is_not_lost_when_others_have_filled_the_pipe),
      LOOP_TEST(no_zombie_is_left_whether_or_not_exec_succeeds),
      LOOP_TEST(child_inherits_no_stray_descriptor),
      LOOP_TEST(child_that_passes_a_limit_is_killed),
      LOOP_TEST(signal_that_cannot_be_caught_leaves_no_handle),
      LOOP_TEST(watch_that_another_has_ended_is_not_called),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
