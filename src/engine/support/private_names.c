// Private members. Each evaluation of a class makes a fresh hidden key for each of its #names, and
// the member is an own property under that key, which no reflection shows and no proxy traps.
//
// A key is the hidden marker, a letter for its kind, the #name, a space and a serial number.
// An accessor's value is an array of its getter and setter.
#include <inttypes.h>
#include <string.h>

#include "engine/support/parts.h"
#include "engine/syntax/syntax.h"

// On a constructor: an array of the keys of the private methods that its instances get. The array
// also holds the methods themselves, under those keys.
#define METHODS_KEY DUK_HIDDEN_SYMBOL("private methods")

enum { FIELD = 'f', METHOD = 'm', ACCESSOR = 'a' };
enum { OBJECT, KEY, VALUE };
enum { GETTER, SETTER };

// §privateName("f#name")
static duk_ret_t make_private_name(duk_context *ctx) {
  static uint64_t serial;
  duk_push_sprintf(ctx, DUK_HIDDEN_SYMBOL("%s %" PRIu64), duk_require_string(ctx, 0), ++serial);
  return 1;
}

static char kind_of(duk_context *ctx) {
  const char *key = duk_require_string(ctx, KEY);
  return *key ? key[1] : FIELD;
}

// `format` has a %s for the name.
static duk_ret_t throw_about(duk_context *ctx, duk_idx_t key, const char *format) {
  const char *name = strchr(duk_require_string(ctx, key), '#');
  if (!name) name = "";
  return duk_type_error(ctx, format, duk_push_lstring(ctx, name, strcspn(name, " ")));
}

static duk_ret_t throw_missing(duk_context *ctx, bool reading) {
  const char *format =
      reading ? "Cannot read private member %s from an object whose class did not declare it"
              : "Cannot write private member %s to an object whose class did not declare it";
  if (duk_is_null_or_undefined(ctx, OBJECT)) {
    format =
        duk_push_sprintf(ctx, "Cannot %s properties of %s (%s '%%s')", reading ? "read" : "set",
                         duk_to_string(ctx, OBJECT), reading ? "reading" : "setting");
  }
  return throw_about(ctx, KEY, format);
}

// Pops a value and makes it a new member.
static void add_member(duk_context *ctx, duk_idx_t object, duk_idx_t key) {
  if (duk_get_own_hidden(ctx, object, key)) {
    throw_about(ctx, key, "Cannot initialize %s twice on the same object");
  }
  duk_put_own_hidden(ctx, object, key, true);
}

// §addPrivate(object, key, value)
static duk_ret_t add_private(duk_context *ctx) {
  add_member(ctx, OBJECT, KEY);
  return 0;
}

// §getPrivate(object, key)
static duk_ret_t get_private(duk_context *ctx) {
  if (!duk_get_own_hidden(ctx, OBJECT, KEY)) return throw_missing(ctx, true);
  if (kind_of(ctx) != ACCESSOR) return 1;
  if (!duk_get_prop_index(ctx, -1, GETTER)) {
    return throw_about(ctx, KEY, "'%s' was defined without a getter");
  }
  duk_dup(ctx, OBJECT);
  duk_call_method(ctx, 0);
  return 1;
}

// §setPrivate(object, key, value) returns the value.
static duk_ret_t set_private(duk_context *ctx) {
  char kind = kind_of(ctx);
  duk_dup(ctx, VALUE);
  if (kind == FIELD && duk_put_own_hidden(ctx, OBJECT, KEY, false)) return 1;
  if (!duk_get_own_hidden(ctx, OBJECT, KEY)) return throw_missing(ctx, false);
  if (kind == METHOD) return throw_about(ctx, KEY, "Private method '%s' is not writable");
  if (!duk_get_prop_index(ctx, -1, SETTER)) {
    return throw_about(ctx, KEY, "'%s' was defined without a setter");
  }
  duk_dup(ctx, OBJECT);
  duk_dup(ctx, VALUE);
  duk_call_method(ctx, 1);
  duk_dup(ctx, VALUE);
  return 1;
}

// §hasPrivate(object, key)
static duk_ret_t has_private(duk_context *ctx) {
  if (!duk_is_object(ctx, OBJECT)) {
    return throw_about(ctx, KEY, "Cannot use 'in' operator to search for '%s' in a primitive");
  }
  duk_push_boolean(ctx, duk_get_own_hidden(ctx, OBJECT, KEY));
  return 1;
}

// Pushes an own hidden array, making it if need be. Returns whether it was there.
static bool push_hidden_array(duk_context *ctx, duk_idx_t object, duk_idx_t key) {
  if (duk_get_own_hidden(ctx, object, key)) return true;
  duk_push_bare_array(ctx);
  duk_dup_top(ctx);
  duk_put_own_hidden(ctx, object, key, true);
  return false;
}

void support_define_private_method(duk_context *ctx, int flags) {
  duk_idx_t home = OBJECT, holder = OBJECT;
  if (flags & METHOD_ON_INSTANCES) {
    duk_get_prop_literal(ctx, OBJECT, "prototype");
    home = duk_get_top_index(ctx);
    duk_push_literal(ctx, METHODS_KEY);
    push_hidden_array(ctx, OBJECT, home + 1);
    holder = duk_get_top_index(ctx);
    if (!duk_get_own_hidden(ctx, holder, KEY)) {
      duk_dup(ctx, KEY);
      duk_put_prop_index(ctx, holder, (duk_uarridx_t)duk_get_length(ctx, holder));
    }
  }
  if (flags & METHOD_NEEDS_HOME) support_set_home(ctx, VALUE, home);
  if (flags & (METHOD_GETTER | METHOD_SETTER)) {
    push_hidden_array(ctx, holder, KEY);
    duk_dup(ctx, VALUE);
    duk_put_prop_index(ctx, -2, flags & METHOD_GETTER ? GETTER : SETTER);
  } else {
    duk_dup(ctx, VALUE);
    duk_put_own_hidden(ctx, holder, KEY, true);
  }
}

void support_add_private_methods(duk_context *ctx, duk_idx_t constructor, duk_idx_t instance) {
  duk_idx_t top = duk_get_top(ctx), methods = top + 1, key = top + 2;
  duk_push_literal(ctx, METHODS_KEY);
  if (duk_get_own_hidden(ctx, constructor, top)) {
    for (duk_uarridx_t i = 0; duk_get_prop_index(ctx, methods, i); i++) {
      duk_get_own_hidden(ctx, methods, key);
      add_member(ctx, instance, key);
      duk_pop(ctx);
    }
  }
  duk_set_top(ctx, top);
}

const Method support_private_helpers[] = {
    {"§privateName", make_private_name, 1}, {"§addPrivate", add_private, 3},
    {"§getPrivate", get_private, 2},        {"§setPrivate", set_private, 3},
    {"§hasPrivate", has_private, 2},        {0},
};
