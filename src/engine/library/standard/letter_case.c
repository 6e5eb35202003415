// toLowerCase and toUpperCase, on the Unicode tables of utf8proc. Duktape's own search theirs from
// the start for each character that is not ASCII, and know no letter beyond U+FFFF.

#include <utf8proc.h>

#include "engine/binding.h"
#include "engine/cesu8.h"
#include "engine/library/standard/locale.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/values.h"

enum { LOWER, UPPER };
enum { DOTTED_I = u'İ', DOT_ABOVE = 0x307, SIGMA = u'Σ', FINAL_SIGMA = u'ς' };

// Accents, apostrophes and the like, which do not end a word.
static bool is_ignorable(uint32_t point) {
  for (const uint_least16_t *mark = u"'.:·\u0387\u055F\u05F4‘’․‧"; *mark; mark++) {
    if (point == *mark) return true;
  }
  utf8proc_category_t category = utf8proc_category((int32_t)point);
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
         category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_LM ||
         category == UTF8PROC_CATEGORY_SK;
}

static bool is_cased(uint32_t point) {
  utf8proc_category_t category = utf8proc_category((int32_t)point);
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT) return true;
  // Roman numerals and circled letters have two cases, and ordinal marks count as small letters.
  return utf8proc_tolower((int32_t)point) != utf8proc_toupper((int32_t)point) || point == u'ª' ||
         point == u'º';
}

// Whether the last character before `end` that is not ignorable has a case.
static bool ends_with_letter(const char *start, const char *end) {
  while (end > start) {
    uint32_t point = cesu8_read_unit_before(&end);
    if (is_low_surrogate(point) && end > start) {
      uint32_t high = cesu8_read_unit_before(&end);
      if (is_high_surrogate(high)) point = join_surrogates(high, point);
    }
    if (!is_ignorable(point)) return is_cased(point);
  }
  return false;
}

static bool starts_with_letter(const char *cursor) {
  uint32_t point = cesu8_read_point(&cursor);
  while (is_ignorable(point)) point = cesu8_read_point(&cursor);
  return is_cased(point);
}

// Converts the character at `*cursor`, in the text that begins at `start`.
static void append_lower(Buffer *out, const char *start, const char **cursor) {
  const char *before = *cursor;
  uint32_t point = cesu8_read_point(cursor);
  bool is_final = point == SIGMA && ends_with_letter(start, before) && !starts_with_letter(*cursor);
  cesu8_append(out, is_final ? FINAL_SIGMA : (uint32_t)utf8proc_tolower((int32_t)point));
  if (point == DOTTED_I) cesu8_append(out, DOT_ABOVE);
}

// A small letter that folds to several, as ß does to ss, has the capitals of those.
static void append_upper(Buffer *out, int32_t point) {
  enum { LONGEST_FOLDING = 3 };
  int32_t parts[LONGEST_FOLDING];
  utf8proc_ssize_t count = 1;
  if (utf8proc_category(point) != UTF8PROC_CATEGORY_LU) {
    count = utf8proc_decompose_char(point, parts, LONGEST_FOLDING, UTF8PROC_CASEFOLD, NULL);
  }
  if (count == 1) parts[0] = point;
  for (int i = 0; i < count; i++) cesu8_append(out, (uint32_t)utf8proc_toupper(parts[i]));
}

static void push_ascii(duk_context *ctx, const char *text, size_t size, bool is_upper) {
  char *out = duk_push_buffer_raw(ctx, size, DUK_BUF_FLAG_NOZERO);
  int first = is_upper ? 'a' : 'A';
  for (size_t i = 0; i < size; i++) {
    out[i] = (char)((uint8_t)(text[i] - first) < 26 ? text[i] ^ ('a' - 'A') : text[i]);
  }
  duk_buffer_to_string(ctx, -1);
}

static duk_ret_t convert(duk_context *ctx) {
  bool is_upper = duk_get_current_magic(ctx) == UPPER;
  size_t size;
  const char *text = duk_to_lstring(ctx, values_push_this(ctx, "String"), &size);
  if (size == duk_get_length(ctx, -1)) {
    push_ascii(ctx, text, size, is_upper);
    return 1;
  }
  Buffer *out = values_push_scratch(ctx);
  for (const char *cursor = text; cursor < text + size;) {
    if (is_upper) {
      append_upper(out, (int32_t)cesu8_read_point(&cursor));
    } else {
      append_lower(out, text, &cursor);
    }
  }
  duk_push_lstring(ctx, out->bytes, out->length);
  return 1;
}

static duk_ret_t convert_in_locale(duk_context *ctx) {
  locale_require_usual_case(ctx, 0);
  return convert(ctx);
}

void letter_case_install(duk_context *ctx) {
  static const Method methods[] = {
      {"toLocaleLowerCase", convert_in_locale, 1, 0, LOWER},
      {"toLocaleUpperCase", convert_in_locale, 1, 0, UPPER},
      {"toLowerCase", convert, 0, 0, LOWER},
      {"toUpperCase", convert, 0, 0, UPPER},
      {0},
  };
  binding_define_methods(ctx, values_push_prototype(ctx, "String"), methods);
  duk_pop(ctx);
}
