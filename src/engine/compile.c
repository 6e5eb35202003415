#include "engine/compile.h"

#include "engine/binding.h"
#include "engine/syntax/syntax.h"
#include "engine/text.h"

static const char *const commonjs_parameters[] = {"exports",    "require",   "module",
                                                  "__filename", "__dirname", NULL};
static const char *const embedded_parameters[] = {"exports", "require", "module", NULL};

// Scripts replace these, as Bluebird and fake timers do, so embedded modules read §name instead.
// The language's are defined below, and Node's in builtins/globals.c.
static const char *const kept_globals[] = {
    "Buffer",        "Date",         "Map",        "Promise",
    "Set",           "URL",          "WeakMap",    "clearImmediate",
    "clearInterval", "clearTimeout", "process",    "queueMicrotask",
    "setImmediate",  "setInterval",  "setTimeout", NULL};

// The let, const and class declarations of every script so far, as the lowering describes a scope.
static Buffer script_scope;

static SourceWatcher *watch_source;

void compile_watch_sources(SourceWatcher *watcher) {
  watch_source = watcher;
}

static const char *describe_script_scope(void) {
  if (script_scope.length == 0) buffer_append_string(&script_scope, SYNTAX_EMPTY_SCOPE);
  return buffer_string(&script_scope);
}

static void put_position(duk_context *ctx, const char *key, int value) {
  duk_push_int(ctx, value);
  duk_put_prop_string(ctx, -2, key);
}

// Code from eval has no `file`: the place of the call says more than a place in a string.
static void throw_problem(duk_context *ctx, const SyntaxProblem *problem, duk_idx_t file) {
  duk_push_error_object(ctx, problem->is_limit ? DUK_ERR_RANGE_ERROR : DUK_ERR_SYNTAX_ERROR, "%s",
                        problem->message);
  if (file != DUK_INVALID_INDEX) {
    duk_dup(ctx, file);
    duk_put_prop_string(ctx, -2, DUK_HIDDEN_SYMBOL("fileName"));
    put_position(ctx, DUK_HIDDEN_SYMBOL("line"), problem->line);
    put_position(ctx, DUK_HIDDEN_SYMBOL("column"), problem->column);
    put_position(ctx, DUK_HIDDEN_SYMBOL("width"), problem->width);
  }
  (void)duk_throw(ctx);
}

// Pushes the lowered form of the string at `source`.
static void push_lowered(duk_context *ctx, SyntaxInput input, duk_idx_t source, duk_idx_t file) {
  input.source = duk_require_lstring(ctx, source, &input.length);
  Buffer output = {0}, declared = {0};
  input.declared = &declared;
  bool is_module = input.goal == SYNTAX_BODY || input.goal == SYNTAX_MODULE;
  bool shares_scope = !input.outside;
  if (shares_scope && !is_module) input.outside = describe_script_scope();
  SyntaxProblem problem;
  bool succeeded = syntax_lower(&input, &output, &problem);
  if (succeeded) duk_push_lstring(ctx, output.bytes, output.length);
  if (shares_scope && declared.length > 0)
    buffer_append(&script_scope, declared.bytes, declared.length);
  buffer_free(&declared);
  buffer_free(&output);
  if (!succeeded) throw_problem(ctx, &problem, file);
}

void compile_source(duk_context *ctx, CompileMode mode, const char *source, size_t size) {
  duk_idx_t file = duk_get_top_index(ctx);
  bool is_embedded = mode == COMPILE_EMBEDDED;
  static const SyntaxGoal goals[] = {[COMPILE_SCRIPT] = SYNTAX_SCRIPT,
                                     [COMPILE_COMMONJS] = SYNTAX_BODY,
                                     [COMPILE_EMBEDDED] = SYNTAX_BODY,
                                     [COMPILE_MODULE] = SYNTAX_MODULE};
  SyntaxInput input = {.goal = goals[mode],
                       .strict = is_embedded || mode == COMPILE_MODULE,
                       .kept_globals = is_embedded ? kept_globals : NULL,
                       .parameters = is_embedded ? embedded_parameters : commonjs_parameters};
  if (watch_source) {
    duk_dup(ctx, file);
    input.stops = watch_source(text_get(ctx, -1, NULL), source, size);
    duk_pop(ctx);
  }
  text_push(ctx, source, size);
  push_lowered(ctx, input, file + 1, file);
  duk_dup(ctx, file);
  if (!is_embedded) duk_set_original_source(ctx, file + 1);  // or every function would carry a copy
  duk_compile(ctx, mode == COMPILE_SCRIPT ? 0 : DUK_COMPILE_FUNCTION);
  duk_replace(ctx, file);
  duk_pop(ctx);
}

void compile_check_script(duk_context *ctx, const char *source, size_t size) {
  duk_idx_t file = duk_get_top_index(ctx);
  text_push(ctx, source, size);
  push_lowered(ctx, (SyntaxInput){.goal = SYNTAX_SCRIPT, .outside = SYNTAX_EMPTY_SCOPE}, file + 1,
               file);
  duk_pop_2(ctx);
}

// CreateDynamicFunction
duk_ret_t compile_dynamic_function(duk_context *ctx, const char *keywords) {
  if (duk_get_top(ctx) == 0) duk_push_literal(ctx, "");
  duk_idx_t count = duk_get_top(ctx);
  duk_push_sprintf(ctx, "%s anonymous(", keywords);
  for (duk_idx_t i = 0; i < count - 1; i++) {
    duk_push_string(ctx, i > 0 ? "," : "");
    duk_dup(ctx, i);
    duk_to_string(ctx, -1);
    duk_concat(ctx, 3);
  }
  duk_push_literal(ctx, "\n) ");
  duk_concat(ctx, 2);
  SyntaxInput input = {.goal = SYNTAX_FUNCTION};
  duk_get_lstring(ctx, count, &input.body_start);
  duk_push_literal(ctx, "{\n");
  duk_dup(ctx, count - 1);
  duk_to_string(ctx, -1);
  duk_push_literal(ctx, "\n}");
  duk_concat(ctx, 4);

  push_lowered(ctx, input, count, DUK_INVALID_INDEX);
  duk_push_literal(ctx, "<anonymous>");
  duk_set_original_source(ctx, count);
  duk_compile(ctx, 0);
  duk_call(ctx, 0);
  return 1;
}

static duk_ret_t construct_function(duk_context *ctx) {
  return compile_dynamic_function(ctx, "function");
}

static void lower_eval(duk_context *ctx) {
  SyntaxInput input = {.goal = SYNTAX_EVAL, .outside = duk_get_string(ctx, 1)};
  push_lowered(ctx, input, 0, DUK_INVALID_INDEX);
  duk_set_original_source(ctx, 0);
}

void compile_install(duk_context *ctx) {
  for (const char *const *name = kept_globals; *name; name++) {
    const char *original = duk_push_sprintf(ctx, "§%s", *name);
    if (duk_get_global_string(ctx, *name)) {
      binding_define_intrinsic(ctx, original);
    } else {
      duk_pop(ctx);
    }
    duk_pop(ctx);
  }
  duk_set_code_hooks(ctx, &(duk_code_hooks){lower_eval, construct_function});
}
