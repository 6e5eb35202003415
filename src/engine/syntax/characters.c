#include "engine/syntax/characters.h"

#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, FIRST_ASTRAL = 0x10000 };

int digit_value(int character) {
  if (is_digit(character)) return character - '0';
  unsigned letter = (unsigned)((character | 0x20) - 'a');
  return letter < 6 ? (int)letter + 10 : 16;
}

static size_t to_code_units(uint32_t character, uint16_t units[2]) {
  units[0] = (uint16_t)character;
  if (character < FIRST_ASTRAL) return 1;
  units[0] = (uint16_t)(HIGH_SURROGATE + ((character - FIRST_ASTRAL) >> 10));
  units[1] = (uint16_t)(LOW_SURROGATE + (character & 0x3FF));
  return 2;
}

// One of Unicode's properties, looked up in PCRE2's tables. It is compiled on first use.
typedef struct {
  PCRE2_SPTR pattern;
  pcre2_code *code;
  pcre2_match_data *match;
} Property;

static bool has_property(Property *property, uint32_t character) {
  if (!property->code) {
    int error;
    PCRE2_SIZE offset;
    property->code =
        pcre2_compile(property->pattern, PCRE2_ZERO_TERMINATED, PCRE2_UTF, &error, &offset, NULL);
    property->match = pcre2_match_data_create(1, NULL);
  }
  return pcre2_match(property->code, &character, 1, 0, 0, property->match, NULL) > 0;
}

bool is_name_start(uint32_t character) {
  static Property start = {.pattern = U"\\p{ID_Start}"};
  if (character < 0x80) return is_ascii_name_part((int)character) && !is_digit((int)character);
  return character <= 0x10FFFF && has_property(&start, character);
}

bool is_name_part(uint32_t character) {
  static Property part = {.pattern = U"[\\p{ID_Continue}\\x{200C}\\x{200D}]"};
  if (character < 0x80) return is_ascii_name_part((int)character);
  return character <= 0x10FFFF && has_property(&part, character);
}

bool is_wide_space(uint32_t character) {
  return character == 0xA0 || character == 0x1680 || (character >= 0x2000 && character <= 0x200A) ||
         character == 0x202F || character == 0x205F || character == 0x3000 || character == 0xFEFF;
}

uint16_t character_read_unit(const char **at) {
  uint32_t unit = (uint8_t) * (*at)++;
  if (unit < 0xC0) return (uint16_t)unit;
  int continuations = unit < 0xE0 ? 1 : 2;
  unit &= 0x3FU >> continuations;
  for (; continuations > 0 && (**at & 0xC0) == 0x80; continuations--) {
    unit = unit << 6 | (*(*at)++ & 0x3F);
  }
  return (uint16_t)unit;
}

uint32_t character_read(const char **at) {
  uint32_t high = character_read_unit(at);
  if ((high & ~0x3FFU) != HIGH_SURROGATE) return high;
  const char *after = *at;
  uint32_t low = character_read_unit(&after);
  if ((low & ~0x3FFU) != LOW_SURROGATE) return high;
  *at = after;
  return FIRST_ASTRAL + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

void character_append(Buffer *buffer, uint32_t character) {
  uint16_t units[2];
  size_t count = to_code_units(character, units);
  for (size_t i = 0; i < count; i++) {
    unsigned unit = units[i];
    if (unit >= 0x800) {
      buffer_append_byte(buffer, (char)(0xE0 | unit >> 12));
      buffer_append_byte(buffer, (char)(0x80 | (unit >> 6 & 0x3F)));
    } else if (unit >= 0x80) {
      buffer_append_byte(buffer, (char)(0xC0 | unit >> 6));
    }
    buffer_append_byte(buffer, (char)(unit < 0x80 ? unit : 0x80 | (unit & 0x3F)));
  }
}
