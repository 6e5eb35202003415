#include "builtins/util/quoting.h"

#include <string.h>

#include "base/buffer.h"
#include "base/search.h"
#include "engine/binding.h"
#include "engine/cesu8.h"

enum { LARGEST_KEPT = 64 * 1024 };

static void append_escaped(Buffer *out, const char *text, size_t size, char mark) {
  static const char LETTERS[' '] = {
      ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f', ['\r'] = 'r'};
  for (const char *end = text + size; text < end;) {
    uint32_t point = cesu8_read_point(&text);
    if (point < ' ' && LETTERS[point]) {
      buffer_append(out, (char[]){'\\', LETTERS[point]}, 2);
    } else if (point < ' ' || (point >= 0x7F && point <= 0x9F)) {
      buffer_printf(out, "\\x%02X", (unsigned)point);
    } else if (is_high_surrogate(point) || is_low_surrogate(point)) {
      buffer_printf(out, "\\u%x", (unsigned)point);
    } else {
      if (point == '\\' || point == (uint8_t)mark) buffer_append_byte(out, '\\');
      cesu8_append(out, point);
    }
  }
}

// The first kind of quotation mark that the text does not contain.
static char mark_for(const char *text, size_t size) {
  if (!memchr(text, '\'', size)) return '\'';
  if (!memchr(text, '"', size)) return '"';
  return memchr(text, '`', size) || search_bytes(text, size, "${", 2) ? '\'' : '`';
}

// quote(text), and escape(text), which leaves out the marks.
static duk_ret_t quote_or_escape(duk_context *ctx) {
  static Buffer out;
  size_t size;
  const char *text = duk_to_lstring(ctx, 0, &size);
  bool has_marks = duk_get_current_magic(ctx);
  char mark = '\'';
  if (has_marks) mark = mark_for(text, size);
  out.length = 0;
  if (has_marks) buffer_append_byte(&out, mark);
  append_escaped(&out, text, size, mark);
  if (has_marks) buffer_append_byte(&out, mark);
  duk_push_lstring(ctx, out.bytes, out.length);
  if (out.capacity > LARGEST_KEPT) buffer_free(&out);
  return 1;
}

static duk_ret_t is_plain_key(duk_context *ctx) {
  size_t size;
  const char *key = duk_require_lstring(ctx, 0, &size);
  size_t plain = strspn(key, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
  duk_push_boolean(ctx, plain == size && key[0] > '9');
  return 1;
}

void quoting_install(duk_context *ctx) {
  static const Method methods[] = {
      {"quote", quote_or_escape, 1, .magic = true},
      {"escape", quote_or_escape, 1, .magic = false},
      {"isPlainKey", is_plain_key, 1},
      {0},
  };
  binding_define_methods(ctx, -1, methods);
}
