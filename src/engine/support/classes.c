// Helpers for classes and for `super`.
#include "engine/library/standard/values.h"
#include "engine/support/parts.h"

#define FIELDS_KEY DUK_HIDDEN_SYMBOL("fields")

void support_set_home(duk_context *ctx, duk_idx_t function, duk_idx_t home) {
  duk_push_literal(ctx, HOME_KEY);
  duk_dup(ctx, home);
  duk_put_own_hidden(ctx, function, -2, true);
  duk_pop(ctx);
}

// §home(function, object) returns the function.
static duk_ret_t set_home(duk_context *ctx) {
  support_set_home(ctx, 0, 1);
  duk_pop(ctx);
  return 1;
}

static void extend(duk_context *ctx, duk_idx_t constructor, duk_idx_t parent, duk_idx_t prototype) {
  if (duk_is_null(ctx, parent)) {
    duk_push_null(ctx);
  } else if (duk_is_constructable(ctx, parent)) {
    duk_dup(ctx, parent);
    duk_set_prototype(ctx, constructor);
    duk_get_prop_literal(ctx, parent, "prototype");
  } else {
    (void)duk_type_error(ctx, "Class extends value %s is not a constructor or null",
                         values_describe(ctx, parent));
  }
  if (duk_is_null(ctx, -1)) {
    duk_to_undefined(ctx, -1);
  } else if (!duk_is_object(ctx, -1)) {
    (void)duk_type_error(ctx, "Class extends value does not have valid prototype property %s",
                         values_describe(ctx, -1));
  }
  duk_set_prototype(ctx, prototype);
}

// §class(constructor, parent?) returns the constructor.
static duk_ret_t make_class(duk_context *ctx) {
  duk_idx_t prototype = duk_get_top(ctx);
  duk_get_prop_literal(ctx, 0, "prototype");
  if (prototype > 1) extend(ctx, 0, 1, prototype);
  duk_push_literal(ctx, "prototype");
  duk_def_prop(ctx, 0, DUK_DEFPROP_CLEAR_W);
  support_set_home(ctx, 0, prototype);
  duk_dup(ctx, 0);
  return 1;
}

// §fields(constructor, initializer)
static duk_ret_t set_fields(duk_context *ctx) {
  duk_get_prop_literal(ctx, 0, "prototype");
  support_set_home(ctx, 1, 2);
  duk_push_literal(ctx, FIELDS_KEY);
  duk_dup(ctx, 1);
  duk_put_own_hidden(ctx, 0, -2, true);
  return 0;
}

// §prepare(constructor, instance) returns the initializer of the fields, if there is one.
static duk_ret_t prepare_instance(duk_context *ctx) {
  support_add_private_methods(ctx, 0, 1);
  duk_push_literal(ctx, FIELDS_KEY);
  return duk_get_own_hidden(ctx, 0, -1) ? 1 : 0;
}

static const char *class_name(duk_context *ctx, duk_idx_t index) {
  duk_peek_prop(ctx, index, "name");
  return duk_get_string_default(ctx, -1, "");
}

// §parent(constructor) returns what super() calls.
static duk_ret_t get_parent(duk_context *ctx) {
  duk_get_prototype(ctx, 0);
  if (duk_is_constructable(ctx, 1)) return 1;
  return duk_type_error(ctx, "Super constructor null of anonymous class is not a constructor");
}

static duk_ret_t throw_needs_new(duk_context *ctx) {
  const char *name = class_name(ctx, 0);
  if (!*name) return duk_type_error(ctx, "Class constructors cannot be invoked without 'new'");
  return duk_type_error(ctx, "Class constructor %s cannot be invoked without 'new'", name);
}

static duk_ret_t throw_missing_this(duk_context *ctx) {
  return duk_reference_error(ctx,
                             "Must call super constructor in derived class before accessing 'this' "
                             "or returning from derived constructor");
}

static duk_ret_t throw_super_twice(duk_context *ctx) {
  return duk_reference_error(ctx, "Super constructor may only be called once");
}

static duk_ret_t throw_delete_super(duk_context *ctx) {
  return duk_reference_error(ctx, "Unsupported reference to 'super'");
}

// §derivedResult(returned, instance)
static duk_ret_t derived_result(duk_context *ctx) {
  if (duk_is_undefined(ctx, 0)) return duk_is_undefined(ctx, 1) ? throw_missing_this(ctx) : 1;
  duk_pop(ctx);
  if (duk_is_object(ctx, 0)) return 1;
  return duk_type_error(ctx, "Derived constructors may only return object or undefined");
}

enum { RECEIVER, BASE, KEY, VALUE, IS_STRICT };

// Replaces the method, at BASE, with the prototype of its home.
static void find_super(duk_context *ctx, const char *action) {
  duk_push_literal(ctx, HOME_KEY);
  duk_get_own_hidden(ctx, BASE, -1);
  duk_get_prototype(ctx, -1);
  duk_replace(ctx, BASE);
  duk_pop_2(ctx);
  if (duk_is_undefined(ctx, BASE)) {
    (void)duk_type_error(ctx, "Cannot %s properties of null", action);
  }
  values_to_key(ctx, KEY);
}

// §getSuper(this, method, key)
static duk_ret_t get_super(duk_context *ctx) {
  find_super(ctx, "read");
  duk_get_global_literal(ctx, "§get");
  duk_dup(ctx, BASE);
  duk_dup(ctx, KEY);
  duk_dup(ctx, RECEIVER);
  duk_call(ctx, 3);
  return 1;
}

// §setSuper(this, method, key, value, isStrict) returns the value.
static duk_ret_t set_super(duk_context *ctx) {
  find_super(ctx, "set");
  duk_get_global_literal(ctx, "§set");
  duk_dup(ctx, BASE);
  duk_dup(ctx, KEY);
  duk_dup(ctx, VALUE);
  duk_dup(ctx, RECEIVER);
  duk_call(ctx, 4);
  if (!duk_to_boolean(ctx, -1) && duk_to_boolean(ctx, IS_STRICT)) {
    return duk_type_error(ctx, "Cannot assign to read only property '%s' of object",
                          values_describe(ctx, KEY));
  }
  duk_dup(ctx, VALUE);
  return 1;
}

const Method support_class_helpers[] = {
    {"§class", make_class, DUK_VARARGS},
    {"§home", set_home, 2},
    {"§fields", set_fields, 2},
    {"§prepare", prepare_instance, 2},
    {"§parent", get_parent, 1},
    {"§needsNew", throw_needs_new, 1},
    {"§missingThis", throw_missing_this, 0},
    {"§superTwice", throw_super_twice, 0},
    {"§deleteSuper", throw_delete_super, 0},
    {"§derivedResult", derived_result, 2},
    {"§getSuper", get_super, 3},
    {"§setSuper", set_super, 5},
    {0},
};
