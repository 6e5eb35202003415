// What the fuzz targets share. A target is a function that libFuzzer calls with any bytes at all,
// and that ends the process if one of its rules is broken.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// The arguments after the condition are printf's, and say which rule was broken.
#define EXPECT(condition, ...)                    \
  do {                                            \
    if (condition) break;                         \
    fprintf(stderr, "broken rule: " __VA_ARGS__); \
    fputc('\n', stderr);                          \
    abort();                                      \
  } while (0)
