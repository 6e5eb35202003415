// What every pass over one source text shares: its memory, its names and its way of giving up.
//
// All memory comes from an arena that is released in one go, so an error can leave by longjmp
// from any depth and leak nothing.
#pragma once

#include <setjmp.h>
#include <stdint.h>

#include "engine/syntax/syntax.h"
#include "engine/syntax/token.h"

// How deeply constructs may nest. Every pass recurses, and so does Duktape's compiler after us.
enum { MAX_NESTING = 1000 };

// Some CESU-8, not ended by a NUL.
typedef struct {
  const char *bytes;
  size_t length;
} Text;

// Where something is in the source: byte offsets, and the line on which it starts.
typedef struct {
  uint32_t start, end, line;
} Span;

// An identifier. There is one Name for each spelling, so pointers can be compared.
// A private name starts with '#'; one that we made up starts with '%'.
typedef struct Name {
  Text text;
  uint32_t hash;
  TokenType word;  // TOKEN_NAME for an ordinary name
  struct Name *next_in_bucket;
  bool is_exported;

  // The working state of scope.c.
  struct Binding *innermost;     // the declarations now in scope, from the inside out
  struct Reference *unresolved;  // uses that have met no declaration yet, latest first
  struct Binding *holder;        // the declaration that last kept this spelling in the output
  uint32_t rename_count;
} Name;

typedef struct {
  const SyntaxInput *input;
  SyntaxProblem *problem;
  jmp_buf on_failure;
  int depth;

  struct ArenaBlock *blocks;
  char *free_space;
  size_t free_size;
  Buffer scratch;  // for putting a text together before it is copied into the arena

  Name **buckets;
  size_t bucket_count, name_count;
  Name *words[TOKEN_TYPE_COUNT];
  uint32_t made_up_count;
} Unit;

void unit_open(Unit *unit, const SyntaxInput *input, SyntaxProblem *problem);
void unit_close(Unit *unit);

// Zeroed memory that lasts until unit_close.
void *unit_allocate(Unit *unit, size_t size);

// Moves the contents of `scratch` into the arena.
Text unit_take_scratch(Unit *unit);

// The Name with this spelling. `text` must last as long as the unit.
Name *unit_name(Unit *unit, Text text);

// A name that no script can spell, and that differs from every other one made here.
Name *unit_make_up_name(Unit *unit, const char *stem);

_Noreturn void unit_fail(Unit *unit, Span where, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
_Noreturn void unit_fail_nesting(Unit *unit, Span where);

// Every cycle of recursive calls passes through this pair.
static inline void unit_descend(Unit *unit, Span where) {
  if (++unit->depth > MAX_NESTING) unit_fail_nesting(unit, where);
}

static inline void unit_ascend(Unit *unit) {
  unit->depth--;
}

Text text_of(const char *string);
bool text_is(Text text, const char *string);

// The two arguments for a "%.*s" in a message. A very long name is cut short.
#define TEXT_ARGUMENTS(text) text_length_for_message(text), (text).bytes
int text_length_for_message(Text text);
