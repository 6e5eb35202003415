// The third pass: writes the tree out in the dialect that docs/lowering.md describes.
//
// Three rules keep it simple. The source's parentheses are kept, and every lowering wraps itself in
// its own, so nothing here knows about precedence. Each node is printed once, so a lowering may
// rewrite the nodes under it. And each token is put on the line that it came from.
#pragma once

#include "engine/syntax/scope.h"

// A function of the output. A coroutine becomes two.
typedef struct Frame {
  const Function *function;
  Binding *variables;  // to be declared with `var` at its end
  int temporaries_in_use, temporaries_needed;
  struct Frame *outer;
} Frame;

typedef struct {
  Unit *unit;
  Buffer *output;
  uint32_t written_line;  // how far the output really is
  uint32_t claimed_line;  // what Duktape believes, after any line markers
  Frame *frame;
} Printer;

void print_source(Unit *unit, Function *root, Buffer *output);

// Writes `format`, with these replaced by further arguments:
//   %e  Node *: an expression      %l  Node *: a list of expressions, with commas
//   %S  Node *: a statement        %b  Binding *: its spelling
//   %t  Text, as it is             %q  Text, as a string literal
//   %s  a C string                 %d  an int
//   %@  Node *: nothing, but moves to its line
void print(Printer *printer, const char *format, ...);
void print_line(Printer *printer, uint32_t line);

// A register for the printer's own use. It is free again after the current statement or list item.
Node *take_temporary(Printer *printer);

// Prints `temporary = value,` and returns the temporary.
Node *print_saved(Printer *printer, Node *value);

// These bracket an expression to make it a statement that does not become eval's result.
void print_effect_start(Printer *printer);
void print_effect_end(Printer *printer);

// How V8 would mention `node` in a message: its source, if that is short and simple.
Text describe_node(const Printer *printer, const Node *node);

void frame_open(Printer *printer, Frame *frame, const Function *function);
void frame_add_variable(Printer *printer, Binding *binding);
void frame_close(Printer *printer);

// print_expression.c and print_statement.c
void print_expression(Printer *printer, Node *node);
void print_statement(Printer *printer, Node *node);
void print_statements(Printer *printer, Node *list);
void print_variables(Printer *printer, Node *variables);

// lower_scope.c
void lower_scope_start(Printer *printer, Scope *scope);  // to be closed by a }
void lower_scope_environment(Printer *printer, const Scope *scope);
void lower_scope_variables(Printer *printer, Scope *scope, const char *separator);
void lower_scope_functions(Printer *printer, const Scope *scope);
void lower_function_declaration(Printer *printer, Function *function);
void lower_identifier(Printer *printer, const Node *identifier);
void lower_store_variable(Printer *printer, const Node *identifier, Node *value);
Text identifier_spelling(const Node *identifier);

// lower_assignment.c
void lower_assignment(Printer *printer, Node *node);
void lower_update(Printer *printer, Node *node);
void lower_store(Printer *printer, Node *target, Node *value);
void lower_pin_target(Printer *printer, Node *target);

// lower_destructuring.c
void lower_pattern(Printer *printer, Node *pattern, Node *source, Text description);
bool lower_swap(Printer *printer, Node *expression);  // returns false if it is not one
void lower_element(Printer *printer, Node *element, Node *value);

// lower_iteration.c. The state of one walk through an iterable, all of it in temporaries.
typedef struct {
  Node *iterator;  // undefined while walking a plain array
  Node *subject;   // the array, or the iterator's `next`
  Node *progress;  // the index into the array, or whether the iterator has yet to be closed
  Node *value;
} Walk;
Walk lower_walk_start(Printer *printer, Node *iterable, Text description);
void lower_walk_step(Printer *printer, const Walk *walk);
void lower_walk_finally(Printer *printer, const Walk *walk);

// lower_loop.c. `labelled` is the outermost label on the loop, or the loop itself.
void lower_loop(Printer *printer, Node *loop, const Node *labelled);

// lower_call.c
void lower_call(Printer *printer, Node *call);
void lower_new(Printer *printer, Node *node);
void lower_chain(Printer *printer, Node *chain, bool deleting);
void lower_array(Printer *printer, Node *items);
void lower_argument_array(Printer *printer, Node *arguments);
bool has_spread(const Node *list);

// lower_data.c. Returns false, and prints nothing, for an array or object of ordinary size.
bool lower_huge_literal(Printer *printer, Node *literal);

// lower_template.c, lower_object.c, lower_eval.c
void lower_template(Printer *printer, Node *node);
void lower_tagged_template(Printer *printer, Node *node);
void lower_object(Printer *printer, Node *node);
void lower_method(Printer *printer, Node *target, Node *member, int flags);
void lower_definition(Printer *printer, Node *target, Node *property);
void lower_direct_eval(Printer *printer, Node *call);
void eval_print_scopes(Printer *printer, const Scope *scope, bool with_variables);

// lower_module.c
void lower_module_start(Printer *printer, const Module *module);
const char *lower_await_start(const Printer *printer);  // to be followed by (operand))

// lower_stop.c.
bool lower_stop_is_before(const Printer *printer, const Node *statement);
void lower_stop(Printer *printer, const Node *statement);
void lower_stop_for_turn(Printer *printer, const Node *loop);

// lower_function.c
void lower_function(Printer *printer, Function *function, const Binding *name);
void lower_function_expression(Printer *printer, Function *function);
void lower_hoisted_coroutine(Printer *printer, const Function *function);
void lower_program(Printer *printer, Function *program);
void lower_implicit_use(Printer *printer, const Node *node);
void lower_return(Printer *printer, Node *node);
void lower_suspension(Printer *printer, Node *node);

// lower_class.c
void lower_class(Printer *printer, Class *definition);
void lower_field(Printer *printer, Node *field);
void lower_constructor_start(Printer *printer, const Function *constructor);
void lower_super_call(Printer *printer, Node *call);
