// A source with its flags: what all the RegExp objects made from one literal share.
//
// A pattern is parsed when it is made, because errors are due then, and compiled when it first
// meets each kind of subject. It is a native object that scripts never see.
#pragma once

#include "engine/library/regexp/subject.h"

typedef struct {
  duk_slot source;
  duk_slot sibling;  // in the cache: a pattern with the same source and other flags
  PatternTree tree;
  ptrdiff_t tree_size;      // an estimate, for the heap
  Program *programs[2][2];  // by [wide][anchored]
  bool is_wide_only;
  Span *groups;  // of its latest match, in units
} Pattern;

void pattern_install(duk_context *ctx);

// Pushes the pattern for two strings, and returns it. Throws a SyntaxError if either is wrong.
Pattern *pattern_push(duk_context *ctx, duk_idx_t source, duk_idx_t letters);

// Pushes the letters for some flags.
void pattern_push_letters(duk_context *ctx, unsigned flags);

// Looks for a match at `start`, or unless `anchored` after it. Returns its groups, which the next
// match of this pattern overwrites, or NULL.
const Span *pattern_search(duk_context *ctx, Pattern *pattern, Subject *subject, size_t start,
                           bool anchored);

// For RegExp.$1 and the like: pushes the subject of the latest match of all, and returns its
// pattern, which is NULL before the first match.
const Pattern *pattern_push_latest(duk_context *ctx);
