// A wait that a signal interrupts.

#include <signal.h>
#include <sys/time.h>

#include "fixture.h"

static volatile sig_atomic_t interruptions;

static void count_interruption(int signal) {
  (void)signal;
  interruptions++;
}

// Only a real sleep can be interrupted, so this one test is on the system's clock.
static void interrupted_poll_waits_for_the_remainder(void **state) {
  (void)state;
  static Probe timer;
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = count_interruption}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 500}, {0, 500}}, NULL);
  loop.clock = (Clock){0};
  do {  // on a busy machine the time may be up before the loop has slept at all
    loop_update_time(&loop);
    uint64_t start = loop.now;
    uint64_t iteration = loop.iteration;
    interruptions = 0;
    probe_timer(&timer, 20, 0);
    loop_run(&loop);
    assert_true(timer.last_time >= start + 20);
    assert_true(timer.last_iteration <= iteration + 2);
  } while (interruptions < 3);
  setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {LOOP_TEST(interrupted_poll_waits_for_the_remainder)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
