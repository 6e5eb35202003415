// Strings, to and from Latin-1, UTF-8 and UTF-16.

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "builtins/addon/env.h"
#include "engine/text.h"

typedef enum { LATIN1, UTF8, UTF16 } Coding;

// ---- From C ----

typedef struct {
  Coding coding;
  const void *start;
  size_t length;
} Text;

static duk_ret_t push_string(duk_context *ctx, void *data) {
  const Text *text = data;
  switch (text->coding) {
    case LATIN1: text_push_latin1(ctx, text->start, text->length); break;
    case UTF8: text_push(ctx, text->start, text->length); break;
    case UTF16: text_push_utf16(ctx, text->start, text->length); break;
  }
  return 1;
}

static size_t length_before_nul(const Text *text) {
  if (text->coding != UTF16) return strlen(text->start);
  size_t length = 0;
  while (((const char16_t *)text->start)[length]) length++;
  return length;
}

static napi_status push(napi_env env, Text text) {
  if (text.length == 0) text.start = u"";
  REQUIRE(text.start, napi_invalid_arg);
  if (text.length == NAPI_AUTO_LENGTH) text.length = length_before_nul(&text);
  REQUIRE(text.length <= INT_MAX, napi_invalid_arg);
  return addon_try(env, push_string, &text, 0);
}

napi_status addon_push_text(napi_env env, const char *text, size_t length) {
  return push(env, (Text){UTF8, text, length});
}

static napi_status create(napi_env env, Text text, napi_value *result) {
  BEGIN(result);
  TRY(push(env, text));
  return addon_give(env, result);
}

napi_status napi_create_string_latin1(napi_env env, const char *text, size_t length,
                                      napi_value *result) {
  return create(env, (Text){LATIN1, text, length}, result);
}

napi_status napi_create_string_utf8(napi_env env, const char *text, size_t length,
                                    napi_value *result) {
  return create(env, (Text){UTF8, text, length}, result);
}

napi_status napi_create_string_utf16(napi_env env, const char16_t *text, size_t length,
                                     napi_value *result) {
  return create(env, (Text){UTF16, text, length}, result);
}

// ---- To C ----

// Each copies as much as `room` allows of the string on top of the stack, ends it with a NUL, and
// returns how much that was. With no buffer, they return the length of the whole.

static size_t copy_utf8(duk_context *ctx, char *buffer, size_t room) {
  size_t size;
  const char *bytes = duk_get_lstring(ctx, -1, &size);
  char *converted = NULL;
  if (duk_get_length(ctx, -1) != size) {  // not all ASCII
    converted = memory_allocate(size);
    size = text_to_utf8(bytes, size, converted);
    bytes = converted;
  }
  if (buffer) {
    if (size > room) {
      for (size = room; size > 0 && (bytes[size] & 0xC0) == 0x80;) size--;  // no half characters
    }
    memcpy(buffer, bytes, size);
    buffer[size] = 0;
  }
  free(converted);
  return size;
}

static size_t copy_utf16(duk_context *ctx, char16_t *buffer, size_t room) {
  size_t length = duk_get_length(ctx, -1);
  if (!buffer) return length;
  size_t size;
  const char *bytes = duk_get_lstring(ctx, -1, &size);
  if (length > room) size = duk_get_byte_offset(ctx, -1, room);
  length = text_to_utf16(bytes, size, buffer);
  buffer[length] = 0;
  return length;
}

static size_t copy_latin1(duk_context *ctx, char *buffer, size_t room) {
  size_t length = duk_get_length(ctx, -1);
  if (!buffer) return length;
  if (length > room) length = room;
  char16_t *units = memory_allocate((length + 1) * sizeof *units);
  copy_utf16(ctx, units, length);
  for (size_t i = 0; i <= length; i++) buffer[i] = (char)units[i];
  free(units);
  return length;
}

static napi_status copy(napi_env env, napi_value value, Coding coding, void *buffer,
                        size_t capacity, size_t *result) {
  BEGIN(is_value(value));
  REQUIRE(handle_type(value) == napi_string, napi_string_expected);
  REQUIRE(buffer || result, napi_invalid_arg);
  size_t length = 0;
  if (!buffer || capacity > 0) {
    handle_push(addon_ctx, value);
    switch (coding) {
      case LATIN1: length = copy_latin1(addon_ctx, buffer, capacity - 1); break;
      case UTF8: length = copy_utf8(addon_ctx, buffer, capacity - 1); break;
      case UTF16: length = copy_utf16(addon_ctx, buffer, capacity - 1); break;
    }
    duk_pop(addon_ctx);
  }
  if (result) *result = length;
  return report(env, napi_ok);
}

napi_status napi_get_value_string_latin1(napi_env env, napi_value value, char *buffer,
                                         size_t capacity, size_t *result) {
  return copy(env, value, LATIN1, buffer, capacity, result);
}

napi_status napi_get_value_string_utf8(napi_env env, napi_value value, char *buffer,
                                       size_t capacity, size_t *result) {
  return copy(env, value, UTF8, buffer, capacity, result);
}

napi_status napi_get_value_string_utf16(napi_env env, napi_value value, char16_t *buffer,
                                        size_t capacity, size_t *result) {
  return copy(env, value, UTF16, buffer, capacity, result);
}
