// util.format, which is also how console turns its arguments into a line.
//
// Most lines hold only strings, numbers and other plain values, and are made here with no
// JavaScript loaded. For any other value this calls `convert` of placeholders.js.
#pragma once

#include <duktape.h>
#include <stdbool.h>

// Takes the whole stack: the values, and on top the options for util.inspect. Those may be
// undefined, and then `has_colors` stands for them. Pushes the pieces of the text, which are
// primitives to be joined as strings, and returns how many.
duk_idx_t format_push_pieces(duk_context *ctx, bool has_colors);

// Adds its functions to the binding on top of the stack.
void format_install(duk_context *ctx);
