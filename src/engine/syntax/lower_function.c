// Functions: arrows, parameters, and the coroutines behind generators and async functions.
//
//   (a = 1) => this.b      function @(header)(a){a===void 0&&(a=1); return §this.b}
//   async function f() {}  function f @(header)(){return §async(function @(header)(){})}
#include "engine/syntax/printer.h"

static bool is_constructor(const Function *function) {
  return function->kind == FUNCTION_CONSTRUCTOR || function->kind == FUNCTION_DERIVED_CONSTRUCTOR;
}

static int header_flags(const Function *function) {
  int flags = function->is_strict ? HEADER_STRICT : 0;
  if (function->is_generator) flags |= HEADER_GENERATOR;
  if (function->is_async) flags |= HEADER_ASYNC;
  if (is_constructor(function)) flags |= HEADER_CONSTRUCTOR | HEADER_CLASS;
  if (function->kind == FUNCTION_ORDINARY && !function_is_coroutine(function)) {
    flags |= HEADER_CONSTRUCTOR;
  }
  return flags;
}

// @(flags, length, start of the source text, its end, name)
static void print_header(Printer *printer, const Function *function, int flags) {
  int length = 0;
  for (const Node *parameter = function->parameters;
       parameter && parameter->type != NODE_DEFAULT && parameter->type != NODE_SPREAD;
       parameter = parameter->next) {
    length++;
  }
  print(printer, "@(%d,%d,%d,%d,%q)", flags, length, (int)function->span.start,
        (int)function->span.end, function->name);
}

// How the function that owns an implicit name gets its value.
static const char *implicit_source(const Name *name) {
  switch (name->word) {
    case WORD_HIDDEN_THIS: return "this";
    case WORD_HIDDEN_NEW_TARGET: return "new.target";
    case WORD_HIDDEN_CALLEE: return "@callee";
    default: return "arguments";
  }
}

static bool is_derived_this(const Binding *binding) {
  return binding->name->word == WORD_HIDDEN_THIS &&
         binding->scope->function->kind == FUNCTION_DERIVED_CONSTRUCTOR;
}

void lower_implicit_use(Printer *printer, const Node *node) {
  const Binding *binding = node->binding;
  if (!binding) {
    print(printer, "§global");
  } else if (is_derived_this(binding)) {
    print(printer, node->in_time ? "§this" : "(§this||§missingThis())");
  } else if (binding->captured) {
    print(printer, "%b", binding);
  } else {
    print(printer, "%s", implicit_source(node->name));
  }
}

// Arrows and the bodies of coroutines find `this` and its kin in variables.
static void print_captures(Printer *printer, const Function *function) {
  for (Binding *binding = function->parameter_scope->bindings; binding; binding = binding->next) {
    if (binding->kind != BINDING_IMPLICIT || !binding->captured || is_derived_this(binding))
      continue;
    print(printer, "var %b=%s;", binding, implicit_source(binding->name));
  }
}

// In `(a = (() => b)(), b)`, the closure must find `b` empty. An async function stores its
// parameters from inside its body, where a store to an empty variable would throw too.
static bool starts_empty(const Binding *parameter) {
  const Function *function = parameter->scope->function;
  if (parameter->name->word == WORD_ARGUMENTS) return false;  // Duktape gives that no register
  return parameter->captured_early && (!function->is_async || function->is_generator);
}

// The variable that receives an argument. It is the parameter itself, unless that is a pattern, or
// starts empty, or `arguments` would then follow it as it does only when all parameters are simple.
static Node *formal_of(Printer *printer, const Function *function, Node *parameter, int index) {
  Node *target = parameter->type == NODE_DEFAULT || parameter->type == NODE_SPREAD ? parameter->left
                                                                                   : parameter;
  bool must_unlink = function->uses_arguments && !function->is_strict &&
                     function->body_scope != function->parameter_scope;
  if (target->type == NODE_IDENTIFIER && !must_unlink && !starts_empty(target->binding))
    return target;
  buffer_printf(&printer->unit->scratch, "§argument%d", index);
  Node *formal = node_create(printer->unit, NODE_IDENTIFIER, (Span){.line = parameter->span.line});
  formal->name = unit_name(printer->unit, unit_take_scratch(printer->unit));
  return formal;
}

static void print_formals(Printer *printer, const Function *function) {
  bool forwards = function->is_implicit && function->kind == FUNCTION_DERIVED_CONSTRUCTOR;
  print(printer, forwards ? "(...§all" : "(");
  int index = 0;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next, index++) {
    print(printer, "%s%s%e", index ? "," : "", parameter->type == NODE_SPREAD ? "..." : "",
          formal_of(printer, function, parameter, index));
  }
  print(printer, ")");
}

static void print_parameter_stores(Printer *printer, const Function *function) {
  int index = 0, in_use = printer->frame->temporaries_in_use;
  for (Node *parameter = function->parameters; parameter; parameter = parameter->next, index++) {
    Node *formal = formal_of(printer, function, parameter, index);
    if (!formal->binding) {
      lower_element(printer, parameter, formal);
      print(printer, ";");
    } else if (parameter->type == NODE_DEFAULT) {
      print(printer, "if(%e===void 0)%e=%e;", formal, formal, parameter->right);
    }
    printer->frame->temporaries_in_use = in_use;
  }
}

