// Calls in both directions: functions and classes that an addon defines, and those that it calls.

#include <limits.h>

#include "builtins/addon/env.h"
#include "engine/compile.h"
#include "engine/text.h"

// ---- From JavaScript to an addon ----

// What a JavaScript function stands for. It is in a hidden property.
typedef struct {
  napi_env env;
  napi_callback callback;
  void *data;
  // A class marks each instance with its number, and its methods refuse anything else as `this`.
  // Otherwise a script could have C take one struct for another.
  uint32_t makes_class;
  uint32_t needs_class;
} Target;

static const duk_native_class target_class = {"addon function", sizeof(Target)};

#define TARGET DUK_HIDDEN_SYMBOL("target")
#define CLASS DUK_HIDDEN_SYMBOL("addon class")

// A napi_callback_info. The arguments are in the handles that follow `receiver`.
struct AddonCall {
  napi_value receiver;
  size_t argument_count;
  napi_value new_target;  // or NULL
  void *data;
};

static const Target *current_target(duk_context *ctx) {
  duk_push_current_function(ctx);
  duk_push_literal(ctx, TARGET);
  duk_get_own_hidden(ctx, -2, -1);
  const Target *target = duk_get_native(ctx, -1, &target_class);
  duk_pop_3(ctx);
  return target;
}

// Pushes `this` as a sloppy function would see it.
static void push_receiver(duk_context *ctx, const Target *target) {
  duk_push_this(ctx);
  if (duk_is_null_or_undefined(ctx, -1)) {
    duk_push_global_object(ctx);
  } else {
    duk_to_object(ctx, -1);
  }
  if (!target->needs_class) return;
  duk_push_literal(ctx, CLASS);
  if (!duk_get_own_hidden(ctx, -2, -1) || duk_get_uint(ctx, -1) != target->needs_class)
    (void)duk_type_error(ctx, "Illegal invocation");
  duk_pop_2(ctx);
}

static void mark_instance(duk_context *ctx, uint32_t class_number) {
  duk_push_literal(ctx, CLASS);
  duk_push_uint(ctx, class_number);
  duk_put_own_hidden(ctx, -3, -2, true);
  duk_pop(ctx);
}

// Every function of every addon is this one to Duktape.
static duk_ret_t call_addon(duk_context *ctx) {
  duk_idx_t count = duk_get_top(ctx);
  const Target *target = current_target(ctx);
  bool is_new = duk_is_constructor_call(ctx);
  push_receiver(ctx, target);
  if (is_new && target->makes_class) mark_instance(ctx, target->makes_class);

  Frame frame = frame_enter(ctx, target->env);
  struct AddonCall call = {handle_add(ctx, -1), (size_t)count, .data = target->data};
  for (duk_idx_t i = 0; i < count; i++) handle_add(ctx, i);
  if (is_new) {
    duk_push_new_target(ctx);
    call.new_target = handle_add(ctx, -1);
  }
  frame_leave(&frame, target->callback(target->env, &call));
  return 1;
}

napi_status napi_get_cb_info(napi_env env, napi_callback_info info, size_t *argc, napi_value *argv,
                             napi_value *receiver, void **data) {
  BEGIN(info && (argc || !argv));
  for (size_t i = 0; argv && i < *argc; i++)
    argv[i] =
        handle_at(i < info->argument_count ? (size_t)info->receiver + 1 + i : HANDLE_UNDEFINED);
  if (argc) *argc = info->argument_count;
  if (receiver) *receiver = info->receiver;
  if (data) *data = info->data;
  return report(env, napi_ok);
}

napi_status napi_get_new_target(napi_env env, napi_callback_info info, napi_value *result) {
  BEGIN(info && result);
  *result = info->new_target;
  return report(env, napi_ok);
}

// ---- Defining ----

static void define_own(duk_context *ctx, const char *name, duk_uint_t attributes) {
  duk_push_string(ctx, name);
  duk_insert(ctx, -2);
  duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | attributes);
}

// Replaces the name on top of the stack with a function. Any of them may be used with `new`.
static duk_ret_t push_function(duk_context *ctx, void *target) {
  duk_push_builtin_function(ctx, call_addon, DUK_VARARGS, duk_get_string(ctx, -1), 0, true);
  duk_remove(ctx, -2);
  *(Target *)duk_push_native(ctx, &target_class, NULL) = *(Target *)target;
  define_own(ctx, TARGET, 0);
  duk_push_object(ctx);
  duk_dup(ctx, -2);
  define_own(ctx, "constructor", DUK_DEFPROP_ATTR_WC);
  define_own(ctx, "prototype", DUK_DEFPROP_ATTR_W);
  return 1;
}

static napi_status create(napi_env env, const char *name, size_t length, Target target,
                          napi_value *result) {
  TRY(addon_push_text(env, name, name ? length : 0));
  TRY(addon_try(env, push_function, &target, 1));
  return addon_give(env, result);
}

napi_status napi_create_function(napi_env env, const char *name, size_t length,
                                 napi_callback callback, void *data, napi_value *result) {
  BEGIN_SCRIPT(callback && result);
  return create(env, name, length, (Target){env, callback, data}, result);
}

static napi_status find_key(napi_env env, const napi_property_descriptor *property,
                            napi_value *key) {
  if (property->utf8name)
    return napi_create_string_utf8(env, property->utf8name, NAPI_AUTO_LENGTH, key);
  *key = property->name;
  napi_valuetype type = is_value(*key) ? handle_type(*key) : napi_undefined;
  return report(env, type == napi_string || type == napi_symbol ? napi_ok : napi_name_expected);
}

