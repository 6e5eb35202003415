// Iterators as `yield*` and `for await` use them: with values sent in, and with `throw`.
// standard/iteration.h serves those who only read values out.
#pragma once

#include <duktape.h>
#include <stdbool.h>

// %AsyncIteratorPrototype%, as a heap pointer.
extern void *iterator_async_prototype;

// Pushes the iterator of the value at `iterable`.
void iterator_push_sync(duk_context *ctx, duk_idx_t iterable);

// Pushes its async iterator, or else its ordinary one wrapped so that each value is awaited.
// `description` is its source text, for the error if it has neither, or is empty.
void iterator_push_async(duk_context *ctx, duk_idx_t iterable, const char *description);

// Calls the iterator's next, throw or return, with the value on top of the stack if `count` is 1,
// and pushes the result. If there is no such `throw` or `return`, pushes nothing and returns false.
bool iterator_send(duk_context *ctx, const duk_slot *iterator, const duk_slot *next,
                   duk_resumption how, int count);

// Looks at the {value, done} on top of the stack.
bool iterator_is_done(duk_context *ctx);
