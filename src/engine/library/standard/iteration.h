// The iterator protocol, for C.
//
// An array whose iterator nobody has replaced is read by index, with no iterator or result objects.
// Scripts cannot tell the difference.
#pragma once

#include <duktape.h>
#include <stdbool.h>
#include <stdint.h>

// Calls `visit` with each value on top of the stack; it may leave anything above that, or pop the
// value. If it throws, the iterator is closed and the exception goes on.
typedef void (*IterationVisit)(duk_context *ctx, void *data);
void iteration_for_each(duk_context *ctx, duk_idx_t iterable, IterationVisit visit, void *data);

// Pushes a new array of everything that the iterable yields.
void iteration_push_array(duk_context *ctx, duk_idx_t iterable);

// The same protocol one step at a time.
typedef struct {
  duk_idx_t iterator;  // its `next` method is just above it
  bool is_array;       // `iterator` is the array itself
  bool is_done;        // it ended or threw, and so must not be closed
  uint32_t position;
} Iteration;

// Pushes two values, which the caller pops when it has finished.
Iteration iteration_open(duk_context *ctx, duk_idx_t iterable);
// As iteration_open, for a caller that has already read Symbol.iterator: that is on top of the
// stack, and becomes the first of the two values.
Iteration iteration_open_with(duk_context *ctx, duk_idx_t iterable);
// Pushes the next value. At the end it pushes nothing and returns false.
bool iteration_step(duk_context *ctx, Iteration *iteration);
// Visits what is left, as iteration_for_each does.
void iteration_drain(duk_context *ctx, Iteration *iteration, IterationVisit visit, void *data);
// Pushes a new array of what is left.
void iteration_push_rest(duk_context *ctx, Iteration *iteration);
// Calls the iterator's `return`, unless it is done. After an exception, its failures are ignored.
void iteration_close(duk_context *ctx, Iteration *iteration, bool after_exception);

// Replaces the value on top of the stack with {value, done}.
void iteration_push_result(duk_context *ctx, bool done);

// Throws V8's TypeError for a value that has no Symbol.iterator.
void iteration_throw_not_iterable(duk_context *ctx, duk_idx_t index);

// The same, for one whose source text is known. `expected` is "iterable" or "async iterable".
void iteration_throw_described(duk_context *ctx, const char *description, const char *expected);

// Throws unless the value on top of the stack, which an iterator returned, is an object.
void iteration_require_result(duk_context *ctx);

// Pushes an object that inherits from %IteratorPrototype% and has `next` and a toStringTag, and
// returns it, kept for ever.
void *iteration_push_prototype(duk_context *ctx, const char *tag, duk_c_function next);

// Heap pointers. The first is also `IteratorPrototype` on the internals.
typedef struct {
  void *prototype;
  void *array_values;
  void *array_iterator_prototype;
  void *array_iterator_next;
} IterationIntrinsics;

extern IterationIntrinsics iteration_intrinsics;
