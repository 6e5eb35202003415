// Seeded random numbers, and hashes: both are SplitMix64. Text goes through FNV-1a first.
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

static inline uint64_t mix_text(const char *text) {
  uint64_t hash = 0xCBF29CE484222325U;
  for (; *text; text++) hash = (hash ^ (uint8_t)*text) * 0x100000001B3U;
  return mix_next(&hash);
}
