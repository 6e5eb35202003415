// How C offers functions to JavaScript. The language library and Node's modules both use this.
//
// A binding is a module written in C: a function that pushes its exports, named in the `bindings`
// of its folder's meson.build and described in a .d.ts file beside it.
//
//   void os_binding(duk_context *ctx) {
//     static const Method methods[] = {{"hostname", hostname, 0}, {0}};
//     duk_push_object(ctx);
//     binding_define_methods(ctx, -1, methods);
//   }
//
// An object with state in C is a native object: see duk_push_native in the first Duktape patch.
#pragma once

#include <duktape.h>
#include <stdbool.h>

// A table of these ends with {0}.
typedef struct {
  const char *name;
  duk_c_function function;
  int arguments;  // the stack is cut or padded to this many values; DUK_VARARGS leaves it alone
  int length;     // the function's `length` property
  int magic;      // tells apart methods that share one C function: see duk_get_current_magic
} Method;

typedef struct {
  const char *name;
  duk_c_function get;
  duk_c_function set;  // or NULL
  int magic;
} Accessor;

void binding_push_function(duk_context *ctx, const Method *method);

// These define properties as the language defines its own: writable, configurable, not enumerable.
// binding_define_value pops the value.
void binding_define_value(duk_context *ctx, duk_idx_t object, const char *name);
void binding_define_methods(duk_context *ctx, duk_idx_t object, const Method *methods);
void binding_define_accessors(duk_context *ctx, duk_idx_t object, const Accessor *accessors);

// Gives a second name to a property of the object.
void binding_define_alias(duk_context *ctx, duk_idx_t object, const char *alias, const char *name);

// Pushes a constructor for the prototype on top of the stack, and returns its index.
duk_idx_t binding_push_constructor(duk_context *ctx, const Method *constructor);

// Returns a prototype with `methods`, kept for ever, for native objects that need no constructor.
void *binding_make_prototype(duk_context *ctx, const Method *methods);

// Pushes a constructor whose prototype has `methods`, and returns that prototype, kept for ever.
void *binding_push_class(duk_context *ctx, const Method *constructor, const Method *methods);

// Pops a value and makes it a global that lowered code can rely on: its name starts with `§`, and
// scripts can neither list nor replace it.
void binding_define_intrinsic(duk_context *ctx, const char *name);

// The same for each function of a table.
void binding_define_helpers(duk_context *ctx, const Method *helpers);

// In a constructor: pushes a native object with the prototype that `new` chose, which may be a
// subclass's, and returns its struct. Throws if the constructor was called without `new`.
void *binding_construct(duk_context *ctx, const duk_native_class *native_class);

// The struct behind `this`. Throws a TypeError if `this` is of another class.
void *binding_this(duk_context *ctx, const duk_native_class *native_class);

// The same for an argument.
void *binding_argument(duk_context *ctx, duk_idx_t index, const duk_native_class *native_class);

// Throws the TypeError for a `this` that is not of the class whose method is running.
void binding_throw_incompatible(duk_context *ctx, const char *class_name);

// Ordinary assignments, for filling a result.
void binding_set_number(duk_context *ctx, duk_idx_t object, const char *name, double value);
void binding_set_text(duk_context *ctx, duk_idx_t object, const char *name, const char *utf8);

// Pops a value, onto the end of the array below it.
void binding_append(duk_context *ctx);
