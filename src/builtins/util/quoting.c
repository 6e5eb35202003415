// This works on the engine's own bytes, in which each half of a surrogate pair stands by itself.
#include "builtins/util/quoting.h"

#include <string.h>

#include "base/buffer.h"
#include "base/search.h"
#include "engine/binding.h"

enum { SURROGATE_SIZE = 3, LARGEST_KEPT = 64 * 1024 };

// The surrogate that begins at `at`, or 0.
static unsigned surrogate_at(const uint8_t *at, const uint8_t *end) {
  if (end - at < SURROGATE_SIZE || at[0] != 0xED || at[1] < 0xA0) return 0;
  return 0xD000U | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
}

// Appends the surrogate at `at`, or the pair that it starts, and returns how many bytes that was.
static size_t append_surrogate(Buffer *out, const uint8_t *at, const uint8_t *end) {
  enum { FIRST_LOW = 0xDC00, PAIR_SIZE = 2 * SURROGATE_SIZE };
  unsigned unit = surrogate_at(at, end);
  if (unit < FIRST_LOW && surrogate_at(at + SURROGATE_SIZE, end) >= FIRST_LOW) {
    buffer_append(out, at, PAIR_SIZE);
    return PAIR_SIZE;
  }
  buffer_printf(out, "\\u%x", unit);
  return SURROGATE_SIZE;
}

static void append_escaped(Buffer *out, const char *text, size_t size, char mark) {
  static const char LETTERS[' '] = {
      ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f', ['\r'] = 'r'};
  for (const uint8_t *at = (const uint8_t *)text, *end = at + size; at < end;) {
    if (surrogate_at(at, end)) {
      at += append_surrogate(out, at, end);
    } else if (*at < ' ' && LETTERS[*at]) {
      buffer_append(out, (char[]){'\\', LETTERS[*at++]}, 2);
    } else if (*at < ' ' || *at == 0x7F) {
      buffer_printf(out, "\\x%02X", *at++);
    } else if (*at == 0xC2 && at[1] < 0xA0) {  // the controls from U+0080 to U+009F
      buffer_printf(out, "\\x%02X", at[1]);
      at += 2;
    } else {
      if (*at == '\\' || *at == (uint8_t)mark) buffer_append_byte(out, '\\');
      buffer_append_byte(out, (char)*at++);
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
