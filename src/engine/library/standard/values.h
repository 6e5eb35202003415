// The conversions and checks that many methods of the standard library begin with.
//
// A conversion may run script and may throw. It leaves its result in the slot that it converted.
#pragma once

#include <duktape.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

#define VALUES_MAX_LENGTH INT64_C(9007199254740991)

// ToIntegerOrInfinity, with the infinities brought in to just beyond ±VALUES_MAX_LENGTH.
int64_t values_to_integer(duk_context *ctx, duk_idx_t index);

// An integer forced into 0..length. Undefined gives `fallback`.
int64_t values_to_clamped(duk_context *ctx, duk_idx_t index, int64_t length, int64_t fallback);

// The same, but a negative number counts from the end, as in slice().
int64_t values_to_relative(duk_context *ctx, duk_idx_t index, int64_t length, int64_t fallback);

// ToPropertyKey.
void values_to_key(duk_context *ctx, duk_idx_t index);

void values_push_integer(duk_context *ctx, int64_t integer);

// Pushes `this`, and throws if it is null or undefined. `owner` is "Array" or "String".
duk_idx_t values_push_this(duk_context *ctx, const char *owner);

// The name of the running C function, for a message. Leaves values on the stack.
const char *values_method_name(duk_context *ctx);

// How V8 names a value in a message. Leaves values on the stack.
const char *values_describe(duk_context *ctx, duk_idx_t index);

// Pushes the `prototype` of the global with this name, and returns its index.
duk_idx_t values_push_prototype(duk_context *ctx, const char *constructor);

// Pushes an object that owns an empty Buffer, which an exception therefore cannot leak.
Buffer *values_push_scratch(duk_context *ctx);

// Throws a RangeError if a string of this many bytes would be too long.
void values_check_string_size(duk_context *ctx, double size);
