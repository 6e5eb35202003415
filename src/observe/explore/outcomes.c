#include "observe/explore/outcomes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/search.h"
#include "observe/explore/records.h"
#include "observe/interrupt.h"

enum { KEPT_OF_CUT_RUN = 64 * 1024 };

// ---- Comparing ----

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

// Of all but the digits, so that texts that are alike have the same.
static uint64_t hash_text(const Buffer *text) {
  uint64_t hash = 0;
  for (size_t i = 0; i < text->length; i++) {
    if (!is_digit(text->bytes[i])) hash = hash * 31 + (uint8_t)text->bytes[i];
  }
  return hash;
}

typedef struct {
  const Buffer *text;
  const Buffer *passing;
  size_t position;
} Reader;

static bool is_at_digit(const Reader *reader) {
  return reader->position < reader->text->length && is_digit(reader->text->bytes[reader->position]);
}

// Moves past a number, and returns whether it is a port or a process id of its run.
static bool read_passing_number(Reader *reader) {
  uint64_t number = 0;
  while (is_at_digit(reader)) {
    int digit = reader->text->bytes[reader->position++] - '0';
    if (number <= UINT32_MAX) number = number * 10 + (uint64_t)digit;
  }
  const uint32_t *numbers = (const uint32_t *)reader->passing->bytes;
  for (size_t i = 0; i < reader->passing->length / sizeof *numbers; i++) {
    if (numbers[i] == number) return true;
  }
  return false;
}

static bool are_alike(Reader one, Reader other) {
  while (one.position < one.text->length && other.position < other.text->length) {
    const char *ours = one.text->bytes + one.position;
    const char *theirs = other.text->bytes + other.position;
    if (!is_digit(*ours) || !is_digit(*theirs)) {
      if (*ours != *theirs) return false;
      one.position++;
      other.position++;
      continue;
    }
    bool is_ours_passing = read_passing_number(&one);
    bool is_theirs_passing = read_passing_number(&other);
    ptrdiff_t size = one.text->bytes + one.position - ours;
    bool is_same = size == other.text->bytes + other.position - theirs &&
                   memcmp(ours, theirs, (size_t)size) == 0;
    if (!is_same && !(is_ours_passing && is_theirs_passing)) return false;
  }
  return one.position == one.text->length && other.position == other.text->length;
}

// Where a run was cut short says nothing about the script, so all such are one outcome.
static bool is_same(const Outcome *one, const Buffer *ours, const Outcome *other,
                    const Buffer *theirs) {
  if (one->ending != other->ending || one->exit_code != other->exit_code) return false;
  return one->ending == ENDING_CUT ||
         (are_alike((Reader){&one->output, ours}, (Reader){&other->output, theirs}) &&
          are_alike((Reader){&one->marks, ours}, (Reader){&other->marks, theirs}));
}

// ---- Adding ----

void outcomes_add_line(Buffer *lines, const char *line, size_t size) {
  if (lines->length == 0 || !search_bytes(lines->bytes, lines->length, line, size))
    buffer_append(lines, line, size);
}

static Outcome read_outcome(Schedule schedule, Remains *remains, Buffer *passing) {
  Outcome outcome = {remains->output, remains->errors, .exit_code = remains->exit_code};
  remains->output = remains->errors = (Buffer){0};
  Buffer words = {0};
  Record record;
  for (size_t position = 0; records_next(&remains->records, &position, &record);) {
    switch (record.type) {
      case RECORD_CHOICE: buffer_append(&schedule.choices, record.bytes, record.size); break;
      case RECORD_WORDS: outcomes_add_line(&words, record.bytes, record.size); break;
      case RECORD_MARKS: buffer_append(&outcome.marks, record.bytes, record.size); break;
      case RECORD_REPORT: buffer_append(&outcome.report, record.bytes, record.size); break;
      case RECORD_PASSING: buffer_append(passing, record.bytes, record.size); break;
      case RECORD_END: outcome.ending = *(const Ending *)record.bytes; break;
      default: break;
    }
  }
  if (remains->fatal_signal) {
    outcome.ending = ENDING_SIGNAL;
    outcome.exit_code = EXIT_BY_SIGNAL + remains->fatal_signal;
  }
  if (remains->was_stopped) outcome.ending = ENDING_CUT;
  if (outcome.ending == ENDING_CUT && outcome.output.length > KEPT_OF_CUT_RUN)
    outcome.output.length = KEPT_OF_CUT_RUN;
  if (outcome.ending == ENDING_CUT || outcome.ending == ENDING_WAITING)
    outcome.exit_code = EXIT_FAILURE;

  if (words.length == 0) {
    buffer_append_string(
        &words, schedule.choices.length ? "a result misses a poll\n" : "nothing is delayed\n");
  }
  Buffer id = {0};
  schedule_format(&schedule, &id);
  buffer_free(&schedule.choices);
  outcome.schedule = buffer_string(&id);
  outcome.choices = buffer_string(&words);
  return outcome;
}

