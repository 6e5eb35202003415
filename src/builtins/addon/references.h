// How C holds on to a value beyond one call, and hears of its end.
//
// What addons attach to an object is kept beside it, in a weak table, so that a frozen object will
// do and a script sees no trace. A finalizer never runs inside the collector, where nothing may
// touch the engine: it waits for the loop.
#pragma once

#include "builtins/addon/env.h"

// All that addons have attached to one object. It is freed together with that.
typedef struct {
  List references;
  bool is_wrapped;
  bool is_tagged;
  size_t lent_size;  // of an ArrayBuffer's external bytes, which count as part of the heap
  void *wrapped;
  napi_ref wrapper;  // the reference whose finalizer frees `wrapped`, until it is deleted
  napi_type_tag tag;
} Attachment;

typedef struct {
  napi_finalize function;  // or NULL
  void *data;
  void *hint;
} Finalizer;

// A napi_ref.
struct AddonReference {
  napi_env env;
  void *target;            // a heap pointer; NULL when the value is gone
  Attachment *attachment;  // the target's; a symbol has none
  uint32_t count;
  Pin pin;    // holds the target while `count` is above 0
  Link link;  // in the attachment's list; then, with a finalizer, in the list of those that are due
  Finalizer finalizer;
  Link in_env;            // while it has a finalizer
  bool belongs_to_addon;  // otherwise it is deleted when its finalizer has run
};

// A napi_external: an object whose struct is one pointer.
extern const duk_native_class external_class;

void references_install(duk_context *ctx);

// NULL if nothing is attached to the value.
Attachment *attachment_find(napi_value value);
Attachment *attachment_find_or_add(napi_value object);

// A weak reference to an object. With no object, the finalizer waits for the end of the program.
napi_ref reference_create(napi_env env, napi_value object, Finalizer finalizer);
void reference_delete(napi_ref reference);
void reference_cancel_finalizer(napi_ref reference);

// Runs every finalizer that an addon has left, the newest first.
void references_finalize_all(napi_env env);
