// The String methods that take no pattern, where Duktape lacks them or gets them wrong.
//
// They work on the bytes of a string. Equal text has equal bytes and no character's bytes occur
// inside another's, so only positions need converting.

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/search.h"
#include "engine/cesu8.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"

enum { START = 1, END = 2 };
enum { LONG_NEEDLE = 32 };  // too long to compare afresh at each place

typedef struct {
  duk_idx_t index;
  const char *bytes;  // followed by a NUL, or by the first byte of a character
  size_t size;
} Text;

static Text to_text(duk_context *ctx, duk_idx_t index) {
  Text text = {.index = index};
  text.bytes = duk_to_bytes(ctx, index, &text.size);
  return text;
}

static Text push_this_text(duk_context *ctx) {
  return to_text(ctx, values_push_this(ctx, "String"));
}

static int64_t length_of(duk_context *ctx, Text text) {
  return (int64_t)duk_get_length(ctx, text.index);
}

static duk_ret_t at(duk_context *ctx) {
  int64_t length = length_of(ctx, push_this_text(ctx));
  int64_t index = values_to_integer(ctx, 0);
  if (index < 0) index += length;
  if (index < 0 || index >= length) return 0;
  duk_substring(ctx, -1, (size_t)index, (size_t)index + 1);
  return 1;
}

// Converts the first argument, refusing a regular expression.
static Text to_needle(duk_context *ctx) {
  if (duk_is_object(ctx, 0)) {
    duk_get_prop_literal(ctx, 0, SYMBOL_MATCH);
    if (duk_to_boolean(ctx, -1)) {
      (void)duk_type_error(ctx,
                           "First argument to String.prototype.%s must not be a regular expression",
                           values_method_name(ctx));
    }
  }
  return to_text(ctx, 0);
}

// The first place from `start` on where the needle occurs, or NULL.
static const char *search(Text text, size_t start, Text needle) {
  if (needle.size > text.size - start) return NULL;
  if (needle.size == 0 || needle.size > LONG_NEEDLE) {
    return search_bytes(text.bytes + start, text.size - start, needle.bytes, needle.size);
  }
  // In most scripts a character's first byte is the same for many, and its last is not.
  size_t key = 0;
  while (!cesu8_starts_unit(needle.bytes[key + 1])) key++;
  const char *end = text.bytes + text.size - needle.size + key + 1;
  for (const char *cursor = text.bytes + start + key; cursor < end; cursor++) {
    cursor = memchr(cursor, needle.bytes[key], (size_t)(end - cursor));
    if (!cursor) break;
    if (memcmp(cursor - key, needle.bytes, needle.size) == 0) return cursor - key;
  }
  return NULL;
}

static duk_ret_t index_of(duk_context *ctx) {
  Text text = push_this_text(ctx);
  Text needle = to_text(ctx, 0);
  int64_t length = length_of(ctx, text);
  int64_t index = values_to_clamped(ctx, 1, length, 0);
  size_t start = duk_get_byte_offset(ctx, text.index, (size_t)index);
  const char *found = search(text, start, needle);
  if (!found) {
    index = -1;
  } else if (length == (int64_t)text.size) {
    index = found - text.bytes;
  } else {
    index += (int64_t)cesu8_count_units(text.bytes + start, found);
  }
  values_push_integer(ctx, index);
  return 1;
}

static duk_ret_t last_index_of(duk_context *ctx) {
  Text text = push_this_text(ctx);
  Text needle = to_text(ctx, 0);
  int64_t length = length_of(ctx, text);
  int64_t index = isnan(duk_to_number(ctx, 1)) ? length : values_to_clamped(ctx, 1, length, 0);
  if (needle.size > 0) {
    size_t start = duk_get_byte_offset(ctx, text.index, (size_t)index);
    size_t size = needle.size < text.size - start ? start + needle.size : text.size;
    const char *found = search_bytes_backwards(text.bytes, size, needle.bytes, needle.size, 1);
    index = found ? index - (int64_t)cesu8_count_units(found, text.bytes + start) : -1;
  }
  values_push_integer(ctx, index);
  return 1;
}

// includes, startsWith and endsWith.
static duk_ret_t contains(duk_context *ctx) {
  int side = duk_get_current_magic(ctx);
  Text text = push_this_text(ctx);
  Text needle = to_needle(ctx);
  int64_t length = length_of(ctx, text);
  int64_t position = values_to_clamped(ctx, 1, length, side == END ? length : 0);
  size_t start = duk_get_byte_offset(ctx, text.index, (size_t)position);
  if (side == END) {
    text.size = start;
    start = start > needle.size ? start - needle.size : 0;
  } else if (side == START && needle.size < text.size - start) {
    text.size = start + needle.size;
  }
  duk_push_boolean(ctx, search(text, start, needle) != NULL);
  return 1;
}

