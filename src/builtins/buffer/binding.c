// The work of Buffer's methods. buffer.js checks the arguments; here they are only kept in bounds.
#include "engine/binding.h"

#include <stdint.h>
#include <string.h>

#include "base/search.h"
#include "builtins/buffer/buffer.h"
#include "builtins/buffer/numbers.h"
#include "engine/embedded.h"
#include "engine/library/standard/values.h"
#include "engine/library/standard/views.h"
#include "engine/text.h"

static void *prototype;  // of every Buffer

// Replaces the storage or ArrayBuffer on top of the stack with a Buffer that views it.
static void wrap_in_buffer(duk_context *ctx, size_t offset, size_t size) {
  if (!prototype) {
    embedded_require(ctx, "builtins/buffer/buffer.js");
    duk_pop(ctx);
  }
  duk_push_buffer_object(ctx, -1, offset, size, DUK_BUFOBJ_UINT8ARRAY);
  duk_push_heapptr(ctx, prototype);
  duk_set_prototype(ctx, -2);
  duk_remove(ctx, -2);
}

char *buffer_object_push(duk_context *ctx, size_t size) {
  char *bytes = duk_push_buffer_raw(ctx, size, DUK_BUF_FLAG_NOZERO);
  wrap_in_buffer(ctx, 0, size);
  return bytes;
}

void buffer_object_push_copy(duk_context *ctx, const void *bytes, size_t size) {
  char *copy = buffer_object_push(ctx, size);
  if (size) memcpy(copy, bytes, size);
}

void buffer_object_push_encoded(duk_context *ctx, Encoding encoding, const char *bytes,
                                size_t size) {
  if (encoding == ENCODING_NONE) {
    buffer_object_push_copy(ctx, bytes, size);
  } else {
    encoding_push_string(ctx, encoding, bytes, size);
  }
}

// Never NULL, which the C library does not accept even for no bytes.
static char *view_bytes(duk_context *ctx, duk_idx_t index, size_t *size) {
  static char nothing[1];
  char *bytes = duk_require_buffer_data(ctx, index, size);
  return bytes ? bytes : nothing;
}

const char *buffer_object_bytes(duk_context *ctx, duk_idx_t index, Encoding encoding,
                                size_t *size) {
  if (duk_is_buffer_data(ctx, index)) return view_bytes(ctx, index, size);
  return encoding_get_bytes(ctx, index, encoding, size);
}

static size_t smaller(size_t a, size_t b) {
  return a < b ? a : b;
}

char *buffer_object_range(duk_context *ctx, duk_idx_t view, duk_idx_t start, size_t *size) {
  char *bytes = view_bytes(ctx, view, size);
  size_t end = smaller(duk_get_uint_default(ctx, start + 1, UINT32_MAX), *size);
  size_t offset = smaller(duk_get_uint(ctx, start), end);
  *size = end - offset;
  return bytes + offset;
}

static Encoding get_encoding(duk_context *ctx, duk_idx_t index) {
  return (Encoding)duk_get_int(ctx, index);
}

static duk_ret_t return_size(duk_context *ctx, size_t size) {
  duk_push_number(ctx, (double)size);
  return 1;
}

// findEncoding(name)
static duk_ret_t find_encoding(duk_context *ctx) {
  size_t size;
  const char *name = duk_to_lstring(ctx, 0, &size);
  duk_push_int(ctx, strlen(name) == size ? encoding_find(name) : ENCODING_NONE);
  return 1;
}

// allocate(size)
static duk_ret_t allocate(duk_context *ctx) {
  size_t size = duk_get_uint(ctx, 0);
  views_require_room(ctx, size);
  memset(buffer_object_push(ctx, size), 0, size);
  return 1;
}

// view(arrayBuffer, offset, size)
static duk_ret_t view(duk_context *ctx) {
  duk_dup(ctx, 0);
  wrap_in_buffer(ctx, duk_get_uint(ctx, 1), duk_get_uint(ctx, 2));
  return 1;
}

