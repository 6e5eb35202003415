// The explorer, at the service of the commands that are written in JavaScript: `why` and `quiz`.
// The script that they ask about never runs in this process.
#pragma once

#include <duktape.h>

// Pushes a Tool (tool.d.ts).
void tool_push(duk_context *ctx);