static void print_body(Printer *printer, const Function *function) {
  lower_scope_variables(printer, function->body_scope, ";");
  lower_scope_functions(printer, function->body_scope);
  if (function->module) lower_module_start(printer, function->module);
  bool is_derived = function->kind == FUNCTION_DERIVED_CONSTRUCTOR;
  if (is_derived && function->has_return) print(printer, "var §returned;§body:{");
  print_statements(printer, function->body);
  print_line(printer, function->last_line);
  if (!is_derived) return;
  // What a derived constructor returns is checked only after its own catch and finally blocks.
  print(printer, function->has_return ? "§returned=void 0;}return §derivedResult(§returned,§this);"
                                      : "return §this||§missingThis();");
}

// An async function reports a bad argument by rejecting; a generator throws at once.
static void print_coroutine(Printer *printer, const Function *function) {
  if (function->is_generator) print_parameter_stores(printer, function);
  const char *starter = !function->is_generator ? "§async"
                        : function->is_async    ? "§asyncGenerator"
                                                : "§generator";
  print(printer, "return %s(function", starter);
  print_header(printer, function, header_flags(function) & HEADER_STRICT);
  print(printer, "(){");
  Frame frame;
  frame_open(printer, &frame, function);
  if (!function->is_generator) print_parameter_stores(printer, function);
  print_body(printer, function);
  frame_close(printer);
  print(printer, "}");
  print_line(printer, function->span.line);
  print(printer, ");");
}

// `name` is the variable that the function declares, or by which it knows itself; or NULL.
void lower_function(Printer *printer, Function *function, const Binding *name) {
  Frame frame;
  frame_open(printer, &frame, function);
  print_line(printer, function->span.line);
  print(printer, name ? "function %b" : "function", name);
  print_header(printer, function, header_flags(function));
  print_formals(printer, function);
  print(printer, "{");
  if (function->body_scope != function->parameter_scope) {
    for (Binding *binding = function->parameter_scope->bindings; binding; binding = binding->next) {
      if (binding->kind != BINDING_PARAMETER) continue;
      frame_add_variable(printer, binding);
      if (starts_empty(binding)) print(printer, "%b=@empty;", binding);
    }
  }
  print_captures(printer, function);
  if (is_constructor(function)) lower_constructor_start(printer, function);
  if (function_is_coroutine(function)) {
    print_coroutine(printer, function);
  } else {
    print_parameter_stores(printer, function);
    print_body(printer, function);
  }
  frame_close(printer);
  print(printer, "}");
}

// §coroutine gives a generator or an async function the prototypes of its kind.
void lower_function_expression(Printer *printer, Function *function) {
  const Node *identifier = function->identifier;
  print(printer, function_is_coroutine(function) ? "§coroutine(" : "(");
  lower_function(printer, function,
                 identifier && !identifier->declares ? identifier->binding : NULL);
  print(printer, ")");
}

void lower_hoisted_coroutine(Printer *printer, const Function *function) {
  const Binding *binding = function->identifier->binding;
  if (!function_is_coroutine(function) || binding->declaration->function != function) return;
  print(printer, "§coroutine(%b);", binding);
}

void lower_program(Printer *printer, Function *program) {
  Frame frame;
  frame_open(printer, &frame, program);
  if (program->is_strict) print(printer, "\"use strict\";");
  for (const Binding *binding = program->body_scope->bindings; binding; binding = binding->next) {
    if (!binding->outlives_script) continue;
    print(printer, "@declare(%b);", binding);
    eval_describe_binding(printer->unit->input->declared, binding);
  }
  bool is_wrapped = program->body_scope->has_environment;
  if (is_wrapped) {
    lower_scope_start(printer, program->body_scope);
  } else {
    lower_scope_variables(printer, program->body_scope, ";");
    lower_scope_functions(printer, program->body_scope);
  }
  print(printer, "void 0;");  // nothing so far is the result
  print_statements(printer, program->body);
  if (is_wrapped) print(printer, "}");
  frame_close(printer);
}

void lower_return(Printer *printer, Node *node) {
  const Function *function = printer->frame->function;
  if (function->kind == FUNCTION_DERIVED_CONSTRUCTOR) {
    print(printer, node->operand ? "{§returned=%e;" : "{§returned=void 0;", node->operand);
    print(printer, "break §body;}");
  } else if (!node->operand) {
    print(printer, "return;");
  } else {
    bool awaits = function->is_async && function->is_generator;
    print(printer, awaits ? "return §await(%e);" : "return(%e);", node->operand);
  }
}

void lower_suspension(Printer *printer, Node *node) {
  Node *operand = node->operand ? node->operand : node_create(printer->unit, NODE_HOLE, node->span);
  if (node->type == NODE_AWAIT) {
    print(printer, "%s(%e%@))", lower_await_start(printer), operand, node);
  } else if (node->delegates) {
    print(printer, "§delegate(%e%@)", operand, node);
  } else {
    bool awaits = printer->frame->function->is_async;
    print(printer, awaits ? "§yield(§await(%e%@))" : "§yield(%e%@)", operand, node);
  }
}
