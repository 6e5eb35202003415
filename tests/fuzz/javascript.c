// The JavaScript front end: what it accepts, Duktape compiles, with every token on its line; and
// what it refuses, it refuses at a place in the source. Nothing is run.
//
// The first byte chooses the goal. In the rest, a backspace stands for a call that names its line.

#include <string.h>

#include "engine/syntax/syntax.h"
#include "engine/text.h"
#include "fuzz.h"

enum { MARK = '\b', STRICT = 4, FOR_STEPPER = 8 };

typedef struct {
  Buffer text;
  Buffer mark_lines;  // an int for each mark
  int lines;
} Source;

// How many bytes of a line terminator are at `at`.
static size_t break_size(const char *at) {
  if (strncmp(at, "\r\n", 2) == 0) return 2;
  if (strncmp(at, "\u2028", 3) == 0 || strncmp(at, "\u2029", 3) == 0) return 3;
  return *at == '\r' || *at == '\n';
}

// A mark in code is printed without its space. One in a string or a comment is not printed so.
static Source plant_marks(const char *text, size_t size) {
  Source source = {.lines = 1};
  for (size_t at = 0, step; at < size; at += step) {
    step = break_size(text + at);
    source.lines += step > 0;
    step += step == 0;
    if (text[at] != MARK) {
      buffer_append(&source.text, text + at, step);
      continue;
    }
    buffer_printf(&source.text, " $mark%d( )", (int)(source.mark_lines.length / sizeof(int)));
    buffer_append(&source.mark_lines, &source.lines, sizeof source.lines);
  }
  buffer_string(&source.text);
  return source;
}

static bool is_line_marker(const char *at) {
  return at[0] == '#' && at[1] >= '0' && at[1] <= '9';
}

// Text that looks like a marker or a mark would mislead check_lines.
static bool has_lookalike(const char *text, size_t size) {
  for (const char *at = text; at < text + size; at++) {
    if (is_line_marker(at) || strncmp(at, "$mark", 5) == 0) return true;
  }
  return false;
}

// Duktape counts line breaks, and a marker such as #12 sets the count.
static void check_lines(const Source *source, Buffer *output) {
  const int *mark_lines = (const int *)source->mark_lines.bytes;
  long line = 1;
  for (const char *at = buffer_string(output); at < output->bytes + output->length; at++) {
    if (break_size(at) > 0 && strncmp(at, "\r\n", 2) != 0) line++;
    if (is_line_marker(at)) line = strtol(at + 1, NULL, 10);
    if (strncmp(at, "$mark", 5) != 0) continue;
    char *end;
    size_t mark = strtoul(at + 5, &end, 10);
    if (mark >= source->mark_lines.length / sizeof(int) || strncmp(end, "()", 2) != 0) continue;
    EXPECT(line == mark_lines[mark], "a token keeps its line: mark %d went from %d to %ld\n%s",
           (int)mark, mark_lines[mark], line, output->bytes);
  }
}

static void check_that_duktape_compiles(duk_context *ctx, SyntaxGoal goal, Buffer *output) {
  bool is_function = goal == SYNTAX_BODY || goal == SYNTAX_MODULE;
  duk_push_lstring(ctx, buffer_string(output), output->length);
  duk_push_literal(ctx, "lowered");
  if (duk_pcompile(ctx, is_function ? DUK_COMPILE_FUNCTION : 0) == 0) return;
  EXPECT(duk_is_range_error(ctx, -1), "Duktape compiles what we accept: %s\n%s",
         duk_safe_to_string(ctx, -1), output->bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static const SyntaxGoal goals[] = {SYNTAX_BODY, SYNTAX_MODULE, SYNTAX_SCRIPT, SYNTAX_EVAL};
  static const char *const parameters[] = {"exports", "require", NULL};
  static duk_context *ctx;
  if (!ctx) ctx = duk_create_heap_default();
  if (size < 1) return 0;

  text_push(ctx, (const char *)bytes + 1, size - 1);
  size_t length;
  const char *text = duk_get_lstring(ctx, -1, &length);
  Source source = plant_marks(text, length);
  SyntaxGoal goal = goals[bytes[0] % 4];
  Buffer output = {0}, declared = {0}, stops = {0};
  SyntaxInput input = {
      .goal = goal,
      .source = source.text.bytes,
      .length = source.text.length,
      .strict = goal == SYNTAX_MODULE || bytes[0] & STRICT,
      .parameters = parameters,
      .outside = goal == SYNTAX_SCRIPT || goal == SYNTAX_EVAL ? SYNTAX_EMPTY_SCOPE : NULL,
      .declared = &declared,
      .stops = bytes[0] & FOR_STEPPER && goal != SYNTAX_EVAL ? &stops : NULL,
  };
  SyntaxProblem problem;
  if (syntax_lower(&input, &output, &problem)) {
    if (!has_lookalike(text, length)) check_lines(&source, &output);
    check_that_duktape_compiles(ctx, goal, &output);
  } else {
    EXPECT(problem.message[0] && problem.line >= 1 && problem.line <= source.lines &&
               problem.column >= 0 && problem.width >= 0 &&
               (size_t)problem.column + (size_t)problem.width <= source.text.length + 1,
           "a problem is in the source: %s at %d:%d+%d", problem.message, problem.line,
           problem.column, problem.width);
  }
  Buffer *buffers[] = {&source.text, &source.mark_lines, &output, &declared, &stops, NULL};
  for (Buffer **buffer = buffers; *buffer; buffer++) buffer_free(*buffer);
  duk_set_top(ctx, 0);
  return 0;
}
