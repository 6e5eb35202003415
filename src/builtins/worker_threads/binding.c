// The handle under a MessagePort. The messages stay in JavaScript: this only knows how many are
// waiting, and has each delivered in the poll phase, as if another thread had sent it.

#include "engine/binding.h"

#include "builtins/callback.h"
#include "builtins/runtime.h"
#include "loop/handle.h"

// A port that keeps posting to itself must let the other phases run.
enum { MESSAGES_IN_ONE_POLL = 1000 };

typedef struct {
  Handle handle;
  Request wake_up;  // counted in handle.unfinished while it is posted
  int waiting;
  Pin self;  // until it has closed
  Callback on_message;
  Callback on_close;
} Port;

static void *port_prototype;

static void visit_port(void *native, duk_visitor *visitor) {
  callback_visit(&((Port *)native)->on_message, visitor);
  callback_visit(&((Port *)native)->on_close, visitor);
}

static const duk_native_class port_class = {"Port", sizeof(Port), visit_port};

static void call(Port *port, const Callback *callback) {
  duk_push_native_owner(engine.ctx, port);
  callback_call(engine.ctx, callback);
  duk_pop(engine.ctx);
}

static void wake_if_needed(Port *port) {
  if (port->waiting == 0 || port->handle.unfinished > 0 || port->handle.is_closing) return;
  port->handle.unfinished++;
  loop_post(port->handle.loop, &port->wake_up);
}

static void deliver_messages(Request *request) {
  Port *port = CONTAINER_OF(request, Port, wake_up);
  int budget = port->waiting > MESSAGES_IN_ONE_POLL ? port->waiting : MESSAGES_IN_ONE_POLL;
  if (port->handle.is_closing) budget = 0;
  for (; port->waiting > 0 && budget > 0; budget--) call(port, &port->on_message);
  handle_operation_finished(&port->handle);
  wake_if_needed(port);
}

static void stop(Handle *handle) {
  handle_set_active(handle, false);
}

static duk_ret_t create_port(duk_context *ctx) {
  static const HandleType type = {stop};
  Port *port = duk_push_native(ctx, &port_class, port_prototype);
  pin_set(ctx, &port->self, -1);
  port->wake_up.finish = deliver_messages;
  callback_hold(ctx, &port->on_message, 0, 0);
  port->on_message.id = callback_create_repeating("message");
  handle_init(&port->handle, &runtime.loop, &type, "message port");
  handle_unref(&port->handle);
  handle_set_active(&port->handle, true);
  return 1;
}

static duk_ret_t set_waiting(duk_context *ctx) {
  Port *port = binding_this(ctx, &port_class);
  port->waiting = duk_require_int(ctx, 0);
  wake_if_needed(port);
  return 0;
}

static duk_ret_t ref_or_unref(duk_context *ctx) {
  Port *port = binding_this(ctx, &port_class);
  if (port->handle.is_closing) return 0;
  (duk_get_current_magic(ctx) ? handle_ref : handle_unref)(&port->handle);
  return 0;
}

static duk_ret_t has_ref(duk_context *ctx) {
  Port *port = binding_this(ctx, &port_class);
  duk_push_boolean(ctx, port->handle.is_referenced && !port->handle.is_closing);
  return 1;
}

static void finish_closing(Handle *handle) {
  Port *port = CONTAINER_OF(handle, Port, handle);
  callback_drop(port->on_message.id);
  call(port, &port->on_close);
  pin_clear(engine.ctx, &port->self);
}

static duk_ret_t close_port(duk_context *ctx) {
  Port *port = binding_this(ctx, &port_class);
  if (port->handle.is_closing) return 0;
  callback_hold(ctx, &port->on_close, 0, 0);
  port->on_close.id = callback_create("close");
  handle_close(&port->handle, finish_closing);
  return 0;
}

void worker_threads_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"setWaiting", set_waiting, 1},
      {"ref", ref_or_unref, .magic = true},
      {"unref", ref_or_unref, .magic = false},
      {"hasRef", has_ref},
      {"close", close_port, 1},
      {0},
  };
  duk_push_object(ctx);
  port_prototype = binding_push_class(ctx, &(Method){"Port", create_port, 1}, methods);
  duk_put_prop_literal(ctx, -2, "Port");
}
