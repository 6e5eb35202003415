// Loops: a fresh variable for each turn, for-of and for-await.
#include "engine/syntax/printer.h"

static void print_labels(Printer *printer, const Node *labelled) {
  for (; labelled->type == NODE_LABELLED; labelled = labelled->body) {
    print(printer, "%t:", labelled->name->text);
  }
}

static void print_body(Printer *printer, Node *loop) {
  print(printer, "{");
  lower_stop_for_turn(printer, loop);
  print(printer, "%S}", loop->body);
}

// @renew leaves the environment to any closures that have it, and goes on in a copy.
static void lower_for(Printer *printer, Node *loop, const Node *labelled) {
  Node *initializer = loop->initializer;
  bool renews = loop->scope->has_environment && initializer->operation == WORD_LET;
  lower_scope_start(printer, loop->scope);
  if (initializer && initializer->type == NODE_VARIABLES) {
    print_variables(printer, initializer);
  } else if (initializer) {
    print_effect_start(printer);
    print(printer, "(%e)", initializer);
    print_effect_end(printer);
  }
  print_labels(printer, labelled);
  print(printer, renews ? "for(@renew;" : "for(;");
  if (loop->condition) print(printer, "%e", loop->condition);
  print(printer, renews ? ";@renew" : ";");
  if (loop->update) print(printer, renews ? ",%e" : "%e", loop->update);
  print(printer, ")");
  print_body(printer, loop);
  print(printer, "}");
}

// One turn of a for-in or for-of, as a block.
static void lower_turn(Printer *printer, Node *loop, Node *value) {
  Node *target = loop->left->type == NODE_VARIABLES ? loop->left->items->left : loop->left;
  lower_scope_start(printer, loop->scope);
  print_effect_start(printer);
  lower_store(printer, target, value);
  print_effect_end(printer);
  lower_stop_for_turn(printer, loop);
  print(printer, "%S}", loop->body);
}

static void lower_for_in(Printer *printer, Node *loop, const Node *labelled) {
  Node *key = take_temporary(printer);
  print(printer, "{");
  if (loop->left->type == NODE_VARIABLES && loop->left->items->right) {
    print_variables(printer, loop->left);
  }
  print_labels(printer, labelled);
  print(printer, "for(%e in %e)", key, loop->right);
  lower_turn(printer, loop, key);
  print(printer, "}");
}

static void lower_for_of(Printer *printer, Node *loop, const Node *labelled) {
  print(printer, "{");
  print_effect_start(printer);
  Walk walk = lower_walk_start(printer, loop->right, describe_node(printer, loop->right));
  print_effect_end(printer);
  print(printer, "try{");
  print_labels(printer, labelled);
  print(printer, "while(%@", loop);
  lower_walk_step(printer, &walk);
  print(printer, ")");
  lower_turn(printer, loop, walk.value);
  print(printer, "}%@", loop);
  lower_walk_finally(printer, &walk);
  print(printer, "}");
}

static void lower_for_await(Printer *printer, Node *loop, const Node *labelled) {
  Node *iterator = take_temporary(printer), *next = take_temporary(printer);
  Node *open = take_temporary(printer), *value = take_temporary(printer);
  const char *await = lower_await_start(printer);
  print(printer, "{%e=§asyncIterator(%e,%q);%e=%e.next;try{", iterator, loop->right,
        describe_node(printer, loop->right), next, iterator);
  print_labels(printer, labelled);
  print(printer, "while(%@%e=false,%e=§checkResult(%s(@call(%e,%e)))),", loop, open, value, await,
        next, iterator);
  print(printer, "!%e.done&&(%e=%e.value,%e=true))", value, value, value, open);
  lower_turn(printer, loop, value);

  // If the body threw, that error wins over any from closing.
  print(printer, "}%@finally{if(%e){%e=@throwing;", loop, open, open);
  print(printer, "try{if((%e=%e.return)!=null)§checkResult(%s(@call(%e,%e))));}", value, iterator,
        await, value, iterator);
  print(printer, "catch(§error){if(!%e)throw §error;}}}}", open);
}

void lower_loop(Printer *printer, Node *loop, const Node *labelled) {
  print_line(printer, loop->span.line);
  if (loop->type == NODE_FOR) {
    lower_for(printer, loop, labelled);
  } else if (loop->type == NODE_FOR_IN) {
    lower_for_in(printer, loop, labelled);
  } else if (loop->type == NODE_FOR_OF) {
    (loop->is_async ? lower_for_await : lower_for_of)(printer, loop, labelled);
  } else {
    print_labels(printer, labelled);
    if (loop->type == NODE_WHILE) {
      print(printer, "while(%e)", loop->test);
      print_body(printer, loop);
    } else {
      print(printer, "do");
      print_body(printer, loop);
      print(printer, "while(%e);", loop->test);
    }
  }
}
