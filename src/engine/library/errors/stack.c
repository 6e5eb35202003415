// An error's `stack`, and Error.captureStackTrace.
//
// Making an error only notes the calls in progress. As in Node, the text is put together when
// `stack` is first read, so it shows a name or message that was assigned in between. Until then
// `stack` is an accessor; reading or writing it makes it a plain value.

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/library/errors/errors.h"
#include "engine/library/errors/private.h"
#include "engine/syntax/syntax.h"

#define TRACE_KEY DUK_HIDDEN_SYMBOL("trace")

enum { DEFAULT_LIMIT = 10, WORKING_SPACE = 8 };

typedef struct {
  Call *calls;
  size_t count;
  size_t capacity;
  void *owner;  // not counted as a reference: only compared
} Trace;

static void *error_constructor;
static void *getter;
static void *setter;
static bool is_preparing;  // Error.prepareStackTrace is running, and may itself read `stack`

static void visit_trace(void *native, duk_visitor *visitor) {
  const Trace *trace = native;
  for (size_t i = 0; i < trace->count; i++) call_visit(&trace->calls[i], visitor);
}

static void release_trace(void *native) {
  free(((Trace *)native)->calls);
}

static const duk_native_class trace_class = {"Trace", sizeof(Trace), visit_trace, release_trace};

// The trace that the value at `index` has or inherits, or NULL.
static Trace *trace_of(duk_context *ctx, duk_idx_t index) {
  if (!duk_is_object(ctx, index)) return NULL;
  duk_get_prop_literal(ctx, index, TRACE_KEY);
  Trace *trace = duk_get_native(ctx, -1, &trace_class);
  duk_pop(ctx);
  return trace;
}

bool errors_is_user_frame(duk_context *ctx, const duk_frame *frame) {
  const char *file = duk_get_function_file(ctx, frame->function);
  return file && strncmp(file, EMBEDDED_PREFIX, strlen(EMBEDDED_PREFIX)) != 0;
}

bool errors_next_user_frame(duk_context *ctx, duk_frame *frame) {
  while (duk_next_frame(ctx, frame)) {
    if (errors_is_user_frame(ctx, frame)) return true;
  }
  return false;
}

bool errors_starts_async_body(duk_context *ctx, const duk_frame *frame) {
  const char *text;
  size_t size;
  duk_push_heapptr(ctx, frame->function);
  duk_uint_t header = duk_get_function_header(ctx, -1, &text, &size);
  duk_pop(ctx);
  return (header & (HEADER_ASYNC | HEADER_GENERATOR)) == HEADER_ASYNC;
}

static void add_call(duk_context *ctx, Trace *trace, const duk_frame *frame) {
  trace->calls = memory_grow_array(trace->calls, &trace->capacity, trace->count + 1, sizeof(Call));
  Call *call = &trace->calls[trace->count++];
  *call = (Call){.position = frame->position, .is_constructor = frame->is_constructor};
  duk_push_heapptr(ctx, frame->function);
  duk_slot_set(ctx, &call->function, -1);
  duk_push_frame_this(ctx, frame);
  duk_slot_set(ctx, &call->receiver, -1);
  duk_pop_2(ctx);
}

// This also runs when the stack has just overflowed, so it calls no function.
void stack_capture(duk_context *ctx, duk_idx_t object, duk_frame frame) {
  if (!duk_check_stack(ctx, WORKING_SPACE)) return;
  object = duk_normalize_index(ctx, object);
  duk_push_heapptr(ctx, error_constructor);
  duk_peek_prop(ctx, -1, "stackTraceLimit");
  bool has_limit = duk_is_number(ctx, -1);
  double limit = duk_get_number(ctx, -1);
  duk_pop_2(ctx);
  if (!has_limit) {
    duk_push_undefined(ctx);
    binding_define_value(ctx, object, "stack");
    return;
  }

  duk_push_literal(ctx, "stack");
  duk_push_heapptr(ctx, getter);
  duk_push_heapptr(ctx, setter);
  duk_def_prop(ctx, object,
               DUK_DEFPROP_HAVE_GETTER | DUK_DEFPROP_HAVE_SETTER | DUK_DEFPROP_CLEAR_ENUMERABLE |
                   DUK_DEFPROP_SET_CONFIGURABLE);
  Trace *trace = duk_push_native(ctx, &trace_class, NULL);
  trace->owner = duk_get_heapptr(ctx, object);
  while ((double)trace->count + 1 <= limit && errors_next_user_frame(ctx, &frame)) {
    if (!errors_starts_async_body(ctx, &frame)) add_call(ctx, trace, &frame);
  }
  binding_define_value(ctx, object, TRACE_KEY);
}

