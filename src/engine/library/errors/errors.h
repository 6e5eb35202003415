// Where an exception came from, for the report of one that nobody caught.
//
// Both answers are places in the user's files, never in Rondo's own. On success the file's name is
// pushed. Otherwise nothing is, and the result is false.
#pragma once

#include <duktape.h>
#include <stdbool.h>

// Where the value at `index` was thrown, if it is the value thrown last. It need not be an Error.
// Passing it on from a `finally`, from C or from an embedded module does not count as a throw.
bool errors_push_throw_site(duk_context *ctx, duk_idx_t index, int *line);

// Where the Error at `index` was made: the first line of its stack.
bool errors_push_creation_site(duk_context *ctx, duk_idx_t index, int *line);

// Whether the frame's function is in one of the user's files, and not one of Rondo's own.
bool errors_is_user_frame(duk_context *ctx, const duk_frame *frame);

// Moves `frame` outwards to the next of those.
bool errors_next_user_frame(duk_context *ctx, duk_frame *frame);

// An async function only starts its body, which is a function of the same name. So a trace leaves
// out the frames for which this is true.
bool errors_starts_async_body(duk_context *ctx, const duk_frame *frame);
