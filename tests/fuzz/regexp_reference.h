// A slow matcher that follows the wording of ECMAScript's "Pattern Semantics", to judge the real
// one.
#pragma once

#include "engine/library/regexp/program.h"

enum { REFERENCE_MOST_GROUPS = 16, REFERENCE_GAVE_UP = -1 };

// As program_run for a wide program that is not anchored. Gives up on a match that takes many
// steps.
int reference_search(const PatternTree *tree, Input *input, Span *groups);
