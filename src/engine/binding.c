#include "engine/binding.h"

#include <string.h>

#include "engine/engine.h"
#include "engine/text.h"

enum { LONGEST_ACCESSOR_NAME = 64 };

static void push_function(duk_context *ctx, const Method *method, bool is_constructor) {
  duk_push_builtin_function(ctx, method->function, method->arguments, method->name, method->length,
                            is_constructor);
  duk_set_magic(ctx, -1, method->magic);
}

void binding_push_function(duk_context *ctx, const Method *method) {
  push_function(ctx, method, false);
}

// Pops a value into a property with the given attributes.
static void define(duk_context *ctx, duk_idx_t object, const char *name, duk_uint_t attributes) {
  object = duk_normalize_index(ctx, object);
  duk_push_string(ctx, name);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, object, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_FORCE | attributes);
}

void binding_define_value(duk_context *ctx, duk_idx_t object, const char *name) {
  define(ctx, object, name, DUK_DEFPROP_ATTR_WC);
}

void binding_define_methods(duk_context *ctx, duk_idx_t object, const Method *methods) {
  object = duk_normalize_index(ctx, object);
  for (const Method *method = methods; method->name; method++) {
    binding_push_function(ctx, method);
    binding_define_value(ctx, object, method->name);
  }
}

// A getter is named "get size". One that is keyed by a symbol has no such name.
static void push_accessor(duk_context *ctx, const Accessor *accessor, bool is_setter) {
  char name[LONGEST_ACCESSOR_NAME] = "get ";
  if (is_setter) name[0] = 's';
  if ((unsigned char)accessor->name[0] < 0x80)
    strncat(name, accessor->name, sizeof name - sizeof "get ");
  duk_c_function function = is_setter ? accessor->set : accessor->get;
  binding_push_function(ctx, &(Method){name, function, is_setter, is_setter, accessor->magic});
}

void binding_define_accessors(duk_context *ctx, duk_idx_t object, const Accessor *accessors) {
  object = duk_normalize_index(ctx, object);
  for (const Accessor *accessor = accessors; accessor->name; accessor++) {
    duk_uint_t flags = DUK_DEFPROP_HAVE_GETTER | DUK_DEFPROP_SET_CONFIGURABLE | DUK_DEFPROP_FORCE;
    duk_push_string(ctx, accessor->name);
    push_accessor(ctx, accessor, false);
    if (accessor->set) push_accessor(ctx, accessor, true);
    duk_def_prop(ctx, object, accessor->set ? flags | DUK_DEFPROP_HAVE_SETTER : flags);
  }
}

void binding_define_alias(duk_context *ctx, duk_idx_t object, const char *alias, const char *name) {
  object = duk_normalize_index(ctx, object);
  duk_get_prop_string(ctx, object, name);
  binding_define_value(ctx, object, alias);
}

duk_idx_t binding_push_constructor(duk_context *ctx, const Method *constructor) {
  push_function(ctx, constructor, true);
  duk_dup(ctx, -2);
  define(ctx, -2, "prototype", DUK_DEFPROP_CLEAR_WEC);
  duk_dup_top(ctx);
  binding_define_value(ctx, -3, "constructor");
  return duk_get_top_index(ctx);
}

void *binding_make_prototype(duk_context *ctx, const Method *methods) {
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  void *prototype = engine_keep(ctx, -1);
  duk_pop(ctx);
  return prototype;
}

void *binding_push_class(duk_context *ctx, const Method *constructor, const Method *methods) {
  duk_idx_t index = duk_push_object(ctx);
  void *prototype = engine_keep(ctx, index);
  binding_push_constructor(ctx, constructor);
  binding_define_methods(ctx, index, methods);
  duk_remove(ctx, index);
  return prototype;
}

void binding_define_intrinsic(duk_context *ctx, const char *name) {
  duk_push_global_object(ctx);
  duk_insert(ctx, -2);
  define(ctx, -2, name, DUK_DEFPROP_CLEAR_WEC);
  duk_pop(ctx);
}

void binding_define_helpers(duk_context *ctx, const Method *helpers) {
  for (const Method *helper = helpers; helper->name; helper++) {
    binding_push_function(ctx, helper);
    binding_define_intrinsic(ctx, helper->name);
  }
}

void *binding_construct(duk_context *ctx, const duk_native_class *native_class) {
  duk_require_constructor_call(ctx);
  duk_push_this(ctx);
  duk_get_prototype(ctx, -1);
  void *prototype = duk_get_heapptr(ctx, -1);  // `this` keeps it alive
  duk_pop_2(ctx);
  return duk_push_native(ctx, native_class, prototype);
}

void *binding_this(duk_context *ctx, const duk_native_class *native_class) {
  void *native = duk_get_native_this(ctx, native_class);
  if (!native) binding_throw_incompatible(ctx, native_class->name);
  return native;
}

void binding_throw_incompatible(duk_context *ctx, const char *class_name) {
  duk_push_current_function(ctx);
  duk_peek_prop(ctx, -1, "name");
  const char *method = duk_push_description(ctx, -1);
  int prefix = strncmp(method, "get ", strlen("get ")) == 0 ? (int)strlen("get ") : 0;
  duk_push_this(ctx);
  (void)duk_type_error(ctx, "Method %.*s%s.prototype.%s called on incompatible receiver %s", prefix,
                       method, class_name, method + prefix, duk_push_description(ctx, -1));
}

void *binding_argument(duk_context *ctx, duk_idx_t index, const duk_native_class *native_class) {
  void *native = duk_get_native(ctx, index, native_class);
  if (!native) (void)duk_type_error(ctx, "The argument must be of type %s", native_class->name);
  return native;
}

void binding_set_number(duk_context *ctx, duk_idx_t object, const char *name, double value) {
  object = duk_normalize_index(ctx, object);
  duk_push_number(ctx, value);
  duk_put_prop_string(ctx, object, name);
}

void binding_set_text(duk_context *ctx, duk_idx_t object, const char *name, const char *utf8) {
  object = duk_normalize_index(ctx, object);
  text_push_string(ctx, utf8);
  duk_put_prop_string(ctx, object, name);
}

void binding_append(duk_context *ctx) {
  duk_put_prop_index(ctx, -2, (duk_uarridx_t)duk_get_length(ctx, -2));
}
