// Properties: four things to do, to a key that is given in one of three ways.
//
// As in sloppy code, a write or a deletion that an object refuses is no error.

#include "builtins/addon/env.h"
#include "engine/text.h"

typedef enum { GET, SET, HAS, HAS_OWN, DELETE } Action;

typedef struct {
  Action action;
  napi_value object;
  napi_value key;  // or else `name`, or else `index`
  const char *name;
  uint32_t index;
  napi_value value;    // for SET
  napi_value *result;  // for GET
  bool *answer;        // for the others
} Access;

// The items of an ordinary array are most of what addons read and write.
static bool perform_on_dense_array(duk_context *ctx, const Access *access) {
  duk_idx_t array = duk_get_top_index(ctx);
  if (access->action == GET) return duk_get_dense_item(ctx, array, access->index);
  if (access->action != SET) return false;
  handle_push(ctx, access->value);
  if (duk_put_dense_item(ctx, array, access->index)) return true;
  duk_pop(ctx);
  return false;
}

static duk_ret_t perform(duk_context *ctx, void *data) {
  const Access *access = data;
  handle_push(ctx, access->object);
  if (access->key) {
    handle_push(ctx, access->key);
  } else if (access->name) {
    text_push_string(ctx, access->name);
  } else {
    if (perform_on_dense_array(ctx, access)) return 1;
    duk_push_uint(ctx, access->index);
  }
  switch (access->action) {
    case GET: duk_get_prop(ctx, -2); break;
    case HAS: duk_push_boolean(ctx, duk_has_prop(ctx, -2)); break;
    case HAS_OWN: {
      duk_idx_t key = duk_get_top_index(ctx);
      duk_push_boolean(ctx, duk_has_own_prop(ctx, key - 1, key, false));
      break;
    }
    case DELETE: addon_operate(ctx, OPERATION_DELETE, 2); break;
    case SET: handle_push(ctx, access->value); addon_operate(ctx, OPERATION_SET, 3);
  }
  return 1;
}

static napi_status reach(napi_env env, bool has_arguments, Access *access) {
  BEGIN_SCRIPT(has_arguments && is_value(access->object));
  TRY(addon_to_object(env, &access->object));
  if (access->action == HAS_OWN) {
    napi_valuetype type = handle_type(access->key);
    REQUIRE(type == napi_string || type == napi_symbol, napi_name_expected);
  }
  REQUIRE(addon_try(env, perform, access, 0) == napi_ok, napi_generic_failure);
  if (access->answer) *access->answer = duk_get_boolean(addon_ctx, -1);
  return addon_give(env, access->result);
}

// ---- By a value ----

napi_status napi_get_property(napi_env env, napi_value object, napi_value key, napi_value *result) {
  return reach(env, result && is_value(key), &(Access){GET, object, key, .result = result});
}

napi_status napi_set_property(napi_env env, napi_value object, napi_value key, napi_value value) {
  return reach(env, is_value(key) && is_value(value), &(Access){SET, object, key, .value = value});
}

napi_status napi_has_property(napi_env env, napi_value object, napi_value key, bool *result) {
  return reach(env, result && is_value(key), &(Access){HAS, object, key, .answer = result});
}

napi_status napi_has_own_property(napi_env env, napi_value object, napi_value key, bool *result) {
  return reach(env, result && is_value(key), &(Access){HAS_OWN, object, key, .answer = result});
}

napi_status napi_delete_property(napi_env env, napi_value object, napi_value key, bool *result) {
  return reach(env, is_value(key), &(Access){DELETE, object, key, .answer = result});
}

// ---- By a name ----

napi_status napi_get_named_property(napi_env env, napi_value object, const char *name,
                                    napi_value *result) {
  return reach(env, name && result, &(Access){GET, object, .name = name, .result = result});
}

napi_status napi_set_named_property(napi_env env, napi_value object, const char *name,
                                    napi_value value) {
  return reach(env, name && is_value(value), &(Access){SET, object, .name = name, .value = value});
}

napi_status napi_has_named_property(napi_env env, napi_value object, const char *name,
                                    bool *result) {
  return reach(env, name && result, &(Access){HAS, object, .name = name, .answer = result});
}

// ---- By an index ----

napi_status napi_get_element(napi_env env, napi_value object, uint32_t index, napi_value *result) {
  return reach(env, result != NULL, &(Access){GET, object, .index = index, .result = result});
}

napi_status napi_set_element(napi_env env, napi_value object, uint32_t index, napi_value value) {
  return reach(env, is_value(value), &(Access){SET, object, .index = index, .value = value});
}

napi_status napi_has_element(napi_env env, napi_value object, uint32_t index, bool *result) {
  return reach(env, result != NULL, &(Access){HAS, object, .index = index, .answer = result});
}

napi_status napi_delete_element(napi_env env, napi_value object, uint32_t index, bool *result) {
  return reach(env, true, &(Access){DELETE, object, .index = index, .answer = result});
}

// ---- Listing ----

napi_status napi_get_all_property_names(napi_env env, napi_value object,
                                        napi_key_collection_mode mode, napi_key_filter filter,
                                        napi_key_conversion conversion, napi_value *result) {
  BEGIN_SCRIPT(is_value(object) && result);
  REQUIRE(mode <= napi_key_own_only && conversion <= napi_key_numbers_to_strings, napi_invalid_arg);
  TRY(addon_to_object(env, &object));
  handle_push(addon_ctx, object);
  duk_push_uint(addon_ctx, filter);
  duk_push_boolean(addon_ctx, mode == napi_key_own_only);
  duk_push_boolean(addon_ctx, conversion == napi_key_keep_numbers);
  TRY(addon_try_operation(env, OPERATION_LIST_KEYS, 4));
  return addon_give(env, result);
}

// The keys that for…in visits.
napi_status napi_get_property_names(napi_env env, napi_value object, napi_value *result) {
  return napi_get_all_property_names(env, object, napi_key_include_prototypes,
                                     napi_key_enumerable | napi_key_skip_symbols,
                                     napi_key_numbers_to_strings, result);
}
