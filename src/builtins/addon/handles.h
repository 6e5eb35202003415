// What a napi_value is: a place in one stack of slots, which keeps values alive for addons.
//
// Duktape's own stack will not do, since a C function sees only its own part of that, and an addon
// may use a value from an outer call in an inner one. A handle scope is a height of this stack.
#pragma once

#include <duktape.h>

#include "builtins/addon/api.h"

// The bottom of the stack never changes. Place 0 is left empty, so that NULL is no value.
enum { HANDLE_UNDEFINED = 1, HANDLE_NULL, HANDLE_FALSE, HANDLE_TRUE, HANDLE_GLOBAL };

typedef struct {
  size_t height;
  size_t floor;  // the height when the running addon was called: it cannot close what is below
  size_t open_scopes;
} HandleMark;

typedef struct {
  duk_slot *slots;
  size_t capacity;
  HandleMark now;
} Handles;

extern Handles handles;

void handles_install(duk_context *ctx);

// Around a call into an addon.
HandleMark handles_enter(void);
void handles_leave(duk_context *ctx, const HandleMark *outer);

// A handle for the value at `index`, in the innermost scope.
napi_value handle_add(duk_context *ctx, duk_idx_t index);

// Pushes an array of the running call's first few handles: `this`, the arguments, and so on.
void handles_push_first(duk_context *ctx);

static inline napi_value handle_at(size_t place) {
  return (napi_value)place;
}

// False for NULL, and for a handle from a scope that has closed, until its place is used again.
static inline bool is_value(napi_value value) {
  return (size_t)value - 1 < handles.now.height - 1;
}

static inline void handle_push(duk_context *ctx, napi_value value) {
  duk_slot_push(ctx, &handles.slots[(size_t)value]);
}

napi_valuetype handle_type(napi_value value);
bool handle_is_object(napi_value value);

// The struct of a native object of that class, or NULL.
void *handle_native(napi_value value, const duk_native_class *native_class);

// Whether the value was made as an "Array", a "Date" and so on.
bool handle_has_class(napi_value value, const char *name);
