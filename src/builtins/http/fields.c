// Header fields on their way in and out.
//
// Those that were received stay as the lines that came until a script asks for them, which most
// never do. Those that a script sets are kept by their names in lower case, each as [name, value].

#include "base/memory.h"
#include "builtins/http/parts.h"
#include "engine/text.h"

bool http_is_name(HttpText text) {
  return text.size > 0 && http_token_size(text) == text.size;
}

bool http_is_value(HttpText text) {
  enum { FIRST_BYTE_BEYOND_LATIN1 = 0xC4 };
  for (size_t i = 0; i < text.size; i++) {
    unsigned char byte = (unsigned char)text.bytes[i];
    if (!http_is_value_byte(byte) || byte >= FIRST_BYTE_BEYOND_LATIN1) return false;
  }
  return true;
}

// Received.

static HttpText lines_at(duk_context *ctx, duk_idx_t index) {
  HttpText lines;
  lines.bytes = duk_get_buffer_data(ctx, index, &lines.size);
  return lines;
}

// listFields(lines, most)
static duk_ret_t list_fields(duk_context *ctx) {
  HttpText lines = lines_at(ctx, 0);
  duk_uint_t most = duk_to_uint(ctx, 1);
  duk_push_array(ctx);
  HttpField field;
  for (duk_uint_t i = 0; i < most && http_next_field(&lines, &field); i++) {
    duk_push_lstring(ctx, field.name.bytes, field.name.size);
    duk_put_prop_index(ctx, -2, 2 * i);
    text_push_latin1(ctx, field.value.bytes, field.value.size);
    duk_put_prop_index(ctx, -2, 2 * i + 1);
  }
  return 1;
}

// Of these, a message can have only one, so a second is dropped.
static bool is_single(HttpText name) {
  static const char names[] =
      "age,authorization,content-length,content-type,etag,expires,from,host,if-modified-since,"
      "if-unmodified-since,last-modified,location,max-forwards,proxy-authorization,referer,"
      "retry-after,server,user-agent";
  return http_list_has(HTTP_TEXT(names), name);
}

static void push_lower_case(duk_context *ctx, HttpText name) {
  static Buffer lower;
  char *letters = buffer_reserve(&lower, name.size);
  for (size_t i = 0; i < name.size; i++) letters[i] = http_lower(name.bytes[i]);
  duk_push_lstring(ctx, letters, name.size);
}

// mergeFields(lines, most, joinsAll)
static duk_ret_t merge_fields(duk_context *ctx) {
  enum { LINES, MOST, JOINS_ALL, RESULT, KEY, VALUE };
  HttpText lines = lines_at(ctx, LINES);
  duk_uint_t most = duk_to_uint(ctx, MOST);
  duk_push_bare_object(ctx);  // so that no name finds something inherited
  HttpField field;
  for (duk_uint_t i = 0; i < most && http_next_field(&lines, &field); i++) {
    duk_set_top(ctx, KEY);
    push_lower_case(ctx, field.name);
    duk_dup(ctx, KEY);
    bool is_repeated = duk_get_prop(ctx, RESULT);
    bool is_list = http_same(field.name, HTTP_TEXT("set-cookie"));
    if (is_repeated && !duk_to_boolean(ctx, JOINS_ALL) && is_single(field.name)) continue;
    if (!is_repeated) duk_pop(ctx);
    if (!is_repeated && is_list) duk_push_array(ctx);
    if (is_repeated && !is_list) {
      duk_push_string(ctx, http_same(field.name, HTTP_TEXT("cookie")) ? "; " : ", ");
    }
    text_push_latin1(ctx, field.value.bytes, field.value.size);
    if (is_list) {
      duk_put_prop_index(ctx, VALUE, (duk_uarridx_t)duk_get_length(ctx, VALUE));
    } else if (is_repeated) {
      duk_concat(ctx, 3);
    }
    duk_put_prop(ctx, RESULT);
  }
  duk_set_top(ctx, KEY);
  duk_push_object(ctx);
  duk_get_prototype(ctx, -1);
  duk_set_prototype(ctx, RESULT);
  duk_pop(ctx);
  return 1;
}

// Set by a script.

static duk_ret_t is_name(duk_context *ctx) {
  duk_push_boolean(ctx, http_is_name(http_text_at(ctx, 0)));
  return 1;
}

// The value on top of the stack, which it pops, as the text that it will become.
static bool pop_is_value(duk_context *ctx) {
  duk_to_string(ctx, -1);
  bool is_valid = http_is_value(http_text_at(ctx, -1));
  duk_pop(ctx);
  return is_valid;
}

static duk_ret_t is_value(duk_context *ctx) {
  duk_push_boolean(ctx, pop_is_value(ctx));
  return 1;
}

static duk_ret_t set_field(duk_context *ctx) {
  enum { FIELDS, NAME, VALUE };
  HttpText name = http_text_at(ctx, NAME);
  if (!http_is_name(name) || duk_is_undefined(ctx, VALUE)) return 0;
  duk_dup(ctx, VALUE);
  if (!pop_is_value(ctx)) return 0;
  if (duk_is_null(ctx, FIELDS)) {
    duk_push_bare_object(ctx);
    duk_replace(ctx, FIELDS);
  }
  duk_pack_array(ctx, 2);
  push_lower_case(ctx, name);
  duk_swap_top(ctx, -2);
  duk_put_prop(ctx, FIELDS);
  return 1;
}

void http_fields_install(duk_context *ctx) {
  static const Method methods[] = {
      {"listFields", list_fields, 2}, {"mergeFields", merge_fields, 3}, {"isName", is_name, 1},
      {"isValue", is_value, 1},       {"setField", set_field, 3},       {0},
  };
  binding_define_methods(ctx, -1, methods);
}
