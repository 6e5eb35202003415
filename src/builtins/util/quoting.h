// Strings and keys, written as they would be in source code.
#pragma once

#include <duktape.h>

// Adds its functions to the binding on top of the stack.
void quoting_install(duk_context *ctx);
