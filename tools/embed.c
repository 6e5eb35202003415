// Run by the build: compiles Rondo's own JavaScript to bytecode, and writes the table of embedded
// modules (engine/embedded.h) as C.
//
//   embed OUTPUT ROOT [ROOT/SCRIPT.js | PATH=BINDING_FUNCTION]...

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "engine/compile.h"
#include "engine/embedded.h"

enum { READ_SIZE = 65536, BYTES_ON_A_LINE = 64 };

static _Noreturn void fail(const char *file, const char *message) {
  fprintf(stderr, "%s: %s\n", file, message);
  exit(EXIT_FAILURE);
}

static Buffer read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) fail(path, strerror(errno));
  Buffer contents = {0};
  while (!feof(file)) {
    contents.length += fread(buffer_reserve(&contents, READ_SIZE), 1, READ_SIZE, file);
    if (ferror(file)) fail(path, strerror(errno));
  }
  fclose(file);
  return contents;
}

static duk_ret_t compile_to_bytecode(duk_context *ctx, void *data) {
  const Buffer *source = data;
  compile_source(ctx, COMPILE_EMBEDDED, source->bytes, source->length);
  duk_dump_function(ctx);
  return 1;
}

// The bytecode is an array apart from the table's paths. Were they mixed, a search for one path
// would bring every module's bytecode into memory.
static void write_script(duk_context *ctx, FILE *output, Buffer *table, const char *file,
                         const char *path) {
  static int count;
  Buffer source = read_file(file);
  duk_push_sprintf(ctx, EMBEDDED_PREFIX "%s", path);
  if (duk_safe_call(ctx, compile_to_bytecode, &source, 1, 1) != DUK_EXEC_SUCCESS) {
    duk_get_prop_string(ctx, -1, DUK_HIDDEN_SYMBOL("line"));
    fail(duk_push_sprintf(ctx, "%s:%d", file, duk_get_int(ctx, -1)), duk_safe_to_string(ctx, 0));
  }
  size_t size;
  const unsigned char *bytecode = duk_get_buffer(ctx, -1, &size);
  fprintf(output, "static const char bytecode_%d[] = \"", count);
  for (size_t i = 0; i < size; i++) {
    fprintf(output, "%s\\%o", i % BYTES_ON_A_LINE == 0 ? "\"\n    \"" : "", bytecode[i]);
  }
  fputs("\";\n", output);
  buffer_printf(table, "  {\"%s\", bytecode_%d, %zu},\n", path, count++, size);
  duk_pop(ctx);
  buffer_free(&source);
}

int main(int count, char **arguments) {
  if (count < 3) fail("usage", "embed OUTPUT ROOT MODULE...");
  FILE *output = fopen(arguments[1], "w");
  if (!output) fail(arguments[1], strerror(errno));
  const char *root = arguments[2];
  size_t root_length = strlen(root);

  duk_context *ctx = duk_create_heap_default();
  Buffer table = {0};
  fputs("#include \"engine/embedded.h\"\n", output);
  for (char **module = arguments + 3; *module; module++) {
    if (strncmp(*module, root, root_length) == 0) {
      const char *path = *module + root_length + (root[root_length - 1] != '/');
      write_script(ctx, output, &table, *module, path);
    } else {
      const char *path = strtok(*module, "=");
      const char *function = strtok(NULL, "=");
      fprintf(output, "void %s(duk_context *ctx);\n", function);
      buffer_printf(&table, "  {\"%s\", .binding = %s},\n", path, function);
    }
  }
  fprintf(output, "const EmbeddedModule embedded_modules[] = {\n%s  {0},\n};\n",
          buffer_string(&table));
  buffer_free(&table);
  duk_destroy_heap(ctx);
  if (fclose(output) != 0) fail(arguments[1], strerror(errno));
  return EXIT_SUCCESS;
}
