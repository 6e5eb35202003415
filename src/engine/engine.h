// The JavaScript engine: one Duktape heap, with the modern language installed on it.
//
// The engine knows nothing of the event loop. Whatever it needs from outside, it is handed in a
// Host. A process has one engine, used from one thread.
//
// A C function that JavaScript called must use the `ctx` that it was given, which may be a
// coroutine. `engine.ctx` is for callbacks from the loop, when no JavaScript is running.
#pragma once

#include <duktape.h>

#include "base/event.h"
#include "base/list.h"

typedef struct EmbeddedModule EmbeddedModule;

typedef struct {
  const EmbeddedModule *modules;
  Observer *observer;             // or NULL
  double (*wall_clock_ms)(void);  // behind Date.now()

  // Each finds its arguments on top of the stack, may leave the stack as it likes, and may throw.
  void (*uncaught_exception)(duk_context *ctx);   // [error]
  void (*unhandled_rejection)(duk_context *ctx);  // [promise reason]
  void (*rejection_handled)(duk_context *ctx);    // [promise], caught after it was reported
} Host;

typedef struct {
  duk_context *ctx;
  Host host;
  List pins;
  void *internals;
} Engine;

extern Engine engine;

void engine_start(const Host *host);

// Whether the caller is on the thread that started the engine.
bool engine_owns_this_thread(void);

// Keeps the object at `index` for as long as the engine lives. Returns a pointer to it, for
// duk_push_heapptr and for the prototype of native objects.
void *engine_keep(duk_context *ctx, duk_idx_t index);

// Collects garbage if that is due, as any allocation by Duktape does. C that can grow with no such
// allocation calls this, or it would never meet the heap's limit.
void engine_collect_if_due(duk_context *ctx);

// A Pin keeps a value alive while only C refers to it: a socket that is open, the callback of a
// request in flight. A zeroed Pin is empty. One in use may not move, or be freed before pin_clear.
typedef struct {
  Link link;
  duk_slot slot;
} Pin;

void pin_set(duk_context *ctx, Pin *pin, duk_idx_t index);
void pin_clear(duk_context *ctx, Pin *pin);

// Pushes an object that Rondo's own C and JavaScript share and scripts cannot reach. Embedded
// modules get it from `require` as engine/internals.
void engine_push_internals(duk_context *ctx);