// Fills `size` bytes with copies of the text.
static void write_repeated(char *out, size_t size, Text text) {
  size_t filled = text.size < size ? text.size : size;
  memcpy(out, text.bytes, filled);
  for (; filled < size; filled *= 2) {
    memcpy(out + filled, out, filled < size - filled ? filled : size - filled);
  }
}

static duk_ret_t repeat(duk_context *ctx) {
  Text text = push_this_text(ctx);
  double given = duk_to_number(ctx, 0);
  int64_t count = values_to_integer(ctx, 0);
  if (count < 0 || given > DBL_MAX) {
    return duk_range_error(ctx, "Invalid count value: %s", duk_to_string(ctx, 0));
  }
  values_check_string_size(ctx, (double)count * (double)text.size);
  size_t size = (size_t)count * text.size;
  write_repeated(duk_push_buffer_raw(ctx, size, DUK_BUF_FLAG_NOZERO), size, text);
  duk_buffer_to_string(ctx, -1);
  return 1;
}

static duk_ret_t pad(duk_context *ctx) {
  Text text = push_this_text(ctx);
  int64_t missing = values_to_integer(ctx, 0) - length_of(ctx, text);
  if (missing <= 0) return 1;
  if (duk_is_undefined(ctx, 1)) {
    duk_push_literal(ctx, " ");
    duk_replace(ctx, 1);
  }
  Text filler = to_text(ctx, 1);
  if (filler.size == 0) return 1;
  int64_t copies = missing / length_of(ctx, filler);
  size_t rest = duk_get_byte_offset(ctx, filler.index, (size_t)(missing % length_of(ctx, filler)));
  values_check_string_size(ctx, (double)copies * (double)filler.size + (double)(rest + text.size));
  size_t size = (size_t)copies * filler.size + rest;
  char *out = duk_push_buffer_raw(ctx, size + text.size, DUK_BUF_FLAG_NOZERO);
  bool is_start = duk_get_current_magic(ctx) == START;
  write_repeated(is_start ? out : out + text.size, size, filler);
  memcpy(is_start ? out + size : out, text.bytes, text.size);
  duk_buffer_to_string(ctx, -1);
  return 1;
}

static bool is_space(uint32_t unit) {
  if (unit < 0x80) return unit == ' ' || (unit >= '\t' && unit <= '\r');
  return is_wide_space(unit) || unit == 0x2028 || unit == 0x2029;
}

static duk_ret_t trim(duk_context *ctx) {
  int sides = duk_get_current_magic(ctx);
  Text text = push_this_text(ctx);
  size_t start = 0, end = (size_t)length_of(ctx, text);
  const char *first = text.bytes;
  while (sides & START && start < end && is_space(cesu8_read_unit(&first))) start++;
  for (const char *last = text.bytes + text.size; sides & END && start < end; end--) {
    if (!is_space(cesu8_read_unit_before(&last))) break;
  }
  if (end - start < (size_t)length_of(ctx, text)) duk_substring(ctx, text.index, start, end);
  return 1;
}

static duk_ret_t to_well_formed(duk_context *ctx) {
  Text text = push_this_text(ctx);
  if (!memchr(text.bytes, CESU8_SURROGATE_LEAD, text.size)) return 1;
  const char *cursor = duk_get_string(ctx, text.index);  // with its NUL, where a pair must end
  char *out = duk_push_buffer_raw(ctx, text.size, DUK_BUF_FLAG_NOZERO);
  for (const char *end = cursor + text.size; cursor < end;) {
    uint32_t point = cesu8_read_point(&cursor);
    bool is_lone = is_high_surrogate(point) || is_low_surrogate(point);
    out += cesu8_write(is_lone ? REPLACEMENT_CHARACTER : point, out);
  }
  duk_buffer_to_string(ctx, -1);
  return 1;
}

static duk_ret_t is_well_formed(duk_context *ctx) {
  to_well_formed(ctx);
  duk_push_boolean(ctx, duk_strict_equals(ctx, 0, -1));
  return 1;
}

