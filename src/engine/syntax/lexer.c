// White space, comments, names and punctuators. Literals are in lex_literal.c.
#include "engine/syntax/lexer.h"

#include <string.h>

#include "engine/library/regexp/tree.h"
#include "engine/syntax/characters.h"

static uint32_t offset(const Lexer *lexer) {
  return (uint32_t)(lexer->at - lexer->unit->input->source);
}

void lexer_fail(Lexer *lexer, const char *message) {
  Span where = lexer->token.span;
  where.end = offset(lexer);
  if (where.end == where.start && lexer->at < lexer->end) where.end++;
  unit_fail(lexer->unit, where, "%s", message);
}

static void skip_line(Lexer *lexer) {
  while (lexer->at < lexer->end && !line_break_length(lexer->at)) lexer->at++;
}

static bool skip_line_break(Lexer *lexer) {
  int length = line_break_length(lexer->at);
  if (length == 0) return false;
  lexer->at += length;
  lexer->line++;
  lexer->token.after_line_break = true;
  return true;
}

static void skip_block_comment(Lexer *lexer) {
  lexer->token.span.start = offset(lexer);
  lexer->at += 2;
  while (lexer->at[0] != '*' || lexer->at[1] != '/') {
    if (lexer->at >= lexer->end) lexer_fail(lexer, INVALID_TOKEN);
    if (!skip_line_break(lexer)) lexer->at++;
  }
  lexer->at += 2;
}

// Annex B keeps two comments from the days of hiding scripts inside HTML.
static bool at_html_comment(const Lexer *lexer, bool starts_line) {
  if (lexer->unit->input->goal == SYNTAX_MODULE) return false;
  if (lexer->at[0] == '<') return lexer->at[1] == '!' && strncmp(lexer->at, "<!--", 4) == 0;
  return starts_line && lexer->at[0] == '-' && strncmp(lexer->at, "-->", 3) == 0;
}

static bool skip_wide_space(Lexer *lexer) {
  const char *after = lexer->at;
  if ((uint8_t)*after < 0x80 || !is_wide_space(cesu8_read_point(&after))) return false;
  lexer->at = after;
  return true;
}

static void skip_space(Lexer *lexer) {
  bool is_first = offset(lexer) == 0;
  for (;;) {
    char first = lexer->at[0];
    if (first == ' ' || first == '\t' || first == '\v' || first == '\f') {
      lexer->at++;
    } else if (first == '/' && lexer->at[1] == '*') {
      skip_block_comment(lexer);
    } else if ((first == '/' && lexer->at[1] == '/') ||
               at_html_comment(lexer, is_first || lexer->token.after_line_break)) {
      skip_line(lexer);
    } else if (!skip_line_break(lexer) && !skip_wide_space(lexer)) {
      return;
    }
  }
}

// The slow way to read a name: one that has escapes, or characters beyond ASCII.
static Text read_unusual_name(Lexer *lexer) {
  Buffer *spelling = &lexer->unit->scratch;
  if (*lexer->at == '#') buffer_append_byte(spelling, *lexer->at++);
  for (bool is_first = true;; is_first = false) {
    const char *before = lexer->at;
    uint32_t character = cesu8_read_point(&lexer->at);
    bool is_escape = character == '\\';
    if (is_escape) {
      if (*lexer->at != 'u') lexer_fail(lexer, "Invalid Unicode escape sequence");
      lexer->at++;
      character = (uint32_t)lex_unicode_escape(lexer);
      lexer->token.escaped = true;
    }
    if (!(is_first ? is_name_start(character) : is_name_part(character))) {
      if (is_escape) lexer_fail(lexer, "Invalid Unicode escape sequence");
      if (!is_first || before == lexer->end) lexer->at = before;
      if (is_first) lexer_fail(lexer, INVALID_TOKEN);
      return unit_take_scratch(lexer->unit);
    }
    cesu8_append(spelling, character);
  }
}

// IdentifierName, PrivateIdentifier
static void lex_name(Lexer *lexer) {
  Token *token = &lexer->token;
  bool is_private = *lexer->at == '#';
  const char *first = lexer->at + is_private;
  const char *after = first;
  while (is_ascii_name_part(*after)) after++;

  Text spelling = {lexer->at, (size_t)(after - lexer->at)};
  if (after == first || is_digit(*first) || *after == '\\' || (uint8_t)*after >= 0x80) {
    spelling = read_unusual_name(lexer);
  } else {
    lexer->at = after;
  }
  token->name = unit_name(lexer->unit, spelling);
  token->type = is_private ? TOKEN_PRIVATE_NAME : TOKEN_NAME;
  if (token->name->word <= TOKEN_WITH && !token->escaped && !is_private) {
    token->type = token->name->word;
  }
}