// `class_number` is not 0 for a property of a class's prototype.
static napi_status define(napi_env env, napi_value object, const napi_property_descriptor *property,
                          uint32_t class_number) {
  enum { OBJECT, KEY, VALUE, GETTER, SETTER, PARTS };
  napi_value parts[PARTS] = {object, [VALUE] = property->value};
  TRY(find_key(env, property, &parts[KEY]));
  if (property->getter)
    TRY(create(env, NULL, 0, (Target){env, property->getter, property->data}, &parts[GETTER]));
  if (property->setter)
    TRY(create(env, NULL, 0, (Target){env, property->setter, property->data}, &parts[SETTER]));
  if (property->method) {
    Target target = {env, property->method, property->data, .needs_class = class_number};
    TRY(create(env, NULL, 0, target, &parts[VALUE]));
  }
  for (int i = 0; i < PARTS; i++)
    handle_push(addon_ctx, is_value(parts[i]) ? parts[i] : handle_at(HANDLE_UNDEFINED));
  duk_push_uint(addon_ctx, property->attributes);
  duk_push_boolean(addon_ctx, class_number && property->method);
  REQUIRE(addon_try_operation(env, OPERATION_DEFINE, PARTS + 2) == napi_ok, napi_invalid_arg);
  bool is_defined = duk_get_boolean(addon_ctx, -1);
  duk_pop(addon_ctx);
  return report(env, is_defined ? napi_ok : napi_invalid_arg);
}

napi_status napi_define_properties(napi_env env, napi_value object, size_t count,
                                   const napi_property_descriptor *properties) {
  BEGIN_SCRIPT(is_value(object) && (properties || count == 0));
  TRY(addon_to_object(env, &object));
  for (size_t i = 0; i < count; i++) TRY(define(env, object, &properties[i], 0));
  return report(env, napi_ok);
}

napi_status napi_define_class(napi_env env, const char *name, size_t length,
                              napi_callback constructor, void *data, size_t count,
                              const napi_property_descriptor *properties, napi_value *result) {
  static uint32_t classes;
  BEGIN_SCRIPT(name && constructor && result && (properties || count == 0));
  uint32_t number = ++classes;
  napi_value prototype = NULL;
  TRY(create(env, name, length, (Target){env, constructor, data, .makes_class = number}, result));
  TRY(napi_get_named_property(env, *result, "prototype", &prototype));
  for (size_t i = 0; i < count; i++) {
    bool is_static = properties[i].attributes & napi_static;
    TRY(define(env, is_static ? *result : prototype, &properties[i], is_static ? 0 : number));
  }
  return report(env, napi_ok);
}

// ---- From an addon to JavaScript ----

typedef struct {
  napi_value function;
  napi_value receiver;  // NULL for `new`
  size_t count;
  const napi_value *arguments;
} Invocation;

static duk_ret_t call_script(duk_context *ctx, void *data) {
  const Invocation *invocation = data;
  duk_idx_t count = (duk_idx_t)invocation->count;
  duk_require_stack(ctx, count + 2);
  handle_push(ctx, invocation->function);
  if (invocation->receiver) handle_push(ctx, invocation->receiver);
  for (duk_idx_t i = 0; i < count; i++) handle_push(ctx, invocation->arguments[i]);
  (invocation->receiver ? duk_call_method : duk_new)(ctx, count);
  return 1;
}

static napi_status invoke(napi_env env, Invocation invocation, napi_value *result) {
  REQUIRE(is_value(invocation.function) && handle_type(invocation.function) == napi_function &&
              invocation.count < INT_MAX / 2,
          napi_invalid_arg);
  for (size_t i = 0; i < invocation.count; i++)
    REQUIRE(invocation.arguments && is_value(invocation.arguments[i]), napi_invalid_arg);
  TRY(addon_try(env, call_script, &invocation, 0));
  return addon_give(env, result);
}

napi_status napi_call_function(napi_env env, napi_value receiver, napi_value function, size_t argc,
                               const napi_value *argv, napi_value *result) {
  BEGIN_SCRIPT(is_value(receiver));
  return invoke(env, (Invocation){function, receiver, argc, argv}, result);
}

napi_status napi_new_instance(napi_env env, napi_value constructor, size_t argc,
                              const napi_value *argv, napi_value *result) {
  BEGIN_SCRIPT(result);
  return invoke(env, (Invocation){constructor, NULL, argc, argv}, result);
}

static duk_ret_t evaluate(duk_context *ctx, void *unused) {
  (void)unused;
  size_t size;
  const char *source = text_get(ctx, -1, &size);
  duk_push_literal(ctx, "<anonymous>");
  compile_source(ctx, COMPILE_SCRIPT, source, size);
  duk_push_global_object(ctx);
  duk_call_method(ctx, 0);
  return 1;
}

napi_status napi_run_script(napi_env env, napi_value source, napi_value *result) {
  BEGIN_SCRIPT(is_value(source) && result);
  REQUIRE(handle_type(source) == napi_string, napi_string_expected);
  handle_push(addon_ctx, source);
  REQUIRE(addon_try(env, evaluate, NULL, 1) == napi_ok, napi_generic_failure);
  return addon_give(env, result);
}
