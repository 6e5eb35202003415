// The second pass: walks the tree in the order of evaluation, opening scopes, declaring names and
// noting their uses. It also raises the early errors that the parser could not yet be sure of.
//
// No later pass goes deeper into the tree than this one, so its limit on nesting protects them.
#include "base/memory.h"
#include "engine/syntax/module.h"
#include "engine/syntax/scope.h"

// Given instead of a kind of binding when a pattern declares nothing.
#define ASSIGNING ((BindingKind)0)

static void visit(Analyzer *analyzer, Node *node);

static void visit_all(Analyzer *analyzer, Node *list) {
  for (; list; list = list->next) visit(analyzer, list);
}

static void visit_children(Analyzer *analyzer, Node *node) {
  visit_all(analyzer, node->first);
  visit_all(analyzer, node->second);
  visit_all(analyzer, node->third);
  visit_all(analyzer, node->body);
}

// Visits what is evaluated after the first operand of `node`, and notes what it might change.
static void visit_later_operand(Analyzer *analyzer, Node *node, Node *operand) {
  uint32_t write_count = analyzer->write_count;
  visit(analyzer, operand);
  node->later_writes |= analyzer->write_count != write_count;
  // Even `a.b` or `-a` can call a getter or a valueOf.
  node->later_calls |= operand->type != NODE_STRING && operand->type != NODE_NUMBER;
}

// A function's "use strict" comes after its name and parameters, but governs them.
void analyze_check_target_name(Analyzer *analyzer, const Node *identifier, bool strict) {
  TokenType word = identifier->name->word;
  if (strict && (word == WORD_EVAL || word == WORD_ARGUMENTS)) {
    unit_fail(analyzer->unit, identifier->span, "Unexpected eval or arguments in strict mode");
  }
  if (strict && word >= WORD_IMPLEMENTS && word <= WORD_YIELD) {
    unit_fail(analyzer->unit, identifier->span, "Unexpected strict mode reserved word");
  }
}

static void declare_parameter(Analyzer *analyzer, Node *identifier) {
  const Function *function = analyzer->state.function;
  identifier->binding = scope_find(analyzer->scope, identifier->name);
  if (!identifier->binding) {
    scope_declare(analyzer, identifier, BINDING_PARAMETER);
  } else if (function->is_strict || function->kind != FUNCTION_ORDINARY ||
             !function_has_simple_parameters(function)) {
    unit_fail(analyzer->unit, identifier->span,
              "Duplicate parameter name not allowed in this context");
  }
}

static void visit_target_name(Analyzer *analyzer, Node *identifier, BindingKind kind) {
  analyze_check_target_name(analyzer, identifier, analyzer->state.function->is_strict);
  if (kind == BINDING_PARAMETER) {
    declare_parameter(analyzer, identifier);
  } else if (kind == ASSIGNING || kind == BINDING_VAR) {
    if (kind == BINDING_VAR) scope_declare_var(analyzer, identifier);
    scope_use(analyzer, identifier)->writes = true;
    analyzer->write_count++;
  } else if (kind != BINDING_CATCH && identifier->name->word == WORD_LET) {
    unit_fail(analyzer->unit, identifier->span, "let is disallowed as a lexically bound name");
  } else {
    scope_declare(analyzer, identifier, kind);
  }
}

// Visits something that is stored to, and declares the names in it as `kind`.
static void visit_target(Analyzer *analyzer, Node *node, BindingKind kind) {
  unit_descend(analyzer->unit, node->span);
  if (node_is_pattern(node)) {
    for (Node *item = node->items; item; item = item->next) visit_target(analyzer, item, kind);
  } else if (node->type == NODE_IDENTIFIER) {
    visit_target_name(analyzer, node, kind);
  } else if (node->type == NODE_PROPERTY) {
    visit(analyzer, node->key);
    visit_target(analyzer, node->value, kind);
  } else if (node->type == NODE_DEFAULT || node->type == NODE_SPREAD) {
    visit_all(analyzer, node->right);
    visit_target(analyzer, node->left, kind);
  } else {
    visit(analyzer, node);
    analyzer->write_count++;
  }
  unit_ascend(analyzer->unit);
}

