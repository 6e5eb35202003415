// What Duktape's push and pop call when their shortcut for ordinary arrays does not apply (patch
// 06).
#pragma once

#include <duktape.h>

duk_ret_t array_push_any(duk_context *ctx);
duk_ret_t array_pop_any(duk_context *ctx);
