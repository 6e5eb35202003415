#include "engine/library/standard/locale.h"

#include <strings.h>

#include "base/memory.h"

void locale_require_english(duk_context *ctx, duk_idx_t index) {
  static const char *const known[] = {"en", "en-US", "default", "und"};
  if (!duk_is_valid_index(ctx, index)) return;
  if (duk_is_array(ctx, index)) {
    duk_get_prop_index(ctx, index, 0);
  } else {
    duk_dup(ctx, index);
  }
  const char *name = duk_is_undefined(ctx, -1) ? known[0] : duk_to_string(ctx, -1);
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    if (strcasecmp(name, known[i]) != 0) continue;
    duk_pop(ctx);
    return;
  }
  (void)duk_range_error(ctx, "Rondo has no locale but en-US: %s", name);
}
