// Surrogates among the bytes of a Duktape string, which always ends with a NUL: see engine/text.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STRINGS_SURROGATE_SIZE = 3, STRINGS_PAIR_SIZE = 6, STRINGS_SURROGATE_LEAD = 0xED };

static inline bool strings_is_surrogate(const uint8_t *bytes) {
  return bytes[0] == STRINGS_SURROGATE_LEAD && bytes[1] >= 0xA0;
}

static inline bool strings_is_pair(const uint8_t *bytes) {
  return strings_is_surrogate(bytes) && bytes[1] < 0xB0 && bytes[3] == 0xED && bytes[4] >= 0xB0;
}

// Reads the code point at `*cursor`, which may be a lone surrogate, and moves past it.
int32_t strings_next_point(const uint8_t **cursor);

// Writes a code point as one or two units of UTF-16, and returns how many.
size_t strings_write_point(int32_t point, uint16_t *units);
