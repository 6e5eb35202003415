// The parts that async_install puts together. Each leaves the stack as it found it.
#pragma once

#include <duktape.h>

void promise_install(duk_context *ctx);
void promise_combinators_install(duk_context *ctx);
void function_kind_install(duk_context *ctx);
void coroutine_install(duk_context *ctx);
void async_function_install(duk_context *ctx);
void generator_install(duk_context *ctx);
void async_generator_install(duk_context *ctx);
void async_iterator_install(duk_context *ctx);
