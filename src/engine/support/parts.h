// The run-time helpers that lowered code calls, as globals whose names start with §.
//
// The lowering is their only intended caller, but a script can reach them too: so they check
// whatever could otherwise crash, and nothing more.
#pragma once

#include <duktape.h>
#include <stdbool.h>

#include "engine/binding.h"

// On a method that uses `super`: the object that it was defined on.
#define HOME_KEY DUK_HIDDEN_SYMBOL("home")

// Each table ends with {0}.
extern const Method support_class_helpers[];
extern const Method support_iteration_helpers[];
extern const Method support_object_helpers[];
extern const Method support_private_helpers[];

void support_install_functions(duk_context *ctx);

// SetFunctionName, for a key that was not known until now. `prefix` is "", "get " or "set ".
void support_name_function(duk_context *ctx, duk_idx_t function, duk_idx_t key, const char *prefix);

// Tells a method in which object to start looking for `super`.
void support_set_home(duk_context *ctx, duk_idx_t function, duk_idx_t home);

// [target key function]: defines a private method or accessor. `flags` are METHOD_ flags.
void support_define_private_method(duk_context *ctx, int flags);

// Gives an instance the private methods that its class keeps for its instances.
void support_add_private_methods(duk_context *ctx, duk_idx_t constructor, duk_idx_t instance);

static inline bool support_is_private_name(duk_context *ctx, duk_idx_t index) {
  return *duk_get_string_default(ctx, index, "") == *DUK_HIDDEN_SYMBOL("");
}
