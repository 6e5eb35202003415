// Finds the matches for `replace` and `replaceAll`: of a plain RegExp, of any object with an
// `exec`, or of a string.

#include <string.h>

#include "base/search.h"
#include "engine/library/regexp/regexp.h"
#include "engine/library/regexp/substitution.h"
#include "engine/library/standard/values.h"

// The stack of RegExp.prototype[Symbol.replace].
enum { STRING, REPLACER, REGEXP };

// A match, in a form that stays good while JavaScript runs.
typedef struct {
  size_t position;
  Span bytes[];  // for each group
} Found;

static size_t found_size(const Pattern *pattern) {
  return sizeof(Found) + pattern->tree.group_count * sizeof(Span);
}

static void record_match(duk_context *ctx, Buffer *matches, const Pattern *pattern,
                         const Subject *subject) {
  Found *found = (Found *)buffer_reserve(matches, found_size(pattern));
  matches->length += found_size(pattern);
  found->position = pattern->groups[0].start;
  for (size_t i = 0; i < pattern->tree.group_count; i++) {
    found->bytes[i] = subject_bytes(ctx, subject, pattern->groups[i]);
  }
}

// Replaces the recorded matches, and forgets them.
static void replace_recorded(duk_context *ctx, Substitution *substitution, const Pattern *pattern,
                             Buffer *matches) {
  duk_idx_t count = (duk_idx_t)pattern->tree.group_count;
  for (size_t offset = 0; offset < matches->length; offset += found_size(pattern)) {
    const Found *found = (const Found *)(matches->bytes + offset);
    if (substitution->needs_captures) {
      duk_require_stack(ctx, count + 8);
      for (const Span *span = found->bytes; span < found->bytes + count; span++) {
        if (span->start == NOT_CAPTURED) {
          duk_push_undefined(ctx);
        } else {
          duk_push_lstring(ctx, substitution->bytes + span->start, span->end - span->start);
        }
      }
      regexp_push_groups(ctx, pattern, duk_get_top(ctx) - count);
    }
    substitution_replace(ctx, substitution, found->bytes[0], found->position, count);
  }
  matches->length = 0;
}

// A function is called only when all the matches are found, as RegExp.$1 would show.
static void replace_plain(duk_context *ctx, Substitution *substitution, Pattern *pattern) {
  bool global = pattern->tree.flags & FLAG_GLOBAL;
  if (global) {
    regexp_set_last_index(ctx, REGEXP, 0);
  } else if (!(pattern = (Pattern *)regexp_match(ctx, REGEXP, STRING))) {
    return;
  }
  duk_push_native_owner(ctx, pattern);  // the function may call `compile`
  Buffer *matches = values_push_scratch(ctx);
  Subject subject = subject_open(ctx, STRING);
  if (!global) record_match(ctx, matches, pattern, &subject);
  bool sticky = pattern->tree.flags & FLAG_STICKY;
  for (size_t start = 0; global && pattern_search(ctx, pattern, &subject, start, sticky);) {
    record_match(ctx, matches, pattern, &subject);
    start = regexp_next_start(ctx, pattern, &subject);
    if (substitution->template) replace_recorded(ctx, substitution, pattern, matches);
  }
  replace_recorded(ctx, substitution, pattern, matches);
}

// Replaces the match that a result of `exec` describes, however oddly.
static void replace_result(duk_context *ctx, Substitution *substitution, duk_idx_t result) {
  enum { MOST_CAPTURES = 65535 };
  duk_get_prop_literal(ctx, result, "length");
  size_t count = regexp_pop_length(ctx);
  if (count > MOST_CAPTURES) (void)duk_range_error(ctx, "Too many captures");
  if (count == 0) count = 1;
  duk_require_stack(ctx, (duk_idx_t)count + 8);
  duk_get_prop_index(ctx, result, 0);
  duk_to_string(ctx, -1);
  size_t length = duk_get_length(ctx, -1);
  duk_get_prop_literal(ctx, result, "index");
  size_t position = regexp_pop_length(ctx);
  for (duk_uarridx_t i = 1; i < count; i++) {
    duk_get_prop_index(ctx, result, i);
    if (!duk_is_undefined(ctx, -1)) duk_to_string(ctx, -1);
  }
  duk_get_prop_literal(ctx, result, "groups");
  Subject subject = subject_open(ctx, STRING);
  if (position > subject.length) position = subject.length;
  size_t end = position + length < subject.length ? position + length : subject.length;
  substitution_replace(ctx, substitution, subject_bytes(ctx, &subject, (Span){position, end}),
                       position, (duk_idx_t)count);
}

static void replace_by_exec(duk_context *ctx, Substitution *substitution) {
  unsigned flags = regexp_push_flags(ctx, REGEXP);
  if (flags & FLAG_GLOBAL) regexp_set_last_index(ctx, REGEXP, 0);
  duk_idx_t results = duk_push_array(ctx);
  while (regexp_exec(ctx, REGEXP, STRING)) {
    duk_dup_top(ctx);
    duk_append_element(ctx, results);
    if (!(flags & FLAG_GLOBAL)) break;
    regexp_step_past(ctx, REGEXP, STRING, flags & FLAGS_BY_CODE_POINT);
    duk_pop_2(ctx);
  }
  substitution->needs_captures = true;  // reading them may run getters
  for (duk_uarridx_t i = 0; i < duk_get_length(ctx, results); i++) {
    duk_get_prop_index(ctx, results, i);
    replace_result(ctx, substitution, duk_get_top_index(ctx));
    duk_pop(ctx);
  }
}

duk_ret_t regexp_symbol_replace(duk_context *ctx) {
  regexp_push_this(ctx, "@@replace");
  subject_convert(ctx, STRING);
  Substitution substitution = substitution_open(ctx, STRING, REPLACER);
  Pattern *plain = regexp_plain_pattern(ctx, REGEXP);
  if (plain) {
    replace_plain(ctx, &substitution, plain);
  } else {
    replace_by_exec(ctx, &substitution);
  }
  substitution_finish(ctx, &substitution);
  return 1;
}

// Each unit is encoded alone, so bytes can be searched without decoding them.
void string_replace(duk_context *ctx, bool all) {
  enum { WANTED, TEXT = REPLACER + 1 };
  size_t wanted_size;
  const char *wanted = duk_to_lstring(ctx, WANTED, &wanted_size);
  Substitution substitution = substitution_open(ctx, TEXT, REPLACER);
  const char *bytes = substitution.bytes;
  size_t counted = 0, position = 0;
  for (size_t start = 0; start <= substitution.size;) {
    const char *found = search_bytes(bytes + start, substitution.size - start, wanted, wanted_size);
    if (!found) break;
    Span match = {(size_t)(found - bytes), (size_t)(found - bytes) + wanted_size};
    if (!substitution.template) position += cesu8_count_units(bytes + counted, found);
    counted = match.start;
    if (substitution.needs_captures) {
      duk_dup(ctx, WANTED);
      duk_push_undefined(ctx);
    }
    substitution_replace(ctx, &substitution, match, position, 1);
    if (!all) break;
    start = match.end + (wanted_size == 0);
    while (start < substitution.size && !cesu8_starts_unit(bytes[start])) start++;
  }
  substitution_finish(ctx, &substitution);
}
