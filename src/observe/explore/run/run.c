#include "observe/explore/run/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/option.h"
#include "builtins/runtime.h"
#include "observe/explore/run/timeline.h"
#include "observe/explore/scratch.h"
#include "observe/mix.h"

enum {
  MOST_BRANCH_BYTES = 4 * 1024 * 1024,
  MOST_RANDOM_CHOICES = 1000,  // an ID must fit on a command line
  MOST_SPINS = 1024,
};

Run run;

static struct {
  Table given;  // by place
  const Choice *all;
  bool *is_used;
  size_t count, used_count;
  Buffer made;  // the choices so far that are not about time
  size_t made_count;
} choices;

static struct {
  uint64_t count;
  uint64_t path;         // a hash of the ways taken
  uint64_t path_before;  // the same, but for the last
  size_t offered_bytes;
  uint64_t spins;
} decisions;

static struct {
  Buffer unsaved;
  Ending ending;
} report;

// ---- The report ----

void run_record(RecordType type, const void *bytes, size_t size) {
  if (run.report_path) records_add(&report.unsaved, type, bytes, size);
}

void run_say(RecordType type, const char *format, ...) {
  Buffer line = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&line, format, arguments);
  va_end(arguments);
  buffer_append_byte(&line, '\n');
  run_record(type, line.bytes, line.length);
  buffer_free(&line);
}

void explore_distinguish(const void *bytes, size_t size) {
  run_record(RECORD_MARKS, bytes, size);
}

void explore_report(const void *bytes, size_t size) {
  run_record(RECORD_REPORT, bytes, size);
}

// If the script has used up the descriptors, the records wait for the next time.
static void flush(void) {
  if (run.report_path && scratch_append(run.report_path, &report.unsaved) == 0) {
    report.unsaved.length = 0;
  }
}

void run_save_report(void) {
  run_record(RECORD_END, &report.ending, sizeof report.ending);
  flush();
}

void run_end(Ending ending) {
  report.ending = ending;
  runtime_exit(EXIT_FAILURE);
}

void run_need(Needs needs) {
  const Needs *met = &run.plan.needs;
  bool is_met = (needs.contested & ~met->contested) == 0 && needs.solitude <= met->solitude &&
                needs.input <= met->input;
  if (is_met || !run.report_path || run.plan.mode == RUN_REPLAY) return;
  run_record(RECORD_NEEDS, &needs, sizeof needs);
  exit(EXIT_FAILURE);
}

void run_describe_site(const Site *site, Buffer *text) {
  if (!site->path) return;
  buffer_append_string(text, " (");
  site_describe(site, text);
  buffer_append_byte(text, ')');
}

void run_meet_outside(const char *what) {
  static Table met;  // by the address of the constant
  if (table_get(&met, (uintptr_t)what)) return;
  table_add(&met, (uintptr_t)what, &met);
  Buffer where = {0};
  Site site = site_of_caller();
  run_describe_site(site.path || !ledger.running ? &site : &ledger.running->site, &where);
  run_say(RECORD_OUTSIDE, "%s%s", what, buffer_string(&where));
  buffer_free(&where);
  flush();
}

// ---- Choices ----

static uint64_t place_of(ChoiceKind kind, uint64_t at) {
  return at << 8 | kind;
}

void run_give_choices(const Choice *given, size_t count) {
  choices.all = given;
  choices.count = count;
  choices.is_used = memory_allocate_zeroed(count + 1);
  for (size_t i = 0; i < count; i++) {
    table_add(&choices.given, place_of(given[i].kind, given[i].at), (void *)&given[i]);
  }
}

const Choice *run_find_given(ChoiceKind kind, uint64_t at) {
  return table_get(&choices.given, place_of(kind, at));
}

const Choice *run_take_given(ChoiceKind kind, uint64_t at) {
  const Choice *choice = run_find_given(kind, at);
  if (!choice) return NULL;
  choices.is_used[choice - choices.all] = true;
  if (++choices.used_count == choices.count) flush();
  return choice;
}

const Choice *run_unused_choice(void) {
  for (size_t i = 0; i < choices.count; i++) {
    if (!choices.is_used[i]) return &choices.all[i];
  }
  return NULL;
}

