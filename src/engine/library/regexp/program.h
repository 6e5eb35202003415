// A pattern compiled for one kind of subject, with what it takes to give JavaScript's answer.
// Running one never calls JavaScript. Positions here count characters, as the pattern sees them.
#pragma once

#include "engine/library/regexp/tree.h"

typedef struct Program Program;

typedef struct {
  const void *forward;  // bytes, or for a wide program uint32_t
  size_t length;
  size_t skipped;       // how many characters lie before `forward`, unseen by the pattern
  uint32_t **backward;  // all of them in reverse, made when first needed; the owner frees it
} Input;

#define NOT_CAPTURED SIZE_MAX

typedef struct {
  size_t start, end;  // both NOT_CAPTURED for a group that took no part
} Span;

// Returns NULL, and says why, if the pattern cannot be compiled so. A wide program can do whatever
// a narrow one can, and more. An `anchored` one matches only at the start position.
// The tree must outlive the program.
Program *program_compile(const PatternTree *tree, bool wide, bool anchored, const char **error);
void program_free(Program *program);

// Returns 1 and fills in a span for each group, or 0 for no match, or a negative error of PCRE2's.
int program_run(Program *program, Input *input, size_t start, Span *groups);
