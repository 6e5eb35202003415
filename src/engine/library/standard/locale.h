// Rondo knows only American English. Another locale is refused, because printing
// 1,234.5 to somebody who asked for 1.234,5 would be a wrong answer without a word.
#pragma once

#include <duktape.h>

// Throws a RangeError unless the `locales` argument at `index` asks for that, or for the default.
void locale_require_english(duk_context *ctx, duk_idx_t index);
