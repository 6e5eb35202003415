#include "builtins/util/format.h"

#include <math.h>
#include <string.h>

#include "engine/binding.h"
#include "engine/embedded.h"

enum { NO_LETTER = 0 };  // for a value that has no placeholder
enum { MOST_LOOSE_PIECES = 4096 };

typedef struct {
  duk_context *ctx;
  duk_idx_t next;     // the first value that is not used yet
  duk_idx_t options;  // which is also the number of values
  duk_idx_t loose;    // the first piece that make_room has not joined
  bool has_colors;
} Line;

// Once a script has touched the settings of util.inspect, only that knows how a number looks.
static bool is_restyled;

static bool is_text(duk_context *ctx, duk_idx_t index) {
  return duk_is_string(ctx, index) && !duk_is_symbol(ctx, index);
}

// Whether the next value looks as it does in source code.
static bool is_plain(const Line *line, char letter) {
  duk_uint_t types = DUK_TYPE_MASK_NUMBER;
  if (letter != 'd') types |= DUK_TYPE_MASK_BOOLEAN | DUK_TYPE_MASK_NULL | DUK_TYPE_MASK_UNDEFINED;
  return (letter == NO_LETTER || letter == 's' || letter == 'd') && !is_restyled &&
         duk_is_undefined(line->ctx, line->options) &&
         duk_check_type_mask(line->ctx, line->next, types);
}

static void push_plain(duk_context *ctx, duk_idx_t index, bool is_colored) {
  bool is_bold = duk_is_null(ctx, index);
  bool is_grey = duk_is_undefined(ctx, index);
  double number = duk_get_number_default(ctx, index, 1);
  if (is_colored) duk_push_string(ctx, is_bold ? "\x1b[1m" : is_grey ? "\x1b[90m" : "\x1b[33m");
  if (number == 0 && signbit(number)) duk_push_literal(ctx, "-");
  duk_dup(ctx, index);
  if (is_colored) duk_push_string(ctx, is_bold ? "\x1b[22m" : "\x1b[39m");
}

static void push_converted(const Line *line, char letter) {
  duk_context *ctx = line->ctx;
  embedded_require(ctx, "builtins/util/placeholders.js");
  duk_get_prop_literal(ctx, -1, "convert");
  duk_replace(ctx, -2);
  duk_push_lstring(ctx, &letter, letter != NO_LETTER);
  duk_dup(ctx, line->next);
  duk_dup(ctx, line->options);
  duk_push_boolean(ctx, line->has_colors);
  duk_call(ctx, 4);
}

// The stack has a limit, so the pieces of a very long line are joined in batches.
static void make_room(Line *line) {
  duk_idx_t count = duk_get_top(line->ctx) - line->loose;
  if (count > MOST_LOOSE_PIECES) {
    duk_concat(line->ctx, count);
    line->loose++;
  }
  duk_require_stack(line->ctx, 8);
}

static void push_next_value(Line *line, char letter) {
  make_room(line);
  if ((letter == NO_LETTER || letter == 's') && is_text(line->ctx, line->next)) {
    duk_dup(line->ctx, line->next);
  } else if (is_plain(line, letter)) {
    push_plain(line->ctx, line->next, line->has_colors && letter == NO_LETTER);
  } else {
    push_converted(line, letter);
  }
  line->next++;
}

// Pushes the first value, with its placeholders filled from those after it.
static void push_template(Line *line) {
  duk_context *ctx = line->ctx;
  size_t size;
  const char *rest = duk_get_lstring(ctx, line->next++, &size);
  const char *end = rest + size;
  for (const char *percent = rest;
       (percent = memchr(percent, '%', (size_t)(end - percent))) && percent + 1 < end;
       percent += 2) {
    char letter = percent[1];
    bool is_filled = line->next < line->options && letter != '\0' && strchr("sdifjoOc", letter);
    if (is_filled || letter == '%') {
      make_room(line);
      duk_push_lstring(ctx, rest, (size_t)(percent - rest) + (letter == '%'));
      rest = percent + 2;
    }
    if (is_filled) push_next_value(line, letter);
  }
  if (rest == end - size) {
    duk_dup(ctx, 0);
  } else {
    duk_push_lstring(ctx, rest, (size_t)(end - rest));
  }
}

duk_idx_t format_push_pieces(duk_context *ctx, bool has_colors) {
  Line line = {.ctx = ctx, .options = duk_get_top_index(ctx), .has_colors = has_colors};
  line.loose = line.options + 1;
  if (line.options > 1 && is_text(ctx, 0)) push_template(&line);
  while (line.next < line.options) {
    if (line.next > 0) duk_push_literal(ctx, " ");
    push_next_value(&line, NO_LETTER);
  }
  return duk_get_top_index(ctx) - line.options;
}

static duk_ret_t format(duk_context *ctx) {
  duk_push_undefined(ctx);
  duk_concat(ctx, format_push_pieces(ctx, false));
  return 1;
}

static duk_ret_t format_with(duk_context *ctx) {
  duk_pull(ctx, 0);
  duk_concat(ctx, format_push_pieces(ctx, false));
  return 1;
}

static duk_ret_t note_restyled(duk_context *ctx) {
  (void)ctx;
  is_restyled = true;
  return 0;
}

void format_install(duk_context *ctx) {
  static const Method methods[] = {
      {"format", format, DUK_VARARGS},
      {"formatWith", format_with, DUK_VARARGS},
      {"noteRestyled", note_restyled},
      {0},
  };
  binding_define_methods(ctx, -1, methods);
}
