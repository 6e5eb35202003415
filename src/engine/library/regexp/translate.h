// Writes a parsed pattern in PCRE2's syntax, keeping JavaScript's meaning.
//
// Most of it is spelling. Three rules of JavaScript have no spelling in PCRE2:
//   - Each round of a repeat forgets what the groups inside it captured in the round before.
//   - An optional round that matches nothing has failed.
//   - A lookbehind may have any length, and matches from right to left.
// For these the translation plants marks, which are empty groups that record where the match has
// been, and checks, which call back into C. program.c reads the marks and answers the checks.
//
// A "group" is JavaScript's; a "slot" is the number of a group in the translation.
#pragma once

#include "engine/library/regexp/tree.h"

enum { NO_CONDITION = -1 };

// Says, from two marks, whether part of the pattern took part the last time that it could have.
typedef struct {
  enum { IF_CHOSEN, IF_REPEATED, UNLESS_REPEATED } kind;
  int entry;  // the mark before the choice or repeat
  int mark;   // the mark inside the alternative or round
  // The marks after each of those. An earlier visit may have begun at the same place as the last.
  int exit, mark_exit;
  int outer;  // another condition that must hold too
} Condition;

// Where to find the capture of a group, if the condition holds.
typedef struct {
  const Term *term;  // the group, or a lookaround that is matched apart and has groups inside
  int slot;          // the capture, or the mark before that lookaround
  int condition;
  size_t check;  // that lookaround's
} Origin;

static inline bool origin_gives(const Origin *origin, uint32_t group) {
  const Term *term = origin->term;
  return term->kind == TERM_GROUP ? term->value == group : term_has_group(term, group);
}

// A place in the translation, by what is written before it.
typedef struct {
  size_t origins;
  int slots;
} Place;

typedef struct {
  enum {
    CHECK_DISTANCE,        // the match has moved `least` to `most` characters from `mark`
    CHECK_ROUNDS,          // the repeat `term`, begun at `mark`, cannot have had too many rounds
    CHECK_REFERENCE_NEXT,  // the next character goes on with the reference `term`, begun at `mark`
    CHECK_REFERENCE_END,   // that reference is complete
    CHECK_LOOKAROUND,      // `term` holds here: its child is matched apart, on the reversed subject
  } kind;
  int mark;
  uint32_t least, most;
  const Term *term;
  Place place;
} Check;

typedef struct {
  Buffer text;
  Buffer conditions, origins, checks;  // arrays of the structs above
  bool is_too_large;
} Translation;

// Translates `root`, which is all or part of the tree. Unless `wide`, subjects will be ASCII.
// If `reversed`, their characters will be in reverse order.
Translation translate(const PatternTree *tree, const Term *root, bool wide, bool reversed);
void translation_free(Translation *translation);
