// The functions of Object that came after ES5, and what util.inspect needs to know of any object.

#include "engine/engine.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/values.h"

enum {
  ALL_NAMES = DUK_ENUM_INCLUDE_NONENUMERABLE,
  ALL_KEYS = ALL_NAMES | DUK_ENUM_INCLUDE_SYMBOLS
};
enum { VALUES, ENTRIES };

// The own keys of an object. A getter may hide or delete a later property, so whether one is
// enumerable is asked when its turn comes.
typedef struct {
  duk_idx_t object;
  duk_idx_t list;
  int64_t position;
} Keys;

static Keys push_keys(duk_context *ctx, duk_idx_t object, duk_uint_t which) {
  duk_to_object(ctx, object);
  duk_push_own_keys(ctx, object, which);
  return (Keys){object, duk_get_top_index(ctx), 0};
}

// Pushes the key and the value of the next enumerable property, if there is one.
static bool next_entry(duk_context *ctx, Keys *keys) {
  for (; duk_get_dense_item(ctx, keys->list, keys->position++); duk_pop(ctx)) {
    if (!duk_has_own_prop(ctx, keys->object, -1, true)) continue;
    duk_dup_top(ctx);
    duk_get_prop(ctx, keys->object);
    return true;
  }
  return false;
}

static duk_ret_t assign(duk_context *ctx) {
  duk_idx_t count = duk_get_top(ctx);
  if (count == 0) duk_push_undefined(ctx);
  duk_to_object(ctx, 0);
  for (duk_idx_t source = 1; source < count; source++) {
    if (duk_is_null_or_undefined(ctx, source)) continue;
    Keys keys = push_keys(ctx, source, ALL_KEYS);
    while (next_entry(ctx, &keys)) duk_put_prop(ctx, 0);
    duk_pop(ctx);
  }
  duk_dup(ctx, 0);
  return 1;
}

static duk_ret_t values_or_entries(duk_context *ctx) {
  bool wants_entries = duk_get_current_magic(ctx) == ENTRIES;
  Keys keys = push_keys(ctx, 0, ALL_NAMES);
  duk_idx_t result = items_push_array(ctx, (int64_t)duk_get_length(ctx, keys.list));
  int64_t count = 0;
  while (next_entry(ctx, &keys)) {
    if (wants_entries) duk_pack_array(ctx, 2);
    items_define(ctx, result, count++);
    duk_set_top(ctx, result + 1);
  }
  items_set_length(ctx, result, count);
  return 1;
}

static void add_entry(duk_context *ctx, void *result) {
  if (!duk_is_object(ctx, -1)) {
    (void)duk_type_error(ctx, "Iterator value %s is not an entry object", values_describe(ctx, -1));
  }
  duk_idx_t entry = duk_get_top_index(ctx);
  items_get(ctx, entry, 0);
  items_get(ctx, entry, 1);
  duk_def_prop(ctx, *(duk_idx_t *)result, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
}

static duk_ret_t from_entries(duk_context *ctx) {
  duk_idx_t result = duk_push_object(ctx);
  iteration_for_each(ctx, 0, add_entry, &result);
  return 1;
}

static duk_ret_t get_own_property_descriptors(duk_context *ctx) {
  Keys keys = push_keys(ctx, 0, ALL_KEYS);
  duk_idx_t result = duk_push_object(ctx);
  while (duk_get_dense_item(ctx, keys.list, keys.position++)) {
    duk_dup_top(ctx);
    duk_get_prop_desc(ctx, 0, 0);
    if (duk_is_object(ctx, -1))
      duk_def_prop(ctx, result, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
    duk_set_top(ctx, result + 1);
  }
  return 1;
}

static duk_ret_t has_own(duk_context *ctx) {
  duk_to_object(ctx, 0);
  duk_push_boolean(ctx, duk_has_own_prop(ctx, 0, 1, false));
  return 1;
}

// What an object was made as, whatever its prototype or toStringTag say. Undefined for a primitive.
static duk_ret_t class_of(duk_context *ctx) {
  const duk_native_class *native_class = duk_get_native_class(ctx, 0);
  const char *name = native_class ? native_class->name : duk_get_class_name(ctx, 0);
  if (name) duk_push_string(ctx, name);
  return name != NULL;
}

// The same, but only for a native object: a Map, a Promise, a module's namespace.
static duk_ret_t native_class_name(duk_context *ctx) {
  return duk_get_native_class(ctx, 0) ? class_of(ctx) : 0;
}

void object_install(duk_context *ctx) {
  static const Method functions[] = {
      {"assign", assign, DUK_VARARGS, 2, 0},
      {"entries", values_or_entries, 1, 1, ENTRIES},
      {"fromEntries", from_entries, 1, 1, 0},
      {"getOwnPropertyDescriptors", get_own_property_descriptors, 1, 1, 0},
      {"hasOwn", has_own, 2, 2, 0},
      {"values", values_or_entries, 1, 1, VALUES},
      {0},
  };
  duk_get_global_literal(ctx, "Object");
  binding_define_methods(ctx, -1, functions);
  engine_push_internals(ctx);
  binding_define_methods(
      ctx, -1,
      (Method[]){{"classOf", class_of, 1}, {"nativeClassName", native_class_name, 1}, {0}});
  duk_pop_2(ctx);
}
