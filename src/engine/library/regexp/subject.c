#include "engine/library/regexp/subject.h"

#include <stdlib.h>
#include <string.h>

enum { REMEMBERED = 4, SHORT_STRING = 1024 };

// A place in a decoding, in the bytes of the string and in units.
typedef struct {
  const char *byte;
  size_t unit;
} Place;

typedef struct Decoded {
  Pin pin;  // the string from `start` to `end`: while it is held, those bytes cannot change
  Place start, end;
  Place latest;  // where the last subject began: the next is likely to begin near it

  bool joins_pairs, has_surrogates;
  uint32_t *characters;
  size_t capacity;
  uint32_t *pairs;  // the unit at which each joined pair starts
  size_t pair_count, pair_capacity;

  uint32_t *backward;  // see Input
  const char *backward_end;
} Decoded;

// The most recently used come first. Short strings have a row of their own: the pieces that a
// loop takes from a long string must not push that string out.
static Decoded *remembered[2][REMEMBERED];

static void forget(duk_context *ctx, Decoded *decoded) {
  if (!decoded) return;
  pin_clear(ctx, &decoded->pin);
  free(decoded->characters);
  free(decoded->pairs);
  free(decoded->backward);
  free(decoded);
}

// Makes the decoding that of a subject which begins at `latest` and goes on past `end`.
static void extend(duk_context *ctx, Decoded *decoded, const Subject *subject, bool unicode) {
  size_t unit = decoded->end.unit, end = decoded->latest.unit + subject->length;
  size_t count = unit - decoded->pair_count;
  uint32_t *characters = decoded->characters = memory_grow_array(
      decoded->characters, &decoded->capacity, count + end - unit + 1, sizeof *characters);
  for (; unit < end; unit++) {
    uint32_t character = cesu8_read_unit(&decoded->end.byte);
    decoded->has_surrogates |= is_high_surrogate(character) || is_low_surrogate(character);
    if (unicode && is_low_surrogate(character) && count > 0 &&
        is_high_surrogate(characters[count - 1])) {
      character = join_surrogates(characters[--count], character);
      decoded->pairs = memory_grow_array(decoded->pairs, &decoded->pair_capacity,
                                         decoded->pair_count + 1, sizeof *decoded->pairs);
      decoded->pairs[decoded->pair_count++] = (uint32_t)unit - 1;
    }
    characters[count++] = character;
  }
  characters[count] = 0;
  decoded->joins_pairs = unicode;
  decoded->start = decoded->latest;
  decoded->end.unit = end;
  pin_set(ctx, &decoded->pin, subject->index);
}

static bool may_be_inside_pair(const Decoded *decoded, const char *byte) {
  return byte < decoded->end.byte && is_low_surrogate(cesu8_read_unit(&byte));
}

// Whether the subject begins in the decoded bytes, and would be decoded just as they were.
static bool covers(const Decoded *decoded, const Subject *subject, bool unicode) {
  uintptr_t start = (uintptr_t)subject->bytes;
  if (start < (uintptr_t)decoded->start.byte || start >= (uintptr_t)decoded->end.byte) return false;
  if (!decoded->has_surrogates) return true;
  if (decoded->joins_pairs != unicode) return false;
  if (!unicode) return true;
  bool starts_whole = (subject->bytes == decoded->start.byte && decoded->start.unit == 0) ||
                      !may_be_inside_pair(decoded, subject->bytes);
  return starts_whole && !may_be_inside_pair(decoded, subject->bytes + subject->size);
}

// Sets `latest` to the start of a subject that the decoding covers.
static void locate(Decoded *decoded, const Subject *subject) {
  Place *latest = &decoded->latest;
  if (subject->bytes == decoded->start.byte) {
    latest->unit = decoded->start.unit;
  } else if (subject->bytes + subject->size == decoded->end.byte) {
    latest->unit = decoded->end.unit - subject->length;
  } else {
    latest->unit += cesu8_count_units(latest->byte, subject->bytes);
    latest->unit -= cesu8_count_units(subject->bytes, latest->byte);
  }
  latest->byte = subject->bytes;
}

static Decoded *recall(duk_context *ctx, const Subject *subject, bool unicode) {
  Decoded **row = remembered[subject->size > SHORT_STRING];
  size_t place = 0;
  while (place < REMEMBERED - 1 && row[place] && !covers(row[place], subject, unicode)) place++;
  Decoded *decoded = row[place];
  if (!decoded || !covers(decoded, subject, unicode)) {
    forget(ctx, decoded);
    decoded = memory_allocate_zeroed(sizeof *decoded);
    decoded->start = decoded->end = (Place){subject->bytes, 0};
  }
  memmove((void *)(row + 1), (void *)row, place * sizeof(Decoded *));
  return row[0] = decoded;
}

Subject subject_open(duk_context *ctx, duk_idx_t index) {
  Subject subject = {index, duk_get_heapptr(ctx, index), .length = duk_get_length(ctx, index)};
  subject.bytes = duk_to_bytes(ctx, index, &subject.size);
  return subject;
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

Input *subject_widen(duk_context *ctx, Subject *subject, bool unicode) {
  if (subject->decoded) return &subject->input;
  Decoded *decoded = subject->decoded = recall(ctx, subject, unicode);
  locate(decoded, subject);
  size_t start = subject->units_skipped = decoded->latest.unit, end = start + subject->length;
  if (end > decoded->end.unit || !decoded->characters) extend(ctx, decoded, subject, unicode);
  if (decoded->backward_end != subject->bytes + subject->size) {
    free(decoded->backward);
    decoded->backward = NULL;
    decoded->backward_end = subject->bytes + subject->size;
  }
  start -= pairs_before(decoded, start, false);
  end -= pairs_before(decoded, end, false);
  subject->input = (Input){decoded->characters + start, end - start, start, &decoded->backward};
  return &subject->input;
}

size_t subject_point_at(const Subject *subject, size_t unit) {
  unit += subject->units_skipped;
  return unit - pairs_before(subject->decoded, unit, false) - subject->input.skipped;
}

size_t subject_unit_at(const Subject *subject, size_t point) {
  point += subject->input.skipped;
  return point + pairs_before(subject->decoded, point, true) - subject->units_skipped;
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
  } else {
    duk_dup(ctx, subject->index);
    duk_substring(ctx, -1, units.start, units.end);
  }
}
