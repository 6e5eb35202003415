#include "observe/step/lines.h"

#include <string.h>

#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/syntax/syntax.h"
#include "engine/text.h"

static struct {
  bool (*should_stop)(const LineVisit *visit);
  void (*stay)(void);

  // The last arrival.
  const char *file;
  int line;
  int offset;

  // Functions that evaluate code in a scope.
  void *here;       // NULL unless stopped at a line
  void *top_level;  // that of the first stop
} lines;

// The engine keeps one copy of each string, so the address tells files apart.
static const char *calling_file(duk_context *ctx) {
  duk_frame frame = {0};
  duk_next_frame(ctx, &frame);
  duk_next_frame(ctx, &frame);
  return duk_get_function_file(ctx, frame.function);
}

// §line. A line starts afresh if its first statement comes again, as a one-line function's does.
static duk_ret_t visit_line(duk_context *ctx) {
  const char *file = calling_file(ctx);
  int offset = duk_get_int(ctx, 1);
  StopKind kind = duk_get_int(ctx, 2);
  LineVisit visit = {.line = duk_get_int(ctx, 0), .is_debugger = kind == STOP_DEBUGGER};
  visit.is_arrival = file != lines.file || visit.line != lines.line ||
                     (offset == lines.offset && kind != STOP_TURN);
  if (visit.is_arrival && !lines.here) {
    lines.file = file;
    lines.line = visit.line;
    lines.offset = offset;
  }
  duk_push_boolean(ctx, lines.should_stop(&visit));
  return 1;
}

// §stop
static duk_ret_t stop_at_line(duk_context *ctx) {
  lines.here = duk_require_heapptr(ctx, 0);
  if (!lines.top_level) lines.top_level = engine_keep(ctx, 0);
  lines.stay();
  lines.here = NULL;
  return 0;
}

void lines_start(bool (*should_stop)(const LineVisit *visit), void (*stay)(void)) {
  lines.should_stop = should_stop;
  lines.stay = stay;
  binding_push_function(engine.ctx, &(Method){"§line", visit_line, 3});
  binding_define_intrinsic(engine.ctx, "§line");
  binding_push_function(engine.ctx, &(Method){"§stop", stop_at_line, 1});
  binding_define_intrinsic(engine.ctx, "§stop");
}

void lines_forget_last(void) {
  lines.line = 0;
}

// As at any prompt, { a: 1 } is an object and not a block.
static duk_ret_t run_code(duk_context *ctx, void *data) {
  const char *code = data;
  bool is_object = code[0] == '{' && code[strlen(code) - 1] == '}';
  if (lines.top_level) {
    duk_push_heapptr(ctx, lines.here ? lines.here : lines.top_level);
  } else {
    duk_get_global_literal(ctx, "eval");
  }
  duk_push_string(ctx, is_object ? "(" : "");
  text_push_string(ctx, code);
  duk_push_string(ctx, is_object ? ")" : "");
  duk_concat(ctx, 3);
  duk_call(ctx, 1);
  return 1;
}

static duk_ret_t inspect(duk_context *ctx, void *has_colors) {
  embedded_require(ctx, "builtins/util/inspect.js");
  duk_get_prop_literal(ctx, -1, "inspect");
  duk_dup(ctx, -3);
  duk_push_object(ctx);
  duk_push_boolean(ctx, *(bool *)has_colors);
  duk_put_prop_literal(ctx, -2, "colors");
  duk_call(ctx, 2);
  return 1;
}

bool lines_evaluate(const char *code, bool has_colors, Buffer *result) {
  duk_context *ctx = engine.ctx;
  duk_require_stack(ctx, 8);
  bool returned = duk_safe_call(ctx, run_code, (void *)code, 0, 1) == DUK_EXEC_SUCCESS;
  // An error's stack would only show the stepper's own call.
  if (returned || !duk_is_error(ctx, -1)) {
    returned &= duk_safe_call(ctx, inspect, &has_colors, 1, 1) == DUK_EXEC_SUCCESS;
  }
  duk_safe_to_string(ctx, -1);
  size_t size;
  const char *text = text_get(ctx, -1, &size);
  buffer_append(result, text, size);
  duk_pop(ctx);
  return returned;
}
