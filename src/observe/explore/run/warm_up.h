// Node's cold start: it compiles a module when that is first used, where Rondo has it ready.
//
// A script's first request takes Node tens of milliseconds, every time. A model without that would
// guarantee that the response beats a 10 ms timer, which in Node it never does.
#pragma once

#include <duktape.h>
#include <stdint.h>

void warm_up_start(duk_context *ctx);

// Counts a result from a socket that is about to call back.
void warm_up_count_socket(void);

// How long Node may have spent on what has been done for the first time since the last call.
int64_t warm_up_take_ms(void);
