// Where each binding lives in the output, and how it is spelled there. scope.h gives the reasons.
#include "engine/syntax/scope.h"

// What the lowering adds starts with §, which no identifier of a script can have.
void storage_spell(Unit *unit, Binding *binding) {
  Text text = binding->name->text;
  bool is_aliased = binding->kind == BINDING_IMPLICIT && binding->captured;
  binding->spelling = text;
  if (text.bytes[0] != '%' && text.bytes[0] != '#' && !is_aliased) return;
  size_t skipped = binding->name->word == WORD_ARGUMENTS ? 0 : 1;
  buffer_append_string(&unit->scratch, text.bytes[0] == '#' ? "§_" : "§");
  buffer_append(&unit->scratch, text.bytes + skipped, text.length - skipped);
  binding->spelling = unit_take_scratch(unit);
}

static bool needs_environment(const Binding *binding) {
  const Scope *scope = binding->scope;
  const Function *function = scope->function;
  if (scope == function->parameter_scope || scope == function->body_scope) {
    return function->kind == FUNCTION_PROGRAM && binding->kind != BINDING_VAR;
  }
  return function->is_dynamic || binding->may_be_skipped || (binding->captured && scope->in_loop);
}

// Duktape treats any variable of this name specially.
static bool hides_arguments(const Binding *binding) {
  return binding->name->word == WORD_ARGUMENTS && binding->kind != BINDING_IMPLICIT &&
         binding->kind != BINDING_OWN_NAME;
}

// Two blocks side by side can share one variable, as long as no closure remembers the first.
static bool spelling_is_taken(const Binding *binding) {
  const Function *function = binding->scope->function;
  if (scope_awaits(function->parameter_scope, binding->name)) return true;  // by an outer variable
  const Binding *holder = binding->name->holder;
  if (!holder || holder->scope->function != function) return false;
  return holder->scope->closed_at > binding->scope->opened_at ||
         (holder->captured && !holder->in_environment);
}

static bool must_rename(const Binding *binding) {
  const Function *function = binding->scope->function;
  if (function->is_dynamic && !function->may_rename) return false;
  if (hides_arguments(binding)) return true;
  return !(function->is_dynamic && binding->in_environment) && spelling_is_taken(binding);
}

static void place_binding(Unit *unit, Binding *binding) {
  const Function *function = binding->scope->function;
  if (function->is_dynamic) {
    binding->captured = binding->written_by_closure = true;
    binding->captured_early = function->body_scope != function->parameter_scope;
  }
  // The body of a coroutine is a closure.
  if (binding->kind == BINDING_IMPLICIT && function_is_coroutine(function))
    binding->captured = true;

  // Duktape gives a catch parameter an environment by itself.
  bool is_catch = binding->kind == BINDING_CATCH;
  binding->in_environment = is_catch || needs_environment(binding);
  if (binding->in_environment && !is_catch && !binding->outlives_script)
    binding->scope->has_environment = true;

  storage_spell(unit, binding);
  if (must_rename(binding)) {
    buffer_append(&unit->scratch, binding->spelling.bytes, binding->spelling.length);
    buffer_printf(&unit->scratch, "§%u", ++binding->name->rename_count);
    binding->spelling = unit_take_scratch(unit);
  } else {
    binding->name->holder = binding;
  }
}

void storage_assign(Unit *unit, Function *function) {
  for (Scope *scope = function->parameter_scope; scope; scope = scope->next) {
    for (Binding *binding = scope->bindings; binding; binding = binding->next) {
      place_binding(unit, binding);
    }
  }
}
