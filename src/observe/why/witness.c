#include "observe/why/witness.h"

#include <ctype.h>
#include <string.h>

#include "observe/explore/explore.h"
#include "observe/view/record.h"
#include "observe/why/moments.h"

enum { SHORTEST_VARYING_NUMBER = 5 };

// Ports and process ids differ from run to run, and must not make each a new outcome. The search
// compares stdout itself, with more care.
static void report_moment(const char *line, size_t size) {
  static Buffer mark;
  explore_report(line, size);
  mark.length = 0;
  for (size_t i = 0, digits = 0; i < size; i++) {
    if (isdigit((unsigned char)line[i])) {
      digits++;
    } else {
      if (digits >= SHORTEST_VARYING_NUMBER) mark.length -= digits;
      digits = 0;
    }
    buffer_append_byte(&mark, line[i]);
  }
  const char *printed = strstr(buffer_string(&mark), "\"descriptor\":1,");
  explore_distinguish(mark.bytes, printed ? (size_t)(printed - mark.bytes) : mark.length);
}

static void report_record(void) {
  Buffer record = {0};
  record_append(&record);
  explore_report(record.bytes, record.length);
  buffer_free(&record);
}

void witness_start(const char *orders) {
  if (*orders == WITNESS_RECORD || *orders == WITNESS_BOTH) record_start(report_record);
  if (*orders == WITNESS_MOMENTS) moments_watch(orders + 1, report_moment);
  if (*orders == WITNESS_BOTH) moments_watch(orders + 1, record_add);
}
