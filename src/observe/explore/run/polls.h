// The decisions of the poll phase: which result comes next, and whether any does.
#pragma once

#include "base/event.h"

// Puts itself in the loop's seam.
void polls_start(void);
void polls_read_event(const Event *event);
