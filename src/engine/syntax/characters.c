#include "engine/syntax/characters.h"

#define PCRE2_CODE_UNIT_WIDTH 32
#include <pcre2.h>

int digit_value(int character) {
  if (is_digit(character)) return character - '0';
  unsigned letter = (unsigned)((character | 0x20) - 'a');
  return letter < 6 ? (int)letter + 10 : 16;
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
