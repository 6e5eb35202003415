#include "engine/library/regexp/pcre.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/heap.h"

enum {
  // Compiling to machine code costs about as much as this many short matches, or one long one.
  RUNS_BEFORE_JIT = 32,
  LONG_SUBJECT = 2000,
  DEEPEST_NESTING = 2000,
  BYTES_TO_MATCH = 4096,  // about what PCRE2 keeps beside the code
  FIRST_STACK = 1 << 18,
  LARGEST_STACK = 1 << 30,
};

// The two libraries have the same functions under different names. CALL picks one.
#define CALL(pcre, function, ...) \
  ((pcre)->wide ? pcre2_##function##_32(__VA_ARGS__) : pcre2_##function##_8(__VA_ARGS__))
#define CREATE(pcre, function, ...)                          \
  ((pcre)->wide ? (void *)pcre2_##function##_32(__VA_ARGS__) \
                : (void *)pcre2_##function##_8(__VA_ARGS__))

struct Pcre {
  bool wide;
  bool has_machine_code;
  unsigned runs;
  size_t size;  // as the heap counts it
  void *code, *data, *context;
  const size_t *offsets;
  Callout *callout;
};

static int on_callout_8(pcre2_callout_block_8 *block, void *data) {
  Callout *callout = ((Pcre *)data)->callout;
  Progress progress = {block->current_position, block->offset_vector, block->capture_top};
  return callout->answer(callout, block->callout_number, &progress);
}

static int on_callout_32(pcre2_callout_block_32 *block, void *data) {
  Callout *callout = ((Pcre *)data)->callout;
  Progress progress = {block->current_position, block->offset_vector, block->capture_top};
  return callout->answer(callout, block->callout_number, &progress);
}

static void *compile(const Pcre *pcre, const Buffer *pattern, uint32_t options, int *error) {
  uint32_t *widened = NULL;
  const void *text = pattern->length > 0 ? pattern->bytes : "";
  if (pcre->wide) {
    text = widened = memory_allocate_zeroed((pattern->length + 1) * sizeof *widened);
    for (size_t i = 0; i < pattern->length; i++) widened[i] = (uint8_t)pattern->bytes[i];
  }
  size_t where;
  void *context = CREATE(pcre, compile_context_create, NULL);
  CALL(pcre, set_parens_nest_limit, context, DEEPEST_NESTING);
  void *code = CREATE(pcre, compile, text, pattern->length, options, error, &where, context);
  CALL(pcre, compile_context_free, context);
  free(widened);
  return code;
}

Pcre *pcre_compile(const Buffer *pattern, bool wide, uint32_t options, int *error) {
  Pcre *pcre = memory_allocate_zeroed(sizeof *pcre);
  pcre->wide = wide;
  pcre->code = compile(pcre, pattern, options, error);
  if (!pcre->code) {
    free(pcre);
    return NULL;
  }
  CALL(pcre, pattern_info, pcre->code, PCRE2_INFO_SIZE, &pcre->size);
  pcre->size += BYTES_TO_MATCH;
  heap_count_outside((ptrdiff_t)pcre->size);
  pcre->data = CREATE(pcre, match_data_create_from_pattern, pcre->code, NULL);
  pcre->offsets = CALL(pcre, get_ovector_pointer, pcre->data);
  pcre->context = CREATE(pcre, match_context_create, NULL);
  // JavaScript lets a match take as long as it takes.
  CALL(pcre, set_match_limit, pcre->context, UINT32_MAX);
  CALL(pcre, set_depth_limit, pcre->context, UINT32_MAX);
  CALL(pcre, set_heap_limit, pcre->context, LARGEST_STACK / 1024);
  if (wide) {
    pcre2_set_callout_32(pcre->context, on_callout_32, pcre);
  } else {
    pcre2_set_callout_8(pcre->context, on_callout_8, pcre);
  }
  return pcre;
}

void pcre_free(Pcre *pcre) {
  if (!pcre) return;
  heap_count_outside(-(ptrdiff_t)pcre->size);
  CALL(pcre, match_context_free, pcre->context);
  CALL(pcre, match_data_free, pcre->data);
  CALL(pcre, code_free, pcre->code);
  free(pcre);
}

// Machine code backtracks in 32 KB of the C stack. A match that needs more starts again on a
// larger stack, which it gives back, so one greedy match does not cost memory for ever.
static int run_machine_code(Pcre *pcre, const void *subject, size_t length, size_t start) {
  int result =
      CALL(pcre, jit_match, pcre->code, subject, length, start, 0, pcre->data, pcre->context);
  for (uint64_t size = FIRST_STACK; result == PCRE2_ERROR_JIT_STACKLIMIT && size <= LARGEST_STACK;
       size *= 16) {
    void *stack = CREATE(pcre, jit_stack_create, size, size, NULL);
    if (!stack) break;
    CALL(pcre, jit_stack_assign, pcre->context, NULL, stack);
    result =
        CALL(pcre, jit_match, pcre->code, subject, length, start, 0, pcre->data, pcre->context);
    CALL(pcre, jit_stack_assign, pcre->context, NULL, NULL);
    CALL(pcre, jit_stack_free, stack);
  }
  return result;
}

int pcre_match(Pcre *pcre, const void *subject, size_t length, size_t start, Callout *callout) {
  if (pcre->runs < RUNS_BEFORE_JIT && (++pcre->runs == RUNS_BEFORE_JIT || length > LONG_SUBJECT)) {
    pcre->runs = RUNS_BEFORE_JIT;
    pcre->has_machine_code = CALL(pcre, jit_compile, pcre->code, PCRE2_JIT_COMPLETE) == 0;
  }
  pcre->callout = callout;
  int result = pcre->has_machine_code ? run_machine_code(pcre, subject, length, start)
                                      : CALL(pcre, match, pcre->code, subject, length, start, 0,
                                             pcre->data, pcre->context);
  return result == PCRE2_ERROR_NOMATCH ? 0 : result;
}

const size_t *pcre_offsets(const Pcre *pcre) {
  return pcre->offsets;
}

const char *pcre_describe(int error) {
  static PCRE2_UCHAR8 text[128];
  pcre2_get_error_message_8(error, text, sizeof text);
  return (const char *)text;
}
