// Object literals. Properties stay in a literal up to the first that ES5 cannot express; that one
// and those after it are defined one by one.
//
//   { a, ...b, c() {} }     (§0={"a":a}, §copy(§0,b), §method(§0,"c",function(){},4), §0)
#include "engine/syntax/printer.h"

static bool fits_in_literal(const Node *item) {
  if (item->type == NODE_SPREAD || item->computed) return false;
  return item->kind == PROPERTY_VALUE ||
         (item->kind == PROPERTY_METHOD && !item->value->function->uses_super);
}

// Prints a literal of the properties that fit in one, and returns the first that does not.
static Node *print_literal(Printer *printer, Node *item) {
  int in_use = printer->frame->temporaries_in_use;
  print(printer, "{");
  for (; item && fits_in_literal(item); item = item->next) {
    print(printer, "%e:%e,", item->key, item->value);
    printer->frame->temporaries_in_use = in_use;
  }
  print(printer, "}");
  return item;
}

void lower_method(Printer *printer, Node *target, Node *member, int flags) {
  if (member->kind == PROPERTY_GETTER) flags |= METHOD_GETTER;
  if (member->kind == PROPERTY_SETTER) flags |= METHOD_SETTER;
  if (member->computed) flags |= METHOD_NEEDS_NAME;
  if (member->value->function->uses_super) flags |= METHOD_NEEDS_HOME;
  print(printer, "§method(%e,%e,%e,%d)", target, member->key, member->value, flags);
}

// Defines a data property or a field, with no regard for setters.
void lower_definition(Printer *printer, Node *target, Node *property) {
  const char *helper = property->key->type == NODE_PRIVATE_NAME ? "§addPrivate" : "§define";
  print(printer, property->computed ? "%s(%e,§key(%e)," : "%s(%e,%e,", helper, target,
        property->key);
  bool needs_name = property->computed && node_anonymous_function(property->value);
  print(printer, needs_name ? "%e,true)" : "%e)", property->value);
}

void lower_object(Printer *printer, Node *node) {
  const Node *misfit = node->items;
  while (misfit && fits_in_literal(misfit)) misfit = misfit->next;
  if (!misfit) {
    print(printer, "(");
    print_literal(printer, node->items);
    print(printer, ")");
    return;
  }
  Node *object = take_temporary(printer);
  int in_use = printer->frame->temporaries_in_use;
  print(printer, "(%e=", object);
  for (Node *item = print_literal(printer, node->items); item; item = item->next) {
    print(printer, ",%@", item);
    if (item->type == NODE_SPREAD) {
      print(printer, "§copy(%e,%e)", object, item->operand);
    } else if (item->kind == PROPERTY_PROTOTYPE) {
      print(printer, "§inherit(%e,%e)", object, item->value);
    } else if (item->kind == PROPERTY_VALUE) {
      lower_definition(printer, object, item);
    } else {
      lower_method(printer, object, item, METHOD_ENUMERABLE);
    }
    printer->frame->temporaries_in_use = in_use;
  }
  print(printer, ",%e)", object);
}
