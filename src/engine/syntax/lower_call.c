// Calls, spread and optional chains.
//
//   a.f(b, ...c)       §apply((§0=a).f, §0, (§1=[b], §spread(§1,c), §1))
//   a?.b.c             ((§0=a)==null ? void 0 : §0.b.c)
//
// Duktape gives a call the line of its closing parenthesis. That is put back on the line of the
// callee, so that a stack trace points at `setTimeout(`, not at the `})` far below.
#include "engine/syntax/printer.h"

bool has_spread(const Node *list) {
  while (list && list->type != NODE_SPREAD) list = list->next;
  return list != NULL;
}

// Prints an array literal of the items before the first spread, and returns that spread.
static Node *print_plain_items(Printer *printer, Node *item) {
  int in_use = printer->frame->temporaries_in_use;
  print(printer, "[");
  for (; item && item->type != NODE_SPREAD; item = item->next) {
    print(printer, item->type == NODE_HOLE ? "," : "%e,", item);
    printer->frame->temporaries_in_use = in_use;
  }
  print(printer, "]");
  return item;
}

void lower_array(Printer *printer, Node *items) {
  if (!has_spread(items)) {
    print_plain_items(printer, items);
    return;
  }
  Node *array = take_temporary(printer);
  print(printer, "(%e=", array);
  for (Node *item = print_plain_items(printer, items); item;) {
    if (item->type == NODE_SPREAD) {
      print(printer, ",§spread(%e,%e,%q)", array, item->operand,
            describe_node(printer, item->operand));
      item = item->next;
    } else {
      print(printer, ",§append(%e,", array);
      item = print_plain_items(printer, item);
      print(printer, ")");
    }
  }
  print(printer, ",%e)", array);
}

// Nothing keeps the array, so f(...a) need not copy a plain one.
void lower_argument_array(Printer *printer, Node *arguments) {
  if (arguments && arguments->type == NODE_SPREAD && !arguments->next) {
    print(printer, "§take(%e,%q)", arguments->operand, describe_node(printer, arguments->operand));
  } else {
    lower_array(printer, arguments);
  }
}

// What `this` is for a call of `callee`, once that has been printed; NULL for undefined.
static Node *find_receiver(Printer *printer, Node *callee) {
  if (callee->type == NODE_CHAIN) callee = callee->operand;
  if (callee->type != NODE_MEMBER) return NULL;
  if (callee->object->type == NODE_SUPER) return callee->object->items;
  if (callee->object->type == NODE_THIS) return callee->object;
  return callee->receiver = take_temporary(printer);
}

// Whether the lowered callee has stopped being a member, from which Duktape would take `this`.
static bool loses_receiver(const Node *callee) {
  if (callee->type != NODE_MEMBER) return callee->type == NODE_CHAIN;
  return callee->object->type == NODE_SUPER || callee->property->type == NODE_PRIVATE_NAME;
}

void lower_call(Printer *printer, Node *call) {
  Node *callee = call->callee;
  bool spreads = has_spread(call->arguments);
  if (callee->type == NODE_SUPER) {
    lower_super_call(printer, call);
    return;
  }
  if (call->scope) {
    lower_direct_eval(printer, call);
    return;
  }
  Node *receiver = call->receiver;
  if (!receiver && (spreads || loses_receiver(callee))) receiver = find_receiver(printer, callee);
  if (spreads) {
    print(printer, receiver ? "§apply(%e,%e," : "§apply(%e,void 0,", callee, receiver);
    lower_argument_array(printer, call->arguments);
  } else if (receiver) {
    print(printer, call->arguments ? "@call(%e,%e,%l" : "@call(%e,%e%l", callee, receiver,
          call->arguments);
  } else {
    print(printer, "%e(%l", callee, call->arguments);
  }
  print(printer, "%@)", call);
}

void lower_new(Printer *printer, Node *node) {
  if (has_spread(node->arguments)) {
    print(printer, "§construct(%e,", node->callee);
    lower_argument_array(printer, node->arguments);
  } else {
    print(printer, "new(%e)(%l", node->callee, node->arguments);
  }
  print(printer, "%@)", node);
}

// Prints a test for each ?. from the left, and puts what it tested in the place of what it read.
// Returns whether there was any.
static bool print_chain_tests(Printer *printer, Node *link) {
  if (link->type != NODE_MEMBER && link->type != NODE_CALL) return false;
  bool any = print_chain_tests(printer, link->first);
  if (!link->optional) return any;
  if (link->type == NODE_CALL) link->receiver = find_receiver(printer, link->callee);
  Node *tested = take_temporary(printer);
  print(printer, any ? "||(%e=%e)==null" : "(%e=%e)==null", tested, link->first);
  link->first = tested;
  return true;
}

void lower_chain(Printer *printer, Node *chain, bool deleting) {
  print(printer, "(");
  print_chain_tests(printer, chain->operand);
  print(printer, deleting ? "?true:delete %e)" : "?void 0:%e)", chain->operand);
}