static void lose_the_way(void) {
  run_stop_branching("the script went another way when it was run again with the same choices");
}

void run_misfit(const Choice *choice, const char *problem) {
  if (run.report_path) {
    lose_the_way();
    return;
  }
  fprintf(stderr,
          "rondo: the schedule does not fit this script: its choice %c%lu.%llu %s.\n"
          "It needs the script, arguments and input that it was found with.\n",
          (char)choice->kind, (unsigned long)choice->at, (unsigned long long)choice->value,
          problem);
  scratch_remove(run.folder);
  _Exit(EXIT_BAD_OPTION);
}

void run_chose(Choice choice, Buffer *words) {
  choices.made_count++;
  if (choice.kind == CHOICE_RESULT || choice.kind == CHOICE_EFFECT) {
    buffer_append(&choices.made, &choice, sizeof choice);
  }
  run_record(RECORD_CHOICE, &choice, sizeof choice);
  if (words->length > 0) run_say(RECORD_WORDS, "%s", buffer_string(words));
  // A run that hangs or crashes must still have its ID. Up to its last given choice, it only does
  // what another has done.
  if (choices.used_count == choices.count) flush();

  if (words->length > 0 && !run.report_path) {
    static Buffer kept;  // an observer may keep the text of an event
    char *note = memory_copy_string(buffer_string(words));
    buffer_append(&kept, &note, sizeof note);
    REPORT(runtime.loop.observer, EVENT_NOTE, .text = note);
  }
  buffer_free(words);
}

uint64_t run_random_below(uint64_t limit) {
  return mix_next(&run.plan.chance) % limit;
}

// Some races need many choices, and some need one that comes late, with none before it.
bool run_feels_like_it(void) {
  static uint64_t rarity;
  if (run.plan.mode != RUN_RANDOM || choices.made_count >= MOST_RANDOM_CHOICES) return false;
  if (!rarity) rarity = UINT64_C(2) << run_random_below(run_random_below(8) + 1);
  return run_random_below(rarity) == 0;
}

// ---- Decisions ----

bool run_is_on_new_ground(void) {
  return run.plan.mode == RUN_BRANCH && decisions.count >= run.branch.depth;
}

bool run_decide(uint64_t way_taken) {
  if (run.plan.mode != RUN_BRANCH) return false;
  bool is_new = run_is_on_new_ground();
  decisions.path_before = decisions.path;
  decisions.path = mix(decisions.path, way_taken);
  if (++decisions.count == run.branch.depth && decisions.path_before != run.branch.path) {
    lose_the_way();
  }
  return is_new;
}

void run_offer(const Choice *choice) {
  static Buffer branch;
  if (run.plan.mode != RUN_BRANCH) return;
  branch.length = 0;
  buffer_append(&branch, &(Branch){decisions.count, decisions.path_before}, sizeof(Branch));
  buffer_append(&branch, choices.made.bytes, choices.made.length);
  if (choice) buffer_append(&branch, choice, sizeof *choice);
  timeline_append_choices(&branch);
  run_record(RECORD_BRANCH, branch.bytes, branch.length);
  decisions.offered_bytes += branch.length;
  if (decisions.offered_bytes > MOST_BRANCH_BYTES) run_stop_branching(TOO_MANY_DECISIONS);
}

void run_count_spin(void) {
  if (run.plan.mode != RUN_BRANCH || ++decisions.spins <= MOST_SPINS) return;
  Buffer reason = {0};
  buffer_append_string(&reason, "the loop spins");
  Link *next = list_first(&ledger.immediates);
  if (next) run_describe_site(&CONTAINER_OF(next, Entry, link)->site, &reason);
  buffer_printf(&reason,
                " while something waits, and each turn is one more schedule; %d were tried",
                MOST_SPINS);
  run_stop_branching(buffer_string(&reason));
  buffer_free(&reason);
}

void run_end_spin(void) {
  decisions.spins = 0;
}

void run_stop_branching(const char *reason) {
  if (run.plan.mode == RUN_BRANCH) run_say(RECORD_GAP, "%s", reason);
  if (run.plan.mode != RUN_REPLAY) run.plan.mode = RUN_SPENT;
}
