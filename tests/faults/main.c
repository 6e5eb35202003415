// Runs each scenario once for every fault that its calls could have.
//
//   faults [--brief] [SCENARIO...]
//
// With --brief, for slow tools, each place in the code gets each of its faults only once.

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fault.h"
#include "scenario.h"

enum { HANG_SECONDS = 30, EXIT_OUT_OF_MEMORY = 134, MOST_FAILURES = 20 };

static bool is_brief;
static int failures;
static Offer tried[MOST_OFFERS];  // one for each fault of each place that it has struck at
static int tried_count;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

// Returns how it ended, and what it wrote to stderr.
static int run_apart(const Scenario *scenario, char *said, size_t room) {
  char folder[] = "/tmp/rondo-faults-XXXXXX";
  int output = memfd_create("stderr", MFD_CLOEXEC);
  if (output < 0 || !mkdtemp(folder)) scenario_fail("cannot set up a run: %m");
  pid_t child = fork();
  if (child == 0) {
    EXPECT(dup2(output, STDERR_FILENO) >= 0 && chdir(folder) == 0);
    alarm(HANG_SECONDS);
    scenario_run(scenario);
    (is_brief ? exit : _exit)(0);  // those tools do their work at exit
  }
  int status;
  EXPECT(waitpid(child, &status, 0) == child);
  ssize_t size = pread(output, said, room - 1, 0);
  said[size > 0 ? size : 0] = '\0';
  close(output);
  nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
  return status;
}

static bool has_ended_well(const Scenario *scenario, int status, const char *said) {
  const Offer *offer = &experiment->plan.offer;
  if (!WIFEXITED(status)) return false;
  if (WEXITSTATUS(status) == 0) return said[0] == '\0';
  if (!fault_has_struck()) return false;
  if (names_include("malloc calloc realloc", offer->call)) {
    return WEXITSTATUS(status) == EXIT_OUT_OF_MEMORY && strcmp(said, "rondo: out of memory\n") == 0;
  }
  return WEXITSTATUS(status) == EXIT_FAILURE && names_include(scenario->may_exit_on, offer->call) &&
         strstr(said, "rondo: cannot ") == said && strstr(said, error_message(-offer->fault));
}

static void describe_failure(const Scenario *scenario, Plan plan, int status, const char *said) {
  int fault = plan.offer.fault;
  printf("FAILED %s, ", scenario->name);
  if (plan.offer.call) {
    printf("with %s %s %s number %d: ", fault == SHORT ? "few bytes" : error_name(-abs(fault)),
           plan.persists ? "from" : "at", plan.offer.call, plan.skipped + 1);
  }
  if (WIFSIGNALED(status)) {
    printf("%s. ", WTERMSIG(status) == SIGALRM ? "It hung" : strsignal(WTERMSIG(status)));
  }
  printf("%s%s", said, said[0] ? "" : "\n");
}

// Returns whether the fault struck. It may not, since threads and sockets vary from run to run.
static bool try_plan(const Scenario *scenario, Plan plan) {
  char said[8192];
  experiment->plan = plan;
  experiment->matches = 0;
  int status = run_apart(scenario, said, sizeof said);
  if (!has_ended_well(scenario, status, said)) {
    describe_failure(scenario, plan, status, said);
    if (++failures == MOST_FAILURES) exit(1);
  }
  return fault_has_struck();
}

static bool are_alike(const Offer *one, const Offer *other) {
  return one->call == other->call && one->fault == other->fault;
}

static bool was_tried(const Offer *offer) {
  for (const Offer *other = tried; other < tried + tried_count; other++) {
    if (are_alike(offer, other) && offer->site == other->site) return true;
  }
  return false;
}

static void try_scenario(const Scenario *scenario) {
  if (scenario->prepare) scenario->prepare();
  experiment->offer_count = 0;
  try_plan(scenario, (Plan){0});
  int struck = 0;
  const Offer *offers = experiment->offers;
  for (const Offer *offer = offers; offer < offers + experiment->offer_count; offer++) {
    bool is_new = !was_tried(offer);
    if (is_brief && !is_new) continue;
    Plan plan = {*offer};
    for (const Offer *earlier = offers; earlier < offer; earlier++) {
      plan.skipped += are_alike(earlier, offer);
    }
    bool has_struck = try_plan(scenario, plan);
    if (has_struck && is_new) tried[tried_count++] = *offer;
    struck += has_struck;
    // A call that was interrupted for ever would never end, and the first ENOMEM ends the process.
    plan.persists = offer->fault == SHORT || (offer->fault > 0 && offer->fault != ENOMEM);
    if (plan.persists && !is_brief) struck += try_plan(scenario, plan);
  }
  printf("%-12s %5d faults\n", scenario->name, struck);
}

static void check_that_every_call_failed(void) {
  for (const char *const *call = faulty_calls; *call; call++) {
    bool has_failed = false;
    for (int i = 0; i < tried_count; i++) has_failed |= strcmp(tried[i].call, *call) == 0;
    if (!has_failed) printf("FAILED: no scenario calls %s\n", *call);
    failures += !has_failed;
  }
}

int main(int count, char **arguments) {
  is_brief = count > 1 && strcmp(arguments[1], "--brief") == 0;
  int first_name = 1 + is_brief;
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (size_t i = 0; i < MESSAGE_SIZE; i++) message[i] = (char)(i % 251);
  experiment =
      mmap(NULL, sizeof *experiment, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  const Scenario *groups[] = {process_scenarios, file_scenarios, datagram_scenarios,
                              stream_scenarios};
  for (size_t group = 0; group < COUNT_OF(groups); group++) {
    for (const Scenario *scenario = groups[group]; scenario->name; scenario++) {
      bool is_wanted = first_name == count;
      for (int i = first_name; i < count; i++) is_wanted |= !strcmp(arguments[i], scenario->name);
      if (is_wanted) try_scenario(scenario);
    }
  }
  if (tried_count == 0) scenario_fail("there is no such scenario");
  if (count == 1) check_that_every_call_failed();
  return failures > 0;
}
