// For targets whose rules are written in JavaScript, against the API that users call.
//
// Such a script sets `module.exports` to a function of a Uint8Array, which throws if a rule is
// broken. `node` can run the same function, to show that the rules are true of Node.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Gives the bytes to tests/fuzz/NAME. Rondo's own modules whose paths start with `watched` tell
// libFuzzer of each statement that they run, as compiled C does. Run this from the project's root.
void script_check(const char *name, const char *watched, const uint8_t *bytes, size_t size);
