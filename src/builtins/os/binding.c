// io/system.h for JavaScript. A call that fails returns its error code in place of the value.
#include "engine/binding.h"

#include <string.h>

#include "builtins/buffer/buffer.h"
#include "builtins/os/constants.h"
#include "engine/text.h"

static duk_ret_t return_number(duk_context *ctx, double number) {
  duk_push_number(ctx, number);
  return 1;
}

static duk_ret_t get_name(duk_context *ctx) {
  Buffer text = {0};
  system_name((SystemName)duk_get_current_magic(ctx), &text);
  text_push_string(ctx, buffer_string(&text));
  buffer_free(&text);
  return 1;
}

static duk_ret_t total_memory(duk_context *ctx) {
  return return_number(ctx, system_total_memory());
}

static duk_ret_t available_memory(duk_context *ctx) {
  return return_number(ctx, system_available_memory());
}

static duk_ret_t uptime(duk_context *ctx) {
  return return_number(ctx, system_uptime_seconds());
}

static duk_ret_t parallelism(duk_context *ctx) {
  return return_number(ctx, system_parallelism());
}

static duk_ret_t load_averages(duk_context *ctx) {
  double averages[3];
  system_load_averages(averages);
  duk_push_array(ctx);
  for (int i = 0; i < 3; i++) {
    duk_push_number(ctx, averages[i]);
    binding_append(ctx);
  }
  return 1;
}

static void append_processor(const SystemProcessor *processor, void *data) {
  duk_context *ctx = data;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "model", processor->model);
  binding_set_number(ctx, -1, "speed", processor->megahertz);
  duk_push_object(ctx);
  binding_set_number(ctx, -1, "user", processor->user_ms);
  binding_set_number(ctx, -1, "nice", processor->nice_ms);
  binding_set_number(ctx, -1, "sys", processor->system_ms);
  binding_set_number(ctx, -1, "idle", processor->idle_ms);
  binding_set_number(ctx, -1, "irq", processor->interrupt_ms);
  duk_put_prop_string(ctx, -2, "times");
  binding_append(ctx);
}

static duk_ret_t processors(duk_context *ctx) {
  duk_push_array(ctx);
  system_for_each_processor(append_processor, ctx);
  return 1;
}

static void append_address(const SystemAddress *address, void *data) {
  duk_context *ctx = data;
  const uint8_t *mac = address->hardware_address;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "name", address->name);
  binding_set_text(ctx, -1, "address", address->address);
  binding_set_text(ctx, -1, "netmask", address->netmask);
  binding_set_text(ctx, -1, "family", address->is_ipv6 ? "IPv6" : "IPv4");
  duk_push_sprintf(ctx, "%02x:%02x:%02x:%02x:%02x:%02x", mac[0], mac[1], mac[2], mac[3], mac[4],
                   mac[5]);
  duk_put_prop_string(ctx, -2, "mac");
  duk_push_boolean(ctx, address->is_loopback);
  duk_put_prop_string(ctx, -2, "internal");
  duk_push_sprintf(ctx, "%s/%d", address->address, address->prefix_length);
  duk_put_prop_string(ctx, -2, "cidr");
  if (address->is_ipv6) binding_set_number(ctx, -1, "scopeid", address->scope);
  binding_append(ctx);
}

static duk_ret_t addresses(duk_context *ctx) {
  duk_push_array(ctx);
  int error = system_for_each_address(append_address, ctx);
  return error < 0 ? return_number(ctx, error) : 1;
}

static void set_encoded(duk_context *ctx, const char *name, Encoding encoding, const char *text) {
  if (text) {
    buffer_object_push_encoded(ctx, encoding, text, strlen(text));
  } else {
    duk_push_null(ctx);
  }
  duk_put_prop_string(ctx, -2, name);
}

// user(encoding)
static duk_ret_t user(duk_context *ctx) {
  Encoding encoding = (Encoding)duk_get_int(ctx, 0);
  SystemUser found = {0};
  int error = system_user(&found);
  if (error < 0) {
    duk_push_int(ctx, error);
  } else {
    duk_push_bare_object(ctx);
    binding_set_number(ctx, -1, "uid", (double)found.user);
    binding_set_number(ctx, -1, "gid", (double)found.group);
    set_encoded(ctx, "username", encoding, found.name);
    set_encoded(ctx, "homedir", encoding, found.home);
    set_encoded(ctx, "shell", encoding, found.shell);
  }
  buffer_free(&found.storage);
  return 1;
}

// getPriority(pid) gives an object, because a priority may be negative too.
static duk_ret_t get_priority(duk_context *ctx) {
  int priority;
  int error = system_get_priority(duk_get_int(ctx, 0), &priority);
  if (error < 0) return return_number(ctx, error);
  duk_push_object(ctx);
  binding_set_number(ctx, -1, "priority", priority);
  return 1;
}

// setPriority(pid, priority)
static duk_ret_t set_priority(duk_context *ctx) {
  return return_number(ctx, system_set_priority(duk_get_int(ctx, 0), duk_get_int(ctx, 1)));
}

void os_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"hostname", get_name, .magic = SYSTEM_HOST_NAME},
      {"type", get_name, .magic = SYSTEM_KERNEL_NAME},
      {"release", get_name, .magic = SYSTEM_KERNEL_RELEASE},
      {"version", get_name, .magic = SYSTEM_KERNEL_VERSION},
      {"machine", get_name, .magic = SYSTEM_MACHINE},
      {"totalmem", total_memory},
      {"freemem", available_memory},
      {"uptime", uptime},
      {"availableParallelism", parallelism},
      {"loadavg", load_averages},
      {"cpus", processors},
      {"addresses", addresses},
      {"user", user, 1},
      {"getPriority", get_priority, 1},
      {"setPriority", set_priority, 2},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  constants_push(ctx, system_signals);
  duk_put_prop_string(ctx, -2, "signals");
  constants_push(ctx, system_errors);
  duk_put_prop_string(ctx, -2, "errno");
  constants_push(ctx, system_library_constants);
  duk_put_prop_string(ctx, -2, "dlopen");
}