static duk_ret_t from_code_point(duk_context *ctx) {
  duk_idx_t count = duk_get_top(ctx);
  char *bytes = duk_push_fixed_buffer(ctx, (size_t)count * 2 * CESU8_LONGEST_UNIT);
  size_t size = 0;
  for (duk_idx_t i = 0; i < count; i++) {
    double point = duk_to_number(ctx, i);
    if (!(point >= 0 && point <= 0x10FFFF) || point != (int32_t)point) {
      return duk_range_error(ctx, "Invalid code point %s", duk_to_string(ctx, i));
    }
    size += cesu8_write((uint32_t)point, bytes + size);
  }
  duk_push_lstring(ctx, bytes, size);
  return 1;
}

static duk_ret_t raw(duk_context *ctx) {
  if (duk_get_top(ctx) == 0) duk_push_undefined(ctx);
  duk_idx_t literals = duk_get_top(ctx);
  duk_to_object(ctx, 0);
  duk_get_prop_literal(ctx, 0, "raw");
  duk_to_object(ctx, literals);
  int64_t count = items_get_length(ctx, literals);
  duk_push_literal(ctx, "");
  for (int64_t i = 0; i < count; i++) {
    duk_require_stack(ctx, 8);
    if (i > 0 && i < literals) {
      duk_dup(ctx, (duk_idx_t)i);
      duk_to_string(ctx, -1);
    }
    items_get(ctx, literals, i);
    duk_to_string(ctx, -1);
  }
  duk_concat(ctx, duk_get_top_index(ctx) - literals);
  return 1;
}

// Annex B's methods that wrap a string in HTML.
static const struct {
  const char *method, *tag, *attribute;
} TAGS[] = {
    {"anchor", "a", "name"},
    {"big", "big"},
    {"blink", "blink"},
    {"bold", "b"},
    {"fixed", "tt"},
    {"fontcolor", "font", "color"},
    {"fontsize", "font", "size"},
    {"italics", "i"},
    {"link", "a", "href"},
    {"small", "small"},
    {"strike", "strike"},
    {"sub", "sub"},
    {"sup", "sup"},
};

static duk_ret_t wrap_in_tag(duk_context *ctx) {
  int kind = duk_get_current_magic(ctx);
  Text text = push_this_text(ctx);
  Buffer *html = values_push_scratch(ctx);
  buffer_printf(html, "<%s", TAGS[kind].tag);
  if (TAGS[kind].attribute) {
    Text value = to_text(ctx, 0);
    buffer_printf(html, " %s=\"", TAGS[kind].attribute);
    for (const char *byte = value.bytes; byte < value.bytes + value.size; byte++) {
      buffer_append(html, *byte == '"' ? "&quot;" : byte, *byte == '"' ? strlen("&quot;") : 1);
    }
    buffer_append_byte(html, '"');
  }
  buffer_append_byte(html, '>');
  buffer_append(html, text.bytes, text.size);
  buffer_printf(html, "</%s>", TAGS[kind].tag);
  duk_push_lstring(ctx, html->bytes, html->length);
  return 1;
}

void strings_install(duk_context *ctx) {
  static const Method methods[] = {
      {"at", at, 1, 1, 0},
      {"endsWith", contains, 2, 1, END},
      {"includes", contains, 2, 1, 0},
      {"indexOf", index_of, 2, 1, 0},
      {"isWellFormed", is_well_formed, 0, 0, 0},
      {"lastIndexOf", last_index_of, 2, 1, 0},
      {"padEnd", pad, 2, 1, END},
      {"padStart", pad, 2, 1, START},
      {"repeat", repeat, 1, 1, 0},
      {"startsWith", contains, 2, 1, START},
      {"toWellFormed", to_well_formed, 0, 0, 0},
      {"trim", trim, 0, 0, START | END},
      {"trimEnd", trim, 0, 0, END},
      {"trimStart", trim, 0, 0, START},
      {0},
  };
  static const Method statics[] = {
      {"fromCodePoint", from_code_point, DUK_VARARGS, 1, 0},
      {"raw", raw, DUK_VARARGS, 1, 0},
      {0},
  };
  duk_idx_t prototype = values_push_prototype(ctx, "String");
  binding_define_methods(ctx, prototype, methods);
  for (int i = 0; i < (int)COUNT_OF(TAGS); i++) {
    Method method = {TAGS[i].method, wrap_in_tag, 1, TAGS[i].attribute != NULL, i};
    binding_define_methods(ctx, prototype, (Method[]){method, {0}});
  }
  binding_define_alias(ctx, prototype, "trimLeft", "trimStart");
  binding_define_alias(ctx, prototype, "trimRight", "trimEnd");
  duk_get_global_literal(ctx, "String");
  binding_define_methods(ctx, -1, statics);
  duk_pop_2(ctx);
}
