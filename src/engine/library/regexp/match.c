// The RegExp side of match, matchAll and search.

#include "engine/library/regexp/regexp.h"
#include "engine/library/standard/iteration.h"

// The stack of every function here.
enum { STRING, REGEXP };

static duk_uarridx_t collect_plain(duk_context *ctx, Pattern *pattern) {
  Subject subject = subject_open(ctx, STRING);
  bool sticky = pattern->tree.flags & FLAG_STICKY;
  duk_uarridx_t count = 0;
  for (size_t start = 0; pattern_search(ctx, pattern, &subject, start, sticky); count++) {
    subject_push(ctx, &subject, pattern->groups[0]);
    duk_append_element(ctx, -2);
    start = regexp_next_start(ctx, pattern, &subject);
  }
  return count;
}

static duk_uarridx_t collect_by_exec(duk_context *ctx, bool unicode) {
  duk_uarridx_t count = 0;
  for (; regexp_exec(ctx, REGEXP, STRING); count++) {
    regexp_step_past(ctx, REGEXP, STRING, unicode);
    duk_append_element(ctx, -3);
    duk_pop(ctx);
  }
  duk_pop(ctx);
  return count;
}

duk_ret_t regexp_symbol_match(duk_context *ctx) {
  regexp_push_this(ctx, "@@match");
  subject_convert(ctx, STRING);
  Pattern *plain = regexp_plain_pattern(ctx, REGEXP);
  unsigned flags = plain ? plain->tree.flags : regexp_push_flags(ctx, REGEXP);
  if (!(flags & FLAG_GLOBAL)) {
    regexp_exec(ctx, REGEXP, STRING);
    return 1;
  }
  regexp_set_last_index(ctx, REGEXP, 0);
  duk_push_array(ctx);
  duk_uarridx_t count =
      plain ? collect_plain(ctx, plain) : collect_by_exec(ctx, flags & FLAGS_BY_CODE_POINT);
  if (count == 0) duk_push_null(ctx);
  return 1;
}

// Puts the value at `wanted` in lastIndex, unless it is there. Leaves what was there on the stack.
static void restore_last_index(duk_context *ctx, duk_idx_t wanted) {
  duk_get_prop_literal(ctx, REGEXP, "lastIndex");
  if (duk_samevalue(ctx, -1, wanted)) return;
  duk_dup(ctx, wanted);
  duk_put_prop_literal(ctx, REGEXP, "lastIndex");
}

duk_ret_t regexp_symbol_search(duk_context *ctx) {
  enum { ZERO = REGEXP + 1, PREVIOUS, RESULT };
  regexp_push_this(ctx, "@@search");
  subject_convert(ctx, STRING);
  duk_push_int(ctx, 0);
  restore_last_index(ctx, ZERO);
  bool found = regexp_exec(ctx, REGEXP, STRING);
  restore_last_index(ctx, PREVIOUS);
  if (found) {
    duk_get_prop_literal(ctx, RESULT, "index");
  } else {
    duk_push_int(ctx, -1);
  }
  return 1;
}

typedef struct {
  duk_slot string;
  duk_slot regexp;  // undefined once it is done
  unsigned flags;
} MatchIterator;

static void visit_iterator(void *native, duk_visitor *visitor) {
  MatchIterator *iterator = native;
  duk_visit_slot(visitor, &iterator->string);
  duk_visit_slot(visitor, &iterator->regexp);
}

static const duk_native_class iterator_class = {"RegExp String Iterator", sizeof(MatchIterator),
                                                visit_iterator};

static duk_ret_t next_match(duk_context *ctx) {
  MatchIterator *iterator = binding_this(ctx, &iterator_class);
  duk_slot_push(ctx, &iterator->string);
  duk_slot_push(ctx, &iterator->regexp);
  bool found = !duk_is_undefined(ctx, REGEXP) && regexp_exec(ctx, REGEXP, STRING);
  if (found && iterator->flags & FLAG_GLOBAL) {
    regexp_step_past(ctx, REGEXP, STRING, iterator->flags & FLAGS_BY_CODE_POINT);
    duk_pop(ctx);
  } else {
    duk_slot_clear(ctx, &iterator->regexp);
  }
  if (!found) duk_push_undefined(ctx);
  iteration_push_result(ctx, !found);
  return 1;
}

duk_ret_t regexp_symbol_match_all(duk_context *ctx) {
  enum { COPY = REGEXP + 1 };
  static void *prototype;
  regexp_push_this(ctx, "@@matchAll");
  subject_convert(ctx, STRING);
  unsigned flags = regexp_push_copy(ctx, REGEXP, false);
  regexp_set_last_index(ctx, COPY, regexp_get_last_index(ctx, REGEXP));
  if (!prototype) prototype = iteration_push_prototype(ctx, iterator_class.name, next_match);
  MatchIterator *iterator = duk_push_native(ctx, &iterator_class, prototype);
  duk_slot_set(ctx, &iterator->string, STRING);
  duk_slot_set(ctx, &iterator->regexp, COPY);
  iterator->flags = flags;
  return 1;
}
