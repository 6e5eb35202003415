#include "observe/json.h"

#include <string.h>

#include "engine/text.h"

static bool stands_for_itself(uint8_t byte) {
  return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\' && byte != '<';
}

void json_append_string(Buffer *out, const char *bytes, size_t size) {
  buffer_append_byte(out, '"');
  for (const uint8_t *cursor = (const uint8_t *)bytes, *end = cursor + size; cursor < end;) {
    const uint8_t *start = cursor;
    while (cursor < end && stands_for_itself(*cursor)) cursor++;
    buffer_append(out, start, (size_t)(cursor - start));
    if (cursor == end) break;

    start = cursor;
    int32_t point = text_decode_utf8(&cursor, end);
    if (point >= 0x80) {
      buffer_append(out, start, (size_t)(cursor - start));
    } else if (point == '\n' || point == '"' || point == '\\') {
      buffer_append(out, (char[]){'\\', point == '\n' ? 'n' : (char)point}, 2);
    } else {
      buffer_printf(out, "\\u%04x", point == TEXT_INVALID ? 0xFFFD : (unsigned)point);
    }
  }
  buffer_append_byte(out, '"');
}

void json_append_thousandths(Buffer *out, uint64_t thousandths) {
  buffer_append_number(out, thousandths / 1000);
  size_t point = out->length;
  buffer_append_number(out, 1000 + thousandths % 1000);
  out->bytes[point] = '.';
}

void json_add_name(Buffer *out, const char *name) {
  buffer_append(out, ",\"", 2);
  buffer_append_string(out, name);
  buffer_append(out, "\":", 2);
}

void json_add_string(Buffer *out, const char *name, const char *value) {
  json_add_name(out, name);
  json_append_string(out, value, strlen(value));
}

void json_add_bytes(Buffer *out, const char *name, const Buffer *value) {
  json_add_name(out, name);
  json_append_string(out, value->length > 0 ? value->bytes : "", value->length);
}

void json_add_integer(Buffer *out, const char *name, int64_t value) {
  json_add_name(out, name);
  if (value < 0) buffer_append_byte(out, '-');
  buffer_append_number(out, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void json_add_boolean(Buffer *out, const char *name, bool value) {
  json_add_name(out, name);
  buffer_append_string(out, value ? "true" : "false");
}
