#include "builtins/addon/handles.h"

#include <string.h>

#include "builtins/addon/env.h"
#include "builtins/addon/references.h"

Handles handles;

static void visit_handles(void *unused, duk_visitor *visitor) {
  (void)unused;
  for (size_t i = 0; i < handles.now.height; i++) duk_visit_slot(visitor, &handles.slots[i]);
}

napi_value handle_add(duk_context *ctx, duk_idx_t index) {
  size_t place = handles.now.height++;
  if (place == handles.capacity) {
    handles.slots =
        memory_grow_array(handles.slots, &handles.capacity, place + 1, sizeof(duk_slot));
  }
  handles.slots[place] = (duk_slot){0};
  duk_slot_set(ctx, &handles.slots[place], index);
  return handle_at(place);
}

void handles_install(duk_context *ctx) {
  static const duk_native_class handles_class = {"handles", 0, visit_handles};
  duk_push_native(ctx, &handles_class, NULL);
  engine_keep(ctx, -1);
  duk_push_undefined(ctx);
  duk_push_undefined(ctx);
  duk_push_null(ctx);
  duk_push_false(ctx);
  duk_push_true(ctx);
  duk_push_global_object(ctx);
  for (int place = 0; place <= HANDLE_GLOBAL; place++) handle_add(ctx, place - HANDLE_GLOBAL - 1);
  duk_pop_n(ctx, HANDLE_GLOBAL + 2);
}

static void drop_down_to(duk_context *ctx, size_t height) {
  while (handles.now.height > height) duk_slot_clear(ctx, &handles.slots[--handles.now.height]);
}

HandleMark handles_enter(void) {
  HandleMark outer = handles.now;
  handles.now.floor = outer.height;
  handles.now.open_scopes = 0;
  return outer;
}

void handles_leave(duk_context *ctx, const HandleMark *outer) {
  drop_down_to(ctx, outer->height);
  handles.now = *outer;
}

void handles_push_first(duk_context *ctx) {
  enum { MOST = 16 };
  size_t count = handles.now.height - handles.now.floor;
  if (count > MOST) count = MOST;
  for (size_t i = 0; i < count; i++) duk_slot_push(ctx, &handles.slots[handles.now.floor + i]);
  duk_pack_array(ctx, (duk_idx_t)count);
}

// ---- What a value is ----

static napi_valuetype type_of_top(duk_context *ctx) {
  switch (duk_get_type(ctx, -1)) {
    case DUK_TYPE_NULL: return napi_null;
    case DUK_TYPE_BOOLEAN: return napi_boolean;
    case DUK_TYPE_NUMBER: return napi_number;
    case DUK_TYPE_STRING: return duk_is_symbol(ctx, -1) ? napi_symbol : napi_string;
    case DUK_TYPE_OBJECT:
      if (duk_is_function(ctx, -1)) return napi_function;
      return duk_get_native(ctx, -1, &external_class) ? napi_external : napi_object;
    default: return napi_undefined;
  }
}

napi_valuetype handle_type(napi_value value) {
  handle_push(addon_ctx, value);
  napi_valuetype type = type_of_top(addon_ctx);
  duk_pop(addon_ctx);
  return type;
}

bool handle_is_object(napi_value value) {
  return handle_type(value) >= napi_object;
}

void *handle_native(napi_value value, const duk_native_class *native_class) {
  handle_push(addon_ctx, value);
  void *native = duk_get_native(addon_ctx, -1, native_class);
  duk_pop(addon_ctx);
  return native;
}

bool handle_has_class(napi_value value, const char *name) {
  handle_push(addon_ctx, value);
  const char *actual = duk_get_class_name(addon_ctx, -1);
  duk_pop(addon_ctx);
  return actual && strcmp(actual, name) == 0;
}

// ---- Scopes ----

napi_status napi_open_handle_scope(napi_env env, napi_handle_scope *result) {
  BEGIN(result);
  handles.now.open_scopes++;
  *result = (napi_handle_scope)handle_at(handles.now.height);
  return report(env, napi_ok);
}

napi_status napi_close_handle_scope(napi_env env, napi_handle_scope scope) {
  BEGIN(scope);
  REQUIRE(handles.now.open_scopes > 0 && (size_t)scope >= handles.now.floor,
          napi_handle_scope_mismatch);
  handles.now.open_scopes--;
  drop_down_to(addon_ctx, (size_t)scope);
  return report(env, napi_ok);
}

// The place just below an escapable scope is for the value that escapes. Until one does it holds a
// pointer, which is a value that no script has.
napi_status napi_open_escapable_handle_scope(napi_env env, napi_escapable_handle_scope *result) {
  BEGIN(result);
  duk_push_pointer(addon_ctx, NULL);
  handle_add(addon_ctx, -1);
  duk_pop(addon_ctx);
  napi_handle_scope scope = NULL;
  TRY(napi_open_handle_scope(env, &scope));
  *result = (napi_escapable_handle_scope)scope;
  return napi_ok;
}

napi_status napi_close_escapable_handle_scope(napi_env env, napi_escapable_handle_scope scope) {
  return napi_close_handle_scope(env, (napi_handle_scope)scope);
}

napi_status napi_escape_handle(napi_env env, napi_escapable_handle_scope scope, napi_value value,
                               napi_value *result) {
  size_t place = (size_t)scope - 1;
  BEGIN(is_value(handle_at(place)) && is_value(value) && result);
  handle_push(addon_ctx, handle_at(place));
  bool is_free = duk_is_pointer(addon_ctx, -1);
  duk_pop(addon_ctx);
  REQUIRE(is_free, napi_escape_called_twice);
  duk_slot_copy(addon_ctx, &handles.slots[place], &handles.slots[(size_t)value]);
  *result = handle_at(place);
  return report(env, napi_ok);
}
