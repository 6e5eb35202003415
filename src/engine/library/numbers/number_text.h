// The conversions between numbers and text that Duktape calls in place of its own (patch 09).
//
// They rest on the C library, so the program must stay in the "C" numeric locale. Every text has
// had its white space trimmed, and has a NUL somewhere after it. Text that is no number gives NaN.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { NUMBER_TEXT_SIZE = 32 };

// String(value). Returns the length, and writes no NUL.
size_t number_to_text(double value, char text[NUMBER_TEXT_SIZE]);

double number_from_text(const char *text, size_t size);  // Number(text)
double number_from_json(const char *text, size_t size);
double number_parse_float(const char *text);
double number_parse_int(const char *text, int radix, bool allow_hex_prefix);
