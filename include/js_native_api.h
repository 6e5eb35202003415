// The functions of Node-API that concern JavaScript values, written from its documentation:
// https://nodejs.org/docs/latest-v20.x/api/n-api.html
//
// Each returns a status, and gives its answer through a pointer. None jumps out of its caller: an
// exception becomes pending, and is thrown when the addon returns to JavaScript.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "js_native_api_types.h"

#ifndef NAPI_EXTERN
#ifdef _WIN32
#define NAPI_EXTERN __declspec(dllimport)
#else
#define NAPI_EXTERN __attribute__((visibility("default")))
#endif
#endif

// As a length: the text ends with a NUL.
#define NAPI_AUTO_LENGTH SIZE_MAX

#ifdef __cplusplus
#define EXTERN_C_START extern "C" {
#define EXTERN_C_END }
#else
#define EXTERN_C_START
#define EXTERN_C_END
#endif

EXTERN_C_START

// ---- Errors ----

NAPI_EXTERN napi_status napi_get_last_error_info(napi_env env,
                                                 const napi_extended_error_info **result);
NAPI_EXTERN napi_status napi_throw(napi_env env, napi_value error);
NAPI_EXTERN napi_status napi_throw_error(napi_env env, const char *code, const char *message);
NAPI_EXTERN napi_status napi_throw_type_error(napi_env env, const char *code, const char *message);
NAPI_EXTERN napi_status napi_throw_range_error(napi_env env, const char *code, const char *message);
NAPI_EXTERN napi_status napi_create_error(napi_env env, napi_value code, napi_value message,
                                          napi_value *result);
NAPI_EXTERN napi_status napi_create_type_error(napi_env env, napi_value code, napi_value message,
                                               napi_value *result);
NAPI_EXTERN napi_status napi_create_range_error(napi_env env, napi_value code, napi_value message,
                                                napi_value *result);
