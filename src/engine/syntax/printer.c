// The printer's tools: formats, lines, string literals and temporaries.
#include "engine/syntax/printer.h"

#include <stdarg.h>

#include "engine/syntax/characters.h"

static void print_number(Buffer *output, uint32_t number) {
  if (number >= 10) print_number(output, number / 10);
  buffer_append_byte(output, (char)('0' + number % 10));
}

static void print_quoted(Buffer *output, Text text) {
  const char *end = text.bytes + text.length;
  buffer_append_byte(output, '"');
  for (const char *at = text.bytes; at < end;) {
    if (*at == '"' || *at == '\\') buffer_append_byte(output, '\\');
    if ((uint8_t)*at < ' ') {
      buffer_printf(output, "\\x%02x", *at++);
    } else if (*at == '\xE2' && end - at >= 3 && line_break_length(at)) {
      buffer_append_string(output, at[2] == '\xA8' ? "\\u2028" : "\\u2029");
      at += 3;
    } else {
      buffer_append_byte(output, *at++);
    }
  }
  buffer_append_byte(output, '"');
}

// Goes forward with line breaks. A lowering that has to go back does so with a marker: #12.
void print_line(Printer *printer, uint32_t line) {
  if (line == 0 || line == printer->claimed_line) return;
  for (; printer->written_line < line; printer->written_line++, printer->claimed_line++) {
    buffer_append_byte(printer->output, '\n');
  }
  if (printer->claimed_line == line) return;
  printer->claimed_line = line;
  print(printer, "#%d ", (int)line);
}

static void print_list(Printer *printer, Node *list) {
  int in_use = printer->frame->temporaries_in_use;
  for (; list; list = list->next) {
    print_expression(printer, list);
    if (!list->next) break;  // the last item's value may still be in its temporary
    buffer_append_byte(printer->output, ',');
    printer->frame->temporaries_in_use = in_use;
  }
}

static void print_text(Printer *printer, Text text) {
  buffer_append(printer->output, text.bytes, text.length);
}

void print(Printer *printer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  for (; *format; format++) {
    if (*format != '%') {
      buffer_append_byte(printer->output, *format);
      continue;
    }
    switch (*++format) {
      case 'e': print_expression(printer, va_arg(arguments, Node *)); break;
      case 'l': print_list(printer, va_arg(arguments, Node *)); break;
      case 'S': print_statement(printer, va_arg(arguments, Node *)); break;
      case 'b': print_text(printer, va_arg(arguments, const Binding *)->spelling); break;
      case 't': print_text(printer, va_arg(arguments, Text)); break;
      case 'q': print_quoted(printer->output, va_arg(arguments, Text)); break;
      case 's': buffer_append_string(printer->output, va_arg(arguments, const char *)); break;
      case 'd': print_number(printer->output, (uint32_t)va_arg(arguments, int)); break;
      default: print_line(printer, va_arg(arguments, const Node *)->span.line);
    }
  }
  va_end(arguments);
}

Node *take_temporary(Printer *printer) {
  Frame *frame = printer->frame;
  Node *temporary = node_create(printer->unit, NODE_TEMPORARY, (Span){0});
  temporary->number = frame->temporaries_in_use++;
  if (frame->temporaries_in_use > frame->temporaries_needed) frame->temporaries_needed++;
  return temporary;
}

Node *print_saved(Printer *printer, Node *value) {
  Node *temporary = take_temporary(printer);
  print(printer, "%e=%e,", temporary, value);
  return temporary;
}

void print_effect_start(Printer *printer) {
  if (printer->frame->function->kind != FUNCTION_PROGRAM) return;
  print(printer, "var %e=(", take_temporary(printer));
}

void print_effect_end(Printer *printer) {
  print(printer, printer->frame->function->kind == FUNCTION_PROGRAM ? ");" : ";");
}

static Text simple_source(const Printer *printer, const Node *node) {
  const Node *part = node;
  while (part->type == NODE_MEMBER) part = part->object;
  size_t length = node->span.end - node->span.start;
  bool is_simple =
      part->type == NODE_IDENTIFIER || part->type == NODE_THIS || part->type == NODE_KEYWORD;
  return (Text){printer->unit->input->source + node->span.start,
                is_simple && length <= 80 ? length : 0};
}

Text describe_node(const Printer *printer, const Node *node) {
  if (node->type == NODE_AWAIT) return text_of("(intermediate value)");
  if (node_is_word(node, WORD_UNDEFINED)) return text_of("");
  if (node->type != NODE_CALL) return simple_source(printer, node);
  Text callee = simple_source(printer, node->callee);
  if (callee.length == 0) return callee;
  buffer_printf(&printer->unit->scratch, "%.*s(...)", TEXT_ARGUMENTS(callee));
  return unit_take_scratch(printer->unit);
}

void frame_open(Printer *printer, Frame *frame, const Function *function) {
  *frame = (Frame){.function = function, .outer = printer->frame};
  printer->frame = frame;
}

void frame_add_variable(Printer *printer, Binding *binding) {
  binding->next_in_frame = printer->frame->variables;
  printer->frame->variables = binding;
}

// Only now is it known what the frame needs; `var` hoists, so the end will do.
void frame_close(Printer *printer) {
  Frame *frame = printer->frame;
  Binding *in_order = NULL;
  for (Binding *binding = frame->variables, *next; binding; binding = next) {
    next = binding->next_in_frame;
    binding->next_in_frame = in_order;
    in_order = binding;
  }
  const char *separator = "var ";
  for (; in_order; in_order = in_order->next_in_frame, separator = ",") {
    print(printer, "%s%b", separator, in_order);
  }
  for (int i = 0; i < frame->temporaries_needed; i++, separator = ",") {
    print(printer, "%s§%d", separator, i);
  }
  if (*separator == ',') print(printer, ";");
  printer->frame = frame->outer;
}

void print_source(Unit *unit, Function *root, Buffer *output) {
  Printer printer = {.unit = unit, .output = output, .written_line = 1, .claimed_line = 1};
  if (root->kind == FUNCTION_PROGRAM) {
    lower_program(&printer, root);
  } else {
    lower_function(&printer, root, NULL);
  }
}
