#include "base/search.h"

#include <stdint.h>
#include <string.h>

// A hash rolls back over the bytes, so that a long pattern is not compared afresh at each place
// (Rabin and Karp).
const char *search_bytes_backwards(const void *bytes, size_t size, const void *wanted,
                                   size_t wanted_size, size_t step) {
  enum { BASE = 16777619 };
  if (wanted_size > size) return NULL;
  const uint8_t *text = bytes, *pattern = wanted;
  size_t at = size - wanted_size;
  uint64_t wanted_hash = 0, hash = 0, weight_of_last = 1;
  for (size_t i = wanted_size; i-- > 0;) {
    wanted_hash = wanted_hash * BASE + pattern[i];
    hash = hash * BASE + text[at + i];
    if (i > 0) weight_of_last *= BASE;
  }
  while (hash != wanted_hash || at % step != 0 || memcmp(text + at, pattern, wanted_size) != 0) {
    if (at-- == 0) return NULL;
    hash = (hash - weight_of_last * text[at + wanted_size]) * BASE + text[at];
  }
  return (const char *)text + at;
}
