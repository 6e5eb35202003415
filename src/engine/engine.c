#include "engine/engine.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/embedded.h"
#include "engine/heap.h"
#include "engine/install.h"
#include "engine/jobs.h"

Engine engine;

// The collector finds every pinned value through one native object.
static void visit_pins(void *unused, duk_visitor *visitor) {
  (void)unused;
  LIST_FOR_EACH (link, &engine.pins) duk_visit_slot(visitor, &CONTAINER_OF(link, Pin, link)->slot);
}

static const duk_native_class pins_class = {"pins", 0, visit_pins};

void pin_set(duk_context *ctx, Pin *pin, duk_idx_t index) {
  if (!list_is_linked(&pin->link)) list_append(&engine.pins, &pin->link);
  duk_slot_set(ctx, &pin->slot, index);
}

void pin_clear(duk_context *ctx, Pin *pin) {
  // Dropping the value may free the struct that holds the pin, so that comes last.
  duk_slot slot = pin->slot;
  list_remove(&pin->link);
  pin->slot = (duk_slot){0};
  duk_slot_clear(ctx, &slot);
}

void *engine_keep(duk_context *ctx, duk_idx_t index) {
  pin_set(ctx, memory_allocate_zeroed(sizeof(Pin)), index);
  return duk_get_heapptr(ctx, index);
}

void engine_collect_if_due(duk_context *ctx) {
  if (heap_needs_collection(0)) duk_gc(ctx, 0);
}

void engine_push_internals(duk_context *ctx) {
  duk_push_heapptr(ctx, engine.internals);
}

void engine_internals_binding(duk_context *ctx) {
  engine_push_internals(ctx);
}

static void on_fatal_error(void *unused, const char *message) {
  (void)unused;
  fprintf(stderr, "rondo: the engine failed: %s\n", message);
  abort();
}

static _Thread_local bool is_engine_thread;

bool engine_owns_this_thread(void) {
  return is_engine_thread;
}

void engine_start(const Host *host) {
  is_engine_thread = true;
  duk_context *ctx = duk_create_heap(heap_allocate, heap_resize, heap_free, NULL, on_fatal_error);
  if (!ctx) on_fatal_error(NULL, "out of memory");
  engine = (Engine){.ctx = ctx, .host = *host};
  list_init(&engine.pins);

  duk_push_heap_stash(ctx);
  duk_push_native(ctx, &pins_class, NULL);
  duk_put_prop_string(ctx, -2, "pins");
  duk_push_bare_object(ctx);
  engine.internals = engine_keep(ctx, -1);
  duk_pop_2(ctx);

  // Out of scripts' reach, Duktape.fin cannot be used: so dropping a value never runs JavaScript.
  duk_push_global_object(ctx);
  duk_del_prop_string(ctx, -1, "Duktape");
  duk_del_prop_string(ctx, -1, "CBOR");
  duk_pop(ctx);

  jobs_install(ctx);
  embedded_install(ctx);
  standard_install(ctx);
  errors_install(ctx);
  numbers_install(ctx);
  dates_install(ctx);
  regexp_install(ctx);
  collections_install(ctx);
  async_install(ctx);
  support_install(ctx);
}
