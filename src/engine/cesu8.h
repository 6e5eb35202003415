// The characters of a Duktape string, and of source text on its way to becoming one.
//
// Both are CESU-8: each 16-bit unit of UTF-16 is encoded alone, as UTF-8 would encode it. So a code
// point beyond U+FFFF is two surrogates of three bytes each, and a lone surrogate can be stored.
// Nothing here checks its input (text.h does), and readers count on a NUL somewhere after it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum {
  HIGH_SURROGATES = 0xD800,
  LOW_SURROGATES = 0xDC00,
  FIRST_ASTRAL = 0x10000,
  REPLACEMENT_CHARACTER = 0xFFFD,
  CESU8_SURROGATE_LEAD = 0xED,  // the first byte of every surrogate, and of some Hangul
  CESU8_LONGEST_UNIT = 3,
};

static inline bool is_high_surrogate(uint32_t unit) {
  return (unit & ~0x3FFU) == HIGH_SURROGATES;
}

static inline bool is_low_surrogate(uint32_t unit) {
  return (unit & ~0x3FFU) == LOW_SURROGATES;
}

static inline uint32_t join_surrogates(uint32_t high, uint32_t low) {
  return FIRST_ASTRAL + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

// The language's white space beyond ASCII, without its two line terminators.
static inline bool is_wide_space(uint32_t unit) {
  return unit == 0xA0 || unit == 0x1680 || (unit >= 0x2000 && unit <= 0x200A) || unit == 0x202F ||
         unit == 0x205F || unit == 0x3000 || unit == 0xFEFF;
}

static inline bool cesu8_starts_unit(char byte) {
  return (byte & 0xC0) != 0x80;
}

static inline size_t cesu8_count_units(const char *start, const char *end) {
  size_t count = 0;
  while (start < end) count += cesu8_starts_unit(*start++);
  return count;
}

// These two read at `*cursor`, and move it on.
static inline uint32_t cesu8_read_unit(const char **cursor) {
  uint32_t unit = (uint8_t)(*cursor)[0];
  ++*cursor;
  if (unit < 0x80) return unit;
  unit &= unit < 0xE0 ? 0x1F : 0x0F;
  for (; !cesu8_starts_unit(**cursor); ++*cursor) unit = unit << 6 | (**cursor & 0x3F);
  return unit & 0xFFFF;
}

static inline uint32_t cesu8_read_point(const char **cursor) {
  uint32_t high = cesu8_read_unit(cursor);
  if (!is_high_surrogate(high)) return high;
  const char *after = *cursor;
  uint32_t low = cesu8_read_unit(&after);
  if (!is_low_surrogate(low)) return high;
  *cursor = after;
  return join_surrogates(high, low);
}

// Moves `*cursor` back over one unit, which must be there.
static inline uint32_t cesu8_read_unit_before(const char **cursor) {
  while (!cesu8_starts_unit(*--*cursor)) continue;
  return cesu8_read_unit(&(const char *){*cursor});
}

// Writes a code point, or a lone unit, and returns how many bytes that took.
static inline size_t cesu8_write(uint32_t point, char *out) {
  if (point < 0x80) {
    out[0] = (char)point;
    return 1;
  }
  if (point < 0x800) {
    out[0] = (char)(0xC0 | point >> 6);
    out[1] = (char)(0x80 | (point & 0x3F));
    return 2;
  }
  if (point >= FIRST_ASTRAL) {
    out += cesu8_write(HIGH_SURROGATES | (point - FIRST_ASTRAL) >> 10, out);
    return CESU8_LONGEST_UNIT + cesu8_write(LOW_SURROGATES | (point & 0x3FF), out);
  }
  out[0] = (char)(0xE0 | point >> 12);
  out[1] = (char)(0x80 | (point >> 6 & 0x3F));
  out[2] = (char)(0x80 | (point & 0x3F));
  return CESU8_LONGEST_UNIT;
}

static inline void cesu8_append(Buffer *buffer, uint32_t point) {
  char *room = buffer_reserve(buffer, 2 * (size_t)CESU8_LONGEST_UNIT);
  buffer->length += cesu8_write(point, room);
}
