#include "engine/library/regexp/program.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "engine/library/regexp/pcre.h"
#include "engine/library/regexp/translate.h"

// A lookaround that is matched apart takes 32 KB of the C stack, inside the match that needs it.
enum { DEEPEST_LOOKAROUND = 6, MOST_PROGRAMS = 1000 };

// How far a program has got. A lookaround sees the captures of the programs that it runs inside.
typedef struct {
  Program *program;
  const Progress *progress;
  Place place;
} Frame;

struct Program {
  const PatternTree *tree;
  bool wide, reversed;
  Translation translation;
  Pcre *pcre;
  Program **lookarounds;  // for each check: the program that answers it, or NULL
  size_t check_count;
  Callout callout;

  // While it runs.
  Input *input;
  const Frame *outer;
};

static int answer_check(Callout *callout, uint32_t number, const Progress *progress);

static const Check *check_at(const Program *program, size_t number) {
  return &((const Check *)program->translation.checks.bytes)[number];
}

static const Origin *origin_at(const Program *program, size_t index) {
  return &((const Origin *)program->translation.origins.bytes)[index];
}

static const char *compile_text(Program *program, bool anchored) {
  uint32_t options = PCRE2_DOTALL | PCRE2_MATCH_UNSET_BACKREF;
  // Even when anchored, PCRE2 would first look far ahead for a character that it will need.
  if (anchored) options |= PCRE2_ANCHORED | PCRE2_NO_START_OPTIMIZE;
  // These shortcuts assume that a check always passes.
  if (program->check_count > 0) options |= PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR;
  int error;
  program->pcre = pcre_compile(&program->translation.text, program->wide, options, &error);
  buffer_free(&program->translation.text);
  return program->pcre ? NULL : pcre_describe(error);
}

typedef struct {
  const PatternTree *tree;
  bool wide;
  int programs;
  const char *error;
} Compilation;

// Each level of `depth` reads the subject the other way.
static Program *compile(Compilation *job, const Term *root, bool anchored, int depth) {
  Program *program = memory_allocate(sizeof *program);
  bool reversed = depth % 2;
  *program =
      (Program){job->tree, job->wide, reversed, translate(job->tree, root, job->wide, reversed)};
  program->callout.answer = answer_check;
  program->check_count = program->translation.checks.length / sizeof(Check);
  program->lookarounds = memory_allocate_zeroed((program->check_count + 1) * sizeof(Program *));
  if (program->translation.is_too_large || depth > DEEPEST_LOOKAROUND ||
      ++job->programs > MOST_PROGRAMS) {
    job->error = "Regular expression too large";
  }
  if (reversed && !job->wide) job->error = "only a wide subject can be reversed";
  for (size_t i = 0; i < program->check_count && !job->error; i++) {
    const Check *check = check_at(program, i);
    if (check->kind != CHECK_LOOKAROUND) continue;
    program->lookarounds[i] = compile(job, check->term->first, true, depth + 1);
  }
  if (!job->error) job->error = compile_text(program, anchored);
  if (!job->error) return program;
  program_free(program);
  return NULL;
}

Program *program_compile(const PatternTree *tree, bool wide, bool anchored, const char **error) {
  Compilation job = {tree, wide};
  Program *program = compile(&job, tree->root, anchored, 0);
  *error = job.error;
  return program;
}

void program_free(Program *program) {
  if (!program) return;
  for (size_t i = 0; i < program->check_count; i++) program_free(program->lookarounds[i]);
  free((void *)program->lookarounds);
  translation_free(&program->translation);
  pcre_free(program->pcre);
  free(program);
}

static const uint32_t *backward(const Input *input) {
  if (*input->backward) return *input->backward;
  const uint32_t *end = (const uint32_t *)input->forward + input->length;
  size_t count = input->skipped + input->length;
  uint32_t *reversed = *input->backward = memory_allocate((count + 1) * sizeof *reversed);
  for (size_t i = 0; i < count; i++) reversed[i] = *--end;
  return reversed;
}

static int match(Program *program, Input *input, size_t start, const Frame *outer) {
  program->input = input;
  program->outer = outer;
  const void *characters = program->reversed ? backward(input) : input->forward;
  return pcre_match(program->pcre, characters, input->length, start, &program->callout);
}

// Runs the program of a lookaround, which reads the subject the other way.
static int match_lookaround(const Frame *frame, size_t check, size_t position) {
  Input *input = frame->program->input;
  return match(frame->program->lookarounds[check], input, input->length - position, frame);
}

// The end of the match that a program has just made, in which `slots` were used.
static Frame final_frame(Program *program, int slots, Progress *end) {
  *end = (Progress){0, pcre_offsets(program->pcre), (size_t)slots};
  return (Frame){program, end, {program->translation.origins.length / sizeof(Origin), INT_MAX}};
}

static size_t slot_start(const Progress *progress, int slot) {
  return (size_t)slot < progress->group_count ? progress->offsets[2 * (size_t)slot] : PCRE2_UNSET;
}

