// console.log and its like, for the global console.
//
// A line leaves in one write, with no JavaScript loaded, unless it has to be indented or a script
// may have replaced the stream's `write`. Then it goes to global.js.

#include "engine/binding.h"

#include "builtins/process/stdio.h"
#include "builtins/util/format.h"
#include "engine/embedded.h"
#include "engine/text.h"

enum { STDOUT = 1, STDERR = 2, LARGEST_KEPT_LINE = 64 * 1024 };

static bool is_indented;  // inside console.group

// These two take the pieces of the line from the top of the stack.

static void hand_over_line(duk_context *ctx, int descriptor, duk_idx_t count) {
  duk_concat(ctx, count);
  duk_require_stack(ctx, 8);
  embedded_require(ctx, "builtins/console/global.js");
  duk_get_prop_literal(ctx, -1, "output");
  duk_push_literal(ctx, "printLine");
  duk_push_int(ctx, descriptor);
  duk_dup(ctx, -5);
  duk_call_prop(ctx, -4, 2);
}

static void write_line(duk_context *ctx, int descriptor, duk_idx_t count) {
  static Buffer line;  // in the engine's encoding, and after that in UTF-8
  line.length = 0;
  for (duk_idx_t i = -count; i < 0; i++) {
    size_t size;
    const char *piece = duk_to_lstring(ctx, i, &size);
    buffer_append(&line, piece, size);
  }
  buffer_append_byte(&line, '\n');
  char *utf8 = buffer_reserve(&line, line.length);
  stdio_write(descriptor, utf8, text_to_utf8(line.bytes, line.length, utf8));
  if (line.capacity > LARGEST_KEPT_LINE) buffer_free(&line);
}

static duk_ret_t print(duk_context *ctx) {
  int descriptor = duk_get_current_magic(ctx);
  duk_push_undefined(ctx);
  duk_idx_t count = format_push_pieces(ctx, stdio_has_colors(descriptor));
  if (is_indented || stdio_stream_exists(descriptor)) {
    hand_over_line(ctx, descriptor, count);
  } else {
    write_line(ctx, descriptor, count);
  }
  return 0;
}

static duk_ret_t set_indented(duk_context *ctx) {
  is_indented = duk_require_boolean(ctx, 0);
  return 0;
}

void console_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"log", print, DUK_VARARGS, 0, STDOUT},   {"info", print, DUK_VARARGS, 0, STDOUT},
      {"debug", print, DUK_VARARGS, 0, STDOUT}, {"dirxml", print, DUK_VARARGS, 0, STDOUT},
      {"warn", print, DUK_VARARGS, 0, STDERR},  {"error", print, DUK_VARARGS, 0, STDERR},
      {"setIndented", set_indented, 1, 1, 0},   {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
