// "Why won't it exit?": what keeps the loop alive, and the line that made each.
#pragma once

#include <duktape.h>

#include "observe/ledger.h"

// Appends a line for each holder. Those that are alike share one.
void holders_describe(Buffer *text);

// Pushes an array of {kind, file, line}.
void holders_push(duk_context *ctx);

// `rondo --why-alive`: prints the holders when Ctrl-C ends the process.
void holders_report_at_exit(void);
