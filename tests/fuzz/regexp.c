// Regular expressions: the translation for PCRE2 captures what the specification says, on wide and
// on narrow subjects, interpreted and as machine code.
//
// The input is three lines of UTF-8: the flags, the pattern, and the subject.

#include <string.h>

#include "engine/text.h"
#include "fuzz.h"
#include "regexp_reference.h"

enum { LONGEST_PATTERN = 200, LONGEST_SUBJECT = 24, RUNS_TO_REACH_THE_JIT = 33 };

// Reads up to `most` characters, until `stop` or the end. Only with `by_point` is a pair one.
static size_t read_characters(const uint8_t **cursor, const uint8_t *end, int32_t stop,
                              bool by_point, uint32_t *out, size_t most) {
  size_t count = 0;
  while (*cursor < end && count + 2 <= most) {
    int32_t point = text_decode_utf8(cursor, end);
    if (point == TEXT_INVALID) continue;
    if (point == stop) break;
    if (point > 0xFFFF && !by_point) {
      out[count++] = 0xD800 | (uint32_t)(point - 0x10000) >> 10;
      point = 0xDC00 | (point & 0x3FF);
    }
    out[count++] = (uint32_t)point;
  }
  return count;
}

static void compare(const PatternTree *tree, Input *input, bool wide, int wanted,
                    const Span *wanted_groups) {
  const char *error;
  Program *program = program_compile(tree, wide, false, &error);
  if (!program) {
    // When a narrow program cannot be made, Rondo makes a wide one.
    EXPECT(!wide || strstr(error, "too large") || strstr(error, "too complicated"),
           "PCRE2 accepts the translation: %s", error);
    return;
  }
  for (int run = 0; run < RUNS_TO_REACH_THE_JIT; run++) {
    Span groups[REFERENCE_MOST_GROUPS];
    int found = program_run(program, input, 0, groups);
    EXPECT(found == wanted, "a match is found if there is one: %d for %d (wide %d, run %d)", found,
           wanted, wide, run);
    for (uint32_t i = 0; found && i < tree->group_count; i++) {
      EXPECT(memcmp(&groups[i], &wanted_groups[i], sizeof(Span)) == 0,
             "group %u captures %d to %d, not %d to %d (wide %d, run %d)", i,
             (int)wanted_groups[i].start, (int)wanted_groups[i].end, (int)groups[i].start,
             (int)groups[i].end, wide, run);
    }
  }
  program_free(program);
}

static void check_matches(const PatternTree *tree, const uint32_t *subject, size_t length) {
  uint32_t *backward = NULL;
  Input wide = {.forward = subject, .length = length, .backward = &backward};
  Span groups[REFERENCE_MOST_GROUPS];
  int wanted = reference_search(tree, &wide, groups);
  if (wanted != REFERENCE_GAVE_UP) {
    compare(tree, &wide, true, wanted, groups);
    uint8_t narrow[LONGEST_SUBJECT] = {0};
    size_t count = 0;
    for (; count < length && subject[count] <= LAST_ASCII; count++) narrow[count] = subject[count];
    Input input = {.forward = narrow, .length = length};
    if (count == length) compare(tree, &input, false, wanted, groups);
  }
  free(backward);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const uint8_t *end = bytes + size, *cursor = memchr(bytes, '\n', size);
  int flags = cursor ? pattern_parse_flags((const char *)bytes, (size_t)(cursor++ - bytes)) : -1;
  if (flags < 0) return 0;

  uint32_t pattern[LONGEST_PATTERN], subject[LONGEST_SUBJECT] = {0};
  size_t length = read_characters(&cursor, end, '\n', false, pattern, LONGEST_PATTERN);
  // The units end where their memory does, so that a read past them is seen.
  uint16_t memory[LONGEST_PATTERN], *units = memory + LONGEST_PATTERN - length;
  for (size_t i = 0; i < length; i++) units[i] = (uint16_t)pattern[i];

  PatternTree tree;
  if (!pattern_parse(&tree, units, length, flags) && tree.group_count <= REFERENCE_MOST_GROUPS) {
    bool by_point = flags & FLAGS_BY_CODE_POINT;
    length = read_characters(&cursor, end, TEXT_INVALID, by_point, subject, LONGEST_SUBJECT);
    check_matches(&tree, subject, length);
  }
  pattern_tree_free(&tree);
  return 0;
}
