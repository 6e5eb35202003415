// normalize and localeCompare, on the Unicode tables of utf8proc.
//
// localeCompare follows the plan of the Unicode Collation Algorithm: letters decide first, then
// accents, then case. Its order is Node's for ASCII and for the Latin letters of European
// languages. Other scripts go by code point, and the locale is not consulted.

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "engine/binding.h"
#include "engine/cesu8.h"
#include "engine/library/standard/locale.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/values.h"

typedef struct {
  int32_t *points;
  size_t count;
} Points;

// Accents that attach in different places may be typed in any order, and have one canonical order.
// A counting sort keeps a long run of them from taking quadratic time.
static void order_marks(int32_t *marks, size_t count, int32_t *spare) {
  size_t starts[UINT8_MAX + 2] = {0};
  for (size_t i = 0; i < count; i++) starts[utf8proc_get_property(marks[i])->combining_class + 1]++;
  for (size_t i = 1; i < COUNT_OF(starts); i++) starts[i] += starts[i - 1];
  for (size_t i = 0; i < count; i++) {
    spare[starts[utf8proc_get_property(marks[i])->combining_class]++] = marks[i];
  }
  memcpy(marks, spare, count * sizeof *marks);
}

// The decomposed code points of the string at `index`, in memory that it leaves on the stack.
static Points push_decomposed(duk_context *ctx, duk_idx_t index, utf8proc_option_t options) {
  enum { LONGEST_DECOMPOSITION = 18 };
  size_t size;
  const char *cursor = duk_get_lstring(ctx, index, &size);
  Buffer *buffer = values_push_scratch(ctx);
  for (const char *end = cursor + size; cursor < end;) {
    int32_t *out = (int32_t *)buffer_reserve(buffer, LONGEST_DECOMPOSITION * sizeof *out);
    *out = (int32_t)cesu8_read_point(&cursor);
    utf8proc_ssize_t count = 1;
    if (*out >= 0x80)
      count = utf8proc_decompose_char(*out, out, LONGEST_DECOMPOSITION, options, NULL);
    buffer->length += (size_t)count * sizeof *out;
  }
  int32_t *spare = (int32_t *)buffer_reserve(buffer, buffer->length + sizeof *spare);
  Points text = {(int32_t *)buffer->bytes, buffer->length / sizeof(int32_t)};
  for (size_t start = 0, end = 0; start < text.count; start = ++end) {
    while (end < text.count && text.points[end] >= 0x80 &&
           utf8proc_get_property(text.points[end])->combining_class) {
      end++;
    }
    if (end - start > 1) order_marks(text.points + start, end - start, spare);
  }
  return text;
}