NAPI_EXTERN napi_status napi_is_error(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_is_exception_pending(napi_env env, bool *result);
NAPI_EXTERN napi_status napi_get_and_clear_last_exception(napi_env env, napi_value *result);

// ---- Primitives ----

NAPI_EXTERN napi_status napi_get_undefined(napi_env env, napi_value *result);
NAPI_EXTERN napi_status napi_get_null(napi_env env, napi_value *result);
NAPI_EXTERN napi_status napi_get_global(napi_env env, napi_value *result);
NAPI_EXTERN napi_status napi_get_boolean(napi_env env, bool value, napi_value *result);
NAPI_EXTERN napi_status napi_create_int32(napi_env env, int32_t value, napi_value *result);
NAPI_EXTERN napi_status napi_create_uint32(napi_env env, uint32_t value, napi_value *result);
NAPI_EXTERN napi_status napi_create_int64(napi_env env, int64_t value, napi_value *result);
NAPI_EXTERN napi_status napi_create_double(napi_env env, double value, napi_value *result);
NAPI_EXTERN napi_status napi_create_symbol(napi_env env, napi_value description,
                                           napi_value *result);
NAPI_EXTERN napi_status napi_get_value_bool(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_get_value_int32(napi_env env, napi_value value, int32_t *result);
NAPI_EXTERN napi_status napi_get_value_uint32(napi_env env, napi_value value, uint32_t *result);
NAPI_EXTERN napi_status napi_get_value_int64(napi_env env, napi_value value, int64_t *result);
NAPI_EXTERN napi_status napi_get_value_double(napi_env env, napi_value value, double *result);
NAPI_EXTERN napi_status napi_typeof(napi_env env, napi_value value, napi_valuetype *result);
NAPI_EXTERN napi_status napi_strict_equals(napi_env env, napi_value left, napi_value right,
                                           bool *result);
NAPI_EXTERN napi_status napi_coerce_to_bool(napi_env env, napi_value value, napi_value *result);
NAPI_EXTERN napi_status napi_coerce_to_number(napi_env env, napi_value value, napi_value *result);
NAPI_EXTERN napi_status napi_coerce_to_object(napi_env env, napi_value value, napi_value *result);
NAPI_EXTERN napi_status napi_coerce_to_string(napi_env env, napi_value value, napi_value *result);

// ---- Strings. Reading into no buffer gives the length; into one, the text ends with a NUL. ----

NAPI_EXTERN napi_status napi_create_string_latin1(napi_env env, const char *text, size_t length,
                                                  napi_value *result);
NAPI_EXTERN napi_status napi_create_string_utf8(napi_env env, const char *text, size_t length,
                                                napi_value *result);
NAPI_EXTERN napi_status napi_create_string_utf16(napi_env env, const char16_t *text, size_t length,
                                                 napi_value *result);
NAPI_EXTERN napi_status napi_get_value_string_latin1(napi_env env, napi_value value, char *buffer,
                                                     size_t capacity, size_t *result);
NAPI_EXTERN napi_status napi_get_value_string_utf8(napi_env env, napi_value value, char *buffer,
                                                   size_t capacity, size_t *result);
NAPI_EXTERN napi_status napi_get_value_string_utf16(napi_env env, napi_value value,
                                                    char16_t *buffer, size_t capacity,
                                                    size_t *result);

// ---- Objects, arrays and dates ----

NAPI_EXTERN napi_status napi_create_object(napi_env env, napi_value *result);
NAPI_EXTERN napi_status napi_create_array(napi_env env, napi_value *result);
NAPI_EXTERN napi_status napi_create_array_with_length(napi_env env, size_t length,
                                                      napi_value *result);
NAPI_EXTERN napi_status napi_create_date(napi_env env, double time, napi_value *result);
NAPI_EXTERN napi_status napi_is_array(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_is_date(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_get_array_length(napi_env env, napi_value value, uint32_t *result);
NAPI_EXTERN napi_status napi_get_date_value(napi_env env, napi_value value, double *result);
NAPI_EXTERN napi_status napi_get_prototype(napi_env env, napi_value object, napi_value *result);
NAPI_EXTERN napi_status napi_instanceof(napi_env env, napi_value object, napi_value constructor,
                                        bool *result);
NAPI_EXTERN napi_status napi_object_freeze(napi_env env, napi_value object);
NAPI_EXTERN napi_status napi_object_seal(napi_env env, napi_value object);

// ---- Properties ----

NAPI_EXTERN napi_status napi_get_property(napi_env env, napi_value object, napi_value key,
                                          napi_value *result);
NAPI_EXTERN napi_status napi_set_property(napi_env env, napi_value object, napi_value key,
                                          napi_value value);
NAPI_EXTERN napi_status napi_has_property(napi_env env, napi_value object, napi_value key,
                                          bool *result);
NAPI_EXTERN napi_status napi_has_own_property(napi_env env, napi_value object, napi_value key,
                                              bool *result);
NAPI_EXTERN napi_status napi_delete_property(napi_env env, napi_value object, napi_value key,
                                             bool *result);
NAPI_EXTERN napi_status napi_get_named_property(napi_env env, napi_value object, const char *name,
                                                napi_value *result);
NAPI_EXTERN napi_status napi_set_named_property(napi_env env, napi_value object, const char *name,
                                                napi_value value);
NAPI_EXTERN napi_status napi_has_named_property(napi_env env, napi_value object, const char *name,
                                                bool *result);
NAPI_EXTERN napi_status napi_get_element(napi_env env, napi_value object, uint32_t index,
                                         napi_value *result);
NAPI_EXTERN napi_status napi_set_element(napi_env env, napi_value object, uint32_t index,
                                         napi_value value);
NAPI_EXTERN napi_status napi_has_element(napi_env env, napi_value object, uint32_t index,
                                         bool *result);
NAPI_EXTERN napi_status napi_delete_element(napi_env env, napi_value object, uint32_t index,
                                            bool *result);
NAPI_EXTERN napi_status napi_get_property_names(napi_env env, napi_value object,
                                                napi_value *result);
NAPI_EXTERN napi_status napi_get_all_property_names(napi_env env, napi_value object,
                                                    napi_key_collection_mode mode,
                                                    napi_key_filter filter,
                                                    napi_key_conversion conversion,
                                                    napi_value *result);
NAPI_EXTERN napi_status napi_define_properties(napi_env env, napi_value object, size_t count,
                                               const napi_property_descriptor *properties);

// ---- Functions and classes ----

NAPI_EXTERN napi_status napi_create_function(napi_env env, const char *name, size_t length,
                                             napi_callback callback, void *data,
                                             napi_value *result);
NAPI_EXTERN napi_status napi_define_class(napi_env env, const char *name, size_t length,
                                          napi_callback constructor, void *data, size_t count,
                                          const napi_property_descriptor *properties,
                                          napi_value *result);
// `*argc` goes in as the room in `argv`, and comes out as the number of arguments given.
NAPI_EXTERN napi_status napi_get_cb_info(napi_env env, napi_callback_info info, size_t *argc,
                                         napi_value *argv, napi_value *receiver, void **data);
NAPI_EXTERN napi_status napi_get_new_target(napi_env env, napi_callback_info info,
                                            napi_value *result);
NAPI_EXTERN napi_status napi_call_function(napi_env env, napi_value receiver, napi_value function,
                                           size_t argc, const napi_value *argv, napi_value *result);
NAPI_EXTERN napi_status napi_new_instance(napi_env env, napi_value constructor, size_t argc,
                                          const napi_value *argv, napi_value *result);
NAPI_EXTERN napi_status napi_run_script(napi_env env, napi_value source, napi_value *result);

// ---- How long values live ----

NAPI_EXTERN napi_status napi_open_handle_scope(napi_env env, napi_handle_scope *result);
NAPI_EXTERN napi_status napi_close_handle_scope(napi_env env, napi_handle_scope scope);
NAPI_EXTERN napi_status napi_open_escapable_handle_scope(napi_env env,
                                                         napi_escapable_handle_scope *result);
NAPI_EXTERN napi_status napi_close_escapable_handle_scope(napi_env env,
                                                          napi_escapable_handle_scope scope);
NAPI_EXTERN napi_status napi_escape_handle(napi_env env, napi_escapable_handle_scope scope,
                                           napi_value value, napi_value *result);
// A reference is weak while its count is 0.
NAPI_EXTERN napi_status napi_create_reference(napi_env env, napi_value value, uint32_t count,
                                              napi_ref *result);
NAPI_EXTERN napi_status napi_delete_reference(napi_env env, napi_ref reference);
NAPI_EXTERN napi_status napi_reference_ref(napi_env env, napi_ref reference, uint32_t *result);
NAPI_EXTERN napi_status napi_reference_unref(napi_env env, napi_ref reference, uint32_t *result);
NAPI_EXTERN napi_status napi_get_reference_value(napi_env env, napi_ref reference,
                                                 napi_value *result);

// ---- C data on JavaScript values ----

NAPI_EXTERN napi_status napi_wrap(napi_env env, napi_value object, void *data,
                                  napi_finalize finalize, void *hint, napi_ref *result);
NAPI_EXTERN napi_status napi_unwrap(napi_env env, napi_value object, void **result);
NAPI_EXTERN napi_status napi_remove_wrap(napi_env env, napi_value object, void **result);
NAPI_EXTERN napi_status napi_add_finalizer(napi_env env, napi_value object, void *data,
                                           napi_finalize finalize, void *hint, napi_ref *result);
NAPI_EXTERN napi_status napi_create_external(napi_env env, void *data, napi_finalize finalize,
                                             void *hint, napi_value *result);
NAPI_EXTERN napi_status napi_get_value_external(napi_env env, napi_value value, void **result);
NAPI_EXTERN napi_status napi_type_tag_object(napi_env env, napi_value object,
                                             const napi_type_tag *tag);
NAPI_EXTERN napi_status napi_check_object_type_tag(napi_env env, napi_value object,
                                                   const napi_type_tag *tag, bool *result);
NAPI_EXTERN napi_status napi_set_instance_data(napi_env env, void *data, napi_finalize finalize,
                                               void *hint);
NAPI_EXTERN napi_status napi_get_instance_data(napi_env env, void **result);
NAPI_EXTERN napi_status napi_adjust_external_memory(napi_env env, int64_t change, int64_t *result);

// ---- Bytes. They never move, and last as long as their ArrayBuffer or any view of it. ----

NAPI_EXTERN napi_status napi_create_arraybuffer(napi_env env, size_t size, void **data,
                                                napi_value *result);
NAPI_EXTERN napi_status napi_create_external_arraybuffer(napi_env env, void *data, size_t size,
                                                         napi_finalize finalize, void *hint,
                                                         napi_value *result);
NAPI_EXTERN napi_status napi_create_typedarray(napi_env env, napi_typedarray_type type,
                                               size_t length, napi_value arraybuffer, size_t offset,
                                               napi_value *result);
NAPI_EXTERN napi_status napi_create_dataview(napi_env env, size_t size, napi_value arraybuffer,
                                             size_t offset, napi_value *result);
NAPI_EXTERN napi_status napi_is_arraybuffer(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_is_typedarray(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_is_dataview(napi_env env, napi_value value, bool *result);
NAPI_EXTERN napi_status napi_get_arraybuffer_info(napi_env env, napi_value value, void **data,
                                                  size_t *size);
NAPI_EXTERN napi_status napi_get_typedarray_info(napi_env env, napi_value value,
                                                 napi_typedarray_type *type, size_t *length,
                                                 void **data, napi_value *arraybuffer,
                                                 size_t *offset);
NAPI_EXTERN napi_status napi_get_dataview_info(napi_env env, napi_value value, size_t *size,
                                               void **data, napi_value *arraybuffer,
                                               size_t *offset);
NAPI_EXTERN napi_status napi_detach_arraybuffer(napi_env env, napi_value arraybuffer);
NAPI_EXTERN napi_status napi_is_detached_arraybuffer(napi_env env, napi_value value, bool *result);

// ---- Promises ----

NAPI_EXTERN napi_status napi_create_promise(napi_env env, napi_deferred *deferred,
                                            napi_value *promise);
NAPI_EXTERN napi_status napi_resolve_deferred(napi_env env, napi_deferred deferred,
                                              napi_value value);
NAPI_EXTERN napi_status napi_reject_deferred(napi_env env, napi_deferred deferred,
                                             napi_value reason);
NAPI_EXTERN napi_status napi_is_promise(napi_env env, napi_value value, bool *result);

// ---- BigInt, which Rondo lacks: making one throws, and no value is one ----

NAPI_EXTERN napi_status napi_create_bigint_int64(napi_env env, int64_t value, napi_value *result);
NAPI_EXTERN napi_status napi_create_bigint_uint64(napi_env env, uint64_t value, napi_value *result);
NAPI_EXTERN napi_status napi_create_bigint_words(napi_env env, int sign, size_t count,
                                                 const uint64_t *words, napi_value *result);
NAPI_EXTERN napi_status napi_get_value_bigint_int64(napi_env env, napi_value value, int64_t *result,
                                                    bool *is_lossless);
NAPI_EXTERN napi_status napi_get_value_bigint_uint64(napi_env env, napi_value value,
                                                     uint64_t *result, bool *is_lossless);
NAPI_EXTERN napi_status napi_get_value_bigint_words(napi_env env, napi_value value, int *sign,
                                                    size_t *count, uint64_t *words);

// ---- Versions ----

NAPI_EXTERN napi_status napi_get_version(napi_env env, uint32_t *result);

#if NAPI_VERSION >= 9
NAPI_EXTERN napi_status node_api_symbol_for(napi_env env, const char *description, size_t length,
                                            napi_value *result);
NAPI_EXTERN napi_status node_api_create_syntax_error(napi_env env, napi_value code,
                                                     napi_value message, napi_value *result);
NAPI_EXTERN napi_status node_api_throw_syntax_error(napi_env env, const char *code,
                                                    const char *message);
#endif

EXTERN_C_END