// Buffer.prototype.subarray(start, end)
static duk_ret_t subarray(duk_context *ctx) {
  size_t size;
  duk_push_this(ctx);
  view_bytes(ctx, 2, &size);
  int64_t start = values_to_relative(ctx, 0, (int64_t)size, 0);
  int64_t end = values_to_relative(ctx, 1, (int64_t)size, (int64_t)size);
  duk_get_prop_literal(ctx, 2, "byteOffset");
  duk_get_prop_literal(ctx, 2, "buffer");
  wrap_in_buffer(ctx, duk_get_uint(ctx, -2) + (size_t)start,
                 end > start ? (size_t)(end - start) : 0);
  return 1;
}

// from(stringOrView, encoding)
static duk_ret_t from(duk_context *ctx) {
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 0, get_encoding(ctx, 1), &size);
  buffer_object_push_copy(ctx, bytes, size);
  return 1;
}

// utf8Length(string)
static duk_ret_t utf8_length(duk_context *ctx) {
  size_t size;
  text_get(ctx, 0, &size);
  return return_size(ctx, size);
}

// decode(view, encoding, start, end)
static duk_ret_t decode(duk_context *ctx) {
  size_t size;
  const char *bytes = buffer_object_range(ctx, 0, 2, &size);
  encoding_push_string(ctx, get_encoding(ctx, 1), bytes, size);
  return 1;
}

// write(view, string, encoding, start, end), which leaves out a character that does not fit whole.
static duk_ret_t write_string(duk_context *ctx) {
  size_t size;
  size_t room;
  Encoding encoding = get_encoding(ctx, 2);
  const char *bytes = encoding_get_bytes(ctx, 1, encoding, &size);
  char *target = buffer_object_range(ctx, 0, 3, &room);
  if (size > room) {
    size = encoding == ENCODING_UTF16LE ? room - room % 2 : room;
    while (encoding == ENCODING_UTF8 && size > 0 && (bytes[size] & 0xC0) == 0x80) size--;
  }
  memcpy(target, bytes, size);
  return return_size(ctx, size);
}

// copy(source, start, end, target, targetStart)
static duk_ret_t copy(duk_context *ctx) {
  size_t size;
  size_t room;
  const char *source = buffer_object_range(ctx, 0, 1, &size);
  char *target = buffer_object_range(ctx, 3, 4, &room);
  size = smaller(size, room);
  memmove(target, source, size);
  return return_size(ctx, size);
}

// compare(a, b, aStart, aEnd, bStart, bEnd)
static duk_ret_t compare(duk_context *ctx) {
  size_t a_size;
  size_t b_size;
  const char *a = buffer_object_range(ctx, 0, 2, &a_size);
  const char *b = buffer_object_range(ctx, 1, 4, &b_size);
  int order = memcmp(a, b, smaller(a_size, b_size));
  if (order == 0) order = (a_size > b_size) - (a_size < b_size);
  duk_push_int(ctx, (order > 0) - (order < 0));
  return 1;
}

// What to fill with or search for: a view, a string, or one byte as a number.
static const char *get_pattern(duk_context *ctx, char *byte, size_t *size) {
  if (!duk_is_number(ctx, 1)) return buffer_object_bytes(ctx, 1, get_encoding(ctx, 2), size);
  *byte = (char)duk_to_uint32(ctx, 1);
  *size = 1;
  return byte;
}

// fill(view, pattern, encoding, start, end) fails if the pattern has no bytes.
static duk_ret_t fill(duk_context *ctx) {
  char byte;
  size_t size;
  size_t filled;
  const char *pattern = get_pattern(ctx, &byte, &filled);
  char *target = buffer_object_range(ctx, 0, 3, &size);
  duk_push_boolean(ctx, filled > 0 || size == 0);
  if (filled == 0) return 1;
  memmove(target, pattern, smaller(filled, size));
  for (; filled < size; filled *= 2)
    memcpy(target + filled, target, smaller(filled, size - filled));
  return 1;
}

