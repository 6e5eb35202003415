// The methods of String.prototype that take a pattern. Each hands the work to its argument, if
// that has a method under the matching well-known symbol.

#include "engine/library/regexp/regexp.h"
#include "engine/library/standard/symbols.h"

enum { MATCH, MATCH_ALL, SEARCH, REPLACE, REPLACE_ALL, SPLIT };

static duk_ret_t call_method(duk_context *ctx);

static const Method methods[] = {
    {"match", call_method, 2, 1, MATCH},
    {"matchAll", call_method, 2, 1, MATCH_ALL},
    {"search", call_method, 2, 1, SEARCH},
    {"replace", call_method, 2, 2, REPLACE},
    {"replaceAll", call_method, 2, 2, REPLACE_ALL},
    {"split", call_method, 2, 2, SPLIT},
    {0},
};

static const char *const symbol_names[] = {SYMBOL_MATCH,   SYMBOL_MATCH_ALL, SYMBOL_SEARCH,
                                           SYMBOL_REPLACE, SYMBOL_REPLACE,   SYMBOL_SPLIT};
static void *symbols[COUNT_OF(symbol_names)];

// The stack of every function here.
enum { PATTERN, SECOND, THIS };

static void require_global(duk_context *ctx, int method) {
  if (!regexp_is_regexp(ctx, PATTERN)) return;
  if (!(regexp_push_flags(ctx, PATTERN) & FLAG_GLOBAL)) {
    (void)duk_type_error(ctx, "String.prototype.%s called with a non-global RegExp argument",
                         methods[method].name);
  }
  duk_pop(ctx);
}

// Calls the function on top of the stack as a method of the pattern.
static duk_ret_t hand_over(duk_context *ctx, int method) {
  duk_dup(ctx, PATTERN);
  duk_dup(ctx, THIS);
  if (method >= REPLACE) duk_dup(ctx, SECOND);
  duk_call_method(ctx, method >= REPLACE ? 2 : 1);
  return 1;
}

static duk_ret_t call_method(duk_context *ctx) {
  int method = duk_get_current_magic(ctx);
  duk_push_this(ctx);
  if (duk_is_null_or_undefined(ctx, THIS)) {
    return duk_type_error(ctx, "String.prototype.%s called on null or undefined",
                          methods[method].name);
  }
  if (duk_is_object(ctx, PATTERN)) {
    if (method == MATCH_ALL || method == REPLACE_ALL) require_global(ctx, method);
    duk_get_prop_heapptr(ctx, PATTERN, symbols[method]);
    if (!duk_is_null_or_undefined(ctx, -1)) return hand_over(ctx, method);
    duk_pop(ctx);
  }
  subject_convert(ctx, THIS);
  if (method == SPLIT) {
    string_split(ctx);
  } else if (method >= REPLACE) {
    string_replace(ctx, method == REPLACE_ALL);
  } else {
    duk_push_string(ctx, method == MATCH_ALL ? "g" : "");
    regexp_wrap(ctx, regexp_push_pattern(ctx, PATTERN, THIS + 1), regexp_intrinsics.prototype);
    duk_replace(ctx, PATTERN);
    duk_get_prop_heapptr(ctx, PATTERN, symbols[method]);
    hand_over(ctx, method);
  }
  return 1;
}

void regexp_define_string_methods(duk_context *ctx) {
  for (size_t i = 0; i < COUNT_OF(symbols); i++) {
    duk_push_string(ctx, symbol_names[i]);
    symbols[i] = engine_keep(ctx, -1);
    duk_pop(ctx);
  }
  duk_get_global_literal(ctx, "String");
  duk_get_prop_literal(ctx, -1, "prototype");
  binding_define_methods(ctx, -1, methods);
  duk_pop_2(ctx);
}
