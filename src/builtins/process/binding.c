#include "engine/binding.h"

#include <stdlib.h>

#include "builtins/buffer/buffer.h"
#include "builtins/process/self.h"
#include "builtins/process/stdio.h"
#include "builtins/runtime.h"
#include "engine/heap.h"
#include "engine/library/errors/errors.h"
#include "engine/text.h"

static duk_ret_t write_output(duk_context *ctx) {
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 1, ENCODING_UTF8, &size);
  duk_push_int(ctx, stdio_write(duk_require_int(ctx, 0), bytes, size));
  return 1;
}

static duk_ret_t ask_of_descriptor(duk_context *ctx) {
  static bool (*const questions[])(int) = {stdio_has_colors, stdio_stream_exists, self_is_terminal};
  duk_push_boolean(ctx, questions[duk_get_current_magic(ctx)](duk_require_int(ctx, 0)));
  return 1;
}

static duk_ret_t note_stream(duk_context *ctx) {
  stdio_note_stream(duk_require_int(ctx, 0));
  return 0;
}

// Returns a path, or a negative error code.
static duk_ret_t get_path(duk_context *ctx) {
  Buffer path = {0};
  int error = duk_get_current_magic(ctx) ? self_executable(&path) : self_directory(&path);
  if (error) {
    duk_push_int(ctx, error);
  } else {
    text_push(ctx, path.bytes, path.length);
  }
  buffer_free(&path);
  return 1;
}

static duk_ret_t change_directory(duk_context *ctx) {
  duk_push_int(ctx, self_change_directory(text_get(ctx, 0, NULL)));
  return 1;
}

static duk_ret_t get_id(duk_context *ctx) {
  duk_push_number(ctx, self_id(duk_get_current_magic(ctx)));
  return 1;
}

static duk_ret_t set_umask(duk_context *ctx) {
  duk_push_int(ctx, self_umask(duk_require_int(ctx, 0)));
  return 1;
}

static void push_strings(duk_context *ctx, char **strings, char **end) {
  duk_push_array(ctx);
  for (duk_uarridx_t i = 0; strings + i != end && strings[i]; i++) {
    text_push_string(ctx, strings[i]);
    duk_put_prop_index(ctx, -2, i);
  }
}

static duk_ret_t get_environment(duk_context *ctx) {
  push_strings(ctx, self_environment(), NULL);
  return 1;
}

static duk_ret_t set_variable(duk_context *ctx) {
  const char *value = duk_is_undefined(ctx, 1) ? NULL : text_get(ctx, 1, NULL);
  self_set_variable(text_get(ctx, 0, NULL), value);
  return 0;
}

static duk_ret_t get_usage(duk_context *ctx) {
  SelfUsage usage = self_usage();
  duk_push_object(ctx);
  binding_set_number(ctx, -1, "user", usage.user_us);
  binding_set_number(ctx, -1, "system", usage.system_us);
  binding_set_number(ctx, -1, "resident", usage.resident_bytes);
  binding_set_number(ctx, -1, "peakResident", usage.peak_resident_bytes);
  binding_set_number(ctx, -1, "heap", (double)heap_used());
  return 1;
}

static duk_ret_t now(duk_context *ctx) {
  duk_push_number(ctx, runtime_elapsed_ms());
  return 1;
}

static duk_ret_t set_exit_code(duk_context *ctx) {
  runtime.exit_code = duk_to_int32(ctx, 0);
  return 0;
}

// Returns whether this call is the first.
static duk_ret_t begin_exit(duk_context *ctx) {
  duk_push_boolean(ctx, !runtime.is_exiting);
  runtime.is_exiting = true;
  return 1;
}

static duk_ret_t exit_now(duk_context *ctx) {
  runtime_exit(duk_to_int32(ctx, 0));
}

static duk_ret_t abort_now(duk_context *ctx) {
  (void)ctx;
  abort();
}

// Where a value was thrown or else, if it is an Error, made.
static duk_ret_t find_site(duk_context *ctx) {
  int line;
  bool was_thrown = duk_to_boolean(ctx, 1) && errors_push_throw_site(ctx, 0, &line);
  if (!was_thrown && !errors_push_creation_site(ctx, 0, &line)) return 0;
  duk_push_object(ctx);
  duk_pull(ctx, -2);
  duk_put_prop_literal(ctx, -2, "file");
  binding_set_number(ctx, -1, "line", line);
  return 1;
}

static const Method methods[] = {
    {"write", write_output, 2},
    {"hasColors", ask_of_descriptor, 1, .magic = 0},
    {"streamExists", ask_of_descriptor, 1, .magic = 1},
    {"isTerminal", ask_of_descriptor, 1, .magic = 2},
    {"noteStream", note_stream, 1},
    {"directory", get_path, .magic = false},
    {"executable", get_path, .magic = true},
    {"changeDirectory", change_directory, 1},
    {"pid", get_id, .magic = SELF_PROCESS},
    {"ppid", get_id, .magic = SELF_PARENT},
    {"getuid", get_id, .magic = SELF_USER},
    {"getgid", get_id, .magic = SELF_GROUP},
    {"geteuid", get_id, .magic = SELF_EFFECTIVE_USER},
    {"getegid", get_id, .magic = SELF_EFFECTIVE_GROUP},
    {"umask", set_umask, 1},
    {"environment", get_environment},
    {"setVariable", set_variable, 2},
    {"usage", get_usage},
    {"now", now},
    {"setExitCode", set_exit_code, 1},
    {"beginExit", begin_exit},
    {"exit", exit_now, 1},
    {"abort", abort_now},
    {"findSite", find_site, 2},
    {0},
};

void process_binding(duk_context *ctx) {
  const Program *program = &runtime.program;
  char **arguments = program->command + program->first_argument;
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_text(ctx, -1, "platform", self_platform);
  binding_set_text(ctx, -1, "architecture", self_architecture);
  binding_set_text(ctx, -1, "version", RONDO_VERSION);
  binding_set_text(ctx, -1, "programName", program->command[0]);
  push_strings(ctx, program->command + program->first_option, arguments);
  duk_put_prop_literal(ctx, -2, "options");
  push_strings(ctx, arguments, NULL);
  duk_put_prop_literal(ctx, -2, "scriptArguments");
  char **settings = (char **)program->settings.bytes;
  if (!settings) return;
  push_strings(ctx, settings, settings + program->settings.length / sizeof *settings);
  duk_put_prop_literal(ctx, -2, "settings");
}