static void visit_variables(Analyzer *analyzer, Node *node) {
  BindingKind kind = node->operation == TOKEN_VAR     ? BINDING_VAR
                     : node->operation == TOKEN_CONST ? BINDING_CONST
                                                      : BINDING_LET;
  for (Node *declarator = node->items; declarator; declarator = declarator->next) {
    visit_all(analyzer, declarator->right);
    visit_target(analyzer, declarator->left, kind);
  }
}

static const TokenType implicit_words[] = {WORD_HIDDEN_THIS, WORD_HIDDEN_NEW_TARGET,
                                           WORD_HIDDEN_CALLEE, WORD_ARGUMENTS};

// Declares those of `this`, `arguments` and the like that the function turned out to use.
static void declare_implicit_names(Analyzer *analyzer, Function *function) {
  Scope *scope = function->parameter_scope;
  for (size_t i = 0; i < COUNT_OF(implicit_words); i++) {
    Name *name = analyzer->unit->words[implicit_words[i]];
    if (function->module && name->word == WORD_ARGUMENTS) continue;
    Binding *binding = scope_find(scope, name);
    if (binding && binding->kind == BINDING_VAR && !binding->declaration) {
      binding->kind = BINDING_IMPLICIT;  // `var arguments` changes nothing
    } else if (!binding && scope_awaits(scope, name)) {
      binding = scope_add(analyzer, scope, name, BINDING_IMPLICIT);
    }
    if (name->word == WORD_ARGUMENTS) function->uses_arguments = binding != NULL;
  }
}

// When the body has a scope of its own, `var x` there starts with the value of the parameter x.
static void close_separate_body(Analyzer *analyzer, Function *function) {
  scope_close(analyzer);
  for (Binding *binding = function->body_scope->bindings; binding; binding = binding->next) {
    bool has_namesake = scope_find(function->parameter_scope, binding->name) ||
                        (binding->name->word == WORD_ARGUMENTS && function->kind != FUNCTION_ARROW);
    if (binding->kind != BINDING_VAR || binding->declaration || !has_namesake) continue;
    binding->initial = node_create(analyzer->unit, NODE_IDENTIFIER, function->span);
    binding->initial->name = binding->name;
    scope_use(analyzer, binding->initial);
  }
}

static bool is_super_call_statement(const Node *node) {
  return node->type == NODE_EXPRESSION_STATEMENT && node->operand->type == NODE_CALL &&
         node->operand->callee->type == NODE_SUPER;
}

static void expect_unseen_code(Analyzer *analyzer, Span span);

static void visit_parameters_and_body(Analyzer *analyzer, Function *function) {
  analyzer->state.in_parameters = true;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next) {
    visit_target(analyzer, parameter, BINDING_PARAMETER);
  }
  analyzer->state.in_parameters = false;

  bool is_separate = !function_has_simple_parameters(function);
  function->body_scope = is_separate ? scope_open(analyzer) : function->parameter_scope;
  function->body_scope->extends_parent = is_separate;
  for (Node *statement = function->body; statement; statement = statement->next) {
    visit(analyzer, statement);
    if (is_super_call_statement(statement)) analyzer->state.after_super = true;
  }
  if (is_separate) close_separate_body(analyzer, function);
}

