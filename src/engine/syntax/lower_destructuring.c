// Destructuring, as a run of stores separated by commas.
//
//   { a, b = 1 } = c       §0=c, a=§0.a, (§1=§0.b)===void 0&&(§1=1), b=§1
//   [a, b] = c             §0=§take(c,2), a=§0[0], b=§0[1]
#include "engine/syntax/printer.h"

static Node *member_node(Printer *printer, Node *object, Node *property) {
  Node *member = node_create(printer->unit, NODE_MEMBER, (Span){0});
  member->computed = true;
  member->object = object;
  member->property = property;
  return member;
}

static Node *target_of(Node *element) {
  return element->type == NODE_DEFAULT || element->type == NODE_SPREAD ? element->left : element;
}

// Stores `value` in an element of a pattern, or a parameter, which may have a default.
void lower_element(Printer *printer, Node *element, Node *value) {
  if (element->type == NODE_DEFAULT) {
    Node *chosen = take_temporary(printer);
    print(printer, "(%e=%e)===void 0&&(%e=%e),", chosen, value, chosen, element->right);
    value = chosen;
  }
  lower_store(printer, target_of(element), value);
}

static void lower_object_pattern(Printer *printer, Node *pattern, Node *source, Text description) {
  bool is_nested = source->type == NODE_MEMBER && source->object->type == NODE_TEMPORARY;
  Node *object = take_temporary(printer);
  const Node *first = pattern->items;
  bool first_is_named = first && first->type == NODE_PROPERTY && !first->computed;
  print(printer, "%e=%e", object, source);
  if (!first_is_named || !is_nested) {  // else V8 leaves it to the first read to throw
    print(printer, ",%@%e==null&&§cannotDestructure(%e,%q,%q)", first ? first : pattern, object,
          object, description, first_is_named ? first->key->text : text_of(""));
  }

  NodeList taken = {0};  // the keys that a rest element must leave out
  bool has_rest = has_spread(pattern->items);
  for (Node *item = pattern->items; item; item = item->next) {
    print(printer, ",%@", item);
    if (item->type == NODE_SPREAD) {
      Node *rest = take_temporary(printer);
      lower_pin_target(printer, item->operand);
      print(printer, "%e=§copy({},%e,[%l]),", rest, object, taken.first);
      lower_store(printer, item->operand, rest);
      return;
    }
    Node *key = item->key;
    if (item->computed) {
      key = take_temporary(printer);
      print(printer, "%e=§key(%e),", key, item->key);
    }
    if (has_rest) node_list_add(&taken, key);
    int in_use = printer->frame->temporaries_in_use;
    lower_pin_target(printer, target_of(item->value));
    lower_element(printer, item->value, member_node(printer, object, key));
    printer->frame->temporaries_in_use = in_use;
  }
}

// Storing to plain variables runs no code, so nothing can tell that all the values were taken
// first.
static bool stores_are_invisible(Node *pattern) {
  for (Node *item = pattern->items; item; item = item->next) {
    bool is_last_variable = item->type == NODE_SPREAD && item->operand->type == NODE_IDENTIFIER;
    if (item->type != NODE_IDENTIFIER && item->type != NODE_HOLE && !is_last_variable) return false;
  }
  return true;
}

static void lower_simple_array_pattern(Printer *printer, Node *pattern, Node *source,
                                       Text description) {
  int count = 0;
  for (const Node *item = pattern->items; item; item = item->next) count++;
  Node *values = take_temporary(printer);
  print(printer, "%e=§take(%e,%q", values, source, description);
  print(printer, has_spread(pattern->items) ? ")" : ",%d)", count);

  int index = 0;
  Node *value = take_temporary(printer);
  for (Node *item = pattern->items; item; item = item->next, index++) {
    if (item->type == NODE_HOLE) continue;
    print(printer, item->type == NODE_SPREAD ? ",%e=§rest(%e,%d)," : ",%e=%e[%d],", value, values,
          index);
    lower_store(printer, target_of(item), value);
  }
}

static void lower_next_element(Printer *printer, const Walk *walk, Node *item) {
  Node *value = take_temporary(printer);
  lower_pin_target(printer, target_of(item));
  if (item->type == NODE_SPREAD) {
    print(printer, "%e=[],@{while(", value);
    lower_walk_step(printer, walk);
    print(printer, ")var %e=%e[%e.length]=%e;}", walk->value, value, value, walk->value);
  } else {
    print(printer, "%e=", value);
    lower_walk_step(printer, walk);
    print(printer, "?%e:void 0", walk->value);
  }
  if (item->type == NODE_HOLE) return;
  print(printer, ",");
  lower_element(printer, item, value);
}

// The general case: one step of the iterator for each element, and closing it whatever happens.
static void lower_array_pattern(Printer *printer, Node *pattern, Node *source, Text description) {
  Walk walk = lower_walk_start(printer, source, description);
  print(printer, ",@{try{");
  for (Node *item = pattern->items; item; item = item->next) {
    int in_use = printer->frame->temporaries_in_use;
    print_effect_start(printer);
    lower_next_element(printer, &walk, item);
    print_effect_end(printer);
    printer->frame->temporaries_in_use = in_use;
  }
  print(printer, "}");
  lower_walk_finally(printer, &walk);
  print(printer, "}");
}

void lower_pattern(Printer *printer, Node *pattern, Node *source, Text description) {
  if (pattern->type == NODE_OBJECT_PATTERN) {
    lower_object_pattern(printer, pattern, source, description);
  } else if (stores_are_invisible(pattern)) {
    lower_simple_array_pattern(printer, pattern, source, description);
  } else {
    lower_array_pattern(printer, pattern, source, description);
  }
}

static bool is_swap(const Node *node) {
  if (node->type != NODE_ASSIGN || node->left->type != NODE_ARRAY_PATTERN ||
      node->right->type != NODE_ARRAY || !node->left->items) {
    return false;
  }
  const Node *target = node->left->items, *value = node->right->items;
  for (; target && value; target = target->next, value = value->next) {
    if (target->type != NODE_IDENTIFIER && target->type != NODE_MEMBER) return false;
    if (value->type == NODE_SPREAD) return false;
  }
  return !target && !value;
}

// `[a, b] = [b, a];` is the inner loop of every sort, and nothing sees its array, so none is made.
bool lower_swap(Printer *printer, Node *expression) {
  if (!is_swap(expression)) return false;
  NodeList values = {0};
  for (Node *item = expression->right->items; item; item = item->next) {
    node_list_add(&values, print_saved(printer, item));
  }
  Node *value = values.first;
  for (Node *target = expression->left->items; target && value;
       target = target->next, value = value->next) {
    lower_store(printer, target, value);
    print(printer, target->next ? "," : ";");
  }
  return true;
}
