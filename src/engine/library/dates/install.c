// The methods of Date.prototype that make text. The arithmetic of dates is Duktape's.

#include "engine/install.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "base/memory.h"
#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/library/dates/calendar.h"
#include "engine/library/dates/dates.h"

const char *const month_names[] = {"January",   "February", "March",    "April",
                                   "May",       "June",     "July",     "August",
                                   "September", "October",  "November", "December"};
const char *const weekday_names[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                     "Thursday", "Friday", "Saturday"};

static void *get_time;

double date_now(void) {
  return engine.host.wall_clock_ms();
}

unsigned long long date_random_seed(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
}

// Gives the time of `this`. If it has none, pushes the text for that and returns false.
static bool this_time(duk_context *ctx, double *time) {
  duk_push_heapptr(ctx, get_time);
  duk_push_this(ctx);
  duk_call_method(ctx, 0);
  *time = duk_get_number(ctx, -1);
  duk_pop(ctx);
  if (isnan(*time)) duk_push_literal(ctx, "Invalid Date");
  return !isnan(*time);
}

// Most systems know only abbreviations, and those are shared: hence the offset, in minutes.
static const char *zone_name(const char *abbreviation, int offset) {
  static const struct {
    const char *abbreviation;
    int offset;
    const char *name;
  } zones[] = {
      {"UTC", 0, "Coordinated Universal Time"},
      {"GMT", 0, "Greenwich Mean Time"},
      {"BST", 60, "British Summer Time"},
      {"CET", 60, "Central European Standard Time"},
      {"CEST", 120, "Central European Summer Time"},
      {"EET", 120, "Eastern European Standard Time"},
      {"EEST", 180, "Eastern European Summer Time"},
      {"MSK", 180, "Moscow Standard Time"},
      {"IST", 330, "India Standard Time"},
      {"CST", 480, "China Standard Time"},
      {"HKT", 480, "Hong Kong Standard Time"},
      {"JST", 540, "Japan Standard Time"},
      {"KST", 540, "Korean Standard Time"},
      {"AEST", 600, "Australian Eastern Standard Time"},
      {"AEDT", 660, "Australian Eastern Daylight Time"},
      {"EST", -300, "Eastern Standard Time"},
      {"EDT", -240, "Eastern Daylight Time"},
      {"CST", -360, "Central Standard Time"},
      {"CDT", -300, "Central Daylight Time"},
      {"MST", -420, "Mountain Standard Time"},
      {"MDT", -360, "Mountain Daylight Time"},
      {"PST", -480, "Pacific Standard Time"},
      {"PDT", -420, "Pacific Daylight Time"},
  };
  if (strchr(abbreviation, ' ')) return abbreviation;
  for (size_t i = 0; i < COUNT_OF(zones); i++) {
    if (zones[i].offset == offset && strcmp(zones[i].abbreviation, abbreviation) == 0) {
      return zones[i].name;
    }
  }
  return NULL;
}

// "GMT+0100 (Central European Standard Time)"
static const char *push_zone(duk_context *ctx, double time, int offset) {
  char sign = offset < 0 ? '-' : '+';
  int hours = abs(offset) / 60;
  int minutes = abs(offset) % 60;
  const char *name = zone_name(calendar_zone_name(time), offset);
  if (!name) name = duk_push_sprintf(ctx, "GMT%c%02d:%02d", sign, hours, minutes);
  return duk_push_sprintf(ctx, "GMT%c%02d%02d (%s)", sign, hours, minutes, name);
}

static const char *push_year(duk_context *ctx, const struct tm *fields) {
  int year = fields->tm_year + TM_FIRST_YEAR;
  return duk_push_sprintf(ctx, "%.4d", year);
}

static duk_ret_t to_string(duk_context *ctx) {
  double time;
  if (!this_time(ctx, &time)) return 1;
  int offset = date_zone_offset(time);
  struct tm local = calendar_split(time + (double)offset * MS_IN_SECOND);
  DateParts parts = duk_get_current_magic(ctx);
  const char *date =
      duk_push_sprintf(ctx, "%.3s %.3s %02d %s", weekday_names[local.tm_wday],
                       month_names[local.tm_mon], local.tm_mday, push_year(ctx, &local));
  if (parts == SHOW_DATE) return 1;
  const char *clock = duk_push_sprintf(ctx, "%02d:%02d:%02d %s", local.tm_hour, local.tm_min,
                                       local.tm_sec, push_zone(ctx, time, offset / 60));
  if (parts == SHOW_BOTH) duk_push_sprintf(ctx, "%s %s", date, clock);
  return 1;
}

static duk_ret_t to_utc_string(duk_context *ctx) {
  double time;
  if (!this_time(ctx, &time)) return 1;
  struct tm utc = calendar_split(time);
  duk_push_sprintf(ctx, "%.3s, %02d %.3s %s %02d:%02d:%02d GMT", weekday_names[utc.tm_wday],
                   utc.tm_mday, month_names[utc.tm_mon], push_year(ctx, &utc), utc.tm_hour,
                   utc.tm_min, utc.tm_sec);
  return 1;
}

static duk_ret_t to_locale_string(duk_context *ctx) {
  double time;
  if (this_time(ctx, &time)) date_push_locale_text(ctx, time, duk_get_current_magic(ctx));
  return 1;
}

void dates_install(duk_context *ctx) {
  static const Method methods[] = {
      {"toString", to_string, .magic = SHOW_BOTH},
      {"toDateString", to_string, .magic = SHOW_DATE},
      {"toTimeString", to_string, .magic = SHOW_TIME},
      {"toLocaleString", to_locale_string, 2, .magic = SHOW_BOTH},
      {"toLocaleDateString", to_locale_string, 2, .magic = SHOW_DATE},
      {"toLocaleTimeString", to_locale_string, 2, .magic = SHOW_TIME},
      {"toUTCString", to_utc_string},
      {0},
  };
  duk_push_global_object(ctx);
  duk_del_prop_literal(ctx, -1, "performance");  // Duktape's does not read the host's clock
  duk_get_prop_literal(ctx, -1, "Date");
  duk_get_prop_literal(ctx, -1, "prototype");
  binding_define_methods(ctx, -1, methods);
  binding_define_alias(ctx, -1, "toGMTString", "toUTCString");
  duk_get_prop_literal(ctx, -1, "getTime");
  get_time = engine_keep(ctx, -1);
  duk_pop_n(ctx, 4);
}
