#include "engine/library/standard/locale.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "engine/library/standard/values.h"

// The first locale that the argument asks for. It stays on the stack.
static const char *push_name(duk_context *ctx, duk_idx_t index) {
  if (duk_is_array(ctx, index)) {
    duk_get_prop_index(ctx, index, 0);
  } else {
    duk_dup(ctx, index);
  }
  return duk_is_undefined(ctx, -1) ? "default" : duk_to_string(ctx, -1);
}

void locale_require_english(duk_context *ctx, duk_idx_t index) {
  static const char *const known[] = {"en", "en-US", "default", "und"};
  if (!duk_is_valid_index(ctx, index)) return;
  const char *name = push_name(ctx, index);
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    if (strcasecmp(name, known[i]) != 0) continue;
    duk_pop(ctx);
    return;
  }
  (void)duk_range_error(ctx, "Rondo has no locale but en-US: %s", name);
}

void locale_require_usual_case(duk_context *ctx, duk_idx_t index) {
  static const char *const unusual[] = {"az", "el", "lt", "tr"};
  const char *name = push_name(ctx, index);
  for (size_t i = 0; i < COUNT_OF(unusual); i++) {
    bool is_unusual = strcspn(name, "-") == 2 && strncasecmp(name, unusual[i], 2) == 0;
    if (is_unusual) locale_require_english(ctx, -1);
  }
  duk_pop(ctx);
}

int locale_read_choice(duk_context *ctx, const char *owner, duk_idx_t index, const char *name,
                       const char *const *choices) {
  duk_get_prop_string(ctx, index, name);
  if (duk_is_undefined(ctx, -1)) return -1;
  const char *value = duk_to_string(ctx, -1);
  for (int i = 0; choices[i]; i++) {
    if (strcmp(value, choices[i]) == 0) return i;
  }
  return duk_range_error(ctx, "Value %s out of range for %s.prototype.%s options property %s",
                         value, owner, values_method_name(ctx), name);
}

void locale_refuse_options(duk_context *ctx, duk_idx_t index, const LocaleOption *list) {
  if (!duk_is_object(ctx, index)) return;
  for (; list->name; list++) {
    duk_get_prop_string(ctx, index, list->name);
    if (!duk_is_undefined(ctx, -1)) {
      const char *value = duk_to_string(ctx, -1);
      if (!list->harmless || strcmp(value, list->harmless) != 0) {
        (void)duk_range_error(ctx, "Rondo does not support the option %s: '%s'", list->name, value);
      }
    }
    duk_pop(ctx);
  }
}
