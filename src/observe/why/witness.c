#include "observe/why/witness.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "builtins/runtime.h"
#include "observe/explore/explore.h"
#include "observe/view/record.h"
#include "observe/why/moments.h"

enum { SHORTEST_VARYING_NUMBER = 5, MOST_GOALS = 2 };

static struct {
  MomentReader *pass_on;
  struct {
    const char *start;
    size_t size;
    long missing;
  } goals[MOST_GOALS];
  int goal_count;
} witness;

// Ports and process ids differ from run to run, and must not make each a new outcome. The search
// compares stdout itself, with more care.
static void report_moment(const char *line, size_t size) {
  static Buffer mark;
  explore_report(line, size);
  mark.length = 0;
  for (size_t i = 0, digits = 0; i < size; i++) {
    if (isdigit((unsigned char)line[i])) {
      digits++;
    } else {
      if (digits >= SHORTEST_VARYING_NUMBER) mark.length -= digits;
      digits = 0;
    }
    buffer_append_byte(&mark, line[i]);
  }
  const char *printed = strstr(buffer_string(&mark), "\"descriptor\":1,");
  explore_distinguish(mark.bytes, printed ? (size_t)(printed - mark.bytes) : mark.length);
}

static void report_record(void) {
  Buffer record = {0};
  record_append(&record);
  explore_report(record.bytes, record.length);
  buffer_free(&record);
}

// What happens after A and B cannot change their order. Ending there keeps the search small, and
// lets it finish for a script that never would.
static void read_moment(const char *line, size_t size) {
  witness.pass_on(line, size);
  int reached = 0;
  for (int i = 0; i < witness.goal_count; i++) {
    if (size >= witness.goals[i].size &&
        memcmp(line, witness.goals[i].start, witness.goals[i].size) == 0)
      witness.goals[i].missing--;
    reached += witness.goals[i].missing <= 0;
  }
  if (reached > 0 && reached == witness.goal_count) runtime_exit(EXIT_SUCCESS);
}

// Returns what follows them.
static const char *read_goals(const char *text) {
  for (; *text == '!' && witness.goal_count < MOST_GOALS; witness.goal_count++) {
    char *start;
    witness.goals[witness.goal_count].missing = strtol(text + 1, &start, 10);
    start += *start == ' ';
    witness.goals[witness.goal_count].start = start;
    text = start + (witness.goals[witness.goal_count].size = strcspn(start, "\n"));
    text += *text == '\n';
  }
  return text;
}

void witness_start(const char *orders) {
  if (*orders == WITNESS_RECORD || *orders == WITNESS_BOTH) record_start(report_record);
  if (*orders != WITNESS_MOMENTS && *orders != WITNESS_BOTH) return;
  witness.pass_on = *orders == WITNESS_BOTH ? record_add : report_moment;
  moments_watch(read_goals(orders + 1), read_moment);
}
