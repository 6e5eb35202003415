// What function objects need beyond their code: late names, their source text, and `caller`.
#include "engine/library/standard/symbols.h"
#include "engine/support/parts.h"
#include "engine/syntax/syntax.h"

void support_name_function(duk_context *ctx, duk_idx_t function, duk_idx_t key,
                           const char *prefix) {
  duk_push_literal(ctx, "name");
  duk_push_string(ctx, prefix);
  if (!duk_is_symbol(ctx, key)) {
    duk_dup(ctx, key);
  } else {
    symbols_push_description(ctx, key);
    duk_push_sprintf(ctx, duk_is_undefined(ctx, -1) ? "" : "[%s]", duk_get_string(ctx, -1));
    duk_remove(ctx, -2);
  }
  duk_concat(ctx, 2);
  duk_def_prop(ctx, function, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C);
}

// Rondo's own functions have no text. Its classes still say what they are, as util.inspect asks.
static duk_ret_t function_to_string(duk_context *ctx) {
  duk_push_this(ctx);
  if (!duk_is_callable(ctx, 0)) {
    return duk_type_error(ctx, "Function.prototype.toString requires that 'this' be a Function");
  }
  const char *text;
  size_t size;
  bool is_class = duk_get_function_header(ctx, 0, &text, &size) & HEADER_CLASS;
  if (text) {
    duk_push_lstring(ctx, text, size);
    return 1;
  }
  duk_peek_prop(ctx, 0, "name");
  bool has_name = !duk_is_bound_function(ctx, 0) && !duk_is_symbol(ctx, -1);
  duk_push_sprintf(ctx, is_class ? "class %s { [native code] }" : "function %s() { [native code] }",
                   has_name ? duk_get_string_default(ctx, -1, "") : "");
  return 1;
}

// `caller` and `arguments` are relics that only plain sloppy functions have. Pushes `this`.
static duk_ret_t check_relic(duk_context *ctx) {
  const char *text;
  size_t size;
  duk_push_this(ctx);
  duk_uint_t flags = duk_get_function_header(ctx, -1, &text, &size);
  if ((flags & (HEADER_STRICT | HEADER_CONSTRUCTOR)) == HEADER_CONSTRUCTOR) return 0;
  return duk_type_error(ctx,
                        "'caller', 'callee', and 'arguments' properties may not be accessed on "
                        "strict mode functions or the arguments objects for calls to them");
}

// Finds the latest call of `this` that is still in progress.
static bool find_call(duk_context *ctx, duk_frame *frame) {
  check_relic(ctx);
  while (duk_next_frame(ctx, frame)) {
    if (frame->function == duk_get_heapptr(ctx, -1)) return true;
  }
  return false;
}

// Only sloppy code is shown: not a strict function, a script, or one of Rondo's own.
static duk_ret_t get_caller(duk_context *ctx) {
  duk_frame frame = {0};
  if (find_call(ctx, &frame) && duk_next_frame(ctx, &frame)) {
    const char *text;
    size_t size;
    duk_push_heapptr(ctx, frame.function);
    if (!(duk_get_function_header(ctx, -1, &text, &size) & HEADER_STRICT) && text) return 1;
  }
  duk_push_null(ctx);
  return 1;
}

// Duktape drops the extra arguments of a function that does not mention `arguments`.
static duk_ret_t get_arguments(duk_context *ctx) {
  if (find_call(ctx, &(duk_frame){0})) {
    return duk_type_error(ctx, "Rondo does not support f.arguments: use arguments");
  }
  duk_push_null(ctx);
  return 1;
}

void support_install_functions(duk_context *ctx) {
  static const Method methods[] = {{"toString", function_to_string, 0}, {0}};
  static const Accessor relics[] = {
      {"arguments", get_arguments, check_relic}, {"caller", get_caller, check_relic}, {0}};
  duk_get_global_literal(ctx, "Function");
  duk_get_prop_literal(ctx, -1, "prototype");
  binding_define_methods(ctx, -1, methods);
  binding_define_accessors(ctx, -1, relics);
  duk_pop_2(ctx);
}
