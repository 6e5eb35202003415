#include "script.h"

#include <string.h>

#include "base/memory.h"
#include "builtins/runtime.h"
#include "engine/compile.h"
#include "engine/embedded.h"
#include "fuzz.h"

enum { READ_SIZE = 65536, COUNTERS = 16384 };

extern const EmbeddedModule embedded_modules[];

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t counters[COUNTERS];

// The lowering calls this before each statement of code that is compiled for the stepper.
static duk_ret_t count_statement(duk_context *ctx) {
  counters[(duk_get_uint(ctx, 0) * 7919 + duk_get_uint(ctx, 1)) % COUNTERS]++;
  return 0;
}

static Buffer *ask_for_stops(const char *file, const char *source, size_t size) {
  (void)file, (void)source, (void)size;
  static Buffer stops;
  return &stops;
}

static void push_compiled(duk_context *ctx, const char *folder, const char *name) {
  const char *path = duk_push_sprintf(ctx, "%s/%s", folder, name);
  FILE *file = fopen(path, "rb");
  EXPECT(file, "%s is there: run this from the project's root", path);
  Buffer source = {0};
  while (!feof(file) && !ferror(file)) {
    source.length += fread(buffer_reserve(&source, READ_SIZE), 1, READ_SIZE, file);
  }
  fclose(file);
  compile_source(ctx, COMPILE_EMBEDDED, source.bytes, source.length);
  buffer_free(&source);
}

// A copy of the table of modules, with the watched ones compiled again.
static const EmbeddedModule *watch_modules(const char *watched) {
  static duk_context *compiler;  // its stack keeps the bytecode
  compiler = duk_create_heap_default();
  compile_watch_sources(ask_for_stops);
  Buffer table = {0};
  for (const EmbeddedModule *next = embedded_modules; next->path; next++) {
    EmbeddedModule module = *next;
    if (module.bytecode && strncmp(module.path, watched, strlen(watched)) == 0) {
      push_compiled(compiler, "src", module.path);
      duk_dump_function(compiler);
      module.bytecode = duk_get_buffer(compiler, -1, &module.size);
    }
    buffer_append(&table, &module, sizeof module);
  }
  compile_watch_sources(NULL);
  buffer_append(&table, &(EmbeddedModule){0}, sizeof(EmbeddedModule));
  return (const EmbeddedModule *)table.bytes;
}

// Serves modules that are one file of the same name, such as string_decoder.
static duk_ret_t require_builtin(duk_context *ctx) {
  const char *name = duk_require_string(ctx, 0);
  embedded_require(ctx, duk_push_sprintf(ctx, "builtins/%s/%s.js", name, name));
  return 1;
}

static double stopped_clock(void) {
  return 0;
}

// Leaves the script's function at the bottom of the stack.
static void start(const char *name, const char *watched) {
  EXPECT(loop_init(&runtime.loop) == 0, "the loop starts");  // the globals need one; it never runs
  engine_start(&(Host){.modules = watch_modules(watched), .wall_clock_ms = stopped_clock});
  duk_context *ctx = engine.ctx;
  duk_push_c_function(ctx, count_statement, 2);
  duk_put_global_string(ctx, "§line");
  globals_install(ctx);

  duk_idx_t module = duk_push_object(ctx);
  push_compiled(ctx, "tests/fuzz", name);
  duk_push_object(ctx);
  duk_push_c_function(ctx, require_builtin, 1);
  duk_dup(ctx, module);
  EXPECT(duk_pcall(ctx, 3) == 0, "the script loads: %s", duk_safe_to_stacktrace(ctx, -1));
  duk_get_prop_string(ctx, module, "exports");
  duk_replace(ctx, 0);
  duk_set_top(ctx, 1);
}

void script_check(const char *name, const char *watched, const uint8_t *bytes, size_t size) {
  if (!engine.ctx) start(name, watched);
  duk_context *ctx = engine.ctx;
  duk_dup(ctx, 0);
  memcpy(duk_push_fixed_buffer(ctx, size + 1), bytes, size);
  duk_push_buffer_object(ctx, -1, 0, size, DUK_BUFOBJ_UINT8ARRAY);
  duk_remove(ctx, -2);
  EXPECT(duk_pcall(ctx, 1) == 0, "%s", duk_safe_to_stacktrace(ctx, -1));
  duk_pop(ctx);
}
