// The string that a pattern is matched against, with constant-time access by index.
//
// Scripts count 16-bit units, Duktape stores bytes, and a unicode pattern counts code points. For
// ASCII these agree and nothing is copied. Any other string is decoded once and remembered. A long
// one shares its bytes with its slices and with what is appended to it (patch 11), so they share
// its decoding too: a loop that matches a shrinking or growing string stays linear.
#pragma once

#include "engine/engine.h"
#include "engine/library/regexp/program.h"

typedef struct {
  duk_idx_t index;
  void *string;  // a heap pointer
  const char *bytes;
  size_t size;    // in bytes
  size_t length;  // in units

  // Once widened.
  struct Decoded *decoded;  // of this string, or of a longer one that it is part of
  size_t units_skipped;     // of that one
  Input input;
} Subject;

// ToString, in place. duk_to_string would copy a long slice, only to put a NUL after it.
static inline void subject_convert(duk_context *ctx, duk_idx_t index) {
  duk_to_bytes(ctx, index, &(size_t){0});
}

// The value at `index`, which is not negative, must be a string and stay there.
Subject subject_open(duk_context *ctx, duk_idx_t index);

static inline bool subject_is_ascii(const Subject *subject) {
  return subject->size == subject->length;
}

// The subject as a wide program reads it: by code point if `unicode`, else by unit.
// After this the subject is good only until JavaScript runs, which may widen others.
Input *subject_widen(duk_context *ctx, Subject *subject, bool unicode);

// Between units and the code points of a widened subject. A unit inside a pair rounds down.
size_t subject_point_at(const Subject *subject, size_t unit);
size_t subject_unit_at(const Subject *subject, size_t point);

// AdvanceStringIndex: the index after the unit, or if `unicode` the code point, at `index`.
size_t subject_advance(duk_context *ctx, const Subject *subject, size_t index, bool unicode);

// Turns a span of units into a span of bytes.
Span subject_bytes(duk_context *ctx, const Subject *subject, Span units);

// Pushes a span of units, or undefined if it is NOT_CAPTURED.
void subject_push(duk_context *ctx, const Subject *subject, Span units);