// search(view, pattern, encoding, start, forwards). UTF-16 is matched at even offsets only.
static duk_ret_t search(duk_context *ctx) {
  char byte;
  size_t size;
  size_t pattern_size;
  const char *pattern = get_pattern(ctx, &byte, &pattern_size);
  const char *bytes = view_bytes(ctx, 0, &size);
  ptrdiff_t step = get_encoding(ctx, 2) == ENCODING_UTF16LE ? 2 : 1;
  ptrdiff_t at = (ptrdiff_t)smaller(duk_get_uint(ctx, 3), size);
  if (pattern_size == 0) return return_size(ctx, (size_t)at);
  ptrdiff_t last = (ptrdiff_t)size - (ptrdiff_t)pattern_size;
  if (duk_get_boolean(ctx, 4)) {
    for (at -= at % step; at <= last; at++) {
      const char *found = search_bytes(bytes + at, size - (size_t)at, pattern, pattern_size);
      if (!found) break;
      at = found - bytes;
      if (at % step == 0) return return_size(ctx, (size_t)at);
    }
  } else if (last >= 0 && duk_get_number(ctx, 3) >= 0) {
    size = smaller(size, (size_t)at + pattern_size);
    const char *found = search_bytes_backwards(bytes, size, pattern, pattern_size, (size_t)step);
    if (found) return return_size(ctx, (size_t)(found - bytes));
  }
  duk_push_int(ctx, -1);
  return 1;
}

// swap(view, width) reverses the bytes of each group of `width`.
static duk_ret_t swap(duk_context *ctx) {
  size_t size;
  char *group = view_bytes(ctx, 0, &size);
  for (size_t width = duk_require_uint(ctx, 1); size >= width; size -= width, group += width) {
    for (char *low = group, *high = group + width - 1; low < high; low++, high--) {
      char byte = *low;
      *low = *high;
      *high = byte;
    }
  }
  return 0;
}

// isAscii(view)
static duk_ret_t is_ascii(duk_context *ctx) {
  size_t size;
  const char *bytes = view_bytes(ctx, 0, &size);
  char all = 0;
  for (size_t i = 0; i < size; i++) all = (char)(all | bytes[i]);
  duk_push_boolean(ctx, (all & 0x80) == 0);
  return 1;
}

// isUtf8(view): only valid UTF-8 comes back unchanged from a string.
static duk_ret_t is_utf8(duk_context *ctx) {
  size_t size;
  size_t size_after;
  const char *bytes = view_bytes(ctx, 0, &size);
  text_push(ctx, bytes, size);
  const char *after = text_get(ctx, -1, &size_after);
  duk_push_boolean(ctx, size == size_after && memcmp(bytes, after, size) == 0);
  return 1;
}

// adoptPrototype(object) makes it the prototype of new Buffers, and adds the methods for numbers.
static duk_ret_t adopt_prototype(duk_context *ctx) {
  prototype = engine_keep(ctx, 0);
  numbers_define_buffer_methods(ctx, 0);
  return 0;
}

void buffer_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"adoptPrototype", adopt_prototype, 1},
      {"findEncoding", find_encoding, 1},
      {"allocate", allocate, 1},
      {"view", view, 3},
      {"subarray", subarray, 2, 2},
      {"from", from, 2},
      {"utf8Length", utf8_length, 1},
      {"decode", decode, 4},
      {"write", write_string, 5},
      {"copy", copy, 6},
      {"compare", compare, 6},
      {"fill", fill, 5},
      {"search", search, 5},
      {"swap", swap, 2},
      {"isAscii", is_ascii, 1},
      {"isUtf8", is_utf8, 1},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_number(ctx, -1, "MAX_LENGTH", BUFFER_OBJECT_MAX_LENGTH);
}