static void visit_function(Analyzer *analyzer, Function *function, bool is_expression) {
  FunctionState outer = analyzer->state;
  uint32_t write_count = analyzer->write_count;
  bool has_own_this = function->kind != FUNCTION_ARROW && function->kind != FUNCTION_PROGRAM;
  function->parent = outer.function;
  function->is_dynamic = function->kind == FUNCTION_PROGRAM;
  analyzer->state = (FunctionState){.function = function,
                                    .home = has_own_this ? function : outer.home,
                                    .after_super = !has_own_this && outer.after_super};
  Node *identifier = function->identifier;
  if (identifier) analyze_check_target_name(analyzer, identifier, function->is_strict);

  Scope *scope = function->parameter_scope = scope_open(analyzer);
  if (function->module) module_declare_imports(analyzer, function->module);
  visit_parameters_and_body(analyzer, function);
  if (function->module) module_find_exports(analyzer, function->module);
  if (analyzer->unit->input->stops) {
    function->may_rename = !function->is_dynamic;
    function->is_dynamic = true;  // first, so that the functions around it are left to decide
    expect_unseen_code(analyzer, function->span);
  }
  if (has_own_this) declare_implicit_names(analyzer, function);
  if (is_expression && identifier && !scope_find(scope, identifier->name) &&
      (function->is_dynamic || scope_awaits(scope, identifier->name))) {
    identifier->binding = scope_add(analyzer, scope, identifier->name, BINDING_OWN_NAME);
  }
  scope_close(analyzer);
  storage_assign(analyzer->unit, function);

  analyzer->state = outer;
  analyzer->write_count = write_count;  // making a function runs none of it
}

// A getter and a setter may share a private name, once.
static void declare_private_name(Analyzer *analyzer, Node *member) {
  Binding *binding = scope_find(analyzer->scope, member->key->name);
  if (!binding) {
    scope_declare(analyzer, member->key, BINDING_MADE_UP)->declaration = member;
    return;
  }
  const Node *first = binding->declaration;
  bool completes_pair = first && first->is_static == member->is_static &&
                        ((first->kind == PROPERTY_GETTER && member->kind == PROPERTY_SETTER) ||
                         (first->kind == PROPERTY_SETTER && member->kind == PROPERTY_GETTER));
  if (!completes_pair) scope_fail_redeclared(analyzer, member->key);
  binding->declaration = NULL;
  member->key->binding = binding;
}

static void visit_class(Analyzer *analyzer, Class *definition) {
  definition->scope = scope_open(analyzer);
  visit_all(analyzer, definition->heritage);
  for (Node *member = definition->members; member; member = member->next) {
    if (member->key->type == NODE_PRIVATE_NAME) declare_private_name(analyzer, member);
  }
  for (Node *member = definition->members; member; member = member->next) {
    if (member->computed) visit(analyzer, member->key);
    if (member->kind != PROPERTY_FIELD) {
      visit(analyzer, member->value);
    } else if (member->computed) {
      scope_declare(analyzer, member->value, BINDING_MADE_UP);
    }
  }
  Function *methods[] = {definition->constructor, definition->instance_initializer,
                         definition->static_initializer};
  for (size_t i = 0; i < COUNT_OF(methods); i++) {
    if (methods[i]) visit_function(analyzer, methods[i], false);
  }
  if (definition->identifier) {
    analyze_check_target_name(analyzer, definition->identifier, true);
    scope_declare(analyzer, definition->identifier, BINDING_CONST);
  }
  scope_close(analyzer);
}

static void visit_block(Analyzer *analyzer, Node *block, bool follows_parameter) {
  block->scope = scope_open(analyzer);
  block->scope->extends_parent = follows_parameter;
  visit_all(analyzer, block->body);
  scope_close(analyzer);
}

static void visit_catch(Analyzer *analyzer, Node *node) {
  node->scope = scope_open(analyzer);
  if (node->left) {
    visit_target(analyzer, node->left, node_is_pattern(node->left) ? BINDING_LET : BINDING_CATCH);
  }
  visit_block(analyzer, node->body, true);
  scope_close(analyzer);
}

