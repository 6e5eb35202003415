#include "engine/library/regexp/substitution.h"

#include <string.h>

#include "engine/library/regexp/subject.h"
#include "engine/library/standard/values.h"

Substitution substitution_open(duk_context *ctx, duk_idx_t string, duk_idx_t replacer) {
  Substitution substitution = {string, replacer, .needs_captures = true};
  substitution.bytes = duk_to_bytes(ctx, string, &substitution.size);
  if (!duk_is_callable(ctx, replacer)) {
    substitution.template = duk_to_lstring(ctx, replacer, &substitution.template_size);
    substitution.needs_captures = memchr(substitution.template, '$', substitution.template_size);
  }
  substitution.out = values_push_scratch(ctx);
  return substitution;
}

static void append(duk_context *ctx, Substitution *substitution, const char *bytes, size_t size) {
  if (size == 0) return;
  values_check_string_size(ctx, (double)(substitution->out->length + size));
  buffer_append(substitution->out, bytes, size);
}

static void append_subject(duk_context *ctx, Substitution *substitution, size_t start, size_t end) {
  append(ctx, substitution, substitution->bytes + start, end - start);
}

static void append_capture(duk_context *ctx, Substitution *substitution, duk_idx_t index) {
  if (duk_is_undefined(ctx, index)) return;
  size_t size;
  const char *bytes = duk_to_lstring(ctx, index, &size);
  append(ctx, substitution, bytes, size);
}

// $1 to $99. Returns how many digits name a group, and sets `group`.
static size_t read_group_number(const char *digits, duk_idx_t count, duk_idx_t *group) {
  size_t length = 0;
  for (duk_idx_t i = 0, number = 0; i < 2 && digits[i] >= '0' && digits[i] <= '9'; i++) {
    number = number * 10 + digits[i] - '0';
    if (number == 0 || number >= count) continue;
    *group = number;
    length = (size_t)i + 1;
  }
  return length;
}

// Appends what a $ stands for, given the text after it. Returns how much of that text it used.
static size_t expand_dollar(duk_context *ctx, Substitution *substitution, const char *text,
                            Span match, duk_idx_t count) {
  duk_idx_t captures = duk_get_top_index(ctx) - count;
  duk_idx_t group = 0;
  size_t used = *text == '&' ? 1 : read_group_number(text, count, &group);
  if (used > 0) {
    append_capture(ctx, substitution, captures + group);
    return used;
  }
  if (*text == '`' || *text == '\'') {
    Span span = *text == '`' ? (Span){0, match.start} : (Span){match.end, substitution->size};
    append_subject(ctx, substitution, span.start, span.end);
    return 1;
  }
  size_t left = substitution->template_size - (size_t)(text - substitution->template);
  const char *close = *text == '<' && !duk_is_undefined(ctx, -1) ? memchr(text, '>', left) : NULL;
  if (close) {
    duk_get_prop_lstring(ctx, -1, text + 1, (size_t)(close - text - 1));
    append_capture(ctx, substitution, -1);
    duk_pop(ctx);
    return (size_t)(close - text) + 1;
  }
  append(ctx, substitution, "$", 1);
  return *text == '$';
}

// GetSubstitution
static void expand_template(duk_context *ctx, Substitution *substitution, Span match,
                            duk_idx_t count) {
  if (!duk_is_undefined(ctx, -1)) duk_to_object(ctx, -1);
  const char *cursor = substitution->template;
  const char *end = cursor + substitution->template_size;
  for (const char *dollar; (dollar = memchr(cursor, '$', (size_t)(end - cursor)));) {
    append(ctx, substitution, cursor, (size_t)(dollar - cursor));
    cursor = dollar + 1 + expand_dollar(ctx, substitution, dollar + 1, match, count);
  }
  append(ctx, substitution, cursor, (size_t)(end - cursor));
  duk_pop_n(ctx, count + 1);
}

// replacer(...captures, position, string, groups), with the last only if there is one.
static void call_replacer(duk_context *ctx, Substitution *substitution, size_t position,
                          duk_idx_t count) {
  duk_idx_t captures = duk_get_top_index(ctx) - count;
  duk_push_uint(ctx, (duk_uint_t)position);
  duk_dup(ctx, substitution->string);
  duk_pull(ctx, -3);
  if (duk_is_undefined(ctx, -1)) duk_pop(ctx);
  duk_dup(ctx, substitution->replacer);
  duk_insert(ctx, captures);
  duk_call(ctx, duk_get_top_index(ctx) - captures);
  duk_to_string(ctx, -1);
  append_capture(ctx, substitution, -1);
  duk_pop(ctx);
}

void substitution_replace(duk_context *ctx, Substitution *substitution, Span bytes, size_t position,
                          duk_idx_t count) {
  size_t length_before = substitution->out->length;
  bool overlaps = bytes.start < substitution->copied;
  if (!overlaps) append_subject(ctx, substitution, substitution->copied, bytes.start);
  if (!substitution->needs_captures) {
    append(ctx, substitution, substitution->template, substitution->template_size);
  } else if (substitution->template) {
    expand_template(ctx, substitution, bytes, count);
  } else {
    call_replacer(ctx, substitution, position, count);
  }
  if (overlaps) {
    substitution->out->length = length_before;
  } else {
    substitution->copied = bytes.end;
  }
}

void substitution_finish(duk_context *ctx, Substitution *substitution) {
  // Taking a token off the front must not copy all that is left.
  if (substitution->out->length == 0) {
    const char *bytes = substitution->bytes;
    size_t units = cesu8_count_units(bytes, bytes + substitution->copied);
    duk_dup(ctx, substitution->string);
    if (units > 0) duk_substring(ctx, -1, units, SIZE_MAX);
    return;
  }
  append_subject(ctx, substitution, substitution->copied, substitution->size);
  duk_push_lstring(ctx, substitution->out->bytes, substitution->out->length);
}
