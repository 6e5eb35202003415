// Expressions: prints those that ES5 has, and hands the others to their lowerings.
#include "engine/syntax/characters.h"
#include "engine/syntax/printer.h"

// The variable whose register holds the value of `node`, if there is one.
static const Binding *holding_variable(const Node *node) {
  if (node->type == NODE_ASSIGN && node->left->type == NODE_MEMBER) {
    return holding_variable(node->right);
  }
  if (node->type == NODE_SEQUENCE) {
    for (node = node->items; node->next;) node = node->next;
    return holding_variable(node);
  }
  if (node->type == NODE_ASSIGN || node->type == NODE_UPDATE) node = node->first;
  return node->type == NODE_IDENTIFIER ? node->binding : NULL;
}

// Duktape reads a variable's register only when it uses the value, by when a later operand of
// `parent` may have changed it. Returns `operand`, or an expression that copies it if need be.
static Node *protect_operand(Printer *printer, Node *operand, const Node *parent) {
  if (!parent->later_writes && !parent->later_calls) return operand;
  const Binding *variable = holding_variable(operand);
  if (!variable || variable->in_environment ||
      variable->scope->function != printer->frame->function ||
      (!parent->later_writes && !variable->written_by_closure)) {
    return operand;
  }
  Node *copy = node_create(printer->unit, NODE_ASSIGN, (Span){0});
  copy->operation = TOKEN_ASSIGN;
  copy->parenthesized = true;
  copy->left = take_temporary(printer);
  copy->right = operand;
  return copy;
}

static bool is_plain_name(Text text) {
  for (size_t i = 0; i < text.length; i++) {
    if (!is_ascii_name_part(text.bytes[i])) return false;
  }
  return text.length > 0 && !is_digit(text.bytes[0]);
}

// If the member has a `receiver`, a call is going to need its object again.
static void print_object(Printer *printer, Node *member) {
  if (member->receiver) {
    print(printer, "(%e=%e)", member->receiver, member->object);
  } else {
    print(printer, member->object->type == NODE_NUMBER ? "(%e)" : "%e",
          protect_operand(printer, member->object, member));
  }
}

static void print_member(Printer *printer, Node *member) {
  Node *property = member->property;
  if (member->object->type == NODE_SUPER) {
    Node *self = member->object->items;
    print(printer, "§getSuper(%e,%e,(%e))", self, self->next, property);
  } else if (property->type == NODE_PRIVATE_NAME) {
    print(printer, "§getPrivate(");
    print_object(printer, member);
    print(printer, ",%e)", property);
  } else {
    print_object(printer, member);
    if (property->type == NODE_STRING && is_plain_name(property->text)) {
      print(printer, "%@.%t", property, property->text);
    } else {
      print(printer, "[%e]", property);
    }
  }
}

static void print_delete(Printer *printer, Node *operand) {
  if (operand->type == NODE_CHAIN) {
    lower_chain(printer, operand, true);
  } else if (operand->type == NODE_IDENTIFIER) {
    print(printer, "delete %t", identifier_spelling(operand));
  } else if (operand->type != NODE_MEMBER) {
    print(printer, "(%e,true)", operand);
  } else if (operand->object->type == NODE_SUPER) {
    print(printer, "(%e,(%e),§deleteSuper())", operand->object->items, operand->property);
  } else {
    print(printer, "delete %e", operand);
  }
}

// Duktape's compiler recurses for each && and ||, so a long run of them is printed in groups.
enum { LOGICAL_GROUP_SIZE = 256 };

static bool is_logical(const Node *link) {
  return link->operation >= TOKEN_AND && link->operation <= TOKEN_COALESCE;
}

// The start of a chain, before any &&, || or ??. `#a in b` becomes a call.
static void print_arithmetic(Printer *printer, Node **chain, size_t count) {
  size_t i = 0;
  Node *left = chain[0]->left;
  if (chain[0]->operation == TOKEN_POWER) left->parenthesized = true;  // or ++a ** b is ++(a ** b)
  if (left->type == NODE_PRIVATE_NAME) {
    print(printer, "§hasPrivate(%e,%e)", chain[i++]->right, left);
  } else {
    print(printer, "%e", count > 0 ? protect_operand(printer, left, chain[0]) : left);
  }
  for (int in_use = printer->frame->temporaries_in_use; i < count; i++) {
    print(printer, " %s %e", token_spellings[chain[i]->operation], chain[i]->right);
    printer->frame->temporaries_in_use = in_use;  // the result is in one of Duktape's own
  }
}

