#include "observe/explore/schedule.h"

#include <string.h>

enum { VERSION = 1 };

static const char kinds[] = {CHOICE_START,  CHOICE_TIMERS, CHOICE_READING,
                             CHOICE_RESULT, CHOICE_EFFECT, '\0'};

// Reads `letter` and then a number no larger than `most`, and moves past them.
static bool read_field(const char **cursor, char letter, uint64_t most, uint64_t *number) {
  const char *text = *cursor;
  if (*text++ != letter || *text < '0' || *text > '9') return false;
  for (*number = 0; *text >= '0' && *text <= '9'; text++) {
    *number = *number * 10 + (uint64_t)(*text - '0');
    if (*number > most) return false;
  }
  *cursor = text;
  return true;
}

// choices: ("-" kind at "." value)*
static const char *read_choices(const char *cursor, Buffer *choices) {
  uint64_t last_at[sizeof kinds] = {0};
  while (*cursor) {
    const char *kind = *cursor++ == '-' && *cursor ? strchr(kinds, *cursor) : NULL;
    uint64_t at;
    uint64_t value;
    if (!kind || !read_field(&cursor, *kind, UINT32_MAX, &at) ||
        !read_field(&cursor, '.', CHOICE_LARGEST_VALUE, &value)) {
      return "a choice in it does not look like -t1.1";
    }
    if (at <= last_at[kind - kinds]) return "its choices are out of order";
    last_at[kind - kinds] = at;
    buffer_append(choices, &(Choice){(ChoiceKind)*kind, (uint32_t)at, value}, sizeof(Choice));
  }
  return NULL;
}

// id: "v" version "d" delay "s" seed "i"? choices
const char *schedule_parse(const char *id, Schedule *schedule) {
  static const char bad_start[] = "it does not start like v1d4s1";
  *schedule = (Schedule){0};
  uint64_t version;
  uint64_t delay;
  uint64_t seed;
  if (!read_field(&id, 'v', UINT32_MAX, &version) || version == 0) return bad_start;
  if (version > VERSION) return "it was made by a later version of Rondo";
  if (!read_field(&id, 'd', UINT32_MAX, &delay) || !read_field(&id, 's', UINT32_MAX, &seed)) {
    return bad_start;
  }
  *schedule = (Schedule){(uint32_t)delay, (uint32_t)seed, .has_input = *id == 'i'};
  return read_choices(id + schedule->has_input, &schedule->choices);
}

static void write_field(Buffer *id, char letter, uint64_t number) {
  buffer_append_byte(id, letter);
  buffer_append_number(id, number);
}

void schedule_format(const Schedule *schedule, Buffer *id) {
  write_field(id, 'v', VERSION);
  write_field(id, 'd', schedule->delay_ms);
  write_field(id, 's', schedule->seed);
  if (schedule->has_input) buffer_append_byte(id, 'i');
  const Choice *choices = (const Choice *)schedule->choices.bytes;
  for (size_t i = 0; i < schedule->choices.length / sizeof *choices; i++) {
    buffer_append_byte(id, '-');
    write_field(id, (char)choices[i].kind, choices[i].at);
    write_field(id, '.', choices[i].value);
  }
}
