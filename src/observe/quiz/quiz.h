// `rondo quiz`. The work is done in quiz.js.
#pragma once

#include <duktape.h>

// Pushes a Tool (why/tool.d.ts) that has the puzzles.
void quiz_push_tool(duk_context *ctx);
