// The types of Node-API that concern JavaScript values, written from its documentation.
// Numbers and layouts are fixed: an addon that was compiled for Node depends on them.
#pragma once

#include <stdint.h>

#define NAPI_VERSION_EXPERIMENTAL 2147483647

// An addon defines this first to ask for later functions.
#ifndef NAPI_VERSION
#ifdef NAPI_EXPERIMENTAL
#define NAPI_VERSION NAPI_VERSION_EXPERIMENTAL
#else
#define NAPI_VERSION 8
#endif
#endif

#ifndef NAPI_CDECL
#define NAPI_CDECL
#endif

#ifndef __cplusplus
typedef uint16_t char16_t;
#endif

// An addon only passes these around.
typedef struct Addon *napi_env;
typedef struct AddonValue *napi_value;  // good until its handle scope closes
typedef struct AddonReference *napi_ref;
typedef struct AddonScope *napi_handle_scope;
typedef struct AddonEscapableScope *napi_escapable_handle_scope;
typedef struct AddonCall *napi_callback_info;
typedef struct AddonDeferred *napi_deferred;

typedef enum {
  napi_ok,
  napi_invalid_arg,
  napi_object_expected,
  napi_string_expected,
  napi_name_expected,
  napi_function_expected,
  napi_number_expected,
  napi_boolean_expected,
  napi_array_expected,
  napi_generic_failure,
  napi_pending_exception,
  napi_cancelled,
  napi_escape_called_twice,
  napi_handle_scope_mismatch,
  napi_callback_scope_mismatch,
  napi_queue_full,
  napi_closing,
  napi_bigint_expected,
  napi_date_expected,
  napi_arraybuffer_expected,
  napi_detachable_arraybuffer_expected,
  napi_would_deadlock,
  napi_no_external_buffers_allowed,
  napi_cannot_run_js
} napi_status;

typedef struct {
  const char *error_message;
  void *engine_reserved;
  uint32_t engine_error_code;
  napi_status error_code;
} napi_extended_error_info;

typedef enum {
  napi_undefined,
  napi_null,
  napi_boolean,
  napi_number,
  napi_string,
  napi_symbol,
  napi_object,
  napi_function,
  napi_external,
  napi_bigint
} napi_valuetype;

typedef enum {
  napi_int8_array,
  napi_uint8_array,
  napi_uint8_clamped_array,
  napi_int16_array,
  napi_uint16_array,
  napi_int32_array,
  napi_uint32_array,
  napi_float32_array,
  napi_float64_array,
  napi_bigint64_array,
  napi_biguint64_array
} napi_typedarray_type;

// A function that JavaScript calls. It returns NULL for undefined, or after throwing.
typedef napi_value (*napi_callback)(napi_env env, napi_callback_info info);

// Frees `data` some time after the value that it belongs to has been collected.
typedef void (*napi_finalize)(napi_env env, void *data, void *hint);

// Other names for the same two types, where a function runs no JavaScript.
typedef napi_env node_api_basic_env, node_api_nogc_env;
typedef napi_finalize node_api_basic_finalize, node_api_nogc_finalize;

typedef enum {
  napi_default = 0,
  napi_writable = 1,
  napi_enumerable = 2,
  napi_configurable = 4,
  napi_static = 1024,  // in napi_define_class: on the constructor, not the prototype
  napi_default_method = napi_writable | napi_configurable,
  napi_default_jsproperty = napi_writable | napi_enumerable | napi_configurable
} napi_property_attributes;

// One of the two names; and a method, or accessors, or a value.
typedef struct {
  const char *utf8name;
  napi_value name;
  napi_callback method;
  napi_callback getter;
  napi_callback setter;
  napi_value value;
  napi_property_attributes attributes;
  void *data;
} napi_property_descriptor;

typedef enum { napi_key_include_prototypes, napi_key_own_only } napi_key_collection_mode;

typedef enum {
  napi_key_all_properties = 0,
  napi_key_writable = 1,
  napi_key_enumerable = 2,
  napi_key_configurable = 4,
  napi_key_skip_strings = 8,
  napi_key_skip_symbols = 16
} napi_key_filter;

typedef enum { napi_key_keep_numbers, napi_key_numbers_to_strings } napi_key_conversion;

typedef struct {
  uint64_t lower;
  uint64_t upper;
} napi_type_tag;