static void visit_switch(Analyzer *analyzer, Node *node) {
  visit(analyzer, node->test);
  Scope *scope = node->scope = scope_open(analyzer);
  for (Node *clause = node->body; clause; clause = clause->next) {
    visit_all(analyzer, clause->test);
    Binding *last_before = scope->last_binding;
    visit_all(analyzer, clause->body);
    for (Binding *binding = last_before ? last_before->next : scope->bindings; binding;
         binding = binding->next) {
      binding->case_ends_at = analyzer->clock;
    }
  }
  scope_close(analyzer);
}

static void visit_loop(Analyzer *analyzer, Node *loop) {
  bool was_in_loop = analyzer->state.in_loop;
  analyzer->state.in_loop = true;
  loop->scope = scope_open(analyzer);
  if (loop->type == NODE_FOR_IN || loop->type == NODE_FOR_OF) {
    visit(analyzer, loop->right);
    if (loop->left->type == NODE_VARIABLES) {
      visit(analyzer, loop->left);
    } else {
      visit_target(analyzer, loop->left, ASSIGNING);
    }
    visit(analyzer, loop->body);
  } else {
    visit_children(analyzer, loop);
  }
  scope_close(analyzer);
  analyzer->state.in_loop = was_in_loop;
}

static void mark_dynamic(Analyzer *analyzer) {
  for (Function *function = analyzer->state.function; function && !function->is_dynamic;
       function = function->parent) {
    function->is_dynamic = true;
  }
}

// Code that we cannot see yet may use anything in scope.
static void expect_unseen_code(Analyzer *analyzer, Span span) {
  mark_dynamic(analyzer);
  if (analyzer->state.home) analyzer->state.home->uses_super = true;
  for (size_t i = 0; i < COUNT_OF(implicit_words); i++) {
    Node *use = node_create(analyzer->unit, NODE_IDENTIFIER, span);
    use->name = analyzer->unit->words[implicit_words[i]];
    scope_use(analyzer, use)->function = NULL;
  }
}

static void visit_super(Analyzer *analyzer, Node *node) {
  Function *home = analyzer->state.home;
  bool is_call = node->items->next->next != NULL;
  if (!home || home->kind == FUNCTION_ORDINARY ||
      (is_call && home->kind != FUNCTION_DERIVED_CONSTRUCTOR)) {
    unit_fail(analyzer->unit, node->span, "'super' keyword unexpected here");
  }
  home->uses_super = true;
  visit_children(analyzer, node);
}

static void visit_use(Analyzer *analyzer, Node *node) {
  const Function *home = analyzer->state.home;
  if (node->type == NODE_NEW_TARGET && (!home || home->module)) {
    unit_fail(analyzer->unit, node->span, "new.target expression is not allowed here");
  }
  if (node->type == NODE_PRIVATE_NAME && !node->name->innermost) {
    unit_fail(analyzer->unit, node->span,
              "Private field '%.*s' must be declared in an enclosing class",
              TEXT_ARGUMENTS(node->name->text));
  }
  if (node_is_word(node, WORD_ARGUMENTS) && home && home->kind == FUNCTION_INITIALIZER) {
    unit_fail(
        analyzer->unit, node->span,
        "'arguments' is not allowed in class field initializer or static initialization block");
  }
  node->in_time = analyzer->state.after_super;
  scope_use(analyzer, node);
}

// These are fine in a pattern, which this literal might have become.
static void visit_object(Analyzer *analyzer, Node *node) {
  bool has_prototype = false;
  for (const Node *item = node->items; item; item = item->next) {
    if (item->shorthand && item->value->type == NODE_DEFAULT) {
      unit_fail(analyzer->unit, item->span, "Invalid shorthand property initializer");
    }
    if (item->kind != PROPERTY_PROTOTYPE) continue;
    if (has_prototype) {
      unit_fail(analyzer->unit, item->key->span,
                "Duplicate __proto__ fields are not allowed in object literals");
    }
    has_prototype = true;
  }
  visit_children(analyzer, node);
}

