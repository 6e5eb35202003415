// The part of process_spawn that runs in the child, between fork and exec.
#pragma once

#include "io/process.h"

// `sources` has, for each of the child's descriptors, ours that it is to be a copy of, or -1.
// Returns the child's id once exec has succeeded, or an error and there is no child.
int process_launch(const ProcessOptions *options, const Descriptor *sources);

// As waitpid, but no signal interrupts it.
int process_reap(int id, int *status, int options);
