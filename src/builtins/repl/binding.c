// Lets the REPL ask the engine's own parser what some input declares, and run it until Ctrl-C.

#include "engine/binding.h"

#include "builtins/repl/break_key.h"
#include "engine/library/errors/errors.h"
#include "engine/syntax/parser.h"

// Adds the names that a declaration or a pattern binds to the array on top of the stack.
static void add_names(duk_context *ctx, const Node *node) {
  if (!node) return;
  switch (node->type) {
    case NODE_IDENTIFIER:
      duk_push_lstring(ctx, node->name->text.bytes, node->name->text.length);
      binding_append(ctx);
      break;
    case NODE_VARIABLES:
    case NODE_ARRAY_PATTERN:
    case NODE_OBJECT_PATTERN:
      for (const Node *item = node->items; item; item = item->next) add_names(ctx, item);
      break;
    case NODE_DECLARATOR:
    case NODE_DEFAULT:
    case NODE_SPREAD: add_names(ctx, node->first); break;
    case NODE_PROPERTY: add_names(ctx, node->value); break;
    default: break;
  }
}

// The parser makes `class A {}` a `let` whose value is a class.
static const char *kind_of(const Node *statement, const char *text) {
  if (statement->type == NODE_EXPRESSION_STATEMENT) return "expression";
  if (statement->type == NODE_FUNCTION_DECLARATION) return "function";
  if (statement->type != NODE_VARIABLES) return "other";
  if (*text != 'c') return *text == 'v' ? "var" : "let";
  return text[1] == 'l' ? "class" : "const";
}

static duk_ret_t push_outline(duk_context *ctx, void *data) {
  Unit *unit = data;
  if (setjmp(unit->on_failure)) return duk_syntax_error(ctx, "%s", unit->problem->message);
  const Node *function = parse_source(unit, false)->body;
  if (!function || function->type != NODE_FUNCTION_DECLARATION || function->next) {
    return duk_syntax_error(ctx, "Unexpected token '}'");
  }
  duk_push_array(ctx);
  for (const Node *statement = function->function->body; statement; statement = statement->next) {
    const char *text = unit->input->source + statement->span.start;
    duk_push_object(ctx);
    binding_set_text(ctx, -1, "kind", kind_of(statement, text));
    size_t end = statement->next ? statement->next->span.start : unit->input->length - 1;
    duk_push_lstring(ctx, text, end - statement->span.start);
    duk_put_prop_literal(ctx, -2, "text");
    duk_push_array(ctx);
    add_names(ctx, statement);
    duk_put_prop_literal(ctx, -2, "names");
    binding_append(ctx);
  }
  return 1;
}

static duk_ret_t outline(duk_context *ctx) {
  SyntaxInput input = {.goal = SYNTAX_SCRIPT};
  input.source = duk_require_lstring(ctx, 0, &input.length);
  SyntaxProblem problem = {0};
  Unit unit;
  unit_open(&unit, &input, &problem);
  bool has_failed = duk_safe_call(ctx, push_outline, &unit, 0, 1) != DUK_EXEC_SUCCESS;
  unit_close(&unit);
  return has_failed ? duk_throw(ctx) : 1;
}

// Rondo's own modules get this many jumps and calls to finish what they are doing. A stream that
// was stopped in the middle of a write would never write again.
enum { STEPS_OF_GRACE = 1000000 };
static int grace_left;

// This is thrown again at every jump and call, so no `catch` can keep the script going.
static void throw_interruption(duk_context *ctx) {
  duk_frame frame = {0};
  if (grace_left > 0 && duk_next_frame(ctx, &frame) && !errors_is_user_frame(ctx, &frame)) {
    grace_left--;
    return;
  }
  duk_set_interrupt(NULL);  // making an error may run Error.prepareStackTrace
  duk_push_error_object(ctx, DUK_ERR_ERROR, "Script execution was interrupted by `SIGINT`");
  binding_set_text(ctx, -1, "code", "ERR_SCRIPT_EXECUTION_INTERRUPTED");
  duk_set_interrupt(throw_interruption);
  (void)duk_throw(ctx);
}

static void on_break_key(void) {
  duk_set_interrupt(throw_interruption);
}

static duk_ret_t run_until_break(duk_context *ctx) {
  duk_push_global_object(ctx);
  grace_left = STEPS_OF_GRACE;
  break_key_claim(on_break_key);
  bool has_failed = duk_pcall_method(ctx, 0) != DUK_EXEC_SUCCESS;
  break_key_release();
  duk_set_interrupt(NULL);
  return has_failed ? duk_throw(ctx) : 1;
}

void repl_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"outline", outline, 1}, {"runUntilBreak", run_until_break, 1}, {0}};
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
