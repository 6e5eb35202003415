// Numbers, strings and template pieces.
#include <stdlib.h>
#include <string.h>

#include "engine/syntax/characters.h"
#include "engine/syntax/lexer.h"

// Copies digits to the scratch buffer, dropping the separators of 1_000. Returns how many.
static size_t copy_digits(Lexer *lexer, int base, bool allow_separators) {
  size_t count = 0;
  for (; digit_value(*lexer->at) < base; count++) {
    buffer_append_byte(&lexer->unit->scratch, *lexer->at++);
    if (*lexer->at != '_' || !allow_separators) continue;
    lexer->at++;
    if (*lexer->at == '_') lexer_fail(lexer, "Only one underscore is allowed as numeric separator");
    if (digit_value(*lexer->at) >= base) {
      lexer_fail(lexer, "Numeric separators are not allowed at the end of numeric literals");
    }
  }
  return count;
}

// Rewrites the digits in the scratch buffer, of `bits` bits each, in decimal. They are regrouped
// as hexadecimal, which strtod rounds correctly however long it is.
static void convert_to_decimal(Unit *unit, size_t bits) {
  Text digits = unit_take_scratch(unit);
  buffer_append_string(&unit->scratch, "0x0");
  size_t held = (4 - digits.length * bits % 4) % 4;
  unsigned value = 0;
  for (size_t i = 0; i < digits.length; i++) {
    value = (value << bits | (unsigned)digit_value(digits.bytes[i])) & 0xFF;
    held += bits;
    if (held < 4) continue;
    held -= 4;
    buffer_append_byte(&unit->scratch, "0123456789abcdef"[value >> held & 15]);
  }
  double number = strtod(buffer_string(&unit->scratch), NULL);
  unit->scratch.length = 0;
  buffer_printf(&unit->scratch, number * 0 == 0 ? "%.17g" : "1e999", number);
}

// Reads what may follow the whole part of a decimal number. Returns whether there was any.
static bool copy_fraction_and_exponent(Lexer *lexer) {
  Buffer *digits = &lexer->unit->scratch;
  const char *start = lexer->at;
  if (*lexer->at == '.') {
    buffer_append_byte(digits, *lexer->at++);
    copy_digits(lexer, 10, true);
  }
  if ((*lexer->at | 0x20) == 'e') {
    buffer_append_byte(digits, *lexer->at++);
    if (*lexer->at == '+' || *lexer->at == '-') buffer_append_byte(digits, *lexer->at++);
    if (copy_digits(lexer, 10, true) == 0) lexer_fail(lexer, INVALID_TOKEN);
  }
  return lexer->at > start;
}

// 017 is octal, but 019 is decimal.
static void copy_legacy_number(Lexer *lexer) {
  if (!is_digit(lexer->at[strspn(lexer->at, "01234567")])) {
    lexer->token.objection = "Octal literals are not allowed in strict mode.";
    copy_digits(lexer, 8, false);
    convert_to_decimal(lexer->unit, 3);
    return;
  }
  lexer->token.objection = "Decimals with leading zeros are not allowed in strict mode.";
  while (*lexer->at == '0') lexer->at++;
  copy_digits(lexer, 10, false);
  copy_fraction_and_exponent(lexer);
}

// NumericLiteral
void lex_number(Lexer *lexer) {
  bool leading_zero = lexer->at[0] == '0';
  int prefix = leading_zero ? lexer->at[1] | 0x20 : 0;
  size_t bits = prefix == 'x' ? 4 : prefix == 'o' ? 3 : prefix == 'b';
  bool may_be_bigint = true;
  if (bits > 0) {
    lexer->at += 2;
    if (copy_digits(lexer, 1 << bits, true) == 0) lexer_fail(lexer, INVALID_TOKEN);
    convert_to_decimal(lexer->unit, bits);
  } else if (leading_zero && is_digit(lexer->at[1])) {
    copy_legacy_number(lexer);
    may_be_bigint = false;
  } else {
    copy_digits(lexer, 10, !leading_zero);
    may_be_bigint = !copy_fraction_and_exponent(lexer);
  }
  lexer->token.text = unit_take_scratch(lexer->unit);
  lexer->token.type = may_be_bigint && *lexer->at == 'n' ? TOKEN_BIGINT : TOKEN_NUMBER;
  if (lexer->token.type == TOKEN_BIGINT) lexer->at++;
  if (is_ascii_name_part(*lexer->at) || *lexer->at == '\\') lexer_fail(lexer, INVALID_TOKEN);
}

static int32_t read_hexadecimal(Lexer *lexer, int count) {
  int32_t value = 0;
  for (; count > 0; count--) {
    if (digit_value(*lexer->at) == 16) return -1;
    value = value * 16 + digit_value(*lexer->at++);
  }
  return value;
}

