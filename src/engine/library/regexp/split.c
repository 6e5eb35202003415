// `split`, by a RegExp or by a string.

#include <string.h>

#include "base/search.h"
#include "engine/library/regexp/regexp.h"
#include "engine/library/standard/symbols.h"

typedef struct {
  duk_idx_t array;
  uint32_t room;  // how many more pieces the limit allows
} Pieces;

static Pieces push_pieces(duk_context *ctx, duk_idx_t limit) {
  uint32_t room = duk_is_undefined(ctx, limit) ? UINT32_MAX : duk_to_uint32(ctx, limit);
  return (Pieces){duk_push_array(ctx), room};
}

// Pops a piece into the array, if there is room.
static void add_piece(duk_context *ctx, Pieces *pieces) {
  if (pieces->room == 0) {
    duk_pop(ctx);
    return;
  }
  duk_append_element(ctx, pieces->array);
  pieces->room--;
}

static void add_span(duk_context *ctx, Pieces *pieces, const Subject *subject, Span span) {
  subject_push(ctx, subject, span);
  add_piece(ctx, pieces);
}

// The stack of RegExp.prototype[Symbol.split].
enum { STRING, LIMIT, REGEXP, SPLITTER };

// The specification tries a sticky copy at every position. One search finds the same match.
static void split_plain(duk_context *ctx, Pattern *pattern, Pieces *pieces) {
  Subject subject = subject_open(ctx, STRING);
  if (subject.length == 0 && pattern_search(ctx, pattern, &subject, 0, false)) return;
  size_t piece = 0;
  for (size_t start = 0; start < subject.length && pieces->room > 0;) {
    const Span *groups = pattern_search(ctx, pattern, &subject, start, false);
    if (!groups || groups[0].start == subject.length) break;
    start = regexp_next_start(ctx, pattern, &subject);
    if (groups[0].end == piece) continue;
    add_span(ctx, pieces, &subject, (Span){piece, groups[0].start});
    for (size_t i = 1; i < pattern->tree.group_count; i++)
      add_span(ctx, pieces, &subject, groups[i]);
    piece = groups[0].end;
  }
  add_span(ctx, pieces, &subject, (Span){piece, subject.length});
}

// Adds the captures of the result on top of the stack.
static void add_captures(duk_context *ctx, Pieces *pieces) {
  if (pieces->room == 0) return;
  duk_get_prop_literal(ctx, -1, "length");
  size_t count = regexp_pop_length(ctx);
  for (size_t i = 1; i < count && pieces->room > 0; i++) {
    duk_get_prop_index(ctx, -1, (duk_uarridx_t)i);
    add_piece(ctx, pieces);
  }
}

static void split_by_exec(duk_context *ctx, bool unicode, Pieces *pieces) {
  size_t length = duk_get_length(ctx, STRING);
  if (length == 0 && regexp_exec(ctx, SPLITTER, STRING)) return;
  size_t piece = 0;
  for (size_t start = 0; start < length && pieces->room > 0; duk_pop(ctx)) {
    regexp_set_last_index(ctx, SPLITTER, start);
    size_t end = regexp_exec(ctx, SPLITTER, STRING) ? regexp_get_last_index(ctx, SPLITTER) : piece;
    if (end > length) end = length;
    Subject subject = subject_open(ctx, STRING);
    if (end == piece) {
      start = subject_advance(ctx, &subject, start, unicode);
      continue;
    }
    add_span(ctx, pieces, &subject, (Span){piece, start});
    add_captures(ctx, pieces);
    start = piece = end;
  }
  Subject subject = subject_open(ctx, STRING);
  add_span(ctx, pieces, &subject, (Span){piece, length});
}

duk_ret_t regexp_symbol_split(duk_context *ctx) {
  regexp_push_this(ctx, "@@split");
  subject_convert(ctx, STRING);
  Pattern *plain = regexp_plain_pattern(ctx, REGEXP);
  if (plain) {
    duk_push_native_owner(ctx, plain);  // the limit's valueOf may call `compile`
    symbols_push_species(ctx, REGEXP, regexp_intrinsics.constructor);
    if (duk_get_heapptr(ctx, -1) != regexp_intrinsics.constructor) plain = NULL;
    duk_pop_n(ctx, plain ? 1 : 2);
  }
  unsigned flags = plain ? 0 : regexp_push_copy(ctx, REGEXP, true);
  Pieces pieces = push_pieces(ctx, LIMIT);
  if (pieces.room > 0 && plain) split_plain(ctx, plain, &pieces);
  if (pieces.room > 0 && !plain) split_by_exec(ctx, flags & FLAGS_BY_CODE_POINT, &pieces);
  duk_dup(ctx, pieces.array);
  return 1;
}

// Each unit is encoded alone, so bytes can be searched and cut without decoding them.
void string_split(duk_context *ctx) {
  enum { SEPARATOR, TEXT = LIMIT + 1 };
  size_t size, separator_size;
  const char *cursor = duk_to_bytes(ctx, TEXT, &size);
  const char *end = cursor + size;
  Pieces pieces = push_pieces(ctx, LIMIT);
  bool has_separator = !duk_is_undefined(ctx, SEPARATOR);
  const char *separator = duk_to_lstring(ctx, SEPARATOR, &separator_size);
  if (size == 0 && separator_size == 0) return;
  while (has_separator && pieces.room > 0) {
    const char *found = cursor + 1;
    if (separator_size > 0) {
      found = search_bytes(cursor, (size_t)(end - cursor), separator, separator_size);
      if (!found) break;
    } else {
      while (!cesu8_starts_unit(*found)) found++;
      if (found == end) break;
    }
    duk_push_lstring(ctx, cursor, (size_t)(found - cursor));
    add_piece(ctx, &pieces);
    cursor = found + separator_size;
  }
  if (pieces.room == 0) return;
  duk_push_lstring(ctx, cursor, (size_t)(end - cursor));
  add_piece(ctx, &pieces);
}
