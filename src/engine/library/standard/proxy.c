// Proxy, Array.isArray, and the two functions of Reflect that take a receiver.
//
// What an operation on a proxy does is in proxy.js, which is loaded when the engine first meets
// one.

#include <string.h>

#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/engine.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"

// Duktape calls this for the functions of proxy.js and json.js.
static void push_library_function(duk_context *ctx, const char *module, const char *name) {
  static void *proxy_exports;
  if (strcmp(module, "json") == 0) {
    embedded_require(ctx, "engine/library/standard/json.js");
  } else if (proxy_exports) {
    duk_push_heapptr(ctx, proxy_exports);
  } else {
    embedded_require(ctx, "engine/library/standard/proxy.js");
    proxy_exports = engine_keep(ctx, -1);
  }
  duk_get_prop_literal_raw(ctx, -1, name, strlen(name));
  duk_remove(ctx, -2);
}

// Replaces the two arguments with a proxy.
static void push_proxy(duk_context *ctx) {
  if (!duk_is_object(ctx, 0) || !duk_is_object(ctx, 1)) {
    (void)duk_type_error(ctx, "Cannot create proxy with a non-object as target or handler");
  }
  duk_push_proxy(ctx, 0);
}

static duk_ret_t construct(duk_context *ctx) {
  duk_require_constructor_call(ctx);
  push_proxy(ctx);
  return 1;
}

// A revoked proxy gets this handler, itself a proxy, which throws when it is asked for any trap.
static void *revoked_handler;

static duk_ret_t refuse_trap(duk_context *ctx) {
  return duk_type_error(ctx, "Cannot perform '%s' on a proxy that has been revoked",
                        duk_to_string(ctx, 1));
}

static duk_ret_t revoke_proxy(duk_context *ctx) {
  if (!revoked_handler) {
    duk_push_bare_object(ctx);
    duk_push_bare_object(ctx);
    binding_define_methods(ctx, -1, (Method[]){{"get", refuse_trap, 2, 2, 0}, {0}});
    revoked_handler = engine_keep(ctx, duk_push_proxy(ctx, 0));
  }
  duk_push_current_function(ctx);
  duk_get_prop_literal(ctx, -1, DUK_HIDDEN_SYMBOL("proxy"));
  duk_push_heapptr(ctx, revoked_handler);
  duk_set_proxy_handler(ctx, -2);
  return 0;
}

static duk_ret_t revocable(duk_context *ctx) {
  push_proxy(ctx);
  duk_idx_t result = duk_push_object(ctx);
  duk_dup(ctx, 0);
  duk_put_prop_literal(ctx, result, "proxy");
  binding_push_function(ctx, &(Method){"", revoke_proxy, 0, 0, 0});
  duk_dup(ctx, 0);
  duk_put_prop_literal(ctx, -2, DUK_HIDDEN_SYMBOL("proxy"));
  duk_put_prop_literal(ctx, result, "revoke");
  return 1;
}

// [target, handler] for a proxy, with both null once it is revoked; otherwise undefined.
static duk_ret_t proxy_details(duk_context *ctx) {
  if (!duk_push_proxy_parts(ctx, 0)) return 0;
  if (duk_get_heapptr(ctx, -1) == revoked_handler) {
    duk_push_null(ctx);
    duk_push_null(ctx);
  }
  duk_pack_array(ctx, 2);
  return 1;
}

// Array.isArray. Duktape's own sees through proxies too, but not that one has been revoked.
static duk_ret_t is_array(duk_context *ctx) {
  while (duk_push_proxy_parts(ctx, 0)) {
    if (duk_get_heapptr(ctx, -1) == revoked_handler) {
      return duk_type_error(ctx, "Cannot perform 'IsArray' on a proxy that has been revoked");
    }
    duk_pop(ctx);
    duk_replace(ctx, 0);
  }
  duk_push_boolean(ctx, duk_is_array(ctx, 0));
  return 1;
}

// Checks (target, key, ...) and fills in the receiver, which is the last of `count` arguments.
static void read_arguments(duk_context *ctx, duk_idx_t count) {
  if (!duk_is_object(ctx, 0)) {
    (void)duk_type_error(ctx, "Reflect.%s called on non-object", values_method_name(ctx));
  }
  bool has_receiver = duk_get_top(ctx) >= count;
  duk_set_top(ctx, count);
  if (!has_receiver) duk_copy(ctx, 0, count - 1);
  values_to_key(ctx, 1);
}

static duk_ret_t call_with_arguments(duk_context *ctx, const char *name) {
  push_library_function(ctx, "proxy", name);
  duk_insert(ctx, 0);
  duk_call(ctx, duk_get_top_index(ctx));
  return 1;
}

static duk_ret_t reflect_get(duk_context *ctx) {
  read_arguments(ctx, 3);
  if (!duk_strict_equals(ctx, 0, 2)) return call_with_arguments(ctx, "getWithReceiver");
  duk_pop(ctx);
  duk_get_prop(ctx, 0);
  return 1;
}

static duk_ret_t reflect_set(duk_context *ctx) {
  read_arguments(ctx, 4);
  return call_with_arguments(ctx, "setWithReceiver");
}

void proxy_install(duk_context *ctx) {
  static const Method reflect[] = {
      {"get", reflect_get, DUK_VARARGS, 2, 0},
      {"set", reflect_set, DUK_VARARGS, 3, 0},
      {0},
  };
  duk_set_library(ctx, push_library_function);
  duk_push_builtin_function(ctx, construct, 2, "Proxy", 2, true);
  binding_define_methods(ctx, -1, (Method[]){{"revocable", revocable, 2, 2, 0}, {0}});
  duk_put_global_literal(ctx, "Proxy");
  duk_get_global_literal(ctx, "Reflect");
  binding_define_methods(ctx, -1, reflect);
  symbols_define_tag(ctx, -1, "Reflect");
  engine_push_internals(ctx);
  binding_define_methods(ctx, -1, (Method[]){{"proxyDetails", proxy_details, 1, 1, 0}, {0}});
  duk_get_global_literal(ctx, "Array");
  binding_define_methods(ctx, -1, (Method[]){{"isArray", is_array, 1, 1, 0}, {0}});
  duk_pop_3(ctx);
}
