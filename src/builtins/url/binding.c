// The parts of URL handling that go through text byte by byte.

#include "engine/binding.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "builtins/url/domain.h"
#include "builtins/url/percent.h"
#include "engine/library/standard/values.h"
#include "engine/text.h"
#include "io/net/address.h"

static duk_ret_t return_text(duk_context *ctx, Buffer *text) {
  text_push(ctx, buffer_string(text), text->length);
  return 1;
}

static duk_ret_t encode(duk_context *ctx) {
  size_t size;
  const char *text = text_get(ctx, 0, &size);
  Buffer *out = values_push_scratch(ctx);
  percent_encode(out, text, size, duk_require_uint(ctx, 1) % PERCENT_SET_COUNT);
  return return_text(ctx, out);
}

static duk_ret_t decode(duk_context *ctx) {
  size_t size;
  const char *text = text_get(ctx, 0, &size);
  Buffer *out = values_push_scratch(ctx);
  percent_decode(out, text, size, duk_to_boolean(ctx, 1));
  return return_text(ctx, out);
}

static const char *find_or_end(const char *start, const char *end, char wanted) {
  const char *found = memchr(start, wanted, (size_t)(end - start));
  return found ? found : end;
}

static void push_form_text(duk_context *ctx, Buffer *scratch, const char *start, const char *end) {
  scratch->length = 0;
  percent_decode(scratch, start, (size_t)(end - start), true);
  return_text(ctx, scratch);
}

static duk_ret_t parse_form(duk_context *ctx) {
  size_t size;
  const char *cursor = text_get(ctx, 0, &size);
  const char *end = cursor + size;
  duk_uarridx_t count = 0;
  Buffer *scratch = values_push_scratch(ctx);
  duk_push_array(ctx);
  while (cursor < end) {
    const char *pair_end = find_or_end(cursor, end, '&');
    if (pair_end > cursor) {
      const char *equals = find_or_end(cursor, pair_end, '=');
      push_form_text(ctx, scratch, cursor, equals);
      duk_put_prop_index(ctx, -2, count++);
      push_form_text(ctx, scratch, equals < pair_end ? equals + 1 : pair_end, pair_end);
      duk_put_prop_index(ctx, -2, count++);
    }
    cursor = pair_end + 1;
  }
  return 1;
}

static duk_ret_t write_form(duk_context *ctx) {
  duk_uarridx_t count = (duk_uarridx_t)duk_get_length(ctx, 0);
  Buffer *out = values_push_scratch(ctx);
  for (duk_uarridx_t i = 0; i < count; i++) {
    size_t size;
    duk_get_prop_index(ctx, 0, i);
    const char *text = text_get(ctx, -1, &size);
    if (i > 0) buffer_append_byte(out, i % 2 ? '=' : '&');
    percent_encode(out, text, size, PERCENT_FORM);
    duk_pop(ctx);
  }
  return return_text(ctx, out);
}

// 1 for the segment ".", 2 for "..", however they are spelled. 0 for any other.
static int count_dots(const char *cursor, const char *end) {
  int dots = 0;
  for (; cursor < end && dots < 2; dots++) {
    if (*cursor == '.') {
      cursor++;
    } else if (end - cursor >= 3 && strncasecmp(cursor, "%2e", 3) == 0) {
      cursor += 3;
    } else {
      return 0;
    }
  }
  return cursor == end ? dots : 0;
}

// Whether the path is no more than a Windows drive, as in "/C:" or its old spelling "/C|".
static bool is_drive(const Buffer *path) {
  return path->length == 3 && isalpha((unsigned char)path->bytes[1]) &&
         (path->bytes[2] == ':' || path->bytes[2] == '|');
}

static duk_ret_t normalize_path(duk_context *ctx) {
  size_t size;
  const char *slash = text_get(ctx, 0, &size);
  const char *end = slash + size;
  bool is_file = duk_to_boolean(ctx, 1);
  Buffer *path = values_push_scratch(ctx);
  while (slash < end) {
    const char *segment = slash + 1;
    slash = find_or_end(segment, end, '/');
    int dots = count_dots(segment, slash);
    if (dots == 2 && !(is_file && is_drive(path))) {
      while (path->length > 0 && path->bytes[--path->length] != '/') continue;
    }
    if (dots == 0 || slash == end) buffer_append_byte(path, '/');
    if (dots == 0) percent_encode(path, segment, (size_t)(slash - segment), PERCENT_PATH);
    if (is_file && is_drive(path)) path->bytes[2] = ':';
  }
  return return_text(ctx, path);
}

static duk_ret_t parse_ipv6(duk_context *ctx) {
  size_t size;
  const char *text = text_get(ctx, 0, &size);
  Address address;
  if (strcspn(text, "%") != size || address_from_ip(&address, text, 0) != 0) return 0;
  if (address_family(&address) != FAMILY_IPV6) return 0;
  const unsigned char *bytes = address_bytes(&address, &size);
  Buffer *out = values_push_scratch(ctx);
  for (size_t i = 0; i < size; i += 2) {
    buffer_printf(out, "%s%x", i > 0 ? ":" : "", bytes[i] << 8 | bytes[i + 1]);
  }
  return return_text(ctx, out);
}

static duk_ret_t map_domain(duk_context *ctx) {
  size_t size;
  const char *text = text_get(ctx, 0, &size);
  Buffer *out = values_push_scratch(ctx);
  domain_map(out, text, size);
  return return_text(ctx, out);
}

static duk_ret_t is_valid_label(duk_context *ctx) {
  size_t size;
  const char *text = text_get(ctx, 0, &size);
  duk_push_boolean(ctx, domain_label_is_valid(text, size));
  return 1;
}

void url_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"encode", encode, 2},
      {"decode", decode, 2},
      {"parseForm", parse_form, 1},
      {"writeForm", write_form, 1},
      {"normalizePath", normalize_path, 2},
      {"parseIPv6", parse_ipv6, 1},
      {"mapDomain", map_domain, 1},
      {"isValidLabel", is_valid_label, 1},
      {0},
  };
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  binding_set_number(ctx, -1, "CONTROLS", PERCENT_CONTROLS);
  binding_set_number(ctx, -1, "FRAGMENT", PERCENT_FRAGMENT);
  binding_set_number(ctx, -1, "QUERY", PERCENT_QUERY);
  binding_set_number(ctx, -1, "SPECIAL_QUERY", PERCENT_SPECIAL_QUERY);
  binding_set_number(ctx, -1, "USER", PERCENT_USER);
}