static duk_ret_t normalize(duk_context *ctx) {
  size_t size;
  duk_idx_t string = values_push_this(ctx, "String");
  duk_to_lstring(ctx, string, &size);
  const char *form = duk_is_undefined(ctx, 0) ? "NFC" : duk_to_string(ctx, 0);
  bool composes = strcmp(form, "NFC") == 0 || strcmp(form, "NFKC") == 0;
  if (!composes && strcmp(form, "NFD") != 0 && strcmp(form, "NFKD") != 0) {
    return duk_range_error(ctx, "The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  }
  if (size == duk_get_length(ctx, string)) return 1;  // ASCII
  Points text =
      push_decomposed(ctx, string, UTF8PROC_DECOMPOSE | (form[2] == 'K' ? UTF8PROC_COMPAT : 0));
  if (composes) {
    text.count = (size_t)utf8proc_normalize_utf32(text.points, (utf8proc_ssize_t)text.count,
                                                  UTF8PROC_COMPOSE | UTF8PROC_STABLE);
  }
  Buffer *out = values_push_scratch(ctx);
  for (size_t i = 0; i < text.count; i++) cesu8_append(out, (uint32_t)text.points[i]);
  duk_push_lstring(ctx, out->bytes, out->length);
  return 1;
}

// The letter, the accent and the case of one character.
enum { LETTER, ACCENT, CASE, LEVELS };

typedef struct {
  int32_t weights[LEVELS];  // zero means that the level passes over it
} Element;

typedef struct {
  bool compares[LEVELS];
  bool is_numeric;
  bool is_upper_first;
  bool ignores_punctuation;
} Collation;

// Every weight of one group is below every weight of the next.
enum {
  GROUP = 1 << 22,
  PUNCTUATION = GROUP,
  SYMBOLS = 2 * GROUP,
  DIGITS = 3 * GROUP,
  LETTERS = 4 * GROUP
};
enum { PLAIN = 1, STROKE = 0x338 };

static const uint_least16_t PUNCTUATION_ORDER[] =
    u"\t\n\v\f\r _-‐‒–—,;:!¡?¿.·'‘’‚‹›\"“”„«»()[]{}§¶@*/\\&#%";
static const uint_least16_t SYMBOL_ORDER[] = u"`^°©®+±÷×<=>¬|¦~¤¢$£¥€";
static const uint_least16_t LETTER_ORDER[] = u"abcdefghiıjklmnŋopqĸrstŧuvwxyzþ";
static const uint_least16_t ACCENT_ORDER[] =
    u"\u0301\u0300\u0306\u0302\u030C\u030A\u0308\u030B\u0303\u0307\u0338\u0327\u0328\u0304";

// Letters that Unicode does not decompose, but that sort as if it did.
static const struct {
  int32_t letter;
  int32_t parts[3];
} EXPANSIONS[] = {
    {u'æ', {'a', 0x363, 'e'}}, {u'œ', {'o', 0x363, 'e'}}, {u'ß', {'s', 0x363, 's'}},
    {u'ø', {'o', STROKE}},     {u'đ', {'d', 0x335}},      {u'ð', {'d', 0x363}},
    {u'ħ', {'h', 0x335}},      {u'ł', {'l', 0x335}},
};

// Where a character comes in its group: by the list, or after the list by code point.
static int32_t rank(const uint_least16_t *order, int32_t point) {
  int32_t position = 0;
  while (order[position] && order[position] != point) position++;
  return PLAIN + 1 + (order[position] ? position : position + point);
}

static int32_t letter_weight(int32_t point, utf8proc_category_t category) {
  switch (category) {
    case UTF8PROC_CATEGORY_CC:
      return point >= '\t' && point <= '\r' ? PUNCTUATION + rank(PUNCTUATION_ORDER, point) : 0;
    case UTF8PROC_CATEGORY_CF: return 0;
    case UTF8PROC_CATEGORY_ND: return DIGITS + point;
    default: break;
  }
  if (category >= UTF8PROC_CATEGORY_SM && category <= UTF8PROC_CATEGORY_SO) {
    return SYMBOLS + rank(SYMBOL_ORDER, point);
  }
  if (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_ZP) {
    return PUNCTUATION + rank(PUNCTUATION_ORDER, point);
  }
  return LETTERS + rank(LETTER_ORDER, point);
}

static void add_element(Buffer *elements, Element element) {
  buffer_append(elements, &element, sizeof element);
}

static void add_character(Buffer *elements, const Collation *collation, int32_t point,
                          int32_t case_weight) {
  utf8proc_category_t category = utf8proc_category(point);
  if (category == UTF8PROC_CATEGORY_MN) {
    add_element(elements, (Element){{0, rank(ACCENT_ORDER, point), 0}});
    return;
  }
  for (size_t i = 0; point >= 0x80 && i < COUNT_OF(EXPANSIONS); i++) {
    if (EXPANSIONS[i].letter != point) continue;
    for (size_t j = 0; j < COUNT_OF(EXPANSIONS[i].parts) && EXPANSIONS[i].parts[j]; j++) {
      add_character(elements, collation, EXPANSIONS[i].parts[j], case_weight);
    }
    return;
  }
  int32_t weight = letter_weight(point, category);
  if (weight == 0 || (collation->ignores_punctuation && weight < SYMBOLS)) return;
  add_element(elements, (Element){{weight, PLAIN, case_weight}});
}

static bool is_digit_at(Points text, size_t index) {
  return index < text.count && text.points[index] >= '0' && text.points[index] <= '9';
}

// Adds the number at `start` as its count of digits and then the digits. Returns where it ends.
static size_t add_number(Buffer *elements, Points text, size_t start) {
  while (text.points[start] == '0' && is_digit_at(text, start + 1)) start++;
  size_t end = start;
  while (is_digit_at(text, end)) end++;
  add_element(elements, (Element){{DIGITS, PLAIN, PLAIN}});
  add_element(elements, (Element){{(int32_t)(end - start), 0, 0}});
  for (size_t i = start; i < end; i++) add_element(elements, (Element){{text.points[i], 0, 0}});
  return end;
}

static Buffer *push_elements(duk_context *ctx, duk_idx_t string, const Collation *collation) {
  Points text = push_decomposed(ctx, string, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  Buffer *elements = values_push_scratch(ctx);
  for (size_t i = 0; i < text.count;) {
    if (collation->is_numeric && is_digit_at(text, i)) {
      i = add_number(elements, text, i);
      continue;
    }
    int32_t lower = utf8proc_tolower(text.points[i]);
    bool is_upper = lower != text.points[i++];
    add_character(elements, collation, lower, PLAIN + (is_upper != collation->is_upper_first));
  }
  return elements;
}

// The next weight at this level, or zero at the end.
static int32_t next_weight(const Buffer *elements, size_t *position, int level) {
  while (*position < elements->length / sizeof(Element)) {
    int32_t weight = ((const Element *)elements->bytes)[(*position)++].weights[level];
    if (weight != 0) return weight;
  }
  return 0;
}

static int compare_level(const Buffer *first, const Buffer *second, int level) {
  for (size_t i = 0, j = 0;;) {
    int32_t a = next_weight(first, &i, level);
    int32_t b = next_weight(second, &j, level);
    if (a != b) return a < b ? -1 : 1;
    if (a == 0) return 0;
  }
}

enum { OPTIONS = 2 };  // their place among localeCompare's arguments

static bool read_flag(duk_context *ctx, const char *name) {
  duk_get_prop_string(ctx, OPTIONS, name);
  return duk_to_boolean(ctx, -1);
}

static Collation read_options(duk_context *ctx) {
  enum { VARIANT, ACCENT_ONLY, CASE_ONLY };
  static const char *const sensitivities[] = {"variant", "accent", "case", "base", NULL};
  static const char *const case_orders[] = {"false", "upper", "lower", NULL};
  Collation collation = {.compares = {true, true, true}};
  if (duk_is_undefined(ctx, OPTIONS)) return collation;
  collation.is_numeric = read_flag(ctx, "numeric");
  collation.is_upper_first =
      locale_read_choice(ctx, "String", OPTIONS, "caseFirst", case_orders) == 1;
  int sensitivity = locale_read_choice(ctx, "String", OPTIONS, "sensitivity", sensitivities);
  if (sensitivity < 0) sensitivity = VARIANT;
  collation.compares[ACCENT] = sensitivity == VARIANT || sensitivity == ACCENT_ONLY;
  collation.compares[CASE] = sensitivity == VARIANT || sensitivity == CASE_ONLY;
  collation.ignores_punctuation = read_flag(ctx, "ignorePunctuation");
  return collation;
}

// The letter weight of a printable ASCII character that means the same under any options, or zero.
static int32_t simple_weight(char character, const Collation *collation) {
  static int32_t weights[0x80];
  if (character < ' ' || character > '~') return 0;
  int32_t *weight = &weights[(int)character];
  if (!*weight) *weight = letter_weight(utf8proc_tolower(character), utf8proc_category(character));
  return *weight >= LETTERS || !(collation->is_numeric || collation->ignores_punctuation) ? *weight
                                                                                          : 0;
}

// Most comparisons are settled by an early difference between two such characters. Else zero.
static int compare_simply(const char *first, const char *second, const Collation *collation) {
  for (;; first++, second++) {
    int32_t a = simple_weight(*first, collation);
    int32_t b = simple_weight(*second, collation);
    if (a == 0 || b == 0) return 0;
    if (a != b) return a < b ? -1 : 1;
  }
}

static int compare_fully(duk_context *ctx, duk_idx_t first, duk_idx_t second,
                         const Collation *collation) {
  const Buffer *a = push_elements(ctx, first, collation);
  const Buffer *b = push_elements(ctx, second, collation);
  int order = 0;
  for (int level = 0; level < LEVELS && order == 0; level++) {
    if (collation->compares[level]) order = compare_level(a, b, level);
  }
  return order;
}

static duk_ret_t locale_compare(duk_context *ctx) {
  duk_idx_t string = values_push_this(ctx, "String");
  const char *first = duk_to_string(ctx, string);
  const char *second = duk_to_string(ctx, 0);
  locale_require_english(ctx, 1);
  Collation collation = read_options(ctx);
  int order = compare_simply(first, second, &collation);
  duk_push_int(ctx, order != 0 ? order : compare_fully(ctx, string, 0, &collation));
  return 1;
}

void unicode_install(duk_context *ctx) {
  static const Method methods[] = {
      {"localeCompare", locale_compare, 3, 1, 0},
      {"normalize", normalize, 1, 0, 0},
      {0},
  };
  binding_define_methods(ctx, values_push_prototype(ctx, "String"), methods);
  duk_pop(ctx);
}
