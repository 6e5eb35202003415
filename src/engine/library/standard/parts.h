// The parts that standard_install puts together, in its order. Each leaves the stack as it found
// it.
#pragma once

#include <duktape.h>

void symbols_install(duk_context *ctx);
void iteration_install(duk_context *ctx);
void items_install(duk_context *ctx);
void array_buffer_install(duk_context *ctx);
void typed_arrays_install(duk_context *ctx);
void iterators_install(duk_context *ctx);
void array_read_install(duk_context *ctx);
void array_edit_install(duk_context *ctx);
void array_sort_install(duk_context *ctx);
void array_resize_install(duk_context *ctx);
void strings_install(duk_context *ctx);
void letter_case_install(duk_context *ctx);
void unicode_install(duk_context *ctx);
void object_install(duk_context *ctx);
void math_install(duk_context *ctx);
void proxy_install(duk_context *ctx);
