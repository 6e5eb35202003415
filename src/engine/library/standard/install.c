// Brings Array, String, Object and the rest of Duktape's ES5 library up to ES2023.

#include "engine/install.h"

#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"

static void install_globals(duk_context *ctx) {
  static const LazyProperty lazy[] = {
      {"structuredClone", "engine/library/standard/structured_clone.js", "structuredClone"},
      {0},
  };
  duk_idx_t global = duk_get_top(ctx);
  duk_push_global_object(ctx);
  embedded_define_lazy(ctx, global, lazy);
  // Duktape's versions of these ignore encodings. Node's modules bring their own.
  duk_del_prop_literal(ctx, global, "Buffer");
  duk_del_prop_literal(ctx, global, "TextDecoder");
  duk_del_prop_literal(ctx, global, "TextEncoder");
  duk_dup(ctx, global);
  binding_define_value(ctx, global, "globalThis");
  duk_get_prop_literal(ctx, global, "JSON");
  symbols_define_tag(ctx, -1, "JSON");
  duk_set_top(ctx, global);
}

// Duktape leaves these functions with no name, or with a symbol for one.
static void name_functions(duk_context *ctx) {
  static const struct {
    const char *owner;  // the class on whose prototype it is, or NULL for a global
    const char *key, *name;
  } functions[] = {
      {NULL, "parseFloat", "parseFloat"},
      {NULL, "parseInt", "parseInt"},
      {"Date", DUK_WELLKNOWN_SYMBOL("Symbol.toPrimitive"), "[Symbol.toPrimitive]"},
      {"Function", DUK_WELLKNOWN_SYMBOL("Symbol.hasInstance"), "[Symbol.hasInstance]"},
      {"Symbol", DUK_WELLKNOWN_SYMBOL("Symbol.toPrimitive"), "[Symbol.toPrimitive]"},
  };
  for (size_t i = 0; i < COUNT_OF(functions); i++) {
    if (functions[i].owner) {
      values_push_prototype(ctx, functions[i].owner);
    } else {
      duk_push_global_object(ctx);
    }
    duk_get_prop_string(ctx, -1, functions[i].key);
    duk_push_literal(ctx, "name");
    duk_push_string(ctx, functions[i].name);
    duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C | DUK_DEFPROP_FORCE);
    duk_pop_2(ctx);
  }
}

void standard_install(duk_context *ctx) {
  install_globals(ctx);
  name_functions(ctx);
  symbols_install(ctx);
  iteration_install(ctx);
  items_install(ctx);
  array_buffer_install(ctx);
  typed_arrays_install(ctx);
  iterators_install(ctx);
  array_read_install(ctx);
  array_edit_install(ctx);
  array_sort_install(ctx);
  array_resize_install(ctx);
  strings_install(ctx);
  letter_case_install(ctx);
  unicode_install(ctx);
  object_install(ctx);
  math_install(ctx);
  proxy_install(ctx);
}
