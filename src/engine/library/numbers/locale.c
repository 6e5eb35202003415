// Number.prototype.toLocaleString, always in American English.
//
// It follows the options style (percent, currency), currency, useGrouping, the minimum and
// maximum fraction digits, minimumIntegerDigits and maximumSignificantDigits. It refuses others.

#include "engine/library/standard/locale.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "base/memory.h"
#include "engine/library/numbers/decimal.h"

enum { OPTIONS = 1, MAX_FRACTION = 20, MAX_DIGITS = 21, GROUP = 3 };

typedef struct {
  const char *prefix;
  const char *suffix;
  int least_fraction;
  int most_fraction;
  int shift;  // of the decimal point
} Style;

// Pushes the option, and says whether it was given.
static bool push_option(duk_context *ctx, const char *name) {
  if (duk_is_object(ctx, OPTIONS)) {
    duk_get_prop_string(ctx, OPTIONS, name);
  } else {
    duk_push_undefined(ctx);
  }
  return !duk_is_undefined(ctx, -1);
}

// Most currencies are written as their code, with two digits after the point.
static Style currency_style(duk_context *ctx) {
  static const struct {
    const char *code, *sign;
  } signs[] = {
      {"AUD", "A$"},         {"BRL", "R$"},        {"CAD", "CA$"},
      {"CNY", "CN¥"},        {"EUR", "€"},         {"GBP", "£"},
      {"HKD", "HK$"},        {"ILS", "₪"},         {"INR", "₹"},
      {"JPY", "¥"},          {"KRW", "₩"},         {"MXN", "MX$"},
      {"NZD", "NZ$"},        {"PHP", "₱"},         {"TWD", "NT$"},
      {"USD", "$"},          {"VND", "₫"},         {"XAF", "FCFA\u00A0"},
      {"XCD", "EC$"},        {"XCG", "Cg.\u00A0"}, {"XOF", "F\u202FCFA\u00A0"},
      {"XPF", "CFPF\u00A0"}, {"XXX", "¤"},
  };
  static const char whole[] =
      "ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP "
      "LUF MGA MGF MMK MRO PKR PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER "
      "ZMK ZWD";
  static const char *const by_fraction[] = {
      [0] = whole,
      [3] = "BHD JOD KWD LYD OMR TND",
      [4] = "CLF UYW",
  };
  if (!push_option(ctx, "currency")) {
    (void)duk_type_error(ctx, "Currency code is required with currency style.");
  }
  const char *given = duk_to_string(ctx, -1);
  char code[sizeof "USD"] = "";
  size_t length = 0;
  for (; length < sizeof code - 1 && isalpha((unsigned char)given[length]); length++) {
    code[length] = (char)toupper(given[length]);
  }
  if (length < sizeof code - 1 || given[length]) {
    (void)duk_range_error(ctx, "Invalid currency code : %s", given);
  }
  Style style = {duk_push_sprintf(ctx, "%s\u00A0", code), "", 2, 2};
  for (size_t i = 0; i < COUNT_OF(signs); i++) {
    if (strcmp(code, signs[i].code) == 0) style.prefix = signs[i].sign;
  }
  for (int i = 0; i < (int)COUNT_OF(by_fraction); i++) {
    if (by_fraction[i] && strstr(by_fraction[i], code))
      style.least_fraction = style.most_fraction = i;
  }
  return style;
}

// The option's value, or -1 if it was not given.
static int count_option(duk_context *ctx, const char *name, int least, int most) {
  if (!push_option(ctx, name)) return -1;
  double count = duk_to_number(ctx, -1);
  if (!(count >= least && count <= most)) {
    (void)duk_range_error(ctx, "%s value is out of range.", name);
  }
  return (int)count;
}

static Style read_style(duk_context *ctx) {
  Style style = {"", "", 0, 3};
  const char *name = push_option(ctx, "style") ? duk_to_string(ctx, -1) : "";
  if (strcmp(name, "percent") == 0) {
    style = (Style){"", "%", .shift = 2};
  } else if (strcmp(name, "currency") == 0) {
    style = currency_style(ctx);
  } else {
    locale_refuse_options(ctx, OPTIONS, (LocaleOption[]){{"style", "decimal"}, {0}});
  }

  int least = count_option(ctx, "minimumFractionDigits", 0, MAX_FRACTION);
  int most = count_option(ctx, "maximumFractionDigits", 0, MAX_FRACTION);
  if (most >= 0 && least > most) {
    (void)duk_range_error(ctx, "maximumFractionDigits value is out of range.");
  }
  if (least >= 0) style.least_fraction = least;
  if (most >= 0) style.most_fraction = most;
  if (least > style.most_fraction) style.most_fraction = least;
  if (style.least_fraction > style.most_fraction) style.least_fraction = most;
  return style;
}

static const char *push_digits(duk_context *ctx, double value, const Style *style) {
  Decimal decimal;
  decimal_shortest(&decimal, value);
  if (decimal.count > 0) decimal.point += style->shift;
  int significant = count_option(ctx, "maximumSignificantDigits", 1, MAX_DIGITS);
  decimal_round(&decimal, significant > 0 ? significant : decimal.point + style->most_fraction);
  int fraction = decimal.count - decimal.point;
  int least_fraction = significant > 0 ? 0 : style->least_fraction;
  if (fraction < least_fraction) fraction = least_fraction;
  int whole = decimal.point > 1 ? decimal.point : 1;
  int least_whole = count_option(ctx, "minimumIntegerDigits", 1, MAX_DIGITS);
  int padding = least_whole > whole ? least_whole - whole : 0;

  char plain[DBL_MAX_10_EXP + 4 * MAX_DIGITS];
  char grouped[2 * sizeof plain];
  memset(plain, '0', (size_t)padding);
  int length = (int)(decimal_write_fixed(&decimal, fraction, plain + padding) - plain);
  bool groups = !push_option(ctx, "useGrouping");
  if (strcmp(duk_get_string_default(ctx, -1, ""), "min2") == 0) {
    groups = padding + whole > GROUP + 1;
  } else {
    groups |= duk_to_boolean(ctx, -1);
  }
  size_t size = 0;
  for (int i = 0; i < length; i++) {
    int to_point = padding + whole - i;
    if (groups && i > 0 && to_point > 0 && to_point % GROUP == 0) grouped[size++] = ',';
    grouped[size++] = plain[i];
  }
  return duk_push_lstring(ctx, grouped, size);
}

void number_push_locale_text(duk_context *ctx, double value) {
  locale_require_english(ctx, 0);
  static const LocaleOption refused[] = {
      {"notation", "standard"},
      {"signDisplay", "auto"},
      {"currencyDisplay", "symbol"},
      {"currencySign", "standard"},
      {"roundingMode", "halfExpand"},
      {"roundingIncrement", "1"},
      {"roundingPriority", "auto"},
      {"trailingZeroDisplay", "auto"},
      {"numberingSystem", "latn"},
      {"minimumSignificantDigits", NULL},
      {0},
  };
  locale_refuse_options(ctx, OPTIONS, refused);
  Style style = read_style(ctx);
  const char *digits = isnan(value) ? "NaN" : isinf(value) ? "∞" : push_digits(ctx, value, &style);
  const char *sign = signbit(value) && !isnan(value) ? "-" : "";
  duk_push_sprintf(ctx, "%s%s%s%s", sign, style.prefix, digits, style.suffix);
}
