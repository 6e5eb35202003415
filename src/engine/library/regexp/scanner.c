#include "engine/library/regexp/scanner.h"

#include <string.h>

enum { LONGEST_PROPERTY = 63 };

void scan_fail(Scanner *scanner, const char *error) {
  if (!scanner->error) scanner->error = error;
  scanner->cursor = scanner->end;
}

bool scan_accept(Scanner *scanner, const char *text) {
  ptrdiff_t length = 0;
  for (; text[length]; length++) {
    if (scan_peek(scanner, length) != text[length]) return false;
  }
  scanner->cursor += length;
  return true;
}

bool is_one_of(int32_t character, const char *list) {
  return character > 0 && character <= LAST_ASCII && strchr(list, character);
}

static bool is_digit(int32_t character) {
  return character >= '0' && character <= '9';
}

static bool is_letter(int32_t character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static uint32_t scan_code_point(Scanner *scanner) {
  uint32_t unit = *scanner->cursor++;
  if (!is_high_surrogate(unit) || !is_low_surrogate((uint32_t)scan_peek(scanner, 0))) return unit;
  return join_surrogates(unit, *scanner->cursor++);
}

uint32_t scan_character(Scanner *scanner) {
  return scanner->unicode ? scan_code_point(scanner) : *scanner->cursor++;
}

bool scan_number(Scanner *scanner, uint32_t *number) {
  if (!is_digit(scan_peek(scanner, 0))) return false;
  for (*number = 0; is_digit(scan_peek(scanner, 0));) {
    uint64_t longer = *number * 10ULL + (*scanner->cursor++ - '0');
    *number = longer < INT32_MAX ? (uint32_t)longer : INT32_MAX;
  }
  return true;
}

static int hex_value(int32_t character) {
  if (is_digit(character)) return character - '0';
  return is_one_of(character, "abcdefABCDEF") ? (character | 0x20) - 'a' + 10 : -1;
}

// Exactly `count` hexadecimal digits, or nothing.
static int32_t scan_hex(Scanner *scanner, int count) {
  int32_t value = 0;
  for (int i = 0; i < count; i++) {
    int digit = hex_value(scan_peek(scanner, i));
    if (digit < 0) return NOT_A_CHARACTER;
    value = value * 16 + digit;
  }
  scanner->cursor += count;
  return value;
}

// RegExpUnicodeEscapeSequence, after its u: XXXX, or in unicode mode XXXX\uXXXX or {X...}
static int32_t scan_unicode_escape(Scanner *scanner, bool unicode) {
  if (unicode && scan_accept(scanner, "{")) {
    int32_t value = scan_hex(scanner, 1);
    while (value >= 0 && value <= LAST_CHARACTER && hex_value(scan_peek(scanner, 0)) >= 0) {
      value = value * 16 + scan_hex(scanner, 1);
    }
    return value <= LAST_CHARACTER && scan_accept(scanner, "}") ? value : NOT_A_CHARACTER;
  }
  int32_t unit = scan_hex(scanner, 4);
  const uint16_t *after = scanner->cursor;
  if (unicode && is_high_surrogate((uint32_t)unit) && scan_accept(scanner, "\\u")) {
    uint32_t low = (uint32_t)scan_hex(scanner, 4);
    if (is_low_surrogate(low)) return (int32_t)join_surrogates((uint32_t)unit, low);
    scanner->cursor = after;
  }
  return unit;
}

static bool is_name_character(int32_t character, bool is_first) {
  if (character <= LAST_ASCII) {
    return is_letter(character) || is_one_of(character, "$_") || (!is_first && is_digit(character));
  }
  if (character == 0x200C || character == 0x200D) return !is_first;  // the joiners
  return character_has_property((uint32_t)character, is_first ? "ID_Start" : "ID_Continue");
}

char *scan_group_name(Scanner *scanner) {
  Buffer name = {0};
  do {
    int32_t character = NOT_A_CHARACTER;
    if (scan_accept(scanner, "\\u")) {
      character = scan_unicode_escape(scanner, true);
      if (character == NOT_A_CHARACTER) scan_fail(scanner, "Invalid Unicode escape");
    } else if (scanner->cursor < scanner->end) {
      character = (int32_t)scan_code_point(scanner);
    }
    if (!is_name_character(character, name.length == 0)) {
      scan_fail(scanner, "Invalid capture group name");
      break;
    }
    cesu8_append(&name, (uint32_t)character);
  } while (!scan_accept(scanner, ">"));
  return buffer_string(&name);
}

// { UnicodePropertyValueExpression }
static bool scan_property_name(Scanner *scanner, CharacterSet *set, bool negated) {
  char name[LONGEST_PROPERTY + 1] = {0};
  if (!scan_accept(scanner, "{")) return false;
  for (size_t length = 0; !scan_accept(scanner, "}"); length++) {
    int32_t next = scan_peek(scanner, 0);
    if (length == LONGEST_PROPERTY || !(is_letter(next) || is_one_of(next, "_="))) return false;
    name[length] = (char)*scanner->cursor++;
  }
  return characters_add_property(set, name, negated);
}

void scan_property(Scanner *scanner, CharacterSet *set, bool negated, bool in_class) {
  if (scan_property_name(scanner, set, negated)) return;
  scan_fail(scanner,
            in_class ? "Invalid property name in character class" : "Invalid property name");
}

bool scan_class_escape(Scanner *scanner, CharacterSet *set, bool in_class) {
  int32_t letter = scan_peek(scanner, 0);
  if (!is_one_of(letter, scanner->unicode ? "dDsSwWpP" : "dDsSwW")) return false;
  scanner->cursor++;
  if (letter != 'p' && letter != 'P') {
    characters_add_escape(set, (char)letter, scanner->unicode && scanner->ignore_case);
  } else {
    scan_property(scanner, set, letter == 'P', in_class);
  }
  return true;
}

// Annex B gives a meaning to nearly everything that is an error in unicode mode.
static uint32_t tolerate(Scanner *scanner, uint32_t character, const char *error) {
  if (scanner->unicode) scan_fail(scanner, error);
  return character;
}

// \0, or Annex B's LegacyOctalEscapeSequence, after its first digit
static uint32_t scan_octal(Scanner *scanner, uint32_t value, bool in_class) {
  if (value == 0 && !is_digit(scan_peek(scanner, 0))) return 0;
  const char *error = value == 0 ? "Invalid decimal escape" : "Invalid escape";
  for (int i = 0; i < 2 && value < 040 && is_one_of(scan_peek(scanner, 0), "01234567"); i++) {
    value = value * 8 + (*scanner->cursor++ - '0');
  }
  return tolerate(scanner, value, in_class ? "Invalid class escape" : error);
}

// \cX, after its c
static uint32_t scan_control(Scanner *scanner, bool in_class) {
  int32_t next = scan_peek(scanner, 0);
  if (is_letter(next) || (in_class && !scanner->unicode && (is_digit(next) || next == '_'))) {
    return *scanner->cursor++ % 32;
  }
  scanner->cursor--;
  return tolerate(scanner, '\\', "Invalid Unicode escape");
}

uint32_t scan_character_escape(Scanner *scanner, bool in_class) {
  if (scanner->cursor == scanner->end) {
    scan_fail(scanner, "\\ at end of pattern");
    return 0;
  }
  uint32_t character = scan_character(scanner);
  int32_t value;
  switch (character) {
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'v': return '\v';
    case 'c': return scan_control(scanner, in_class);
    case 'x':
      value = scan_hex(scanner, 2);
      return value >= 0 ? (uint32_t)value : tolerate(scanner, 'x', "Invalid escape");
    case 'u':
      value = scan_unicode_escape(scanner, scanner->unicode);
      return value >= 0 ? (uint32_t)value : tolerate(scanner, 'u', "Invalid Unicode escape");
    default: break;
  }
  if (character >= '0' && character <= '7') return scan_octal(scanner, character - '0', in_class);
  if (character == 'k' && scanner->has_names) scan_fail(scanner, "Invalid escape");
  bool is_syntax = is_one_of((int32_t)character, "^$\\.*+?()[]{}|/");
  if (is_syntax || (in_class && character == '-')) return character;
  return tolerate(scanner, character, "Invalid escape");
}

// ClassAtom. Adds it to the set, and returns it if it is one character.
static int32_t scan_class_atom(Scanner *scanner, CharacterSet *set) {
  bool is_escape = scan_accept(scanner, "\\");
  if (is_escape && scan_class_escape(scanner, set, true)) return NOT_A_CHARACTER;
  uint32_t character = is_escape ? scan_character_escape(scanner, true) : scan_character(scanner);
  characters_add(set, character, character);
  return (int32_t)character;
}

void scan_class(Scanner *scanner, CharacterSet *set) {
  while (scanner->cursor < scanner->end) {
    if (scan_accept(scanner, "]")) return;
    int32_t first = scan_class_atom(scanner, set);
    int32_t after_dash = scan_peek(scanner, 1);
    if (after_dash == ']' || after_dash == END_OF_PATTERN || !scan_accept(scanner, "-")) continue;
    int32_t last = scan_class_atom(scanner, set);
    if (first == NOT_A_CHARACTER || last == NOT_A_CHARACTER) {
      characters_add(set, tolerate(scanner, '-', "Invalid character class"), '-');
    } else if (first > last) {
      scan_fail(scanner, "Range out of order in character class");
    } else {
      characters_add(set, (uint32_t)first, (uint32_t)last);
    }
  }
  scan_fail(scanner, "Unterminated character class");
}
