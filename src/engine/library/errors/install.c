// The Error constructors. They replace Duktape's but keep its prototypes, which the errors that
// the engine itself throws inherit from.

#include "engine/install.h"

#include "base/memory.h"
#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/library/errors/errors.h"
#include "engine/library/errors/private.h"
#include "engine/library/standard/iteration.h"

static const char *const names[] = {
    "Error",       "EvalError", "RangeError", "ReferenceError",
    "SyntaxError", "TypeError", "URIError",   "AggregateError",
};
enum { PLAIN = 0, AGGREGATE = COUNT_OF(names) - 1 };

static void *prototypes[COUNT_OF(names)];

// Where the stack of an error with this prototype starts: outside the constructor of its class.
static duk_frame frame_of_constructor(duk_context *ctx, void *prototype) {
  duk_frame frame = {0};

  while (errors_next_user_frame(ctx, &frame) && frame.is_constructor) {
    duk_push_heapptr(ctx, frame.function);
    duk_peek_prop(ctx, -1, "prototype");
    bool found = duk_get_heapptr(ctx, -1) == prototype;
    duk_pop_2(ctx);
    if (found) return frame;
  }
  return (duk_frame){0};
}

// Error(message, options) and AggregateError(errors, message, options), with or without `new`.
static duk_ret_t construct(duk_context *ctx) {
  int kind = duk_get_current_magic(ctx);
  duk_idx_t message = kind == AGGREGATE ? 1 : 0;
  duk_idx_t options = message + 1;

  void *prototype = prototypes[kind];
  if (duk_is_constructor_call(ctx)) {
    duk_push_this(ctx);
    duk_get_prototype(ctx, -1);
    prototype = duk_get_heapptr(ctx, -1);
  }
  duk_push_blank_error(ctx, prototype);
  duk_idx_t error = duk_get_top_index(ctx);
  bool is_subclass = prototype != prototypes[kind];
  stack_capture(ctx, error, is_subclass ? frame_of_constructor(ctx, prototype) : (duk_frame){0});

  if (!duk_is_undefined(ctx, message)) {
    duk_to_string(ctx, message);
    duk_dup(ctx, message);
    binding_define_value(ctx, error, "message");
  }
  if (duk_is_object(ctx, options) && duk_has_prop_literal(ctx, options, "cause")) {
    duk_get_prop_literal(ctx, options, "cause");
    binding_define_value(ctx, error, "cause");
  }
  if (kind == AGGREGATE) {
    iteration_push_array(ctx, 0);
    binding_define_value(ctx, error, "errors");
  }
  return 1;
}

// [global] -> [global prototype]
static void push_prototype(duk_context *ctx, int kind) {
  if (kind != AGGREGATE) {
    duk_get_prop_string(ctx, -1, names[kind]);
    duk_get_prop_literal(ctx, -1, "prototype");
    duk_remove(ctx, -2);
    return;
  }
  duk_push_object(ctx);
  duk_push_heapptr(ctx, prototypes[PLAIN]);
  duk_set_prototype(ctx, -2);
  duk_push_string(ctx, names[kind]);
  binding_define_value(ctx, -2, "name");
  duk_push_literal(ctx, "");
  binding_define_value(ctx, -2, "message");
}

// Defines one constructor on the global object, which is on top. `parent` is NULL for Error.
static void *define_constructor(duk_context *ctx, int kind, void *parent) {
  push_prototype(ctx, kind);
  prototypes[kind] = engine_keep(ctx, -1);
  int length = kind == AGGREGATE ? 2 : 1;
  binding_push_constructor(ctx, &(Method){names[kind], construct, length + 1, length, kind});
  void *constructor = engine_keep(ctx, -1);
  if (parent) {
    duk_push_heapptr(ctx, parent);
    duk_set_prototype(ctx, -2);
  }
  binding_define_value(ctx, -3, names[kind]);
  duk_pop(ctx);
  return constructor;
}

static void on_error_created(duk_context *ctx) {
  stack_capture(ctx, -1, (duk_frame){0});
}

void errors_install(duk_context *ctx) {
  duk_push_global_object(ctx);
  void *error = define_constructor(ctx, PLAIN, NULL);
  for (int kind = PLAIN + 1; kind <= AGGREGATE; kind++) define_constructor(ctx, kind, error);
  duk_push_heapptr(ctx, prototypes[PLAIN]);
  duk_del_prop_literal(ctx, -1, "stack");
  duk_del_prop_literal(ctx, -1, "fileName");
  duk_del_prop_literal(ctx, -1, "lineNumber");
  duk_pop_2(ctx);

  duk_set_error_hooks(ctx, &(duk_error_hooks){on_error_created, throw_site_record,
                                              json_throw_syntax_error, stack_install(ctx, error)});
  // The rest is for whatever runs at the deepest call: the compiler, a pattern, a library.
  duk_set_native_stack_size(ctx, native_stack_size() / 4 * 3);
}
