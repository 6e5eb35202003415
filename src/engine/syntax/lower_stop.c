// Places where a stepper can stop. Only code that is lowered for one has them, so they cost other
// runs nothing.
//
//   f();      {if(§line(12,340,0)) §stop(eval("$$code=>eval($$code)")); f();}
//
// §line is told the line, the statement's offset in the source and its StopKind, and says whether
// to stop. §stop gets a function that evaluates code in the statement's scope. Analysis has
// treated every function as if it called eval, so all variables are there under their own names.
#include "engine/syntax/printer.h"

static void print_stop(Printer *printer, const Node *node, StopKind kind) {
  int line = (int)node->span.line;
  buffer_append(printer->unit->input->stops, &line, sizeof line);
  int in_use = printer->frame->temporaries_in_use;
  Node *unused = take_temporary(printer);  // a `var` does not become the result of a script
  print(printer, "%@if(§line(%d,%d,%d))", node, line, (int)node->span.start, (int)kind);
  print(printer, "@let(§scope){var %e=@init(§scope,", unused);
  // Listing every variable at every statement would take quadratic space.
  eval_print_scopes(printer, printer->frame->function->body_scope, false);
  print(printer, "),%e=§stop(eval(\"$$code=>eval($$code)\"));}", unused);
  printer->frame->temporaries_in_use = in_use;
}

bool lower_stop_is_before(const Printer *printer, const Node *statement) {
  if (!printer->unit->input->stops || statement->span.line == 0) return false;
  if (statement->type == NODE_EMPTY) return statement->operation == TOKEN_DEBUGGER;
  return statement->type != NODE_BLOCK && statement->type != NODE_TRY &&
         statement->type != NODE_FUNCTION_DECLARATION;
}

void lower_stop(Printer *printer, const Node *statement) {
  print_stop(printer, statement, statement->type == NODE_EMPTY ? STOP_DEBUGGER : STOP_STATEMENT);
}

void lower_stop_for_turn(Printer *printer, const Node *loop) {
  if (printer->unit->input->stops) print_stop(printer, loop, STOP_TURN);
}