static void visit_binary(Analyzer *analyzer, Node *node) {
  size_t count;
  Node **chain = node_binary_chain(analyzer->unit, node, &count);
  visit(analyzer, chain[0]->left);
  for (size_t i = 0; i < count; i++) visit_later_operand(analyzer, chain[i], chain[i]->right);
}

static void visit_suspension(Analyzer *analyzer, Node *node) {
  if (analyzer->state.in_parameters) {
    unit_fail(analyzer->unit, node->span, "%s",
              node->type == NODE_YIELD ? "Yield expression not allowed in formal parameter"
                                       : "Illegal await-expression in formal parameters");
  }
  visit_children(analyzer, node);
}

// A template hands its tag the same strings every time, so they are kept at the outermost level.
static void visit_tagged_template(Analyzer *analyzer, Node *node) {
  Function *root = analyzer->root;
  scope_add(analyzer, root->parameter_scope, node->identifier->name, BINDING_CACHE);
  visit_children(analyzer, node);
}

static void visit_by_type(Analyzer *analyzer, Node *node) {
  switch (node->type) {
    case NODE_IDENTIFIER:
    case NODE_PRIVATE_NAME:
    case NODE_THIS:
    case NODE_NEW_TARGET:
    case NODE_CALLEE: visit_use(analyzer, node); break;
    case NODE_SUPER: visit_super(analyzer, node); break;
    case NODE_OBJECT: visit_object(analyzer, node); break;
    case NODE_TAGGED_TEMPLATE: visit_tagged_template(analyzer, node); break;
    case NODE_FUNCTION: visit_function(analyzer, node->function, true); break;
    case NODE_CLASS: visit_class(analyzer, node->definition); break;
    case NODE_BINARY: visit_binary(analyzer, node); break;
    case NODE_UPDATE: visit_target(analyzer, node->operand, ASSIGNING); break;
    case NODE_YIELD:
    case NODE_AWAIT: visit_suspension(analyzer, node); break;
    case NODE_VARIABLES: visit_variables(analyzer, node); break;
    case NODE_BLOCK: visit_block(analyzer, node, false); break;
    case NODE_CATCH: visit_catch(analyzer, node); break;
    case NODE_SWITCH: visit_switch(analyzer, node); break;
    case NODE_MEMBER:
      visit(analyzer, node->object);
      visit_later_operand(analyzer, node, node->property);
      break;
    case NODE_ASSIGN:
      visit_target(analyzer, node->left, ASSIGNING);
      visit_later_operand(analyzer, node, node->right);
      break;
    case NODE_FUNCTION_DECLARATION:
      scope_declare_function(analyzer, node);
      visit_function(analyzer, node->function, false);
      break;
    default: visit_children(analyzer, node);
  }
}

static void visit(Analyzer *analyzer, Node *node) {
  unit_descend(analyzer->unit, node->span);
  Module *module = analyzer->state.function->module;
  if (module && (node->type == NODE_AWAIT || node->is_async)) module->has_await = true;
  if (node->type == NODE_WITH) mark_dynamic(analyzer);
  if (node->type == NODE_RETURN) analyzer->state.function->has_return = true;
  if (node->type == NODE_CALL && !node->optional && node_is_word(node->callee, WORD_EVAL)) {
    node->scope = analyzer->scope;
    expect_unseen_code(analyzer, node->span);
  }
  if (node_is_loop(node)) {
    visit_loop(analyzer, node);
  } else {
    visit_by_type(analyzer, node);
  }
  unit_ascend(analyzer->unit);
}

void analyze(Unit *unit, Function *root) {
  Analyzer analyzer = {.unit = unit, .root = root};
  if (unit->input->outside) eval_open_caller_scopes(&analyzer, unit->input->outside);
  visit_function(&analyzer, root, false);
  while (analyzer.scope) scope_close(&analyzer);
}
