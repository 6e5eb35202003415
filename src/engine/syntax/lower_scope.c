// let, const and functions in blocks. storage.c has decided where each variable lives.
//
//   { let a = 1; f(() => a); }      {a=@empty; a=1; f(function(){return a});}
//   the same, inside a loop         @let(a){@init(a,1); f(function(){return a});}
//
// Duktape throws when a lookup by name finds @empty, so closures need no checks of their own.
#include <string.h>

#include "engine/syntax/printer.h"

Text identifier_spelling(const Node *identifier) {
  return identifier->binding ? identifier->binding->spelling : identifier->name->text;
}

static bool is_kept_global(const Printer *printer, const Node *identifier) {
  const char *const *name = printer->unit->input->kept_globals;
  if (!name || identifier->binding) return false;
  Text text = identifier->name->text;
  for (; *name; name++) {
    if (strlen(*name) == text.length && memcmp(*name, text.bytes, text.length) == 0) return true;
  }
  return false;
}

void lower_identifier(Printer *printer, const Node *identifier) {
  if (identifier->too_early) {
    print(printer, "§uninitialized(%q)", identifier->name->text);
  } else if (identifier->binding && identifier->binding->kind == BINDING_IMPORT) {
    print(printer, "%b(\"§imported\")", identifier->binding);  // the argument is for patch 08
  } else if (node_is_word(identifier, WORD_ARGUMENTS) && !identifier->binding &&
             printer->unit->input->goal == SYNTAX_MODULE) {
    print(printer, "§arguments");  // not defined, whereas the generator's own would be
  } else if (node_is_word(identifier, WORD_UNDEFINED) && !identifier->binding &&
             !printer->frame->function->is_dynamic) {
    print(printer, "(void 0)");  // saves a search of every scope up to the global one
  } else if (is_kept_global(printer, identifier)) {
    print(printer, "§%t", identifier->name->text);
  } else {
    print(printer, "%t", identifier_spelling(identifier));
  }
}

void lower_store_variable(Printer *printer, const Node *identifier, Node *value) {
  const Binding *binding = identifier->binding;
  if (identifier->declares && binding->in_environment) {
    print(printer, "@init(%b,%e)", binding, value);
  } else if (identifier->too_early) {
    print(printer, "(%e,%e)", value, identifier);
  } else if (!identifier->declares && binding_is_constant(binding)) {
    print(printer, "(%e,%e,§constant())", value, identifier);
  } else {
    print(printer, "%t=%e", identifier_spelling(identifier), value);
  }
}

void lower_scope_environment(Printer *printer, const Scope *scope) {
  if (!scope->has_environment) return;
  const char *separator = "@let(";
  for (const Binding *binding = scope->bindings; binding; binding = binding->next) {
    if (!binding->in_environment || binding->outlives_script) continue;
    print(printer, "%s%b", separator, binding);
    separator = ",";
  }
  print(printer, ")");
}

// Parameters and implicit names are lower_function.c's business.
void lower_scope_variables(Printer *printer, Scope *scope, const char *separator) {
  for (Binding *binding = scope->bindings; binding; binding = binding->next) {
    BindingKind kind = binding->kind;
    if (kind == BINDING_PARAMETER || kind == BINDING_IMPLICIT || kind == BINDING_OWN_NAME) continue;
    if (binding->in_environment) {
      if (kind == BINDING_CACHE) print(printer, "@init(%b,0)%s", binding, separator);
      continue;
    }
    // Where eval forbids renaming, a `var` and the parameter of the same name are one variable.
    if (binding->initial && scope->function->is_dynamic && !scope->function->may_rename &&
        binding->initial->binding->kind == BINDING_PARAMETER) {
      continue;
    }
    frame_add_variable(printer, binding);
    if (binding->initial) {
      print(printer, "%b=%e%s", binding, binding->initial, separator);
    } else if (binding->captured && (kind == BINDING_LET || kind == BINDING_CONST)) {
      print(printer, "%b=@empty%s", binding, separator);
    }
  }
}

// Duktape hoists a declaration to the top of its function, outside any @let.
static bool engine_can_hoist(const Scope *scope) {
  return scope == scope->function->body_scope && !scope->has_environment;
}

void lower_scope_functions(Printer *printer, const Scope *scope) {
  for (Function *function = scope->declared; function; function = function->next_declared) {
    if (engine_can_hoist(scope)) {
      lower_hoisted_coroutine(printer, function);
      continue;
    }
    const Binding *binding = function->identifier->binding;
    print_effect_start(printer);
    print(printer, binding->in_environment ? "@init(%b," : "%b=(", binding);
    lower_function_expression(printer, function);
    print(printer, ")");
    print_effect_end(printer);
  }
}

void lower_scope_start(Printer *printer, Scope *scope) {
  lower_scope_environment(printer, scope);
  print(printer, "{");
  lower_scope_variables(printer, scope, ";");
  lower_scope_functions(printer, scope);
}

void lower_function_declaration(Printer *printer, Function *function) {
  const Binding *binding = function->identifier->binding;
  if (engine_can_hoist(binding->scope)) {
    lower_function(printer, function, binding);
  } else if (function->variable) {
    // With no renaming, the block's variable hides the function's, which only @hoist can reach.
    print_effect_start(printer);
    print(printer, binding->scope->function->is_dynamic ? "@hoist(%b,%b)" : "%b=%b",
          function->variable, binding);
    print_effect_end(printer);
  }
}
