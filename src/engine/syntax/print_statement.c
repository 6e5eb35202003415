// Statements, except loops. Each is printed as exactly one statement, so any can follow an `if`.
#include "engine/syntax/printer.h"

void print_statements(Printer *printer, Node *list) {
  for (; list; list = list->next) print_statement(printer, list);
}

// The variables are declared with their frame or their scope, so only the stores are left.
void print_variables(Printer *printer, Node *variables) {
  print(printer, "{");
  for (Node *declarator = variables->items; declarator; declarator = declarator->next) {
    if (!declarator->right && variables->operation == TOKEN_VAR) continue;
    int in_use = printer->frame->temporaries_in_use;
    Node *value = declarator->right;
    print(printer, "%@", declarator);
    print_effect_start(printer);
    lower_store(printer, declarator->left,
                value ? value : node_create(printer->unit, NODE_HOLE, declarator->span));
    print_effect_end(printer);
    printer->frame->temporaries_in_use = in_use;
  }
  print(printer, "}");
}

static void print_block(Printer *printer, Node *block) {
  lower_scope_start(printer, block->scope);
  print_statements(printer, block->body);
  print(printer, "}");
}

static void print_if(Printer *printer, Node *node) {
  int in_use = printer->frame->temporaries_in_use;
  print(printer, "if(%e)", node->test);
  printer->frame->temporaries_in_use = in_use;
  print(printer, "{%S}", node->consequent);
  if (node->alternate) print(printer, "else %S", node->alternate);
}

static void print_catch(Printer *printer, Node *handler) {
  Node *parameter = handler->left;
  if (!parameter) {
    print(printer, "%@catch(§error){%S}", handler, handler->body);
  } else if (!node_is_pattern(parameter)) {
    print(printer, "%@catch(%b){%S}", handler, parameter->binding, handler->body);
  } else {
    Node *error = take_temporary(printer);
    print(printer, "%@catch(§error){var %e=§error;", handler, error);
    lower_scope_start(printer, handler->scope);
    print_effect_start(printer);
    lower_store(printer, parameter, error);
    print_effect_end(printer);
    print(printer, "%S}}", handler->body);
  }
}

static void print_try(Printer *printer, Node *node) {
  print(printer, "try{%S}", node->block);
  if (node->handler) print_catch(printer, node->handler);
  if (node->finalizer) print(printer, "finally{%S}", node->finalizer);
}

// The value is computed outside the scope that the cases share.
static void print_switch(Printer *printer, Node *node) {
  Node *value = take_temporary(printer);
  print(printer, "{var %e=%e;", value, node->test);
  lower_scope_start(printer, node->scope);
  print(printer, "switch(%e){", value);
  for (Node *clause = node->body; clause; clause = clause->next) {
    int in_use = printer->frame->temporaries_in_use;
    print(printer, clause->test ? "%@case %e:" : "%@default:", clause, clause->test);
    printer->frame->temporaries_in_use = in_use;
    print_statements(printer, clause->body);
  }
  print(printer, "}}}");
}

// Labels must stay next to the loop that `continue` means, so a loop prints its own.
static void print_labelled(Printer *printer, Node *node) {
  Node *statement = node;
  while (statement->type == NODE_LABELLED) statement = statement->body;
  if (node_is_loop(statement)) {
    lower_loop(printer, statement, node);
  } else {
    print(printer, "%t:{%S}", node->name->text, node->body);
  }
}

static void print_jump(Printer *printer, const Node *node) {
  print(printer, "%s %t;", token_spellings[node->operation],
        node->name ? node->name->text : text_of(""));
}

static void print_expression_statement(Printer *printer, Node *expression) {
  bool may_be_result = printer->frame->function->kind == FUNCTION_PROGRAM;
  if (!may_be_result && lower_swap(printer, expression)) return;
  // Strictness is in the function's header, and Duktape must take no string for a directive.
  print(printer, expression->type == NODE_STRING ? "(%e);" : "%e;", expression);
}

static void print_by_type(Printer *printer, Node *node) {
  switch (node->type) {
    case NODE_EMPTY: print(printer, node->operation == TOKEN_DEBUGGER ? "debugger;" : ";"); break;
    case NODE_BLOCK: print_block(printer, node); break;
    case NODE_VARIABLES: print_variables(printer, node); break;
    case NODE_FUNCTION_DECLARATION: lower_function_declaration(printer, node->function); break;
    case NODE_IF: print_if(printer, node); break;
    case NODE_JUMP: print_jump(printer, node); break;
    case NODE_RETURN: lower_return(printer, node); break;
    case NODE_THROW: print(printer, "throw(%e%@);", node->operand, node); break;
    case NODE_TRY: print_try(printer, node); break;
    case NODE_SWITCH: print_switch(printer, node); break;
    case NODE_WITH: print(printer, "with(%e){%S}", node->object, node->body); break;
    case NODE_FIELD: lower_field(printer, node); break;
    case NODE_EXPRESSION_STATEMENT: print_expression_statement(printer, node->operand); break;
    default: print_labelled(printer, node);
  }
}

// Since ES2015 these give eval the result undefined when nothing inside them gives one.
static bool resets_completion(const Node *node) {
  while (node->type == NODE_LABELLED) node = node->body;
  return node_is_loop(node) || node->type == NODE_IF || node->type == NODE_SWITCH ||
         node->type == NODE_TRY || node->type == NODE_WITH;
}

void print_statement(Printer *printer, Node *node) {
  Frame *frame = printer->frame;
  int in_use = frame->temporaries_in_use;
  bool resets = frame->function->kind == FUNCTION_PROGRAM && resets_completion(node);
  bool stops = lower_stop_is_before(printer, node);
  print_line(printer, node->span.line);
  if (resets || stops) print(printer, resets ? "{void 0;" : "{");
  if (stops) lower_stop(printer, node);
  print_by_type(printer, node);
  if (resets || stops) print(printer, "}");
  frame->temporaries_in_use = in_use;
}
