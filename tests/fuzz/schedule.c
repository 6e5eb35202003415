// Schedule IDs: one that is accepted has the documented shape, and is written back as it was given,
// but for zeros in front of a number.

#include "observe/explore/schedule.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz.h"

static bool has_shape(const char *id) {
  static regex_t shape;
  static bool is_compiled;
  if (!is_compiled) regcomp(&shape, "^v1d[0-9]+s[0-9]+i?(-[strpe][0-9]+[.][0-9]+)*$", REG_EXTENDED);
  is_compiled = true;
  return regexec(&shape, id, 0, NULL, 0) == 0;
}

static void drop_leading_zeros(char *id) {
  char *out = id;
  for (const char *at = id; *at; at++) {
    bool starts_number = out == id || !isdigit((unsigned char)out[-1]);
    if (*at != '0' || !starts_number || !isdigit((unsigned char)at[1])) *out++ = *at;
  }
  *out = '\0';
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  char *id = memcpy(memory_allocate_zeroed(size + 1), bytes, size);
  Schedule schedule;
  Buffer written = {0};
  if (!schedule_parse(id, &schedule)) {
    schedule_format(&schedule, &written);
    drop_leading_zeros(id);
    EXPECT(has_shape(id), "%s has the shape of an ID", id);
    EXPECT(strcmp(id, buffer_string(&written)) == 0, "%s comes back, not %s", id, written.bytes);
  }
  buffer_free(&schedule.choices);
  buffer_free(&written);
  free(id);
  return 0;
}
