#include "engine/text.h"

#include <stdbool.h>
#include <string.h>

#include "engine/cesu8.h"

// The length of the ASCII at the start of `bytes`, found eight bytes at a time.
static size_t ascii_length(const uint8_t *bytes, size_t size) {
  size_t length = 0;
  for (uint64_t word; length + sizeof word <= size; length += sizeof word) {
    memcpy(&word, bytes + length, sizeof word);
    if (word & 0x8080808080808080U) break;
  }
  while (length < size && bytes[length] < 0x80) length++;
  return length;
}

// A broken sequence ends before the byte that broke it, which is the WHATWG rule for how many
// replacement characters it is worth.
int32_t text_decode_utf8(const uint8_t **cursor, const uint8_t *end) {
  uint8_t lead = *(*cursor)++;
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return TEXT_INVALID;
  int following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  int32_t point = lead & (0x3F >> following);
  // The second byte rules out overlong forms, surrogates and what lies beyond Unicode.
  uint8_t lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint8_t highest = lead == CESU8_SURROGATE_LEAD ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (; following > 0; following--, lowest = 0x80, highest = 0xBF) {
    if (*cursor == end || **cursor < lowest || **cursor > highest) return TEXT_INVALID;
    point = point << 6 | (*(*cursor)++ & 0x3F);
  }
  return point;
}

// The length of the sequence at `at`, if it is plainly one good unit; else 0. Nearly all text is
// made of these, and they are several times quicker to check than to decode.
static inline size_t plain_length(const uint8_t *at, const uint8_t *end) {
  if (at[0] < 0x80) return 1;
  if (end - at < 3 || cesu8_starts_unit((char)at[1])) return 0;
  if (at[0] < 0xE0) return at[0] >= 0xC2 ? 2 : 0;
  bool is_plain_lead = at[0] > 0xE0 && at[0] < 0xF0 && at[0] != CESU8_SURROGATE_LEAD;
  return is_plain_lead && !cesu8_starts_unit((char)at[2]) ? 3 : 0;
}

// Reads one unit of a Duktape string.
static inline uint16_t decode_unit(const uint8_t **cursor, const uint8_t *end) {
  const uint8_t *bytes = *cursor;
  size_t length =
      bytes[0] == CESU8_SURROGATE_LEAD && end - bytes >= 3 ? 3 : plain_length(bytes, end);
  *cursor += length;
  if (length == 1) return bytes[0];
  if (length == 2) return (uint16_t)((bytes[0] & 0x1F) << 6 | (bytes[1] & 0x3F));
  if (length == 3) return (uint16_t)(bytes[0] << 12 | (bytes[1] & 0x3F) << 6 | (bytes[2] & 0x3F));
  int32_t point = text_decode_utf8(cursor, end);
  return point == TEXT_INVALID || point >= FIRST_ASTRAL ? REPLACEMENT_CHARACTER : (uint16_t)point;
}

// How many bytes at the start mean the same in UTF-8 and CESU-8, as most text does.
static size_t unchanged_length(const uint8_t *start, const uint8_t *end) {
  const uint8_t *at = start;
  while (at < end) {
    size_t length = *at < 0x80 ? ascii_length(at, (size_t)(end - at)) : plain_length(at, end);
    if (length == 0) {
      const uint8_t *after = at;
      int32_t point = text_decode_utf8(&after, end);
      if (point == TEXT_INVALID || point >= FIRST_ASTRAL) break;
      length = (size_t)(after - at);
    }
    at += length;
  }
  return (size_t)(at - start);
}

// Scratch space lives on the stack, where an exception cannot leak it.
static char *push_scratch(duk_context *ctx, size_t size) {
  return duk_push_buffer_raw(ctx, size, DUK_BUF_FLAG_NOZERO);
}

static void replace_scratch(duk_context *ctx, const char *start, const char *end) {
  duk_push_lstring(ctx, start, (size_t)(end - start));
  duk_remove(ctx, -2);
}

