// Direct eval. Its code is lowered only when it runs, and must then know what analysis knew about
// the place of the call. That is written down as a string, in a variable that the engine reads
// and that no script can spell:
//
//   eval(a)       (@{@let(§scope){@init(§scope,"s-3 lx | cy "); §0=eval(a);}}, §0)
//
// `s` says that the caller is strict, and `p` that the call is in a parameter's default; the digit
// is the FunctionKind that `this` belongs to. Each word after that is a BindingKind and a name,
// from the inside out. Those before the bar belong to the calling function.
#include <string.h>

#include "engine/syntax/printer.h"

static FunctionKind home_kind(const Function *function) {
  while (function->parent &&
         (function->kind == FUNCTION_ARROW || function->kind == FUNCTION_PROGRAM)) {
    function = function->parent;
  }
  return function->kind;
}

void eval_describe_binding(Buffer *description, const Binding *binding) {
  buffer_append_byte(description, (char)binding->kind);
  buffer_append(description, binding->name->text.bytes, binding->name->text.length);
  buffer_append_byte(description, ' ');
}

static bool is_in_parameters(const Scope *scope) {
  const Function *function = scope->function;
  while (scope != function->body_scope && scope != function->parameter_scope) scope = scope->parent;
  return scope != function->body_scope;
}

// Variables can be found by name with no description, which only adds what kind each is.
void eval_print_scopes(Printer *printer, const Scope *scope, bool with_variables) {
  const Function *caller = scope->function;
  print(printer, "\"%s%s%d ", caller->is_strict ? "s" : "-", is_in_parameters(scope) ? "p" : "-",
        (int)home_kind(caller));
  for (; scope; scope = scope->parent) {
    for (const Binding *binding = scope->bindings; binding; binding = binding->next) {
      bool is_variable = binding->kind != BINDING_IMPLICIT && binding->kind != BINDING_MADE_UP &&
                         binding->kind != BINDING_IMPORT;
      if (binding->kind == BINDING_CACHE || (is_variable && !with_variables)) continue;
      eval_describe_binding(printer->output, binding);
    }
    if (scope == caller->parameter_scope) print(printer, "| ");
  }
  print(printer, "\"");
}

void lower_direct_eval(Printer *printer, Node *call) {
  Node *result = take_temporary(printer);
  print(printer, "(@{@let(§scope){var %e=@init(§scope,", result);
  eval_print_scopes(printer, call->scope, true);
  if (has_spread(call->arguments)) {
    print(printer, "),%e=eval(", result);
    lower_array(printer, call->arguments);
    print(printer, "[0]");
  } else {
    print(printer, "),%e=eval(%l", result, call->arguments);
  }
  print(printer, "%@);}},%e)", call, result);
}

bool eval_caller_is_strict(const char *description) {
  return description[0] == 's';
}

void eval_open_caller_scopes(Analyzer *analyzer, const char *description) {
  Function *home = unit_allocate(analyzer->unit, sizeof(Function));
  home->kind = (FunctionKind)(description[2] - '0');
  home->is_dynamic = true;
  analyzer->called_from_parameters = description[1] == 'p';
  analyzer->state.function = home;
  analyzer->state.home = home->kind == FUNCTION_PROGRAM ? NULL : home;
  Scope *outer = scope_open(analyzer);
  Scope *scope = analyzer->caller_scope = scope_open(analyzer);

  for (const char *word = description + 4, *end; (end = strchr(word, ' ')); word = end + 1) {
    if (*word == '|') {
      scope = outer;
      continue;
    }
    Name *name = unit_name(analyzer->unit, (Text){word + 1, (size_t)(end - word - 1)});
    if (name->innermost) continue;
    Binding *binding = scope_add(analyzer, scope, name, (BindingKind)*word);
    binding->captured = true;
    storage_spell(analyzer->unit, binding);
  }
}
