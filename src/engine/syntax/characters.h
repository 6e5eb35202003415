// Classes of source characters. Every text read here is CESU-8, and ends in a NUL.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/cesu8.h"

// The number of bytes in the line terminator at `at`, or 0 if there is none. CRLF is one.
static inline int line_break_length(const char *at) {
  if (at[0] == '\n') return 1;
  if (at[0] == '\r') return at[1] == '\n' ? 2 : 1;
  return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9') ? 3 : 0;
}

static inline bool is_digit(int character) {
  return character >= '0' && character <= '9';
}

static inline bool is_ascii_name_part(int character) {
  return (unsigned)((character | 0x20) - 'a') < 26 || is_digit(character) || character == '_' ||
         character == '$';
}

// The value of a digit in any base up to 16, or 16 for anything else.
int digit_value(int character);

bool is_name_start(uint32_t character);
bool is_name_part(uint32_t character);
