// From source text to a function. All JavaScript takes this path, Rondo's own included.
#pragma once

#include <duktape.h>

#include "base/buffer.h"

typedef enum {
  COMPILE_SCRIPT,    // global code: the function takes nothing and returns the completion value
  COMPILE_COMMONJS,  // a function of (exports, require, module, __filename, __dirname)
  COMPILE_EMBEDDED,  // a strict function of (exports, require, module)
  COMPILE_MODULE,    // a generator function: see syntax/lower_module.c
} CompileMode;

// Replaces the file name on top of the stack with a function made from UTF-8 `source`.
//
// A script's let, const and class stay declared: later scripts, indirect eval and `new Function`
// see them, as the lines of a REPL need. Modules do not.
//
// In COMPILE_EMBEDDED the function has no closure, so that duk_dump_function can store it, and
// compiling needs nothing but a bare Duktape heap.
//
// Throws a SyntaxError that has these hidden properties: fileName, line (from 1), column (from 0)
// and width, the last two in UTF-16 units.
void compile_source(duk_context *ctx, CompileMode mode, const char *source, size_t size);

// Throws what COMPILE_SCRIPT would for a syntax error, but declares nothing. The file name is on
// top of the stack, which is left as it was.
void compile_check_script(duk_context *ctx, const char *source, size_t size);

// Is shown each source before compile_source lowers it. Returns SyntaxInput's `stops`, or NULL.
typedef Buffer *SourceWatcher(const char *file, const char *source, size_t size);

void compile_watch_sources(SourceWatcher *watcher);

// The work of the Function constructor and of its kin: makes a function of the arguments of the
// running C function. `keywords` is what its text starts with, such as "async function*".
duk_ret_t compile_dynamic_function(duk_context *ctx, const char *keywords);

// Sends the code of `eval` and `new Function` this way too.
void compile_install(duk_context *ctx);
