#include "engine/library/regexp/subject.h"

#include <stdlib.h>
#include <string.h>

#include "engine/text.h"

enum { REMEMBERED = 4, SHORT_STRING = 1024 };

typedef struct Decoded {
  Pin pin;          // while it is held, no other text can take the place of its bytes
  const char *end;  // of those
  size_t length;
  uint32_t *units, *units_backward;
  uint32_t *points, *points_backward;  // only if there are pairs
  uint32_t *pairs;                     // the unit at which each surrogate pair starts
  size_t pair_count, pair_capacity;
} Decoded;

// The most recently used come first. Short strings have a row of their own: the pieces that a
// loop takes from a long string must not push that string out.
static Decoded *remembered[2][REMEMBERED];

static void forget(duk_context *ctx, Decoded *decoded) {
  if (!decoded) return;
  pin_clear(ctx, &decoded->pin);
  free(decoded->units);
  free(decoded->units_backward);
  free(decoded->points);
  free(decoded->points_backward);
  free(decoded->pairs);
  free(decoded);
}

static Decoded *decode(duk_context *ctx, const Subject *subject) {
  Decoded *decoded = memory_allocate_zeroed(sizeof *decoded);
  decoded->end = subject->bytes + subject->size;
  decoded->length = subject->length;
  pin_set(ctx, &decoded->pin, subject->index);

  uint16_t *narrow = memory_allocate_zeroed((subject->size + 1) * sizeof *narrow);
  text_to_utf16(subject->bytes, subject->size, narrow);
  uint32_t *units = memory_allocate((subject->length + 1) * sizeof *units);
  for (size_t i = 0; i <= subject->length; i++) {
    units[i] = narrow[i];
    if (!is_high_surrogate(narrow[i]) || i + 1 >= subject->length) continue;
    if (!is_low_surrogate(narrow[i + 1])) continue;
    decoded->pairs = memory_grow_array(decoded->pairs, &decoded->pair_capacity,
                                       decoded->pair_count + 1, sizeof *decoded->pairs);
    decoded->pairs[decoded->pair_count++] = (uint32_t)i;
  }
  free(narrow);
  decoded->units = units;
  return decoded;
}

// A long string shares its bytes with the ends that are sliced from it, so it can stand for them:
// unless the slice parted a pair that the pattern would see whole.
static bool covers(const Decoded *decoded, const Subject *subject, bool unicode) {
  if (decoded->end != subject->bytes + subject->size) return false;
  if (decoded->length <= subject->length) return decoded->length == subject->length;
  return !unicode || !is_low_surrogate(decoded->units[decoded->length - subject->length]);
}

static Decoded *recall(duk_context *ctx, const Subject *subject, bool unicode) {
  Decoded **row = remembered[subject->size > SHORT_STRING];
  size_t place = 0;
  while (place < REMEMBERED - 1 && row[place] && !covers(row[place], subject, unicode)) place++;
  Decoded *decoded = row[place];
  if (!decoded || !covers(decoded, subject, unicode)) {
    forget(ctx, decoded);
    row[place] = NULL;
    decoded = decode(ctx, subject);
  }
  memmove((void *)(row + 1), (void *)row, place * sizeof(Decoded *));
  return row[0] = decoded;
}

Subject subject_open(duk_context *ctx, duk_idx_t index) {
  Subject subject = {index, duk_get_heapptr(ctx, index), .length = duk_get_length(ctx, index)};
  subject.bytes = duk_to_bytes(ctx, index, &subject.size);
  return subject;
}

static void join_pairs(Decoded *decoded) {
  const uint32_t *units = decoded->units;
  size_t count = decoded->length - decoded->pair_count;
  uint32_t *points = memory_allocate_zeroed((count + 1) * sizeof *points);
  for (size_t point = 0, pair = 0; point < count; point++) {
    size_t unit = point + pair;
    bool is_pair = pair < decoded->pair_count && decoded->pairs[pair] == unit;
    points[point] = is_pair ? join_surrogates(units[unit], units[unit + 1]) : units[unit];
    pair += is_pair;
  }
  decoded->points = points;
}

// How many pairs start before a position, which counts code points or units.
static size_t pairs_before(const Decoded *decoded, size_t position, bool in_points) {
  size_t low = 0, high = decoded->pair_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (decoded->pairs[middle] - (in_points ? middle : 0) < position) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static size_t units_skipped(const Subject *subject) {
  return subject->decoded->length - subject->length;
}

Input *subject_widen(duk_context *ctx, Subject *subject, bool unicode) {
  if (subject->decoded) return &subject->input;
  Decoded *decoded = subject->decoded = recall(ctx, subject, unicode);
  size_t skipped = units_skipped(subject);
  if (!unicode || decoded->pair_count == 0) {
    subject->input =
        (Input){decoded->units + skipped, subject->length, skipped, &decoded->units_backward};
    return &subject->input;
  }
  if (!decoded->points) join_pairs(decoded);
  skipped -= pairs_before(decoded, skipped, false);
  size_t length = decoded->length - decoded->pair_count - skipped;
  subject->input = (Input){decoded->points + skipped, length, skipped, &decoded->points_backward};
  return &subject->input;
}

size_t subject_point_at(const Subject *subject, size_t unit) {
  unit += units_skipped(subject);
  return unit - pairs_before(subject->decoded, unit, false) - subject->input.skipped;
}

size_t subject_unit_at(const Subject *subject, size_t point) {
  point += subject->input.skipped;
  return point + pairs_before(subject->decoded, point, true) - units_skipped(subject);
}

size_t subject_advance(duk_context *ctx, const Subject *subject, size_t index, bool unicode) {
  if (!unicode || subject_is_ascii(subject) || index + 1 >= subject->length) return index + 1;
  bool is_pair = is_high_surrogate((uint32_t)duk_char_code_at(ctx, subject->index, index)) &&
                 is_low_surrogate((uint32_t)duk_char_code_at(ctx, subject->index, index + 1));
  return index + (is_pair ? 2 : 1);
}

Span subject_bytes(duk_context *ctx, const Subject *subject, Span units) {
  if (subject_is_ascii(subject) || units.start == NOT_CAPTURED) return units;
  size_t start = duk_get_byte_offset(ctx, subject->index, units.start);
  return (Span){start, duk_get_byte_offset(ctx, subject->index, units.end)};
}

void subject_push(duk_context *ctx, const Subject *subject, Span units) {
  if (units.start == NOT_CAPTURED) {
    duk_push_undefined(ctx);
  } else if (units.end - units.start == subject->length) {
    duk_dup(ctx, subject->index);
  } else {
    Span bytes = subject_bytes(ctx, subject, units);
    duk_push_lstring(ctx, subject->bytes + bytes.start, bytes.end - bytes.start);
  }
}
