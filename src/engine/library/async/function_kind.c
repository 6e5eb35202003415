#include "engine/library/async/function_kind.h"

#include "engine/compile.h"
#include "engine/engine.h"
#include "engine/library/async/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/syntax/syntax.h"

static struct {
  const char *name;
  const char *keywords;
  const char *intrinsic;
  const char *generator_name;
  void *prototype;
  void *generator_prototype;
} kinds[] = {
    [KIND_GENERATOR] = {"GeneratorFunction", "function*", "§generator", "Generator"},
    [KIND_ASYNC] = {"AsyncFunction", "async function", "§async"},
    [KIND_ASYNC_GENERATOR] = {"AsyncGeneratorFunction", "async function*", "§asyncGenerator",
                              "AsyncGenerator"},
};

// new AsyncFunction(...parameters, body), and its like.
static duk_ret_t construct_function(duk_context *ctx) {
  return compile_dynamic_function(ctx, kinds[duk_get_current_magic(ctx)].keywords);
}

// object[name] = value, read-only. Both are heap pointers.
static void define_link(duk_context *ctx, void *object, const char *name, void *value) {
  duk_push_heapptr(ctx, object);
  duk_push_string(ctx, name);
  duk_push_heapptr(ctx, value);
  duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C);
  duk_pop(ctx);
}

// Pops a parent, and makes `prototype` its child, with a toStringTag.
static void descend(duk_context *ctx, void *prototype, const char *tag) {
  duk_push_heapptr(ctx, prototype);
  duk_swap_top(ctx, -2);
  duk_set_prototype(ctx, -2);
  symbols_define_tag(ctx, -1, tag);
  duk_pop(ctx);
}

void function_kind_define(duk_context *ctx, CoroutineKind kind, duk_c_function start) {
  Method constructor = {kinds[kind].name, construct_function, DUK_VARARGS, 1, (int)kind};
  kinds[kind].prototype = binding_push_class(ctx, &constructor, (Method[]){{0}});
  define_link(ctx, kinds[kind].prototype, "constructor", duk_get_heapptr(ctx, -1));
  duk_get_global_literal(ctx, "Function");
  duk_get_prop_literal(ctx, -1, "prototype");
  descend(ctx, kinds[kind].prototype, kinds[kind].name);
  duk_set_prototype(ctx, -2);
  duk_pop(ctx);

  binding_define_helpers(ctx, (Method[]){{kinds[kind].intrinsic, start, 1}, {0}});
}

void function_kind_define_generators(duk_context *ctx, CoroutineKind kind, void *parent,
                                     duk_c_function resume) {
  const Method methods[] = {{"next", resume, 1, 1, DUK_RESUME_NEXT},
                            {"return", resume, 1, 1, DUK_RESUME_RETURN},
                            {"throw", resume, 1, 1, DUK_RESUME_THROW},
                            {0}};
  duk_push_object(ctx);
  void *prototype = kinds[kind].generator_prototype = engine_keep(ctx, -1);
  define_link(ctx, prototype, "constructor", kinds[kind].prototype);
  define_link(ctx, kinds[kind].prototype, "prototype", prototype);
  binding_define_methods(ctx, -1, methods);
  duk_push_heapptr(ctx, parent);
  descend(ctx, prototype, kinds[kind].generator_name);
  duk_pop(ctx);
}

void *function_kind_push_generator(duk_context *ctx, CoroutineKind kind,
                                   const duk_native_class *native_class) {
  duk_push_calling_function(ctx);
  duk_get_prop_literal(ctx, -1, "prototype");
  if (!duk_is_object(ctx, -1)) duk_push_heapptr(ctx, kinds[kind].generator_prototype);
  return duk_push_native(ctx, native_class, duk_get_heapptr(ctx, -1));
}

// §coroutine(function) gives a new function the prototypes of its kind, and returns it.
static duk_ret_t link_to_kind(duk_context *ctx) {
  const char *text;
  size_t size;
  duk_uint_t flags = duk_get_function_header(ctx, 0, &text, &size);
  if (!(flags & (HEADER_ASYNC | HEADER_GENERATOR))) return 1;
  CoroutineKind kind = !(flags & HEADER_GENERATOR) ? KIND_ASYNC
                       : flags & HEADER_ASYNC      ? KIND_ASYNC_GENERATOR
                                                   : KIND_GENERATOR;
  duk_push_heapptr(ctx, kinds[kind].prototype);
  duk_set_prototype(ctx, 0);
  if (kind == KIND_ASYNC) return 1;
  duk_push_literal(ctx, "prototype");
  duk_push_bare_object(ctx);
  duk_push_heapptr(ctx, kinds[kind].generator_prototype);
  duk_set_prototype(ctx, -2);
  duk_def_prop(ctx, 0, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_W);
  return 1;
}

void function_kind_install(duk_context *ctx) {
  binding_define_helpers(ctx, (Method[]){{"§coroutine", link_to_kind, 1}, {0}});
}
