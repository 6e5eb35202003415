// The hard part of translating a pattern is in groups, repeats and lookarounds inside each other,
// which changing bytes at random seldom builds. So half of the inputs come from the grammar.

#include <stdbool.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);

#define PICK(choices, seed) (choices)[(size_t)rand_r(seed) % COUNT_OF(choices)]

static void write_choice(Buffer *out, int depth, unsigned *seed) {
  static const char *const leaves[] = {"a", "b", "a", "b", "c", ".", "[ab]", "\\1", "\\2"};
  static const char *const assertions[] = {"^", "$", "\\b", "\\B"};
  static const char *const groups[] = {"(", "(", "(?:"};
  static const char *const looks[] = {"(?=", "(?!", "(?<=", "(?<!"};
  static const char *const counts[] = {"", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}"};
  for (int terms = rand_r(seed) % 4; terms > 0; terms--) {
    int roll = rand_r(seed) % (depth > 0 ? 20 : 10);
    bool is_look = roll >= 17;
    if (roll < 10) {
      buffer_append_string(out, roll == 0 ? PICK(assertions, seed) : PICK(leaves, seed));
    } else {
      buffer_append_string(out, is_look ? PICK(looks, seed) : PICK(groups, seed));
      write_choice(out, depth - 1, seed);
      buffer_append_byte(out, ')');
    }
    if (roll != 0 && !is_look) buffer_append_string(out, PICK(counts, seed));
  }
  if (rand_r(seed) % 4 != 0) return;
  buffer_append_byte(out, '|');
  write_choice(out, depth, seed);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
  if (rand_r(&seed) % 2) return LLVMFuzzerMutate(bytes, size, most);
  Buffer input = {0};
  buffer_append_string(&input, rand_r(&seed) % 8 ? "\n" : "i\n");
  write_choice(&input, 3, &seed);
  buffer_append_byte(&input, '\n');
  for (int count = rand_r(&seed) % 7; count > 0; count--) {
    buffer_append_byte(&input, "aaabbbcA"[rand_r(&seed) % 8]);
  }
  size = input.length < most ? input.length : most;
  memcpy(bytes, input.bytes, size);
  buffer_free(&input);
  return size;
}
