// Assignments and updates, to every kind of target.
//
//   f().a ||= b        (§0=f(), §0.a || (§0.a=b))
//   this.#a++          (§0=this, §1=+§getPrivate(§0,§_a), §setPrivate(§0,§_a,§1+1), §1)
#include "engine/syntax/printer.h"

static bool is_literal(const Node *node) {
  return node->type == NODE_STRING || node->type == NODE_NUMBER || node->type == NODE_PRIVATE_NAME;
}

// Evaluates the parts of a member now, each followed by a comma, so that it can be printed again.
void lower_pin_target(Printer *printer, Node *target) {
  if (target->type != NODE_MEMBER) return;
  if (target->object->type == NODE_SUPER) {
    print(printer, "%e,", target->object->items);
  } else {
    target->object = print_saved(printer, target->object);
  }
  if (!is_literal(target->property)) target->property = print_saved(printer, target->property);
}

// Whether ES5's own operators do the right thing to this target.
static bool is_ordinary_target(const Node *target) {
  if (target->type == NODE_MEMBER) {
    return target->object->type != NODE_SUPER && target->property->type != NODE_PRIVATE_NAME;
  }
  return !target->too_early && !node_is_word(target, WORD_UNDEFINED) &&
         !binding_is_constant(target->binding);
}

void lower_store(Printer *printer, Node *target, Node *value) {
  if (node_is_pattern(target)) {
    lower_pattern(printer, target, value, describe_node(printer, value));
  } else if (target->type == NODE_IDENTIFIER) {
    lower_store_variable(printer, target, value);
  } else if (target->type == NODE_TEMPORARY) {
    print(printer, "%e=%e", target, value);
  } else if (is_ordinary_target(target)) {
    print(printer, "%e=(%e%@)", target, value, target->property);  // a failure blames the target
  } else if (target->object->type == NODE_SUPER) {
    Node *self = target->object->items;
    print(printer, "§setSuper(%e,%e,%e,%e,%d)", self, self->next, target->property, value,
          printer->frame->function->is_strict);
  } else {
    print(printer, "§setPrivate(%e,%e,%e)", target->object, target->property, value);
  }
}

static Node *binary_node(Printer *printer, Node *left, TokenType operation, Node *right) {
  Node *node = node_create(printer->unit, NODE_BINARY, (Span){0});
  node->left = left;
  node->operation = operation;
  node->right = right;
  return node;
}

// a &&= b, a ||= b, a ??= b
static void lower_logical_assignment(Printer *printer, Node *node) {
  print(printer, "(");
  lower_pin_target(printer, node->left);
  if (node->operation == TOKEN_COALESCE) {
    Node *value = take_temporary(printer);
    print(printer, "(%e=%e)!=null?%e:(", value, node->left, value);
  } else {
    print(printer, "%e%s(", node->left, token_spellings[node->operation]);
  }
  lower_store(printer, node->left, node->right);
  print(printer, "))");
}

// a += b as a = a + b
static void lower_compound_assignment(Printer *printer, Node *node) {
  print(printer, "(");
  lower_pin_target(printer, node->left);
  node->right->parenthesized = true;
  Node *result = binary_node(printer, node->left, node->operation, node->right);
  lower_store(printer, node->left, result);
  print(printer, ")");
}

void lower_assignment(Printer *printer, Node *node) {
  Node *target = node->left;
  if (node_is_pattern(target)) {
    print(printer, "(");
    Node *value = print_saved(printer, node->right);
    lower_pattern(printer, target, value, describe_node(printer, node->right));
    print(printer, ",%e)", value);
    return;
  }
  if (node->operation >= TOKEN_AND) {
    lower_logical_assignment(printer, node);
  } else if (node->operation == TOKEN_ASSIGN) {
    lower_store(printer, target, node->right);
  } else if (is_ordinary_target(target)) {
    print(printer, "%e%s=%e", target, token_spellings[node->operation], node->right);
  } else {
    lower_compound_assignment(printer, node);
  }
}

void lower_update(Printer *printer, Node *node) {
  Node *target = node->operand;
  const char *spelling = token_spellings[node->operation];
  if (is_ordinary_target(target)) {
    print(printer, "%s%e%s", node->prefix ? spelling : "", target, node->prefix ? "" : spelling);
    return;
  }
  print(printer, "(");
  lower_pin_target(printer, target);
  Node *stored = print_saved(printer, target);
  Node *result = take_temporary(printer);
  print(printer, "%e=%s%e%s,", result, node->prefix ? spelling : "", stored,
        node->prefix ? "" : spelling);
  lower_store(printer, target, stored);
  print(printer, ",%e)", result);
}
