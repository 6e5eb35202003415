// One run of a scenario, and what must be true after every one.

#include "scenario.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fault.h"

Loop loop;
char message[MESSAGE_SIZE];

static int first_error;
static bool has_heard_of_fault;

bool ok(int64_t result) {
  if (result >= 0) return true;
  if (!first_error) first_error = (int)result;
  if (result == -experiment->plan.offer.fault) has_heard_of_fault = true;
  return false;
}

void scenario_fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  _exit(2);
}

bool names_include(const char *names, const char *name) {
  for (const char *at = names; at && *at; at += strspn(at, " ")) {
    size_t length = strcspn(at, " ");
    if (length == strlen(name) && strncmp(at, name, length) == 0) return true;
    at += length;
  }
  return false;
}

static int count_descriptors(void) {
  int count = 0;
  for (int fd = 0; fd < 64; fd++) count += fcntl(fd, F_GETFD) >= 0;
  return count;
}

// One error may bring others after it, as when the peer finds the connection closed.
static void check_errors(const Scenario *scenario) {
  const Offer *offer = &experiment->plan.offer;
  if (has_heard_of_fault) return;
  if (first_error) scenario_fail("it reported %s", error_name(first_error));
  if (!fault_has_struck() || offer->fault < 0) return;
  if (!names_include(scenario->does_without, offer->call)) scenario_fail("it reported no error");
}

void scenario_run(const Scenario *scenario) {
  int descriptors = count_descriptors();
  if (ok(loop_init(&loop))) {
    scenario->run();
    loop_run(&loop);
    EXPECT(list_is_empty(&loop.handles));
    loop_destroy(&loop);
  }
  check_errors(scenario);
  EXPECT(count_descriptors() == descriptors);
  EXPECT(blocks_in_use == 0);
  EXPECT(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}