// Whether the match went through the alternative or round that a condition is about.
static bool has_passed(const Frame *frame, const Condition *condition) {
  // Inside the choice or repeat, its later marks are an earlier round's. But there the place tells.
  int slots = frame->place.slots;
  if (slots < condition->exit) return condition->mark <= slots && slots < condition->mark_exit;

  const Progress *progress = frame->progress;
  size_t entry = slot_start(progress, condition->entry);
  size_t mark = slot_start(progress, condition->mark);
  bool began = condition->kind == IF_CHOSEN ? mark == entry : mark != PCRE2_UNSET && mark >= entry;
  return began &&
         slot_start(progress, condition->mark_exit) == slot_start(progress, condition->exit);
}

// Whether an origin holds a capture, and not one from a round that JavaScript has forgotten.
static bool is_current(const Frame *frame, const Origin *origin) {
  const Condition *conditions = (const Condition *)frame->program->translation.conditions.bytes;
  for (int i = origin->condition; i != NO_CONDITION; i = conditions[i].outer) {
    if (has_passed(frame, &conditions[i]) == (conditions[i].kind == UNLESS_REPEATED)) return false;
  }
  return slot_start(frame->progress, origin->slot) != PCRE2_UNSET;
}

// Copies the capture of the group `only` into `*spans`, or if that is 0 of each group into its
// place.
static void collect(const Frame *frame, uint32_t only, Span *spans) {
  Program *program = frame->program;
  size_t length = program->input->length;
  for (size_t i = 0; i < frame->place.origins; i++) {
    const Origin *origin = origin_at(program, i);
    if ((only && !origin_gives(origin, only)) || !is_current(frame, origin)) continue;
    const size_t *offsets = &frame->progress->offsets[2 * (size_t)origin->slot];
    if (origin->term->kind == TERM_GROUP) {
      spans[only ? 0 : origin->term->value] = program->reversed
                                                  ? (Span){length - offsets[1], length - offsets[0]}
                                                  : (Span){offsets[0], offsets[1]};
      continue;
    }
    // A lookaround may have been tried elsewhere since, so match it again where it counted.
    Frame before = {program, frame->progress, check_at(program, origin->check)->place};
    int slots = match_lookaround(&before, origin->check, offsets[0]);
    if (slots <= 0) continue;
    Progress end;
    Frame inner = final_frame(program->lookarounds[origin->check], slots, &end);
    collect(&inner, only, spans);
  }
}

static uint32_t character_at(const Program *program, size_t index) {
  const void *characters = program->input->forward;
  return program->wide ? ((const uint32_t *)characters)[index]
                       : ((const uint8_t *)characters)[index];
}

static bool reference_holds(const Frame *frame, const Check *check) {
  const Program *program = frame->program;
  Span capture = {0, 0};
  for (const Frame *next = frame; next; next = next->program->outer) {
    collect(next, check->term->value, &capture);
  }
  size_t position = frame->progress->position, length = program->input->length;
  size_t done = position - slot_start(frame->progress, check->mark);
  bool is_complete = done == capture.end - capture.start;
  if (check->kind == CHECK_REFERENCE_END) return is_complete;
  if (is_complete || position == length) return false;

  bool reversed = program->reversed;
  uint32_t wanted = character_at(program, reversed ? capture.end - 1 - done : capture.start + done);
  uint32_t found = character_at(program, reversed ? length - 1 - position : position);
  if (wanted == found || !(program->tree->flags & FLAG_IGNORE_CASE)) return wanted == found;
  bool unicode = program->tree->flags & FLAGS_BY_CODE_POINT;
  return character_canonicalize(wanted, unicode) == character_canonicalize(found, unicode);
}

static int answer_check(Callout *callout, uint32_t number, const Progress *progress) {
  Program *program = CONTAINER_OF(callout, Program, callout);
  const Check *check = check_at(program, number);
  Frame frame = {program, progress, check->place};
  bool holds;
  if (check->kind == CHECK_LOOKAROUND) {
    int result = match_lookaround(&frame, number, progress->position);
    if (result < 0) return PCRE2_ERROR_HEAPLIMIT;
    holds = (result > 0) != check->term->negated;
  } else if (check->kind == CHECK_DISTANCE) {
    size_t distance = progress->position - slot_start(progress, check->mark);
    holds = distance >= check->least && distance <= check->most;
  } else if (check->kind == CHECK_ROUNDS) {
    uint64_t distance = progress->position - slot_start(progress, check->mark);
    const Term *round = check->term->first;
    holds = distance <= (uint64_t)check->term->most * round->shortest;
    bool is_unknown = !holds && distance <= (uint64_t)check->term->most * round->longest;
    if (is_unknown) return PCRE2_ERROR_MATCHLIMIT;
  } else {
    holds = reference_holds(&frame, check);
  }
  return holds ? 0 : 1;
}

int program_run(Program *program, Input *input, size_t start, Span *groups) {
  int slots = match(program, input, start, NULL);
  if (slots <= 0) return slots;
  const size_t *offsets = pcre_offsets(program->pcre);
  groups[0] = (Span){offsets[0], offsets[1]};
  for (size_t i = 1; i < program->tree->group_count; i++) {
    groups[i] = (Span){NOT_CAPTURED, NOT_CAPTURED};
  }
  Progress end;
  Frame frame = final_frame(program, slots, &end);
  collect(&frame, 0, groups);
  return 1;
}