// UnicodeEscapeSequence: u Hex4Digits | u{ CodePoint }
int32_t lex_unicode_escape(Lexer *lexer) {
  if (*lexer->at != '{') return read_hexadecimal(lexer, 4);
  lexer->at++;
  int32_t value = 0;
  do {
    int32_t digit = read_hexadecimal(lexer, 1);
    value = value * 16 + digit;
    if (digit < 0 || value > 0x10FFFF) return -1;
  } while (*lexer->at != '}');
  lexer->at++;
  return value;
}

// \0, or LegacyOctalEscapeSequence, or \8 or \9
static int32_t read_digit_escape(Lexer *lexer, bool in_template) {
  int32_t value = *lexer->at++ - '0';
  if (value == 0 && !is_digit(*lexer->at)) return 0;
  if (value > 7) {
    lexer->token.objection = in_template ? "\\8 and \\9 are not allowed in template strings"
                                         : "\\8 and \\9 are not allowed in strict mode.";
    return '0' + value;
  }
  lexer->token.objection = in_template
                               ? "Octal escape sequences are not allowed in template strings"
                               : "Octal escape sequences are not allowed in strict mode.";
  for (int more = value < 4 ? 2 : 1; more > 0 && digit_value(*lexer->at) < 8; more--) {
    value = value * 8 + (*lexer->at++ - '0');
  }
  return value;
}

// Reads what follows a backslash, and appends what it stands for to the scratch buffer.
static void cook_escape(Lexer *lexer, bool in_template) {
  static const char letters[] = "bfnrtv", controls[] = "\b\f\n\r\t\v";
  if (lexer->at >= lexer->end) return;
  int line_break = line_break_length(lexer->at);
  if (line_break) {
    lexer->at += line_break;
    lexer->line++;
    return;
  }
  int32_t character;
  char first = *lexer->at;
  if (is_digit(first)) {
    character = read_digit_escape(lexer, in_template);
  } else if (first == 'x' || first == 'u') {
    lexer->at++;
    character = first == 'x' ? read_hexadecimal(lexer, 2) : lex_unicode_escape(lexer);
  } else {
    const char *letter = memchr(letters, first, sizeof letters - 1);
    character = (int32_t)cesu8_read_point(&lexer->at);
    if (letter) character = (uint8_t)controls[letter - letters];
  }
  if (character >= 0) {
    cesu8_append(&lexer->unit->scratch, (uint32_t)character);
    return;
  }
  lexer->token.objection =
      first == 'x' ? "Invalid hexadecimal escape sequence" : "Invalid Unicode escape sequence";
  if (!in_template) lexer_fail(lexer, lexer->token.objection);
}

// Copies one byte of a string or template, or one whole line terminator. CR and CRLF become LF.
static void copy_plain(Lexer *lexer) {
  Buffer *value = &lexer->unit->scratch;
  int line_break = line_break_length(lexer->at);
  if (line_break) lexer->line++;
  if (*lexer->at == '\r') {
    buffer_append_byte(value, '\n');
    lexer->at += line_break;
  } else {
    buffer_append_byte(value, *lexer->at++);
  }
}

// StringLiteral
void lex_string(Lexer *lexer) {
  char quote = *lexer->at++;
  while (*lexer->at != quote) {
    if (lexer->at >= lexer->end || *lexer->at == '\n' || *lexer->at == '\r') {
      lexer_fail(lexer, INVALID_TOKEN);
    }
    if (*lexer->at == '\\') {
      lexer->at++;
      cook_escape(lexer, false);
    } else {
      copy_plain(lexer);
    }
  }
  lexer->at++;
  lexer->token.type = TOKEN_STRING;
  lexer->token.text = unit_take_scratch(lexer->unit);
}

// ( ` | } ) TemplateCharacters ( ` | ${ )
void lex_template(Lexer *lexer) {
  lexer->at++;
  while (*lexer->at != '`' && (lexer->at[0] != '$' || lexer->at[1] != '{')) {
    if (lexer->at >= lexer->end) lexer_fail(lexer, "Unexpected end of input");
    if (*lexer->at == '\\') {
      lexer->at++;
      cook_escape(lexer, true);
    } else {
      copy_plain(lexer);
    }
  }
  lexer->token.type = TOKEN_TEMPLATE;
  lexer->token.ends_template = *lexer->at == '`';
  lexer->token.text = unit_take_scratch(lexer->unit);
  lexer->at += lexer->token.ends_template ? 1 : 2;
}

Text lexer_raw_template(Lexer *lexer) {
  Lexer copy = *lexer;
  const char *end = lexer->at - (lexer->token.ends_template ? 1 : 2);
  copy.at = lexer->unit->input->source + lexer->token.span.start + 1;
  while (copy.at < end) copy_plain(&copy);
  return unit_take_scratch(lexer->unit);
}
