// A coroutine is a function call that can stop half-way and go on later. Generators, async
// functions and async generators are three ways of deciding when it goes on.
//
// The lowering wraps such a function's code in a closure, the body, in which `yield x`, `yield* x`
// and `await x` are calls of §yield, §delegate and §await. Those are defined here.
#pragma once

#include <duktape.h>
#include <stdbool.h>

#include "engine/jobs.h"
#include "engine/library/async/delegation.h"

// Why a coroutine stopped, and so what the value on top of the stack is.
typedef enum {
  STOP_RETURNED,
  STOP_THREW,
  STOP_YIELDED,
  STOP_FORWARDED,   // a whole {value, done} from the iterator of a `yield*`, to pass on as it is
  STOP_AWAITING,    // no value: `on_awaited` will be run
  STOP_DELEGATING,  // no value, and never returned by coroutine_resume
} Stop;

// The first member of a native object's struct.
struct Coroutine {
  duk_slot frame;
  // The reaction to an awaited promise, whose target is that native object. NULL in a generator.
  JobFunction *on_awaited;
  Delegation *delegation;  // NULL in an async function
  Stop stop;
};

void coroutine_visit(Coroutine *coroutine, duk_visitor *visitor);

// Pops a value, which the body receives, throws or returns at the place where it stopped. Runs it
// until it stops again, and pushes one value. Never throws. One that has ended may still be
// resumed, and acts as an empty body would.
Stop coroutine_resume(duk_context *ctx, Coroutine *coroutine, duk_resumption how);

// Has `on_awaited` run when the value on top of the stack, which stays there, has settled.
void coroutine_await(duk_context *ctx, Coroutine *coroutine);
