// The toLocale*String methods of Date, always in American English.
//
// They follow the options weekday, year, month, day, hour, minute, second, hour12, hourCycle,
// dateStyle and timeStyle, and refuse others. The only timeZone is UTC: showing local time under
// another zone's name would be wrong without a word.

#include "engine/library/standard/locale.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "engine/library/dates/calendar.h"
#include "engine/library/dates/dates.h"

enum { OPTIONS = 1 };

typedef enum { ABSENT, NUMERIC, TWO_DIGIT, SHORT, LONG } Form;

typedef struct {
  Form weekday, year, month, day, hour, minute, second;
  bool hour12;
  bool counts_from_zero;  // midnight is 0, and not 12 or 24
  bool is_utc;
} Layout;

static Form read_form(duk_context *ctx, const char *option) {
  static const char *const forms[] = {"numeric", "2-digit", "short", "long", NULL};
  return (Form)(NUMERIC + locale_read_choice(ctx, "Date", OPTIONS, option, forms));
}

// dateStyle and timeStyle each stand for a set of the other options.
static void apply_styles(duk_context *ctx, Layout *layout) {
  static const char *const styles[] = {"short", "medium", "long", "full", NULL};
  enum { STYLE_SHORT, STYLE_MEDIUM, STYLE_LONG, STYLE_FULL };
  int style = locale_read_choice(ctx, "Date", OPTIONS, "dateStyle", styles);
  if (style >= STYLE_SHORT) {
    layout->weekday = style == STYLE_FULL ? LONG : ABSENT;
    layout->year = style == STYLE_SHORT ? TWO_DIGIT : NUMERIC;
    layout->month = style == STYLE_SHORT ? NUMERIC : style == STYLE_MEDIUM ? SHORT : LONG;
    layout->day = NUMERIC;
  }
  style = locale_read_choice(ctx, "Date", OPTIONS, "timeStyle", styles);
  if (style >= STYLE_SHORT) {
    layout->hour = layout->minute = NUMERIC;
    layout->second = style == STYLE_SHORT ? ABSENT : NUMERIC;
  }
  // The longer two name the zone.
  if (style >= STYLE_LONG)
    locale_refuse_options(ctx, OPTIONS, (LocaleOption[]){{"timeStyle"}, {0}});
}

// hour12 overrules hourCycle.
static void read_clock(duk_context *ctx, Layout *layout) {
  static const char *const cycles[] = {"h11", "h12", "h23", "h24", NULL};
  enum { H11, H12, H23, H24 };
  int cycle = locale_read_choice(ctx, "Date", OPTIONS, "hourCycle", cycles);
  duk_get_prop_literal(ctx, OPTIONS, "hour12");
  if (!duk_is_undefined(ctx, -1)) cycle = duk_to_boolean(ctx, -1) ? H12 : H24;
  layout->hour12 = cycle < H23;
  layout->counts_from_zero = cycle == H11 || cycle == H23;
}

// English has no way to write these, and Node makes one up: "2024 (day: 31)".
static bool has_gap(const Layout *layout) {
  bool has_date = layout->year || layout->month || layout->day;
  return (layout->weekday && has_date && !(layout->month && layout->day)) ||
         (layout->year && layout->day && !layout->month) ||
         (layout->hour && layout->second && !layout->minute);
}

