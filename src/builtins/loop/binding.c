// rondo:loop: the loop's own hooks and pending queue, for scripts. Node has no such module.

#include "engine/binding.h"

#include "builtins/callback.h"
#include "builtins/runtime.h"
#include "loop/hook.h"

// Either a hook, or a request for the pending phase.
typedef struct {
  Hook hook;
  Request request;
  Pin self;  // until the loop is done with it
  Callback callback;
} Work;

static void *hook_prototype;

static void visit_work(void *native, duk_visitor *visitor) {
  callback_visit(&((Work *)native)->callback, visitor);
}

static const duk_native_class hook_class = {"Hook", sizeof(Work), visit_work};

static Work *push_work(duk_context *ctx, void *prototype) {
  Work *work = duk_push_native(ctx, &hook_class, prototype);
  pin_set(ctx, &work->self, -1);
  return work;
}

// Holds the value at index 0, which need not be a function, in place of the one before.
static void set_callback(duk_context *ctx, Work *work, EventId id) {
  callback_drop(work->callback.id);
  callback_hold(ctx, &work->callback, 0, 0);
  work->callback.id = id;
}

static void call(Work *work) {
  duk_push_native_owner(engine.ctx, work);
  if (!duk_slot_is_undefined(&work->callback.function)) callback_call(engine.ctx, &work->callback);
  duk_pop(engine.ctx);
}

static void call_for_last_time(Work *work) {
  call(work);
  work->callback.id = 0;
  pin_clear(engine.ctx, &work->self);
}

static void run_pending(Request *request) {
  call_for_last_time(CONTAINER_OF(request, Work, request));
}

static void run_hook(Hook *hook) {
  call(CONTAINER_OF(hook, Work, hook));
}

static void run_closed(Handle *handle) {
  call_for_last_time(CONTAINER_OF(handle, Work, hook.handle));
}

static duk_ret_t add_pending(duk_context *ctx) {
  callback_check(ctx, 0);
  Work *work = push_work(ctx, NULL);
  set_callback(ctx, work, callback_create("loop.pending"));
  work->request.finish = run_pending;
  loop_defer(&runtime.loop, &work->request);
  return 0;
}

static void do_nothing(Hook *hook) {
  (void)hook;
}

// Without a callback, the hook only does what any hook of its phase does to the loop.
static duk_ret_t start_hook(duk_context *ctx) {
  static const char *const kinds[] = {
      [PHASE_IDLE] = "loop.idle", [PHASE_PREPARE] = "loop.prepare", [PHASE_CHECK] = "loop.check"};
  Phase phase = duk_get_current_magic(ctx);
  bool has_callback = duk_is_function(ctx, 0);
  Work *work = push_work(ctx, hook_prototype);
  if (has_callback) set_callback(ctx, work, callback_create_repeating(kinds[phase]));
  hook_init(&work->hook, &runtime.loop, phase);
  hook_start(&work->hook, has_callback ? run_hook : do_nothing);
  return 1;
}

static Work *this_hook(duk_context *ctx) {
  Work *work = binding_this(ctx, &hook_class);
  if (!work->hook.handle.loop) (void)duk_type_error(ctx, "Value of \"this\" must be of type Hook");
  return work;
}

static duk_ret_t close_hook(duk_context *ctx) {
  Work *work = this_hook(ctx);
  bool has_callback = !duk_is_undefined(ctx, 0);
  if (has_callback) callback_check(ctx, 0);
  if (work->hook.handle.is_closing) {
    return has_callback ? duk_generic_error(ctx, "The hook is already closed") : 0;
  }
  set_callback(ctx, work, has_callback ? callback_create("loop.close") : 0);
  handle_close(&work->hook.handle, run_closed);
  return 0;
}

static duk_ret_t ref_or_unref(duk_context *ctx) {
  Handle *handle = &this_hook(ctx)->hook.handle;
  (duk_get_current_magic(ctx) ? handle_ref : handle_unref)(handle);
  duk_push_this(ctx);
  return 1;
}

static duk_ret_t has_ref(duk_context *ctx) {
  duk_push_boolean(ctx, this_hook(ctx)->hook.handle.is_referenced);
  return 1;
}

static duk_ret_t get_phase(duk_context *ctx) {
  duk_push_string(ctx, phase_name(runtime.loop.phase));
  return 1;
}

static duk_ret_t get_iteration(duk_context *ctx) {
  duk_push_number(ctx, (double)runtime.loop.iteration);
  return 1;
}

static duk_ret_t note_lines(duk_context *ctx) {
  (void)ctx;
  runtime.program.start_ledger();
  return 0;
}

static duk_ret_t why_alive(duk_context *ctx) {
  runtime.program.push_holders(ctx);
  return 1;
}

static duk_ret_t refuse_construction(duk_context *ctx) {
  return duk_type_error(ctx, "Illegal constructor");
}

void loop_binding(duk_context *ctx) {
  static const Method hook_methods[] = {
      {"close", close_hook, 1, 1},
      {"ref", ref_or_unref, .magic = true},
      {"unref", ref_or_unref, .magic = false},
      {"hasRef", has_ref},
      {0},
  };
  static const Method functions[] = {
      {"phase", get_phase},
      {"iteration", get_iteration},
      {"noteLines", note_lines},
      {"whyAlive", why_alive},
      {"pending", add_pending, 1, 1},
      {"idle", start_hook, 1, 1, PHASE_IDLE},
      {"prepare", start_hook, 1, 1, PHASE_PREPARE},
      {"check", start_hook, 1, 1, PHASE_CHECK},
      {0},
  };
  hook_prototype = binding_push_class(ctx, &(Method){"Hook", refuse_construction}, hook_methods);
  duk_pop(ctx);
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, functions);
}
