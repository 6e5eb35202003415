// The objects that stand behind `function*`, `async function` and `async function*`.
//
// Each kind has a prototype for its functions, with a constructor like Function. A kind of
// generator also has a prototype for the objects that those functions return.
#pragma once

#include <duktape.h>

#include "engine/binding.h"

typedef enum { KIND_GENERATOR, KIND_ASYNC, KIND_ASYNC_GENERATOR } CoroutineKind;

// Defines a kind, and `start` as the intrinsic that its lowered functions call with their body.
void function_kind_define(duk_context *ctx, CoroutineKind kind, duk_c_function start);

// Defines the prototype of a kind's generator objects. `resume` is their next, throw and return,
// with a duk_resumption as its magic.
void function_kind_define_generators(duk_context *ctx, CoroutineKind kind, void *parent,
                                     duk_c_function resume);

// In `start`: pushes a generator object, which inherits from the calling function's `prototype`.
void *function_kind_push_generator(duk_context *ctx, CoroutineKind kind,
                                   const duk_native_class *native_class);
