#include "builtins/addon/references.h"

#include <stdlib.h>

#include "builtins/runtime.h"
#include "engine/heap.h"
#include "engine/library/collections/weak_table.h"
#include "loop/hook.h"

static WeakTable *attachments;

// ---- Finalizers ----

static List due;

// Node finalizes in the check phase. We do so before poll as well, so that a process does not fall
// asleep holding memory that it could free. Neither hook keeps the loop alive.
static Hook hooks[2];
static bool has_hooks;

void reference_cancel_finalizer(napi_ref reference) {
  reference->finalizer.function = NULL;
  list_remove(&reference->in_env);
}

static void forget_target(napi_ref reference) {
  if (reference->attachment && reference->attachment->wrapper == reference)
    reference->attachment->wrapper = NULL;
  list_remove(&reference->link);
  reference->target = NULL;
  reference->attachment = NULL;
}

void reference_delete(napi_ref reference) {
  forget_target(reference);
  reference_cancel_finalizer(reference);
  pin_clear(addon_ctx, &reference->pin);
  free(reference);
}

// The addon may delete the reference from its finalizer.
static void finalize(napi_env env, void *data) {
  napi_ref reference = data;
  Finalizer finalizer = reference->finalizer;
  if (reference->belongs_to_addon) {
    forget_target(reference);
    reference_cancel_finalizer(reference);
  } else {
    reference_delete(reference);
  }
  finalizer.function(env, finalizer.data, finalizer.hint);
}

static void run_finalizer(napi_ref reference) {
  addon_call_back(reference->env, callback_create("addon finalizer"), finalize, reference);
}

static void run_due_finalizers(Hook *hook) {
  (void)hook;
  for (size_t i = 0; i < COUNT_OF(hooks); i++) hook_stop(&hooks[i]);
  List batch;
  list_take_all(&due, &batch);
  for (Link *link; (link = list_take_first(&batch));)
    run_finalizer(CONTAINER_OF(link, struct AddonReference, link));
}

static void prepare_hooks(void) {
  has_hooks = true;
  hook_init(&hooks[0], &runtime.loop, PHASE_PREPARE);
  hook_init(&hooks[1], &runtime.loop, PHASE_CHECK);
  for (size_t i = 0; i < COUNT_OF(hooks); i++) handle_unref(&hooks[i].handle);
}

void references_finalize_all(napi_env env) {
  for (Link *link; (link = list_last(&env->references));)
    run_finalizer(CONTAINER_OF(link, struct AddonReference, in_env));
}

// ---- Attachments ----

// Inside the collector: the object is gone.
static void release_attachment(void *native) {
  Attachment *attachment = native;
  heap_count_outside(-(ptrdiff_t)attachment->lent_size);
  for (Link *link; (link = list_take_first(&attachment->references));) {
    napi_ref reference = CONTAINER_OF(link, struct AddonReference, link);
    forget_target(reference);
    if (!reference->finalizer.function) continue;
    list_append(&due, link);
    for (size_t i = 0; i < COUNT_OF(hooks); i++) hook_start(&hooks[i], run_due_finalizers);
  }
}

static const duk_native_class attachment_class = {"attachment", sizeof(Attachment), NULL,
                                                  release_attachment};

Attachment *attachment_find(napi_value value) {
  duk_context *ctx = addon_ctx;
  handle_push(ctx, value);
  const duk_slot *slot = weak_find(ctx, attachments, -1);
  duk_pop(ctx);
  if (!slot) return NULL;
  duk_slot_push(ctx, slot);
  Attachment *attachment = duk_get_native(ctx, -1, &attachment_class);
  duk_pop(ctx);
  return attachment;
}

Attachment *attachment_find_or_add(napi_value object) {
  duk_context *ctx = addon_ctx;
  Attachment *attachment = attachment_find(object);
  if (attachment) return attachment;
  handle_push(ctx, object);
  attachment = duk_push_native(ctx, &attachment_class, NULL);
  list_init(&attachment->references);
  duk_slot_set(ctx, weak_find_or_add(ctx, attachments, -2), -1);
  duk_pop_2(ctx);
  return attachment;
}

void references_install(duk_context *ctx) {
  static const duk_native_class table_class = {"attachments", sizeof(WeakTable), weak_visit,
                                               weak_release};
  attachments = duk_push_native(ctx, &table_class, NULL);
  attachments->owner = engine_keep(ctx, -1);
  duk_pop(ctx);
  list_init(&due);
}

// ---- References ----

napi_ref reference_create(napi_env env, napi_value object, Finalizer finalizer) {
  napi_ref reference = memory_allocate(sizeof *reference);
  *reference = (struct AddonReference){.env = env, .finalizer = finalizer};
  if (finalizer.function) list_append(&env->references, &reference->in_env);
  if (!object) return reference;
  if (finalizer.function && !has_hooks) prepare_hooks();
  handle_push(addon_ctx, object);
  reference->target = duk_get_heapptr(addon_ctx, -1);
  if (duk_is_symbol(addon_ctx, -1)) {
    pin_set(addon_ctx, &reference->pin, -1);  // the collector cannot tell us of its end
  } else {
    reference->attachment = attachment_find_or_add(object);
    list_append(&reference->attachment->references, &reference->link);
  }
  duk_pop(addon_ctx);
  return reference;
}

static void set_count(napi_ref reference, uint32_t count) {
  reference->count = count;
  if (!reference->attachment) return;
  if (count == 0) {
    pin_clear(addon_ctx, &reference->pin);
  } else {
    duk_push_heapptr(addon_ctx, reference->target);
    pin_set(addon_ctx, &reference->pin, -1);
    duk_pop(addon_ctx);
  }
}

napi_status napi_create_reference(napi_env env, napi_value value, uint32_t count,
                                  napi_ref *result) {
  BEGIN(is_value(value) && result);
  REQUIRE(handle_is_object(value) || handle_type(value) == napi_symbol, napi_invalid_arg);
  *result = reference_create(env, value, (Finalizer){0});
  (*result)->belongs_to_addon = true;
  set_count(*result, count);
  return report(env, napi_ok);
}

napi_status napi_delete_reference(napi_env env, napi_ref reference) {
  BEGIN(reference);
  reference_delete(reference);
  return report(env, napi_ok);
}

napi_status napi_reference_ref(napi_env env, napi_ref reference, uint32_t *result) {
  BEGIN(reference);
  if (reference->target) set_count(reference, reference->count + 1);
  if (result) *result = reference->count;
  return report(env, napi_ok);
}

napi_status napi_reference_unref(napi_env env, napi_ref reference, uint32_t *result) {
  BEGIN(reference);
  REQUIRE(reference->count > 0, napi_generic_failure);
  set_count(reference, reference->count - 1);
  if (result) *result = reference->count;
  return report(env, napi_ok);
}

napi_status napi_get_reference_value(napi_env env, napi_ref reference, napi_value *result) {
  BEGIN(reference && result);
  *result = NULL;
  if (!reference->target) return report(env, napi_ok);
  duk_push_heapptr(addon_ctx, reference->target);
  return addon_give(env, result);
}
