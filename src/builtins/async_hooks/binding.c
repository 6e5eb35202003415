// Carries one value, the context, from the code that hands over a callback to that callback.
//
// The event stream already tells when each callback is created and when it runs, so this is just
// another observer of it, and costs nothing until a script loads async_hooks.

#include "engine/binding.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/table.h"
#include "builtins/runtime.h"

typedef struct Kept {
  Pin context;
  bool repeats;
  struct Kept *next;
} Kept;

static Pin current;
static Table by_callback;  // of Kept, for the callbacks that were created in some context
static Kept *interrupted;  // a stack: what to go back to when each running callback returns
static Kept *dropped;      // these wait to be freed, since a drop may come from inside a collection
static bool has_thrown;    // its context stays current while the exception is being handled

static void copy_context(Pin *to, const Pin *from) {
  if (!from || duk_slot_is_undefined(&from->slot)) {
    pin_clear(engine.ctx, to);
    return;
  }
  duk_require_stack(engine.ctx, 1);
  duk_slot_push(engine.ctx, &from->slot);
  pin_set(engine.ctx, to, -1);
  duk_pop(engine.ctx);
}

static Kept *keep_current(void) {
  Kept *kept = memory_allocate_zeroed(sizeof(Kept));
  copy_context(&kept->context, &current);
  return kept;
}

static void push(Kept **stack, Kept *kept) {
  if (!kept) return;
  kept->next = *stack;
  *stack = kept;
}

static void free_top(Kept **stack) {
  Kept *kept = *stack;
  *stack = kept->next;
  pin_clear(engine.ctx, &kept->context);
  free(kept);
}

static void on_created(const Event *event) {
  if (duk_slot_is_undefined(&current.slot)) return;
  Kept *kept = keep_current();
  kept->repeats = event->repeats;
  table_add(&by_callback, event->id, kept);
}

// The callback that loaded this module finishes without having been seen to start.
static void leave_callback(void) {
  has_thrown = false;
  copy_context(&current, interrupted ? &interrupted->context : NULL);
  if (interrupted) free_top(&interrupted);
  while (dropped) free_top(&dropped);
}

static void on_started(EventId id) {
  if (has_thrown) leave_callback();
  push(&interrupted, keep_current());
  const Kept *kept = table_get(&by_callback, id);
  copy_context(&current, kept ? &kept->context : NULL);
  if (kept && !kept->repeats) push(&dropped, table_remove(&by_callback, id));
}

static void on_finished(bool threw) {
  if (has_thrown) leave_callback();
  has_thrown = threw;
  if (!threw) leave_callback();
}

static void notify(Observer *observer, const Event *event) {
  (void)observer;
  switch (event->type) {
    case EVENT_CALLBACK_CREATED: on_created(event); break;
    case EVENT_CALLBACK_STARTED: on_started(event->id); break;
    case EVENT_CALLBACK_FINISHED: on_finished(event->threw); break;
    case EVENT_CALLBACK_DROPPED: push(&dropped, table_remove(&by_callback, event->id)); break;
    default: break;
  }
}

static duk_ret_t get_context(duk_context *ctx) {
  duk_slot_push(ctx, &current.slot);
  return 1;
}

static duk_ret_t set_context(duk_context *ctx) {
  if (duk_is_undefined(ctx, 0)) {
    pin_clear(ctx, &current);
  } else {
    pin_set(ctx, &current, 0);
  }
  return 0;
}

void async_hooks_binding(duk_context *ctx) {
  static Observer observer = {notify};
  runtime_observe(&observer);

  static const Method methods[] = {
      {"getContext", get_context, 0},
      {"setContext", set_context, 1},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
