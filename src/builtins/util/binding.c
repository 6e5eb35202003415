// What inspect and deep equality cannot do in JavaScript, or not quickly.

#include "engine/binding.h"

#include <string.h>
#include <utf8proc.h>

#include "engine/text.h"

static duk_ret_t named_keys(duk_context *ctx) {
  duk_push_named_keys(ctx, 0, duk_to_boolean(ctx, 1));
  return 1;
}

static duk_ret_t same_bytes(duk_context *ctx) {
  size_t size;
  size_t other_size;
  const void *bytes = duk_require_buffer_data(ctx, 0, &size);
  const void *other = duk_require_buffer_data(ctx, 1, &other_size);
  duk_push_boolean(ctx, size == other_size && (size == 0 || memcmp(bytes, other, size) == 0));
  return 1;
}

static duk_ret_t count_columns(duk_context *ctx) {
  size_t size;
  const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)text_get(ctx, 0, &size);
  double columns = 0;
  for (size_t i = 0; i < size;) {
    utf8proc_int32_t character;
    i += (size_t)utf8proc_iterate(text + i, (utf8proc_ssize_t)(size - i), &character);
    columns += utf8proc_charwidth(character);
  }
  duk_push_number(ctx, columns);
  return 1;
}

// The offsets count UTF-16 code units.
static duk_ret_t grapheme_ends(duk_context *ctx) {
  size_t size;
  const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)text_get(ctx, 0, &size);
  duk_idx_t ends = duk_push_array(ctx);
  duk_uarridx_t count = 0;
  duk_uint_t offset = 0;
  utf8proc_int32_t previous = 0, character = 0, state = 0;
  for (size_t i = 0; i < size; previous = character) {
    i += (size_t)utf8proc_iterate(text + i, (utf8proc_ssize_t)(size - i), &character);
    if (offset > 0 && utf8proc_grapheme_break_stateful(previous, character, &state)) count++;
    offset += character > 0xFFFF ? 2 : 1;
    duk_push_uint(ctx, offset);
    duk_put_prop_index(ctx, ends, count);
  }
  return 1;
}

void util_binding(duk_context *ctx) {
  static const Method methods[] = {
      {.name = "namedKeys", .function = named_keys, .arguments = 2},
      {.name = "sameBytes", .function = same_bytes, .arguments = 2},
      {.name = "countColumns", .function = count_columns, .arguments = 1},
      {.name = "graphemeEnds", .function = grapheme_ends, .arguments = 1},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
