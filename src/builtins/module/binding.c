// What `require` needs of C. It reads files itself, so that a script need not load `fs` to start.

#include "engine/binding.h"

#include <fcntl.h>
#include <string.h>

#include "engine/compile.h"
#include "engine/door.h"
#include "engine/embedded.h"
#include "engine/jobs.h"
#include "engine/library/errors/errors.h"
#include "engine/text.h"
#include "io/file_transfer.h"

// A path with a NUL in it would name another file.
static const char *get_path(duk_context *ctx, duk_idx_t index) {
  size_t size;
  const char *path = text_get(ctx, index, &size);
  return strlen(path) == size ? path : "";
}

static duk_ret_t kind_of(duk_context *ctx) {
  FileRequest request = {FILE_STAT, get_path(ctx, 0)};
  if (file_run(&request) < 0) return 0;
  duk_push_string(ctx, request.status.type == FILE_TYPE_DIRECTORY ? "directory" : "file");
  return 1;
}

// A pipe, such as /dev/stdin, has no real path.
static duk_ret_t real_path(duk_context *ctx) {
  duk_dup(ctx, 0);
  FileRequest request = {FILE_REALPATH, get_path(ctx, 0)};
  if (file_run(&request) >= 0) text_push(ctx, request.text.bytes, request.text.length);
  buffer_free(&request.text);
  return 1;
}

// Pushes the text without its BOM, or else an error code. With no path, reads standard input.
static duk_ret_t read_source(duk_context *ctx) {
  static const char bom[] = "\xEF\xBB\xBF";
  const char *path = duk_is_undefined(ctx, 0) ? NULL : get_path(ctx, 0);
  FileTransfer transfer = {.request = {.path = path, .flags = O_RDONLY}};
  if (file_transfer_run(&transfer) < 0) {
    duk_push_int(ctx, transfer.error);
  } else {
    FileSlice text = transfer.data;
    size_t skipped = text.size >= 3 && memcmp(text.bytes, bom, 3) == 0 ? 3 : 0;
    text_push(ctx, skipped ? text.bytes + skipped : text.bytes, text.size - skipped);
  }
  buffer_free(&transfer.contents);
  return 1;
}

static duk_ret_t compile(duk_context *ctx) {
  size_t size;
  const char *source = text_get(ctx, 0, &size);
  duk_to_string(ctx, 1);
  compile_source(ctx, duk_get_current_magic(ctx), source, size);
  return 1;
}

static duk_ret_t check_script(duk_context *ctx) {
  size_t size;
  const char *source = text_get(ctx, 0, &size);
  duk_to_string(ctx, 1);
  compile_check_script(ctx, source, size);
  return 0;
}

static const char *const site_fields[][2] = {
    {"file", DUK_HIDDEN_SYMBOL("fileName")},
    {"line", DUK_HIDDEN_SYMBOL("line")},
    {"column", DUK_HIDDEN_SYMBOL("column")},
    {"width", DUK_HIDDEN_SYMBOL("width")},
};

static duk_ret_t syntax_error_site(duk_context *ctx) {
  if (!duk_is_object(ctx, 0)) return 0;
  duk_push_object(ctx);
  for (size_t i = 0; i < COUNT_OF(site_fields); i++) {
    if (!duk_get_prop_string(ctx, 0, site_fields[i][1])) return 0;
    duk_put_prop_string(ctx, -2, site_fields[i][0]);
  }
  return 1;
}

// Takes an error and then the fields, in their order.
static duk_ret_t point_at(duk_context *ctx) {
  for (size_t i = COUNT_OF(site_fields); i-- > 0;) duk_put_prop_string(ctx, 0, site_fields[i][1]);
  return 1;
}

static duk_ret_t create_namespace(duk_context *ctx) {
  static const duk_native_class namespace_class = {"Module", 0};
  duk_push_native(ctx, &namespace_class, NULL);
  duk_push_undefined(ctx);
  duk_set_prototype(ctx, -2);
  return 1;
}

// A job whose values are a function, its id, and how many turns it has yet to let pass unseen.
static void run_after_turns(duk_context *ctx, duk_idx_t base) {
  int turns = duk_get_int(ctx, base + 2);
  if (turns == 0) {
    duk_dup(ctx, base);
    duk_call(ctx, 0);
    return;
  }
  EventId id = turns == 1 ? (EventId)duk_get_number(ctx, base + 1) : 0;
  duk_dup(ctx, base);
  duk_dup(ctx, base + 1);
  duk_push_int(ctx, turns - 1);
  jobs_add(ctx, QUEUE_MICROTASKS, run_after_turns, 3, id);
}

static duk_ret_t queue_job(duk_context *ctx) {
  int turns = duk_get_int(ctx, 1);
  EventId id = callback_create(duk_get_current_magic(ctx) ? "top level" : "end of top level");
  duk_pop(ctx);
  duk_push_number(ctx, (double)id);
  duk_push_int(ctx, turns + 1);
  run_after_turns(ctx, 0);
  return 0;
}

// Code from eval or `new Function` is in no file, and imports on behalf of its caller.
static const char *calling_file(duk_context *ctx) {
  for (duk_frame frame = {0}; errors_next_user_frame(ctx, &frame);) {
    const char *file = duk_get_function_file(ctx, frame.function);
    if (strpbrk(file, "/\\")) return file;
  }
  return "[eval]";
}

// §import(specifier, options)
static duk_ret_t import_dynamically(duk_context *ctx) {
  duk_push_string(ctx, calling_file(ctx));
  embedded_require(ctx, "builtins/module/loader.js");
  duk_get_prop_literal(ctx, -1, "importDynamically");
  duk_insert(ctx, 0);
  duk_pop(ctx);
  duk_call(ctx, 3);
  return 1;
}

static duk_ret_t load_embedded(duk_context *ctx) {
  const char *path = get_path(ctx, 0);
  if (!embedded_exists(path)) return 0;
  embedded_require(ctx, path);
  return 1;
}

void module_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"kindOf", kind_of, 1},
      {"realPath", real_path, 1},
      {"readSource", read_source, 1},
      {"checkScript", check_script, 2},
      {"compileScript", compile, 2, .magic = COMPILE_SCRIPT},
      {"compileCommonJs", compile, 2, .magic = COMPILE_COMMONJS},
      {"compileModule", compile, 2, .magic = COMPILE_MODULE},
      {"queueTopLevel", queue_job, 2, .magic = true},
      {"queueEnd", queue_job, 2, .magic = false},
      {"pointAt", point_at, 1 + COUNT_OF(site_fields)},
      {"createNamespace", create_namespace, 0},
      {"syntaxErrorSite", syntax_error_site, 1},
      {"loadEmbedded", load_embedded, 1},
      {0},
  };
  binding_push_function(ctx, &(Method){"import", import_dynamically, 2});
  binding_define_intrinsic(ctx, "§import");
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
