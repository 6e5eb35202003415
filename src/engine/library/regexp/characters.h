// Sets of characters: what a class such as [a-z\p{Lu}] stands for, and how to say it to PCRE2.
//
// A character is a code point in a pattern with the u flag, and a 16-bit unit in any other.
// Rondo has no Unicode tables of its own: what it must know about a character, it asks PCRE2.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "engine/cesu8.h"

enum { LAST_ASCII = 0x7F, LAST_CHARACTER = 0x10FFFF };

typedef struct {
  uint32_t first, last;
} CharacterRange;

// A zeroed set is empty.
typedef struct {
  CharacterRange *ranges;  // in any order, and they may overlap
  size_t count, capacity;
  Buffer properties;  // more members, in PCRE2's words: \p{Lu}\P{sc:Greek}
} CharacterSet;

void characters_add(CharacterSet *set, uint32_t first, uint32_t last);
void characters_add_set(CharacterSet *set, const CharacterSet *other);
void characters_free(CharacterSet *set);

// Adds what \d \D \s \S \w or \W matches, or for '\n' the line terminators. With `folds_unicode`
// (flags i and u together) the long s and the Kelvin sign are word characters.
void characters_add_escape(CharacterSet *set, char letter, bool folds_unicode);

// Adds \p{name}, or \P{name}. Returns false if JavaScript has no such property.
bool characters_add_property(CharacterSet *set, const char *name, bool negated);

// Whether PCRE2 knows a property, and whether a character has it, by PCRE2's name for it.
bool characters_know_property(const char *name);
bool character_has_property(uint32_t character, const char *name);

// Adds every character that equals a member when case is ignored.
void characters_fold_case(CharacterSet *set, bool unicode);

// One character for all those that are equal when case is ignored.
uint32_t character_canonicalize(uint32_t character, bool unicode);

// Removes the ranges, and parts of ranges, above `last`.
void characters_clip(CharacterSet *set, uint32_t last);

// Writes one PCRE2 item that matches a member (or, if `negated`, anything else) in a subject that
// has no character above `last`.
void characters_write(CharacterSet *set, bool negated, uint32_t last, Buffer *out);
