// What is done when a program has run to its end, the last added first.
#pragma once

#include "builtins/addon/env.h"

typedef struct AddonCleanup Cleanup;

// The caller owns it. To withdraw it, take `link` out of its list.
struct AddonCleanup {
  Link link;
  void (*run)(Cleanup *cleanup);
};

void cleanup_add(Cleanup *cleanup, void (*run)(Cleanup *cleanup));
