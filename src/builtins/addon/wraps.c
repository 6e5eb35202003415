// An addon's own data, on an object, in an external or on its env.

#include "builtins/addon/references.h"
#include "engine/heap.h"

// Hands the reference to the addon if it asks for it. Else there is one only for a finalizer.
static napi_ref watch(napi_env env, napi_value object, Finalizer finalizer, napi_ref *result) {
  if (!finalizer.function && !result) return NULL;
  napi_ref reference = reference_create(env, object, finalizer);
  reference->belongs_to_addon = result != NULL;
  if (result) *result = reference;
  return reference;
}

napi_status napi_add_finalizer(napi_env env, napi_value object, void *data, napi_finalize finalize,
                               void *hint, napi_ref *result) {
  BEGIN(is_value(object) && handle_is_object(object) && finalize);
  watch(env, object, (Finalizer){finalize, data, hint}, result);
  return report(env, napi_ok);
}

// ---- Wrapping ----

napi_status napi_wrap(napi_env env, napi_value object, void *data, napi_finalize finalize,
                      void *hint, napi_ref *result) {
  BEGIN_SCRIPT(is_value(object) && handle_is_object(object) && (finalize || !result));
  Attachment *attachment = attachment_find_or_add(object);
  REQUIRE(!attachment->is_wrapped, napi_invalid_arg);
  attachment->is_wrapped = true;
  attachment->wrapped = data;
  attachment->wrapper = watch(env, object, (Finalizer){finalize, data, hint}, result);
  return report(env, napi_ok);
}

napi_status napi_unwrap(napi_env env, napi_value object, void **result) {
  BEGIN_SCRIPT(is_value(object) && result);
  const Attachment *attachment = attachment_find(object);
  REQUIRE(attachment && attachment->is_wrapped, napi_invalid_arg);
  *result = attachment->wrapped;
  return report(env, napi_ok);
}

napi_status napi_remove_wrap(napi_env env, napi_value object, void **result) {
  BEGIN_SCRIPT(is_value(object));
  Attachment *attachment = attachment_find(object);
  REQUIRE(attachment && attachment->is_wrapped, napi_invalid_arg);
  if (result) *result = attachment->wrapped;
  napi_ref wrapper = attachment->wrapper;
  attachment->is_wrapped = false;
  attachment->wrapper = NULL;
  if (wrapper) (wrapper->belongs_to_addon ? reference_cancel_finalizer : reference_delete)(wrapper);
  return report(env, napi_ok);
}

// ---- Type tags ----

napi_status napi_type_tag_object(napi_env env, napi_value object, const napi_type_tag *tag) {
  BEGIN_SCRIPT(is_value(object) && tag);
  REQUIRE(addon_to_object(env, &object) == napi_ok, napi_pending_exception);
  Attachment *attachment = attachment_find_or_add(object);
  REQUIRE(!attachment->is_tagged, napi_invalid_arg);
  attachment->is_tagged = true;
  attachment->tag = *tag;
  return report(env, napi_ok);
}

napi_status napi_check_object_type_tag(napi_env env, napi_value object, const napi_type_tag *tag,
                                       bool *result) {
  BEGIN_SCRIPT(is_value(object) && tag && result);
  REQUIRE(addon_to_object(env, &object) == napi_ok, napi_pending_exception);
  const Attachment *attachment = attachment_find(object);
  *result = attachment && attachment->is_tagged && attachment->tag.lower == tag->lower &&
            attachment->tag.upper == tag->upper;
  return report(env, napi_ok);
}

// ---- Externals ----

const duk_native_class external_class = {"External", sizeof(void *)};

napi_status napi_create_external(napi_env env, void *data, napi_finalize finalize, void *hint,
                                 napi_value *result) {
  BEGIN_SCRIPT(result);
  *(void **)duk_push_native(addon_ctx, &external_class, NULL) = data;
  duk_push_undefined(addon_ctx);
  duk_set_prototype(addon_ctx, -2);
  duk_seal(addon_ctx, -1);
  addon_give(env, result);
  watch(env, *result, (Finalizer){finalize, data, hint}, NULL);
  return napi_ok;
}

napi_status napi_get_value_external(napi_env env, napi_value value, void **result) {
  BEGIN(is_value(value) && result);
  void **data = handle_native(value, &external_class);
  REQUIRE(data, napi_invalid_arg);
  *result = *data;
  return report(env, napi_ok);
}

// Memory that only a finalizer will free brings the next collection nearer.
napi_status napi_adjust_external_memory(napi_env env, int64_t change, int64_t *result) {
  static int64_t total;
  BEGIN(result);
  if (change < -total) change = -total;
  heap_count_outside((ptrdiff_t)change);
  *result = total += change;
  return report(env, napi_ok);
}

// ---- Instance data ----

napi_status napi_set_instance_data(napi_env env, void *data, napi_finalize finalize, void *hint) {
  BEGIN(true);
  if (env->instance_data) reference_delete(env->instance_data);
  watch(env, NULL, (Finalizer){finalize, data, hint}, &env->instance_data);
  return report(env, napi_ok);
}

// Addons call this from their own threads too, so it leaves the last status alone there.
napi_status napi_get_instance_data(napi_env env, void **result) {
  if (!env) return napi_invalid_arg;
  REQUIRE(result, napi_invalid_arg);
  *result = env->instance_data ? env->instance_data->finalizer.data : NULL;
  return addon_ctx ? report(env, napi_ok) : napi_ok;
}
