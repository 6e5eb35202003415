// Installs the helpers, and holds those that only throw.
#include "engine/install.h"

#include "engine/compile.h"
#include "engine/engine.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/symbols.h"
#include "engine/support/parts.h"

static duk_ret_t throw_uninitialized(duk_context *ctx) {
  return duk_reference_error(ctx, "Cannot access '%s' before initialization",
                             duk_to_string(ctx, 0));
}

static duk_ret_t throw_constant(duk_context *ctx) {
  return duk_type_error(ctx, "Assignment to constant variable.");
}

static duk_ret_t throw_bigint(duk_context *ctx) {
  return duk_type_error(ctx, "BigInt is not supported by Rondo");
}

static const Method refusals[] = {
    {"§uninitialized", throw_uninitialized, 1},
    {"§constant", throw_constant, 0},
    {"§bigInt", throw_bigint, 0},
    {0},
};

// A script may replace Reflect's, but not ours.
static void keep_reflect_method(duk_context *ctx, const char *method, const char *name) {
  duk_get_global_literal(ctx, "Reflect");
  duk_get_prop_string(ctx, -1, method);
  binding_define_intrinsic(ctx, name);
  duk_pop(ctx);
}

static void *keep_key(duk_context *ctx, const char *key) {
  duk_push_string(ctx, key);
  void *kept = engine_keep(ctx, -1);
  duk_pop(ctx);
  return kept;
}

// Duktape handles the commonest case of some helpers itself (patch 10), and needs these for that.
static void enable_shortcuts(duk_context *ctx) {
  duk_shortcut_values values = {
      .home_key = keep_key(ctx, HOME_KEY),
      .iterator_key = keep_key(ctx, SYMBOL_ITERATOR),
      .next_key = keep_key(ctx, "next"),
      .array_values = iteration_intrinsics.array_values,
      .array_iterator_prototype = iteration_intrinsics.array_iterator_prototype,
      .array_iterator_next = iteration_intrinsics.array_iterator_next,
  };
  duk_set_shortcut_values(ctx, &values);
}

void support_install(duk_context *ctx) {
  binding_define_helpers(ctx, refusals);
  binding_define_helpers(ctx, support_class_helpers);
  binding_define_helpers(ctx, support_iteration_helpers);
  binding_define_helpers(ctx, support_object_helpers);
  binding_define_helpers(ctx, support_private_helpers);
  keep_reflect_method(ctx, "apply", "§apply");
  keep_reflect_method(ctx, "construct", "§construct");
  keep_reflect_method(ctx, "get", "§get");
  keep_reflect_method(ctx, "set", "§set");
  duk_push_global_object(ctx);
  binding_define_intrinsic(ctx, "§global");
  support_install_functions(ctx);
  enable_shortcuts(ctx);
  compile_install(ctx);
}
