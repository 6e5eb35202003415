// Huge literals of plain data, such as a list of words. A Duktape function holds at most 65,535
// constants, so each slice of the literal is made by a function of its own.
//
//   ["a", ..., "z"]      §append(§append([], function(){return["a",...]}()), function(){...}())
#include "engine/syntax/printer.h"

enum { SLICE_WEIGHT = 16384, NOT_DATA = -1 };

// How many constants the node needs, at most.
static int64_t weigh(const Node *node) {
  switch (node->type) {
    case NODE_STRING:
    case NODE_NUMBER:
    case NODE_KEYWORD: return 1;
    case NODE_UNARY: return node->operand->type == NODE_NUMBER ? 1 : NOT_DATA;
    case NODE_PROPERTY: {
      int64_t weight =
          node->kind == PROPERTY_VALUE && !node->computed ? weigh(node->value) : NOT_DATA;
      return weight == NOT_DATA ? NOT_DATA : weight + 1;
    }
    case NODE_ARRAY:
    case NODE_OBJECT: {
      int64_t total = 0;
      for (const Node *item = node->items; item; item = item->next) {
        int64_t weight = weigh(item);
        if (weight == NOT_DATA) return NOT_DATA;
        total += weight;
      }
      return total;
    }
    default: return NOT_DATA;
  }
}

// The item after the slice that starts at `item`.
static Node *end_of_slice(Node *item) {
  for (int64_t weight = 0; item && weight < SLICE_WEIGHT; item = item->next) weight += weigh(item);
  return item;
}

bool lower_huge_literal(Printer *printer, Node *literal) {
  if (literal->span.end - literal->span.start < SLICE_WEIGHT || weigh(literal) <= SLICE_WEIGHT) {
    return false;
  }
  bool is_array = literal->type == NODE_ARRAY;
  for (Node *item = literal->items; item; item = end_of_slice(item)) {
    print(printer, is_array ? "§append(" : "§copy(");
  }
  print(printer, is_array ? "[]" : "{}");
  for (Node *item = literal->items; item;) {
    print(printer, is_array ? ",function(){return[" : ",function(){return{");
    for (const Node *end = end_of_slice(item); item != end; item = item->next) {
      if (!is_array) print(printer, "%e:", item->key);
      print(printer, "%e,", is_array ? item : item->value);
    }
    print(printer, is_array ? "]}())" : "}}())");
  }
  return true;
}
