// The one converter between the text of scripts and the text of the world.
//
// To a script a string is UTF-16, and Duktape stores it as CESU-8 (cesu8.h), in which an emoji has
// six bytes where UTF-8 has four. Duktape also trusts the bytes that it is given, and takes some
// invalid ones for symbols. So anything that may not be ASCII passes through here, in both
// directions. Invalid input becomes U+FFFD, as in Node.
#pragma once

#include <duktape.h>
#include <stdint.h>

#include "base/buffer.h"

void text_push(duk_context *ctx, const char *utf8, size_t size);
void text_push_string(duk_context *ctx, const char *utf8);
void text_push_latin1(duk_context *ctx, const char *latin1, size_t size);
void text_push_utf16(duk_context *ctx, const uint16_t *units, size_t count);

// Converts the value at `index` to a string and returns its UTF-8, with a NUL after it. `size` may
// be NULL. The bytes belong to the value left at `index`, which may no longer be a string. They
// never change, but a script that runs later and appends to a long string may move the NUL (patch
// 11).
const char *text_get(duk_context *ctx, duk_idx_t index, size_t *size);

// These convert the bytes of a Duktape string into `out`, and return how many elements they wrote.
// UTF-8 is never longer than those bytes, and UTF-16 has one unit for each character of the string.
size_t text_to_utf8(const char *cesu8, size_t size, char *out);
size_t text_to_utf16(const char *cesu8, size_t size, uint16_t *out);

// Reads one code point of UTF-8, or TEXT_INVALID, and moves the cursor past it.
enum { TEXT_INVALID = -1 };
int32_t text_decode_utf8(const uint8_t **cursor, const uint8_t *end);