//   a ?? b ?? c       ((§0=a)!=null || (§0=b)!=null || (§0=c)!=null, §0)
static void print_binary(Printer *printer, Node *node) {
  size_t count, first_logical = 0;
  Node **chain = node_binary_chain(printer->unit, node, &count);
  while (first_logical < count && !is_logical(chain[first_logical])) first_logical++;
  Node *value = node->operation == TOKEN_COALESCE ? take_temporary(printer) : NULL;

  if (value) print(printer, "(");
  for (size_t i = (count - first_logical) / LOGICAL_GROUP_SIZE; i > 0; i--) print(printer, "(");
  if (value) print(printer, "(%e=", value);
  print_arithmetic(printer, chain, first_logical);
  if (value) print(printer, ")!=null");
  int in_use = printer->frame->temporaries_in_use;
  for (size_t i = first_logical; i < count; i++) {
    if (value) {
      print(printer, "||(%e=%e)!=null", value, chain[i]->right);
    } else {
      print(printer, "%s%e", token_spellings[chain[i]->operation], chain[i]->right);
    }
    if ((i - first_logical + 1) % LOGICAL_GROUP_SIZE == 0) print(printer, ")");
    printer->frame->temporaries_in_use = in_use;
  }
  if (value) print(printer, ",%e)", value);
}

static void print_unary(Printer *printer, Node *node) {
  if (node->operation == TOKEN_DELETE) {
    print_delete(printer, node->operand);
  } else {
    print(printer, "%s %e", token_spellings[node->operation], node->operand);
  }
}

static void print_bare_expression(Printer *printer, Node *node) {
  switch (node->type) {
    case NODE_IDENTIFIER:
    case NODE_PRIVATE_NAME: lower_identifier(printer, node); break;
    case NODE_THIS:
    case NODE_NEW_TARGET:
    case NODE_CALLEE: lower_implicit_use(printer, node); break;
    case NODE_TEMPORARY: print(printer, "§%d", node->number); break;
    case NODE_KEYWORD: print(printer, "%s", token_spellings[node->operation]); break;
    case NODE_NUMBER: print(printer, "%t", node->text); break;
    case NODE_BIGINT: print(printer, "§bigInt()"); break;
    case NODE_STRING: print(printer, "%q", node->text); break;
    case NODE_HOLE: print(printer, "(void 0)"); break;
    case NODE_REGEXP: print(printer, "§regexp(%e,%e)", node->left, node->right); break;
    case NODE_TEMPLATE: lower_template(printer, node); break;
    case NODE_TAGGED_TEMPLATE: lower_tagged_template(printer, node); break;
    case NODE_ARRAY:
      if (!lower_huge_literal(printer, node)) lower_array(printer, node->items);
      break;
    case NODE_OBJECT:
      if (!lower_huge_literal(printer, node)) lower_object(printer, node);
      break;
    case NODE_FUNCTION: lower_function_expression(printer, node->function); break;
    case NODE_CLASS: lower_class(printer, node->definition); break;
    case NODE_MEMBER: print_member(printer, node); break;
    case NODE_CALL: lower_call(printer, node); break;
    case NODE_NEW: lower_new(printer, node); break;
    case NODE_IMPORT: print(printer, "§import(%l)", node->arguments); break;
    case NODE_CHAIN: lower_chain(printer, node, false); break;
    case NODE_UNARY: print_unary(printer, node); break;
    case NODE_UPDATE: lower_update(printer, node); break;
    case NODE_BINARY: print_binary(printer, node); break;
    case NODE_ASSIGN: lower_assignment(printer, node); break;
    case NODE_SEQUENCE: print(printer, "%l", node->items); break;
    case NODE_CONDITIONAL:
      print(printer, "%e?%e:%e", node->test, node->consequent, node->alternate);
      break;
    default: lower_suspension(printer, node);
  }
}

void print_expression(Printer *printer, Node *node) {
  if (node->type != NODE_CALL)
    print_line(printer, node->span.line);  // a call's is its callee's last
  bool parenthesized = node->parenthesized || node->type == NODE_SEQUENCE;
  if (parenthesized) buffer_append_byte(printer->output, '(');
  print_bare_expression(printer, node);
  if (parenthesized) buffer_append_byte(printer->output, ')');
}