// [error] -> [error "Name: message"]
static void push_heading(duk_context *ctx) {
  duk_get_prop_literal(ctx, -1, "name");
  if (duk_is_undefined(ctx, -1)) {
    duk_pop(ctx);
    duk_push_literal(ctx, "Error");
  }
  bool has_name = *duk_to_string(ctx, -1);
  duk_get_prop_literal(ctx, -2, "message");
  if (duk_is_undefined(ctx, -1) || !*duk_to_string(ctx, -1)) {
    duk_pop(ctx);
  } else if (has_name) {
    duk_push_literal(ctx, ": ");
    duk_insert(ctx, -2);
    duk_concat(ctx, 3);
  } else {
    duk_remove(ctx, -2);
  }
}

// [error] -> [error text]
static void push_usual_stack(duk_context *ctx, const Trace *trace) {
  push_heading(ctx);
  duk_require_stack(ctx, (duk_idx_t)trace->count + WORKING_SPACE);
  duk_push_literal(ctx, "\n    at ");
  duk_insert(ctx, -2);
  for (size_t i = 0; i < trace->count; i++) call_push_text(ctx, &trace->calls[i]);
  duk_join(ctx, (duk_idx_t)trace->count + 1);
}

// [error] -> [error stack]
static void push_stack(duk_context *ctx, const Trace *trace) {
  duk_push_heapptr(ctx, error_constructor);
  duk_get_prop_literal(ctx, -1, "prepareStackTrace");
  if (is_preparing || !duk_is_function(ctx, -1)) {
    duk_pop_2(ctx);
    push_usual_stack(ctx, trace);
    return;
  }
  duk_swap_top(ctx, -2);
  duk_dup(ctx, -3);
  duk_push_array(ctx);
  for (size_t i = 0; i < trace->count; i++) {
    call_push_site(ctx, &trace->calls[i]);
    duk_put_prop_index(ctx, -2, (duk_uarridx_t)i);
  }
  is_preparing = true;
  duk_int_t result = duk_pcall_method(ctx, 2);
  is_preparing = false;
  if (result != DUK_EXEC_SUCCESS) (void)duk_throw(ctx);
}

// Once there is a text, an error that is kept should not keep whatever was running alive.
static void forget_calls(duk_context *ctx, Trace *trace) {
  for (size_t i = 0; i < trace->count; i++) {
    duk_slot_clear(ctx, &trace->calls[i].receiver);
    if (i > 0) duk_slot_clear(ctx, &trace->calls[i].function);
  }
  if (trace->count > 1) trace->count = 1;
}

static duk_ret_t get_stack(duk_context *ctx) {
  duk_push_this(ctx);
  Trace *trace = trace_of(ctx, 0);
  if (!trace) return 0;
  duk_push_native_owner(ctx, trace);  // a script may replace it meanwhile
  duk_dup(ctx, 0);
  push_stack(ctx, trace);
  // An heir of the error, or a proxy for it, leaves the error itself as it is.
  if (duk_get_heapptr(ctx, 0) != trace->owner) return 1;

  duk_settle_stack(ctx, 0);
  forget_calls(ctx, trace);
  return 1;
}

static duk_ret_t set_stack(duk_context *ctx) {
  duk_push_this(ctx);
  duk_push_literal(ctx, "stack");
  duk_dup(ctx, 0);
  duk_def_prop(ctx, 1, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WC);
  return 0;
}

// Error.captureStackTrace(object, function): the trace starts outside the call of `function`.
static duk_ret_t capture_stack_trace(duk_context *ctx) {
  if (!duk_is_object(ctx, 0)) {
    return duk_type_error(ctx, "Invalid argument %s", duk_to_string(ctx, 0));
  }
  duk_frame frame = {0};
  void *function = duk_is_function(ctx, 1) ? duk_get_heapptr(ctx, 1) : NULL;
  while (function && frame.function != function && duk_next_frame(ctx, &frame)) continue;
  stack_capture(ctx, 0, frame);
  return 0;
}

bool errors_push_creation_site(duk_context *ctx, duk_idx_t index, int *line) {
  const Trace *trace = trace_of(ctx, index);
  if (!trace || trace->count == 0) return false;
  *line = call_push_file(ctx, &trace->calls[0]);
  return true;
}

void *stack_install(duk_context *ctx, void *error) {
  error_constructor = error;
  binding_push_function(ctx, &(Method){"stack", get_stack, 0});
  getter = engine_keep(ctx, -1);
  binding_push_function(ctx, &(Method){"stack", set_stack, 1, 1});
  setter = engine_keep(ctx, -1);
  duk_push_heapptr(ctx, error);
  binding_define_methods(ctx, -1,
                         (Method[]){{"captureStackTrace", capture_stack_trace, 2, 2}, {0}});
  binding_set_number(ctx, -1, "stackTraceLimit", DEFAULT_LIMIT);
  duk_pop_3(ctx);
  return getter;
}
