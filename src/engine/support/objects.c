// Helpers for object literals, object patterns and tagged templates.
#include <string.h>

#include "engine/library/standard/values.h"
#include "engine/support/parts.h"
#include "engine/syntax/syntax.h"

// §key(value)
static duk_ret_t to_key(duk_context *ctx) {
  values_to_key(ctx, 0);
  return 1;
}

// §define(object, key, value, isAnonymousFunction)
static duk_ret_t define(duk_context *ctx) {
  if (duk_get_boolean(ctx, 3)) {
    duk_peek_prop(ctx, 2, "name");  // a class may have a static member of that name
    if (duk_is_string(ctx, -1) && duk_get_length(ctx, -1) == 0)
      support_name_function(ctx, 2, 1, "");
  }
  duk_set_top(ctx, 3);
  duk_def_prop(ctx, 0, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
  return 0;
}

// §method(object, key, function, flags)
static duk_ret_t define_method(duk_context *ctx) {
  int flags = duk_get_int(ctx, 3);
  duk_set_top(ctx, 3);
  if (support_is_private_name(ctx, 1)) {
    support_define_private_method(ctx, flags);
    return 0;
  }
  if (flags & METHOD_NEEDS_NAME) {
    values_to_key(ctx, 1);
    support_name_function(ctx, 2, 1,
                          flags & METHOD_GETTER   ? "get "
                          : flags & METHOD_SETTER ? "set "
                                                  : "");
  }
  if (flags & METHOD_NEEDS_HOME) support_set_home(ctx, 2, 0);
  duk_uint_t attributes = flags & METHOD_GETTER   ? DUK_DEFPROP_HAVE_GETTER
                          : flags & METHOD_SETTER ? DUK_DEFPROP_HAVE_SETTER
                                                  : DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_W;
  attributes |= flags & METHOD_ENUMERABLE ? DUK_DEFPROP_SET_E : DUK_DEFPROP_CLEAR_E;
  duk_def_prop(ctx, 0, attributes | DUK_DEFPROP_SET_C);
  return 0;
}

// §inherit(object, prototype), for `__proto__: prototype`
static duk_ret_t inherit(duk_context *ctx) {
  if (duk_is_null(ctx, 1)) {
    duk_to_undefined(ctx, 1);
  } else if (!duk_is_object(ctx, 1)) {
    return 0;
  }
  duk_set_prototype(ctx, 0);
  return 0;
}

// Whether the key on top of the stack is in the array at `excluded`.
static bool is_excluded(duk_context *ctx, duk_idx_t excluded, duk_uarridx_t count) {
  bool found = false;
  for (duk_uarridx_t i = 0; i < count && !found; i++) {
    duk_get_prop_index(ctx, excluded, i);
    found = duk_strict_equals(ctx, -1, -2);
    duk_pop(ctx);
  }
  return found;
}

// §copy(target, source, excludedKeys?) is CopyDataProperties. It returns the target.
static duk_ret_t copy_properties(duk_context *ctx) {
  enum { TARGET, SOURCE, EXCLUDED, KEYS, KEY };
  if (!duk_is_null_or_undefined(ctx, SOURCE)) {
    duk_to_object(ctx, SOURCE);
    duk_push_own_keys(
        ctx, SOURCE,
        DUK_ENUM_OWN_PROPERTIES_ONLY | DUK_ENUM_INCLUDE_SYMBOLS | DUK_ENUM_INCLUDE_NONENUMERABLE);
    duk_uarridx_t excluded_count = (duk_uarridx_t)duk_get_length(ctx, EXCLUDED);
    for (duk_uarridx_t i = 0, count = (duk_uarridx_t)duk_get_length(ctx, KEYS); i < count; i++) {
      duk_set_top(ctx, KEY);
      duk_get_prop_index(ctx, KEYS, i);
      if (is_excluded(ctx, EXCLUDED, excluded_count)) continue;
      if (!duk_has_own_prop(ctx, SOURCE, KEY, true)) continue;
      duk_dup(ctx, KEY);
      duk_get_prop(ctx, SOURCE);
      duk_def_prop(ctx, TARGET, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
    }
  }
  duk_dup(ctx, TARGET);
  return 1;
}

// §cannotDestructure(value, itsSourceText, firstKey). Either string may be empty.
static duk_ret_t throw_cannot_destructure(duk_context *ctx) {
  const char *value = duk_to_string(ctx, 0), *key = duk_to_string(ctx, 2);
  const char *source = duk_to_string(ctx, 1);
  if (!*source) source = strcmp(value, "null") == 0 ? "object null" : value;
  if (!*key) return duk_type_error(ctx, "Cannot destructure '%s' as it is %s.", source, value);
  return duk_type_error(ctx, "Cannot destructure property '%s' of '%s' as it is %s.", key, source,
                        value);
}

// §template(cooked, raw) makes the object that a tag receives.
static duk_ret_t make_template(duk_context *ctx) {
  duk_freeze(ctx, 1);
  duk_push_literal(ctx, "raw");
  duk_insert(ctx, 1);
  duk_def_prop(ctx, 0, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_CLEAR_WEC);
  duk_freeze(ctx, 0);
  return 1;
}

const Method support_object_helpers[] = {
    {"§key", to_key, 1},
    {"§define", define, 4},
    {"§method", define_method, 4},
    {"§inherit", inherit, 2},
    {"§copy", copy_properties, 3},
    {"§cannotDestructure", throw_cannot_destructure, 3},
    {"§template", make_template, 2},
    {0},
};
