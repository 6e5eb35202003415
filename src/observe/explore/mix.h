// Seeded random numbers, and hashes: both are SplitMix64.
#pragma once

#include <stdint.h>

static inline uint64_t mix_next(uint64_t *state) {
  uint64_t bits = *state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

// A hash of `value` and all that went into `hash`.
static inline uint64_t mix(uint64_t hash, uint64_t value) {
  hash ^= value;
  return mix_next(&hash);
}
