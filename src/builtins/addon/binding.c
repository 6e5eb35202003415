// Loading an addon: opening its library, finding how it registers, and giving it an env.

#include "engine/binding.h"

#include "base/table.h"
#include "builtins/addon/cleanup.h"
#include "builtins/addon/library.h"
#include "builtins/addon/references.h"
#include "engine/text.h"
#include "io/effect.h"

enum { DEFAULT_VERSION = 8 };

// ---- The two ways of registering ----

// A library's constructors run only when it is first opened, but it may be required afresh.
static napi_module *just_registered;
static Table module_of_library;

void napi_module_register(napi_module *module) {
  just_registered = module;
}

static napi_addon_register_func find_initializer(void *library) {
  const napi_module *module = table_get(&module_of_library, (uintptr_t)library);
  if (module) return module->nm_register_func;
  return (napi_addon_register_func)library_find(library, "napi_register_module_v1");
}

static int32_t find_version(void *library) {
  LibraryFunction *ask = library_find(library, "node_api_module_get_api_version_v1");
  return ask ? ((int32_t(*)(void))ask)() : DEFAULT_VERSION;
}

// open(path, flags)
static duk_ret_t open_library(duk_context *ctx) {
  const char *path = text_get(ctx, 0, NULL);
  ANNOUNCE(EFFECT_ADDON, .name = path);
  Buffer problem = {0};
  just_registered = NULL;
  void *library = library_open(path, duk_get_int(ctx, 1), &problem);
  if (!library) {
    text_push_string(ctx, buffer_string(&problem));
    buffer_free(&problem);
    return 1;
  }
  if (just_registered && !table_get(&module_of_library, (uintptr_t)library))
    table_add(&module_of_library, (uintptr_t)library, just_registered);
  duk_push_object(ctx);
  duk_push_pointer(ctx, library);
  duk_put_prop_literal(ctx, -2, "handle");
  duk_push_boolean(ctx, find_initializer(library) != NULL);
  duk_put_prop_literal(ctx, -2, "isAddon");
  binding_set_number(ctx, -1, "version", find_version(library));
  return 1;
}

// ---- An env ----

typedef struct Loading {
  struct Addon env;
  Cleanup cleanup;
  struct Loading *older;
} Loading;

// An env is never freed: the addon's threads and static destructors may use it to the very end.
static Loading *newest_loading;

static void finalize_env(Cleanup *cleanup) {
  references_finalize_all(&CONTAINER_OF(cleanup, Loading, cleanup)->env);
}

// initialize(handle, fileUrl, exports)
static duk_ret_t initialize(duk_context *ctx) {
  void *library = duk_require_pointer(ctx, 0);
  Loading *loading = memory_allocate_zeroed(sizeof *loading);
  loading->older = newest_loading;
  newest_loading = loading;
  napi_env env = &loading->env;
  env->version = find_version(library);
  env->file_url = memory_copy_string(text_get(ctx, 1, NULL));
  list_init(&env->references);
  cleanup_add(&loading->cleanup, finalize_env);

  Frame frame = frame_enter(ctx, env);
  napi_value exports = handle_add(ctx, 2);
  napi_value replacement = find_initializer(library)(env, exports);
  frame_leave(&frame, replacement ? replacement : exports);
  return 1;
}

napi_status node_api_get_module_file_name(napi_env env, const char **result) {
  BEGIN(result);
  *result = env->file_url;
  return report(env, napi_ok);
}

napi_status napi_get_version(napi_env env, uint32_t *result) {
  BEGIN(result);
  *result = NAPI_VERSION;
  return report(env, napi_ok);
}

static napi_node_version node_version = {.release = "node"};

napi_status napi_get_node_version(napi_env env, const napi_node_version **result) {
  BEGIN(result);
  *result = &node_version;
  return report(env, napi_ok);
}

// setNodeVersion(major, minor, patch)
static duk_ret_t set_node_version(duk_context *ctx) {
  node_version.major = duk_get_uint(ctx, 0);
  node_version.minor = duk_get_uint(ctx, 1);
  node_version.patch = duk_get_uint(ctx, 2);
  return 0;
}

// The files of include/, which the build embeds.
extern const char header_js_native_api_h[], header_js_native_api_types_h[], header_node_api_h[],
    header_node_api_types_h[];

static duk_ret_t get_headers(duk_context *ctx) {
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "js_native_api.h", header_js_native_api_h);
  binding_set_text(ctx, -1, "js_native_api_types.h", header_js_native_api_types_h);
  binding_set_text(ctx, -1, "node_api.h", header_node_api_h);
  binding_set_text(ctx, -1, "node_api_types.h", header_node_api_types_h);
  return 1;
}

void addon_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"open", open_library, 2},
      {"initialize", initialize, 3},
      {"setNodeVersion", set_node_version, 3},
      {"getHeaders", get_headers, 0},
      {0},
  };
  env_install(ctx);
  handles_install(ctx);
  references_install(ctx);
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_number(ctx, -1, "VERSION", NAPI_VERSION);
  binding_set_number(ctx, -1, "EXPERIMENTAL_VERSION", NAPI_VERSION_EXPERIMENTAL);
}
