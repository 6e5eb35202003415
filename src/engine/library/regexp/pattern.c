#include "engine/library/regexp/pattern.h"

#include <stdlib.h>

#include "engine/heap.h"
#include "engine/library/regexp/pcre.h"
#include "engine/text.h"

enum { MOST_CACHED = 2000 };

static struct {
  Pin table;  // from source to pattern
  size_t count;
} cache;

static struct {
  Pin subject_pin, pattern_pin;
  void *subject;
  Pattern *pattern;
} latest;

static void visit_pattern(void *native, duk_visitor *visitor) {
  Pattern *pattern = native;
  duk_visit_slot(visitor, &pattern->source);
  duk_visit_slot(visitor, &pattern->sibling);
}

static void release_pattern(void *native) {
  Pattern *pattern = native;
  for (int i = 0; i < 4; i++) program_free(pattern->programs[i / 2][i % 2]);
  pattern_tree_free(&pattern->tree);
  heap_count_outside(-pattern->tree_size);
  free(pattern->groups);
}

static const duk_native_class pattern_class = {"Pattern", sizeof(Pattern), visit_pattern,
                                               release_pattern};

// Patterns that are still in use live on in their RegExp objects.
static void empty_cache(duk_context *ctx) {
  duk_push_bare_object(ctx);
  pin_set(ctx, &cache.table, -1);
  duk_pop(ctx);
  cache.count = 0;
}

void pattern_install(duk_context *ctx) {
  empty_cache(ctx);
}

void pattern_push_letters(duk_context *ctx, unsigned flags) {
  char letters[sizeof FLAG_LETTERS];
  size_t count = 0;
  for (size_t i = 0; FLAG_LETTERS[i]; i++) {
    if (flags & 1U << i) letters[count++] = FLAG_LETTERS[i];
  }
  duk_push_lstring(ctx, letters, count);
}

static void throw_invalid(duk_context *ctx, const Pattern *pattern, const char *reason) {
  duk_slot_push(ctx, &pattern->source);
  pattern_push_letters(ctx, pattern->tree.flags);
  (void)duk_syntax_error(ctx, "Invalid regular expression: /%s/%s: %s", duk_get_string(ctx, -2),
                         duk_get_string(ctx, -1), reason);
}

static Pattern *push_new_pattern(duk_context *ctx, duk_idx_t source, unsigned flags) {
  Pattern *pattern = duk_push_native(ctx, &pattern_class, NULL);
  duk_slot_set(ctx, &pattern->source, source);
  size_t size;
  const char *bytes = duk_get_lstring(ctx, source, &size);
  uint16_t *units = memory_allocate((size + 1) * sizeof *units);
  const char *error =
      pattern_parse(&pattern->tree, units, text_to_utf16(bytes, size, units), flags);
  free(units);
  pattern->tree_size = (ptrdiff_t)(size * sizeof(Term));
  heap_count_outside(pattern->tree_size);
  if (error) throw_invalid(ctx, pattern, error);
  pattern->groups = memory_allocate(pattern->tree.group_count * sizeof *pattern->groups);
  return pattern;
}

static Pattern *pattern_push_with_flags(duk_context *ctx, duk_idx_t source, unsigned flags) {
  source = duk_normalize_index(ctx, source);
  if (cache.count == MOST_CACHED) empty_cache(ctx);
  duk_slot_push(ctx, &cache.table.slot);
  duk_dup(ctx, source);
  duk_get_prop(ctx, -2);
  Pattern *pattern;
  while ((pattern = duk_get_native(ctx, -1, &pattern_class)) && pattern->tree.flags != flags) {
    duk_pop(ctx);
    duk_slot_push(ctx, &pattern->sibling);
  }
  if (!pattern) {
    duk_pop(ctx);
    pattern = push_new_pattern(ctx, source, flags);
    duk_dup(ctx, source);
    duk_get_prop(ctx, -3);
    duk_slot_set(ctx, &pattern->sibling, -1);
    duk_pop(ctx);
    duk_dup(ctx, source);
    duk_dup(ctx, -2);
    duk_put_prop(ctx, -4);
    cache.count++;
  }
  duk_replace(ctx, -2);
  return pattern;
}

Pattern *pattern_push(duk_context *ctx, duk_idx_t source, duk_idx_t letters) {
  size_t count;
  const char *text = duk_get_lstring(ctx, letters, &count);
  int flags = pattern_parse_flags(text, count);
  if (flags < 0) {
    (void)duk_syntax_error(ctx, "Invalid flags supplied to RegExp constructor '%s'", text);
  }
  return pattern_push_with_flags(ctx, source, (unsigned)flags);
}

// Sets `*wide` if only a wide program will do.
static Program *find_program(duk_context *ctx, Pattern *pattern, bool *wide, bool anchored) {
  for (*wide |= pattern->is_wide_only;; *wide = pattern->is_wide_only = true) {
    Program **program = &pattern->programs[*wide][anchored];
    const char *error = NULL;
    if (!*program) *program = program_compile(&pattern->tree, *wide, anchored, &error);
    if (*program) return *program;
    if (*wide) throw_invalid(ctx, pattern, error);
  }
}

static void remember_latest(duk_context *ctx, Pattern *pattern, const Subject *subject) {
  if (latest.subject != subject->string) {
    latest.subject = subject->string;
    pin_set(ctx, &latest.subject_pin, subject->index);
  }
  if (latest.pattern != pattern) {
    duk_push_native_owner(ctx, latest.pattern = pattern);
    pin_set(ctx, &latest.pattern_pin, -1);
    duk_pop(ctx);
  }
}

const Pattern *pattern_push_latest(duk_context *ctx) {
  if (latest.pattern) {
    duk_push_heapptr(ctx, latest.subject);
  } else {
    duk_push_literal(ctx, "");
  }
  return latest.pattern;
}

const Span *pattern_search(duk_context *ctx, Pattern *pattern, Subject *subject, size_t start,
                           bool anchored) {
  if (start > subject->length) return NULL;
  bool wide = !subject_is_ascii(subject);
  Program *program = find_program(ctx, pattern, &wide, anchored);
  Input ascii = {subject->bytes, subject->length};
  Input *input =
      wide ? subject_widen(ctx, subject, pattern->tree.flags & FLAGS_BY_CODE_POINT) : &ascii;
  bool has_pairs = input->length < subject->length;
  if (has_pairs) start = subject_point_at(subject, start);

  int result = program_run(program, input, start, pattern->groups);
  if (result < 0)
    (void)duk_range_error(ctx, "Regular expression gave up: %s", pcre_describe(result));
  if (result == 0) return NULL;
  for (size_t i = 0; has_pairs && i < pattern->tree.group_count; i++) {
    Span *group = &pattern->groups[i];
    if (group->start == NOT_CAPTURED) continue;
    *group = (Span){subject_unit_at(subject, group->start), subject_unit_at(subject, group->end)};
  }
  remember_latest(ctx, pattern, subject);
  return pattern->groups;
}
