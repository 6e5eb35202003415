// The guard: a script is run many times, and its effects must not repeat on anybody's files or
// servers. So a run ends just before the first that would, unless the plan allows it.
//
// It guards against accidents, in scripts that mean no harm. It is no sandbox.
#pragma once

#include "io/effect.h"

// Returns if the effect may go ahead. A replay happens once, and is refused nothing.
void guard_check(const Effect *effect);

// Call this at every event: it learns the port that the last effect gave to a socket.
void guard_catch_up(void);
