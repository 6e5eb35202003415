// UNWRITTEN() stands for the body of a function that is yours to write. A check that reaches it
// stops there, and says which function it needs.
#pragma once

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static inline _Noreturn void unwritten(const char *function, const char *path) {
  const char *slash = strrchr(path, '/');
  fprintf(stderr, "%s in %s is not written yet\n", function, slash ? slash + 1 : path);
  _exit(1);
}

#define UNWRITTEN() unwritten(__func__, __FILE__)
