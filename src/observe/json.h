// Writing JSON. Each json_add appends `,"name":value`, so the caller writes the first member.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Bytes that are not UTF-8 become U+FFFD. `<` is escaped, so the result may stand inside a page.
void json_append_string(Buffer *out, const char *bytes, size_t size);

// Thousandths as a decimal number: 1500 is 1.500.
void json_append_thousandths(Buffer *out, uint64_t thousandths);

void json_add_name(Buffer *out, const char *name);
void json_add_string(Buffer *out, const char *name, const char *value);
void json_add_bytes(Buffer *out, const char *name, const Buffer *value);
void json_add_integer(Buffer *out, const char *name, int64_t value);
void json_add_boolean(Buffer *out, const char *name, bool value);
