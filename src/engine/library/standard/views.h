// What ArrayBuffer, DataView and the typed arrays have in common. Duktape stores each as a view of
// some bytes, and a `type` is one of its DUK_BUFOBJ_ values.
#pragma once

#include <duktape.h>
#include <stdbool.h>
#include <stdint.h>

#include "engine/binding.h"

enum { VIEWS_MAX_BYTES = INT32_MAX - 1 };

typedef struct {
  const char *name;
  unsigned shift;  // an element has 1 << shift bytes
  void *constructor;
} ViewType;

extern ViewType view_types[];

static inline int64_t views_length(duk_view view) {
  return (int64_t)(view.size >> view.shift);
}

// Whether the value is of this type. Any type of typed array stands for all of them.
bool views_get(duk_context *ctx, duk_idx_t index, duk_uint_t type, duk_view *view);

// Pushes `this`, and throws a TypeError unless views_get accepts it.
duk_view views_push_this(duk_context *ctx, duk_uint_t type);

// Takes its bytes from the ArrayBuffer at `index`, and from every view of it.
void views_detach(duk_context *ctx, duk_idx_t index);
bool views_is_detached(duk_context *ctx, duk_idx_t index);

// Throws a TypeError if the value, which must be one of these types, has lost its bytes so.
duk_view views_require_attached(duk_context *ctx, duk_idx_t index);

// Throws a RangeError if a large buffer would not fit under the heap's limit. A small one that does
// not means that the heap is full, which ends the process.
void views_require_room(duk_context *ctx, size_t size);

// Pushes a view of new, zeroed bytes, and returns its index.
duk_idx_t views_push(duk_context *ctx, duk_uint_t type, int64_t length);

// Pushes the view that a constructor's arguments (buffer, byteOffset, length) describe.
void views_push_over(duk_context *ctx, duk_uint_t type, duk_view buffer);

// Ends a constructor: the view on top of the stack replaces `this`, and takes its prototype.
duk_ret_t views_finish_construction(duk_context *ctx);

// Defines byteLength, and those of buffer, byteOffset and length that the type has.
void views_define_accessors(duk_context *ctx, duk_idx_t prototype, duk_uint_t type);

// Replaces a global constructor. Pushes its prototype, then the new one, whose index it returns.
// The prototypes stay Duktape's own, since it gives them to the views that C makes.
duk_idx_t views_replace_class(duk_context *ctx, duk_uint_t type, duk_c_function function,
                              int length);
