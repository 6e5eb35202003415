// Says what is wrong with a text that JSON.parse refused, in Node's words.
//
// Duktape's parser is built for speed and knows only that it failed, so the text is read once more.
// Each function skips one rule of the grammar, or throws. The text ends with a NUL.

#include <ctype.h>
#include <string.h>

#include "engine/cesu8.h"
#include "engine/library/errors/private.h"

enum { CONTEXT = 10 };  // characters quoted on each side of an unexpected one

typedef struct {
  duk_context *ctx;
  const char *start;
  const char *next;
  const char *end;
} Reader;

// In characters, where `next` is in bytes.
static size_t position(const Reader *reader) {
  return cesu8_count_units(reader->start, reader->next);
}

static void fail(const Reader *reader, const char *problem) {
  (void)duk_syntax_error(reader->ctx, "%s JSON at position %zu", problem, position(reader));
}

static const char *push_excerpt(const Reader *reader, size_t from, size_t to) {
  duk_push_lstring(reader->ctx, reader->start, (size_t)(reader->end - reader->start));
  duk_substring(reader->ctx, -1, from, to);
  return duk_get_string(reader->ctx, -1);
}

static void fail_unexpected(const Reader *reader) {
  duk_context *ctx = reader->ctx;
  const char *text = reader->start;
  if (reader->next == reader->end) (void)duk_syntax_error(ctx, "Unexpected end of JSON input");
  if (*reader->next == '"') fail(reader, "Unexpected string in");
  if (*reader->next == '-' || isdigit((unsigned char)*reader->next)) {
    fail(reader, "Unexpected number in");
  }
  if (!strcmp(text, "undefined") || !strcmp(text, "[object Object]") || !strcmp(text, "NaN") ||
      !strcmp(text, "Infinity")) {
    (void)duk_syntax_error(ctx, "\"%s\" is not valid JSON", text);
  }
  size_t at = position(reader);
  size_t length = position(&(Reader){ctx, text, reader->end, reader->end});
  bool is_long = length > 2 * (size_t)CONTEXT;
  bool cut_start = is_long && at >= CONTEXT;
  bool cut_end = is_long && at + CONTEXT < length;
  const char *token = push_excerpt(reader, at, at + 1);
  text = push_excerpt(reader, cut_start ? at - CONTEXT : 0, cut_end ? at + CONTEXT : length);
  (void)duk_syntax_error(ctx, "Unexpected token '%s', %s\"%s\"%s is not valid JSON", token,
                         cut_start ? "..." : "", text, cut_end ? "..." : "");
}

// Skips the next character if it is one of `choices`.
static bool take(Reader *reader, const char *choices) {
  bool found = *reader->next && strchr(choices, *reader->next);
  reader->next += found;
  return found;
}

static void skip_space(Reader *reader) {
  reader->next += strspn(reader->next, " \t\r\n");
}

static bool take_token(Reader *reader, const char *token) {
  skip_space(reader);
  return take(reader, token);
}

static void skip_digits(Reader *reader, const char *problem) {
  size_t count = strspn(reader->next, "0123456789");
  if (count == 0) fail(reader, problem);
  reader->next += count;
}

static void skip_number(Reader *reader) {
  take(reader, "-");
  if (!take(reader, "0")) skip_digits(reader, "No number after minus sign in");
  if (isdigit((unsigned char)*reader->next)) fail_unexpected(reader);
  if (take(reader, ".")) skip_digits(reader, "Unterminated fractional number in");
  if (!take(reader, "eE")) return;
  take(reader, "+-");
  skip_digits(reader, "Exponent part is missing a number in");
}

static void skip_escape(Reader *reader) {
  if (reader->next == reader->end) fail_unexpected(reader);
  if (take(reader, "\"\\/bfnrt")) return;
  if (!take(reader, "u")) fail(reader, "Bad escaped character in");
  for (int i = 0; i < 4; i++) {
    if (!take(reader, "0123456789abcdefABCDEF")) fail(reader, "Bad Unicode escape in");
  }
}

// After the opening quote.
static void skip_string(Reader *reader) {
  while (!take(reader, "\"")) {
    if (reader->next == reader->end) fail(reader, "Unterminated string in");
    if ((unsigned char)*reader->next < ' ') {
      fail(reader, "Bad control character in string literal in");
    }
    if (*reader->next++ == '\\') skip_escape(reader);
  }
}

static void skip_value(Reader *reader);

// After the opening brace.
static void skip_object(Reader *reader) {
  if (take_token(reader, "}")) return;
  bool is_first = true;
  do {
    if (!take_token(reader, "\"")) {
      fail(reader, is_first ? "Expected property name or '}' in"
                            : "Expected double-quoted property name in");
    }
    skip_string(reader);
    if (!take_token(reader, ":")) {
      if (is_first) fail(reader, "Expected ':' after property name in");
      fail_unexpected(reader);
    }
    skip_value(reader);
    is_first = false;
  } while (take_token(reader, ","));
  if (!take(reader, "}")) fail(reader, "Expected ',' or '}' after property value in");
}

// After the opening bracket.
static void skip_array(Reader *reader) {
  if (take_token(reader, "]")) return;
  do skip_value(reader);
  while (take_token(reader, ","));
  if (!take(reader, "]")) fail(reader, "Expected ',' or ']' after array element in");
}

static void skip_word(Reader *reader, const char *word) {
  for (; *word; word++, reader->next++) {
    if (*reader->next != *word) fail_unexpected(reader);
  }
}

// This nests no deeper than the parser has just done.
static void skip_value(Reader *reader) {
  if (take_token(reader, "{")) {
    skip_object(reader);
  } else if (take(reader, "[")) {
    skip_array(reader);
  } else if (take(reader, "\"")) {
    skip_string(reader);
  } else if (*reader->next == '-' || isdigit((unsigned char)*reader->next)) {
    skip_number(reader);
  } else {
    skip_word(reader, *reader->next == 't' ? "true" : *reader->next == 'f' ? "false" : "null");
  }
}

void json_throw_syntax_error(duk_context *ctx, const char *text, size_t size) {
  Reader reader = {ctx, text, text, text + size};
  duk_require_stack(ctx, 4);
  skip_value(&reader);
  skip_space(&reader);
  fail(&reader, "Unexpected non-whitespace character after");
}