static Layout read_layout(duk_context *ctx, DateParts parts) {
  if (!duk_is_object(ctx, OPTIONS)) {
    duk_push_bare_object(ctx);
    duk_replace(ctx, OPTIONS);
  }
  static const LocaleOption refused[] = {
      {"era"},
      {"dayPeriod"},
      {"fractionalSecondDigits"},
      {"timeZoneName"},
      {"calendar", "gregory"},
      {"numberingSystem", "latn"},
      {0},
  };
  locale_refuse_options(ctx, OPTIONS, refused);
  Layout layout = {read_form(ctx, "weekday"), read_form(ctx, "year"), read_form(ctx, "month"),
                   read_form(ctx, "day"),     read_form(ctx, "hour"), read_form(ctx, "minute"),
                   read_form(ctx, "second")};
  apply_styles(ctx, &layout);
  if (has_gap(&layout)) {
    (void)duk_range_error(ctx, "Rondo does not support these fields without those between them");
  }
  read_clock(ctx, &layout);
  duk_get_prop_literal(ctx, OPTIONS, "timeZone");
  layout.is_utc = !duk_is_undefined(ctx, -1);
  if (layout.is_utc && strcasecmp(duk_to_string(ctx, -1), "UTC") != 0) {
    (void)duk_range_error(ctx, "Rondo supports no timeZone but UTC: %s", duk_get_string(ctx, -1));
  }

  bool has_date = layout.weekday || layout.year || layout.month || layout.day;
  bool has_time = layout.hour || layout.minute || layout.second;
  if (((parts & SHOW_DATE) && has_date) || ((parts & SHOW_TIME) && has_time)) return layout;
  if (parts & SHOW_DATE) layout.year = layout.month = layout.day = NUMERIC;
  if (parts & SHOW_TIME) layout.hour = layout.minute = layout.second = NUMERIC;
  return layout;
}

// Each field is written after its separator, unless it is the first.
static void write_number(Buffer *text, const char *separator, Form form, int value) {
  if (form == ABSENT) return;
  if (text->length > 0) buffer_append_string(text, separator);
  buffer_printf(text, "%.*d", form == TWO_DIGIT ? 2 : 1, form == TWO_DIGIT ? value % 100 : value);
}

static void write_name(Buffer *text, Form form, const char *name) {
  if (form == ABSENT) return;
  if (text->length > 0) buffer_append_string(text, ", ");
  buffer_append(text, name, form == LONG ? strlen(name) : 3);
}

static void write_date(Buffer *text, const Layout *layout, const struct tm *fields) {
  int year = fields->tm_year + TM_FIRST_YEAR;
  if (year < 1) year = 1 - year;  // before Christ
  write_name(text, layout->weekday, weekday_names[fields->tm_wday]);
  if (layout->month >= SHORT) {
    write_name(text, layout->month, month_names[fields->tm_mon]);
    write_number(text, " ", layout->day, fields->tm_mday);
    write_number(text, layout->day ? ", " : " ", layout->year, year);
  } else {
    write_number(text, ", ", layout->month, fields->tm_mon + 1);
    write_number(text, layout->month ? "/" : " ", layout->day, fields->tm_mday);
    write_number(text, layout->month ? "/" : " ", layout->year, year);
  }
}

static void write_time(Buffer *text, const Layout *layout, const struct tm *fields) {
  const char *separator = layout->month == LONG                          ? " at "
                          : layout->day || layout->month || layout->year ? ", "
                                                                         : " ";
  int hours = layout->hour12 ? 12 : 24;
  Form hour = layout->hour && !layout->hour12 ? TWO_DIGIT : layout->hour;
  Form minute = layout->minute ? (hour || layout->second ? TWO_DIGIT : NUMERIC) : ABSENT;
  Form second = layout->second ? (minute ? TWO_DIGIT : NUMERIC) : ABSENT;
  int shown = fields->tm_hour % hours;
  write_number(text, separator, hour, shown > 0 || layout->counts_from_zero ? shown : hours);
  write_number(text, hour ? ":" : separator, minute, fields->tm_min);
  write_number(text, minute ? ":" : separator, second, fields->tm_sec);
  if (hour && layout->hour12) buffer_append_string(text, fields->tm_hour < 12 ? " AM" : " PM");
}

void date_push_locale_text(duk_context *ctx, double time, DateParts parts) {
  locale_require_english(ctx, 0);
  Layout layout = read_layout(ctx, parts);
  if (!layout.is_utc) time += (double)date_zone_offset(time) * MS_IN_SECOND;
  struct tm fields = calendar_split(time);
  Buffer text = {0};
  write_date(&text, &layout, &fields);
  write_time(&text, &layout, &fields);
  duk_push_lstring(ctx, text.bytes, text.length);
  buffer_free(&text);
}
