// The part of `path` that goes through every name of a path.

#include "engine/binding.h"

#include <string.h>

#include "engine/library/standard/values.h"

// collapse(text, separator, isAbsolute)
static duk_ret_t collapse(duk_context *ctx) {
  size_t size;
  const char *name = duk_require_lstring(ctx, 0, &size);
  const char *end = name + size;
  char separator = *duk_require_string(ctx, 1);
  bool is_absolute = duk_get_boolean(ctx, 2);
  Buffer *out = values_push_scratch(ctx);
  size_t floor = 0;  // the end of the ".." at the start, which nothing can take back
  for (size_t length; name < end; name += length + (name + length < end)) {
    const char *next = memchr(name, separator, (size_t)(end - name));
    length = (size_t)((next ? next : end) - name);
    bool is_up = length == 2 && name[0] == '.' && name[1] == '.';
    if (length == 0 || (length == 1 && name[0] == '.')) continue;
    if (is_up && (is_absolute || out->length > floor)) {
      while (out->length > floor && out->bytes[--out->length] != separator) continue;
      continue;
    }
    if (out->length > 0) buffer_append_byte(out, separator);
    buffer_append(out, name, length);
    if (is_up) floor = out->length;
  }
  duk_push_lstring(ctx, out->bytes, out->length);
  return 1;
}

void path_binding(duk_context *ctx) {
  static const Method methods[] = {{"collapse", collapse, 3}, {0}};
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