void text_push(duk_context *ctx, const char *utf8, size_t size) {
  const uint8_t *cursor = (const uint8_t *)utf8;
  if (size == 0 || unchanged_length(cursor, cursor + size) == size) {
    duk_push_lstring(ctx, utf8, size);
    return;
  }
  char *start = push_scratch(ctx, size * CESU8_LONGEST_UNIT);
  char *out = start;
  for (const uint8_t *end = cursor + size; cursor < end;) {
    size_t unchanged = unchanged_length(cursor, end);
    memcpy(out, cursor, unchanged);
    out += unchanged;
    if ((cursor += unchanged) == end) break;
    int32_t point = text_decode_utf8(&cursor, end);
    out += cesu8_write(point == TEXT_INVALID ? REPLACEMENT_CHARACTER : (uint32_t)point, out);
  }
  replace_scratch(ctx, start, out);
}

void text_push_string(duk_context *ctx, const char *utf8) {
  text_push(ctx, utf8, strlen(utf8));
}

void text_push_latin1(duk_context *ctx, const char *latin1, size_t size) {
  if (ascii_length((const uint8_t *)latin1, size) == size) {
    duk_push_lstring(ctx, latin1, size);
    return;
  }
  char *start = push_scratch(ctx, size * 2);
  char *out = start;
  for (size_t i = 0; i < size; i++) out += cesu8_write((uint8_t)latin1[i], out);
  replace_scratch(ctx, start, out);
}

void text_push_utf16(duk_context *ctx, const uint16_t *units, size_t count) {
  char *start = push_scratch(ctx, count * CESU8_LONGEST_UNIT);
  char *out = start;
  for (size_t i = 0; i < count; i++) out += cesu8_write(units[i], out);
  replace_scratch(ctx, start, out);
}

// Reads the unit at `*cursor`, with its partner if it has one, and writes them as UTF-8.
static size_t convert_surrogates(const uint8_t **cursor, const uint8_t *end, char *out) {
  uint16_t unit = decode_unit(cursor, end);
  if (unit < HIGH_SURROGATES) return cesu8_write(unit, out);  // Hangul shares the lead byte
  const uint8_t *after = *cursor;
  uint16_t partner = after < end ? decode_unit(&after, end) : 0;
  if (!is_high_surrogate(unit) || !is_low_surrogate(partner)) {
    return cesu8_write(REPLACEMENT_CHARACTER, out);
  }
  *cursor = after;
  uint32_t point = join_surrogates(unit, partner);
  out[0] = (char)(0xF0 | point >> 18);
  for (int i = 1; i < 4; i++) out[i] = (char)(0x80 | (point >> (18 - 6 * i) & 0x3F));
  return 4;
}

size_t text_to_utf8(const char *cesu8, size_t size, char *out) {
  const uint8_t *cursor = (const uint8_t *)cesu8;
  const uint8_t *end = cursor + size;
  size_t written = 0;
  while (cursor < end) {
    const uint8_t *lead = memchr(cursor, CESU8_SURROGATE_LEAD, (size_t)(end - cursor));
    if (!lead || end - lead < 3) lead = end;
    memcpy(out + written, cursor, (size_t)(lead - cursor));
    written += (size_t)(lead - cursor);
    cursor = lead;
    if (cursor < end) written += convert_surrogates(&cursor, end, out + written);
  }
  return written;
}

size_t text_to_utf16(const char *cesu8, size_t size, uint16_t *out) {
  const uint8_t *cursor = (const uint8_t *)cesu8;
  size_t count = 0;
  for (const uint8_t *end = cursor + size; cursor < end;) out[count++] = decode_unit(&cursor, end);
  return count;
}

const char *text_get(duk_context *ctx, duk_idx_t index, size_t *size) {
  size_t length;
  const char *bytes = duk_to_lstring(ctx, index, &length);
  if (memchr(bytes, CESU8_SURROGATE_LEAD, length)) {
    index = duk_normalize_index(ctx, index);
    char *utf8 = push_scratch(ctx, length + 1);
    length = text_to_utf8(bytes, length, utf8);
    utf8[length] = '\0';
    duk_replace(ctx, index);
    bytes = utf8;
  }
  if (size) *size = length;
  return bytes;
}
