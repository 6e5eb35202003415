// setImmediate: callbacks for the check phase.
//
// Two hooks serve them all. A check hook runs the queue. An idle hook, which does nothing, is
// active while any immediate is referenced: that keeps the loop alive and poll from sleeping.

#include "builtins/callback.h"
#include "builtins/runtime.h"
#include "builtins/timers/timers.h"
#include "engine/binding.h"
#include "engine/embedded.h"
#include "loop/hook.h"

typedef struct {
  Link link;  // linked until it runs or is cleared
  Pin self;   // for as long as it is linked
  Callback callback;
  bool is_referenced;
} Immediate;

static struct {
  List queue;
  size_t referenced;
  Hook check;
  Hook idle;
  void *prototype;
} immediates;

static void visit_immediate(void *native, duk_visitor *visitor) {
  callback_visit(&((Immediate *)native)->callback, visitor);
}

static const duk_native_class immediate_class = {"Immediate", sizeof(Immediate), visit_immediate};

static void do_nothing(Hook *hook) {
  (void)hook;
}

size_t immediates_count_referenced(void) {
  return immediates.referenced;
}

static void set_referenced(Immediate *immediate, bool is_referenced) {
  if (is_referenced == immediate->is_referenced) return;
  immediate->is_referenced = is_referenced;
  immediates.referenced += is_referenced ? 1 : -1;
  if (immediates.referenced > 0) {
    hook_start(&immediates.idle, do_nothing);
  } else {
    hook_stop(&immediates.idle);
  }
}

// The caller has the immediate on the stack, so it outlives its pin.
static void dequeue(duk_context *ctx, Immediate *immediate) {
  list_remove(&immediate->link);
  set_referenced(immediate, false);
  pin_clear(ctx, &immediate->self);
}

static bool run_immediate(duk_context *ctx, Immediate *immediate) {
  duk_push_native_owner(ctx, immediate);
  dequeue(ctx, immediate);
  bool returned = callback_call(ctx, &immediate->callback);
  callback_release(ctx, &immediate->callback);
  duk_pop(ctx);
  return returned;
}

// An immediate that is queued from here waits for the next iteration. The exception is Node's: if
// the last of a batch throws, the next batch runs at once.
static void run_immediates(Hook *check) {
  bool last_returned;
  do {
    List batch;
    list_take_all(&immediates.queue, &batch);
    last_returned = true;
    for (Link *link; (link = list_first(&batch));) {
      last_returned = run_immediate(engine.ctx, CONTAINER_OF(link, Immediate, link));
    }
  } while (!last_returned);
  if (list_is_empty(&immediates.queue)) hook_stop(check);
}

static duk_ret_t set_immediate(duk_context *ctx) {
  callback_check(ctx, 0);
  duk_idx_t count = duk_get_top(ctx);
  Immediate *immediate = duk_push_native(ctx, &immediate_class, immediates.prototype);
  callback_hold(ctx, &immediate->callback, 1, count);
  pin_set(ctx, &immediate->self, -1);
  list_append(&immediates.queue, &immediate->link);
  immediate->callback.id = callback_create("setImmediate");
  REPORT(runtime.loop.observer, EVENT_CALLBACK_QUEUED, immediate->callback.id,
         .queue = "immediates");
  hook_start(&immediates.check, run_immediates);
  set_referenced(immediate, true);
  return 1;
}

static duk_ret_t clear_immediate(duk_context *ctx) {
  Immediate *immediate = duk_get_native(ctx, 0, &immediate_class);
  if (!immediate || !list_is_linked(&immediate->link)) return 0;
  dequeue(ctx, immediate);
  callback_release(ctx, &immediate->callback);
  callback_drop(immediate->callback.id);
  return 0;
}

static duk_ret_t dispose(duk_context *ctx) {
  duk_push_this(ctx);
  return clear_immediate(ctx);
}

static duk_ret_t ref_or_unref(duk_context *ctx) {
  Immediate *immediate = binding_this(ctx, &immediate_class);
  if (list_is_linked(&immediate->link)) set_referenced(immediate, duk_get_current_magic(ctx));
  callback_holds(immediate->callback.id, immediate->is_referenced);
  duk_push_this(ctx);
  return 1;
}

static duk_ret_t has_ref(duk_context *ctx) {
  const Immediate *immediate = binding_this(ctx, &immediate_class);
  duk_push_boolean(ctx, immediate->is_referenced);
  return 1;
}

typedef enum { FUNCTION, ARGUMENTS, IS_OVER } Detail;

static duk_ret_t get_detail(duk_context *ctx) {
  const Immediate *immediate = binding_this(ctx, &immediate_class);
  switch ((Detail)duk_get_current_magic(ctx)) {
    case FUNCTION: callback_push_function(ctx, &immediate->callback); break;
    case ARGUMENTS: callback_push_arguments(ctx, &immediate->callback); break;
    case IS_OVER: duk_push_boolean(ctx, !list_is_linked(&immediate->link)); break;
  }
  return 1;
}

void immediates_install(duk_context *ctx, duk_idx_t object) {
  static const Method methods[] = {
      {"ref", ref_or_unref, .magic = true},
      {"unref", ref_or_unref, .magic = false},
      {"hasRef", has_ref},
      {0},
  };
  static const Accessor state[] = {
      {"_onImmediate", get_detail, .magic = FUNCTION},
      {"_argv", get_detail, .magic = ARGUMENTS},
      {"_destroyed", get_detail, .magic = IS_OVER},
      {0},
  };
  static const LazyProperty shown[] = {{INSPECT_CUSTOM, "builtins/timers/inspect.js", "immediate"},
                                       {0}};
  static const Method functions[] = {
      {"clearImmediate", clear_immediate, 1, 1},
      {"setImmediate", set_immediate, DUK_VARARGS, 4},
      {0},
  };
  list_init(&immediates.queue);
  hook_init(&immediates.idle, &runtime.loop, PHASE_IDLE);
  hook_init(&immediates.check, &runtime.loop, PHASE_CHECK);
  handle_unref(&immediates.check.handle);
  immediates.prototype =
      binding_push_class(ctx, &(Method){"Immediate", set_immediate, DUK_VARARGS}, methods);
  duk_push_heapptr(ctx, immediates.prototype);
  binding_define_accessors(ctx, -1, state);
  embedded_define_lazy(ctx, -1, shown);
  binding_push_function(ctx, &(Method){"dispose", dispose});
  binding_define_value(ctx, -2, DISPOSE);
  duk_pop_2(ctx);
  binding_define_methods(ctx, object, functions);
}
