// What format, inspect and deep equality cannot do in JavaScript, or not quickly.

#include "engine/binding.h"

#include <string.h>
#include <utf8proc.h>

#include "builtins/util/format.h"
#include "builtins/util/quoting.h"
#include "engine/text.h"

static duk_ret_t kind_of(duk_context *ctx) {
  const duk_native_class *native_class = duk_get_native_class(ctx, 0);
  const char *kind = native_class ? native_class->name : duk_get_class_name(ctx, 0);
  if (duk_is_array(ctx, 0)) kind = "Array";  // a proxy of one too
  if (duk_is_function(ctx, 0)) kind = "Function";
  duk_push_string(ctx, kind ? kind : "");
  return 1;
}

static duk_ret_t keys_of(duk_context *ctx) {
  duk_uint_t hidden = duk_to_boolean(ctx, 1) ? DUK_ENUM_INCLUDE_NONENUMERABLE : 0;
  duk_push_own_keys(ctx, 0, DUK_ENUM_INCLUDE_SYMBOLS | hidden);
  return 1;
}

static duk_ret_t named_keys(duk_context *ctx) {
  duk_push_named_keys(ctx, 0, duk_to_boolean(ctx, 1));
  return 1;
}

static duk_ret_t plain_items(duk_context *ctx) {
  double most = duk_require_number(ctx, 1);
  duk_push_array(ctx);
  for (duk_uarridx_t i = 0; i < most && duk_get_dense_item(ctx, 0, i); i++) binding_append(ctx);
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
      {.name = "kindOf", .function = kind_of, .arguments = 1},
      {.name = "keysOf", .function = keys_of, .arguments = 2},
      {.name = "plainItems", .function = plain_items, .arguments = 2},
      {.name = "namedKeys", .function = named_keys, .arguments = 2},
      {.name = "sameBytes", .function = same_bytes, .arguments = 2},
      {.name = "countColumns", .function = count_columns, .arguments = 1},
      {.name = "graphemeEnds", .function = grapheme_ends, .arguments = 1},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  format_install(ctx);
  quoting_install(ctx);
}
