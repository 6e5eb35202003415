// Template literals.
//
//   `a${b}c`           @concat("a",@string(b),"c")
//   f`a${b}c`          f(§strings1||(§strings1=§template(["a","c"],["a","c"])), b)
#include "engine/syntax/printer.h"

enum { MAX_CONCAT_PARTS = 255 };

static bool is_empty_string(const Node *node) {
  return node->type == NODE_STRING && node->text.length == 0;
}

// @string is ToString; a bare + would prefer valueOf.
void lower_template(Printer *printer, Node *node) {
  int count = 0, in_use = printer->frame->temporaries_in_use;
  for (const Node *item = node->items; item; item = item->next) count += !is_empty_string(item);
  bool at_once = count > 2 && count <= MAX_CONCAT_PARTS;
  const char *separator = "";
  print(printer, at_once ? "@concat(" : count > 0 ? "(" : "(\"\"");
  for (Node *item = node->items; item; item = item->next) {
    if (is_empty_string(item)) continue;
    print(printer, item->type == NODE_STRING ? "%s%e" : "%s@string(%e)", separator, item);
    printer->frame->temporaries_in_use = in_use;
    separator = at_once ? "," : "+";
  }
  print(printer, ")");
}

// Turns the node into the call that it stands for.
void lower_tagged_template(Printer *printer, Node *node) {
  Node *strings = take_temporary(printer);
  NodeList cooked = {0}, arguments = {strings, strings};
  bool is_string = true;
  for (Node *item = node->right->items, *next; item; item = next, is_string = !is_string) {
    next = item->next;
    item->next = NULL;
    node_list_add(is_string ? &cooked : &arguments, item);
  }
  Node *cache = node->identifier;
  print(printer, "(%e=%e||(%e=§template([%l],[%l])),", strings, cache, cache, cooked.first,
        node->right->raw_strings);
  node->arguments = arguments.first;
  node->receiver = NULL;
  lower_call(printer, node);
  print(printer, ")");
}