static void free_outcome(Outcome *outcome) {
  buffer_free(&outcome->output);
  buffer_free(&outcome->errors);
  buffer_free(&outcome->marks);
  buffer_free(&outcome->report);
  free(outcome->schedule);
  free(outcome->choices);
}

static void compare_errors(Exploration *result, Reader known, Reader latest, const char *schedule) {
  if (result->do_errors_differ || are_alike(known, latest)) return;
  result->do_errors_differ = true;
  buffer_printf(&result->notes,
                "Only stdout and the exit code are compared. With the same of those, stderr "
                "differs under --schedule=%s.\n",
                schedule);
}

bool outcomes_add(Sorter *sorter, Exploration *result, Schedule model, Remains *remains) {
  Buffer passing = {0};
  Outcome outcome = read_outcome(model, remains, &passing);
  uint64_t hash = outcome.ending == ENDING_CUT ? 0 : hash_text(&outcome.output);
  for (size_t i = 0; i < result->outcome_count; i++) {
    const Outcome *known = &result->outcomes[i];
    const Buffer *its_passing = (const Buffer *)sorter->passing.bytes + i;
    if (((const uint64_t *)sorter->hashes.bytes)[i] != hash ||
        !is_same(known, its_passing, &outcome, &passing))
      continue;
    if (outcome.ending != ENDING_CUT) {
      compare_errors(result, (Reader){&known->errors, its_passing},
                     (Reader){&outcome.errors, &passing}, outcome.schedule);
    }
    free_outcome(&outcome);
    buffer_free(&passing);
    return false;
  }
  buffer_append(&sorter->passing, &passing, sizeof passing);
  buffer_append(&sorter->hashes, &hash, sizeof hash);
  sorter->size += outcome.output.length + outcome.errors.length + outcome.report.length;
  result->outcomes = memory_resize(result->outcomes, (result->outcome_count + 1) * sizeof outcome);
  result->outcomes[result->outcome_count++] = outcome;
  return true;
}

void sorter_free(Sorter *sorter) {
  Buffer *each = (Buffer *)sorter->passing.bytes;
  for (size_t i = 0; i < sorter->passing.length / sizeof *each; i++) buffer_free(&each[i]);
  buffer_free(&sorter->passing);
  buffer_free(&sorter->hashes);
  *sorter = (Sorter){0};
}

const char *ending_name(Ending ending) {
  static const char *const names[] = {[ENDING_EXIT] = "exit",
                                      [ENDING_SIGNAL] = "signal",
                                      [ENDING_WAITING] = "waiting",
                                      [ENDING_CUT] = "cut"};
  return names[ending];
}

bool outcome_has_failed(const Outcome *outcome) {
  return outcome->ending != ENDING_EXIT || outcome->exit_code != 0;
}

size_t exploration_count_failures(const Exploration *result) {
  size_t count = 0;
  for (size_t i = 0; i < result->outcome_count; i++)
    count += outcome_has_failed(&result->outcomes[i]);
  return count;
}

void exploration_free(Exploration *result) {
  for (size_t i = 0; i < result->outcome_count; i++) free_outcome(&result->outcomes[i]);
  free(result->outcomes);
  buffer_free(&result->gaps);
  buffer_free(&result->outside);
  buffer_free(&result->notes);
  buffer_free(&result->failure);
  *result = (Exploration){0};
}

bool exploration_is_proof(const Exploration *result) {
  return result->is_complete && result->outside.length == 0 && !result->uses_seed;
}