// For each first character, the punctuators that start with it, longest first.
static const uint8_t punctuators[128][5] = {
    ['{'] = {TOKEN_OPEN_BRACE},
    ['}'] = {TOKEN_CLOSE_BRACE},
    ['('] = {TOKEN_OPEN_PAREN},
    [')'] = {TOKEN_CLOSE_PAREN},
    ['['] = {TOKEN_OPEN_BRACKET},
    [']'] = {TOKEN_CLOSE_BRACKET},
    [';'] = {TOKEN_SEMICOLON},
    [','] = {TOKEN_COMMA},
    [':'] = {TOKEN_COLON},
    ['~'] = {TOKEN_TILDE},
    ['.'] = {TOKEN_ELLIPSIS, TOKEN_DOT},
    ['?'] = {TOKEN_COALESCE, TOKEN_QUESTION_DOT, TOKEN_QUESTION},
    ['='] = {TOKEN_STRICT_EQUAL, TOKEN_EQUAL, TOKEN_ARROW, TOKEN_ASSIGN},
    ['!'] = {TOKEN_STRICT_NOT_EQUAL, TOKEN_NOT_EQUAL, TOKEN_NOT},
    ['<'] = {TOKEN_SHIFT_LEFT, TOKEN_LESS_EQUAL, TOKEN_LESS},
    ['>'] = {TOKEN_SHIFT_UNSIGNED, TOKEN_SHIFT_RIGHT, TOKEN_GREATER_EQUAL, TOKEN_GREATER},
    ['+'] = {TOKEN_INCREMENT, TOKEN_PLUS},
    ['-'] = {TOKEN_DECREMENT, TOKEN_MINUS},
    ['*'] = {TOKEN_POWER, TOKEN_STAR},
    ['/'] = {TOKEN_SLASH},
    ['%'] = {TOKEN_PERCENT},
    ['&'] = {TOKEN_AND, TOKEN_BIT_AND},
    ['|'] = {TOKEN_OR, TOKEN_BIT_OR},
    ['^'] = {TOKEN_BIT_XOR},
};

static bool match_punctuator(Lexer *lexer, TokenType type) {
  const char *spelling = token_spellings[type];
  size_t length = 1;
  for (; spelling[length]; length++) {
    if (lexer->at[length] != spelling[length]) return false;
  }
  if (type == TOKEN_QUESTION_DOT && is_digit(lexer->at[2])) return false;  // a ?.5 : 1
  lexer->at += length;
  return true;
}

static void lex_punctuator(Lexer *lexer, const uint8_t *candidates) {
  Token *token = &lexer->token;
  while (!match_punctuator(lexer, *candidates)) candidates++;
  token->type = token->operation = *candidates;
  if (token->type >= TOKEN_PLUS && *lexer->at == '=') {
    lexer->at++;
    token->type = TOKEN_COMPOUND_ASSIGN;
  }
}

void lexer_advance(Lexer *lexer) {
  Token *token = &lexer->token;
  *token = (Token){.type = TOKEN_END};
  skip_space(lexer);
  token->span.start = offset(lexer);
  token->span.line = lexer->line;

  uint8_t first = (uint8_t)*lexer->at;
  if (is_digit(first) || (first == '.' && is_digit(lexer->at[1]))) {
    lex_number(lexer);
  } else if (first < 0x80 && punctuators[first][0]) {
    lex_punctuator(lexer, punctuators[first]);
  } else if (first == '"' || first == '\'') {
    lex_string(lexer);
  } else if (first == '`') {
    lex_template(lexer);
  } else if (lexer->at < lexer->end) {
    lex_name(lexer);
  }
  token->span.end = offset(lexer);
}

void lexer_open(Lexer *lexer, Unit *unit) {
  const char *source = unit->input->source;
  *lexer = (Lexer){.unit = unit, .at = source, .end = source + unit->input->length, .line = 1};
  if (strncmp(source, "\xEF\xBB\xBF#!", 5) == 0 || strncmp(source, "#!", 2) == 0) skip_line(lexer);
  lexer_advance(lexer);
}

// A wrong pattern is an early error, so the parser of patterns sees each one now.
static void check_regexp(Lexer *lexer, Text pattern, Text letters) {
  int flags = pattern_parse_flags(letters.bytes, letters.length);
  if (flags < 0) lexer_fail(lexer, "Invalid regular expression flags");
  uint16_t *units = unit_allocate(lexer->unit, pattern.length * sizeof *units);
  size_t count = 0;
  for (const char *at = pattern.bytes; at < pattern.bytes + pattern.length;) {
    units[count++] = (uint16_t)cesu8_read_unit(&at);
  }
  PatternTree tree;
  const char *reason = pattern_parse(&tree, units, count, (unsigned)flags);
  pattern_tree_free(&tree);
  if (!reason) return;
  unit_fail(lexer->unit, lexer->token.span, "Invalid regular expression: /%.*s/%.*s: %s",
            TEXT_ARGUMENTS(pattern), TEXT_ARGUMENTS(letters), reason);
}

// RegularExpressionLiteral: / RegularExpressionBody / RegularExpressionFlags
Text lexer_reread_as_regexp(Lexer *lexer) {
  const char *pattern = lexer->unit->input->source + lexer->token.span.start + 1;
  bool in_class = false, escaped = false;
  for (lexer->at = pattern; *lexer->at != '/' || in_class || escaped; lexer->at++) {
    if (lexer->at >= lexer->end || line_break_length(lexer->at)) {
      lexer->at = pattern;
      lexer_fail(lexer, "Invalid regular expression: missing /");
    }
    if (!escaped && (*lexer->at == '[' || *lexer->at == ']')) in_class = *lexer->at == '[';
    escaped = !escaped && *lexer->at == '\\';
  }
  lexer->token.text = (Text){pattern, (size_t)(lexer->at - pattern)};

  Text flags = {++lexer->at, 0};
  for (; is_ascii_name_part(*lexer->at); lexer->at++) flags.length++;
  lexer->token.span.end = offset(lexer);
  check_regexp(lexer, lexer->token.text, flags);
  return flags;
}

void lexer_reread_as_template(Lexer *lexer) {
  lexer->at--;
  lex_template(lexer);
  lexer->token.span.end = offset(lexer);
}
