// The decisions that depend on time: which timer fires next, and whether any does.
#pragma once

#include "observe/explore/schedule.h"
#include "observe/ledger.h"

void timing_start(void);
void timing_read_event(const Event *event);

// Poll sleeps until the next timer. `is_idle` is false if it leaves results waiting meanwhile.
void timing_sleep(uint64_t milliseconds, bool is_idle);

// Whether anything has run since this iteration began.
bool timing_has_been_busy(void);

// Whether the next timers phase may have a timer to fire even if no more time passes.
bool timing_may_be_overdue(void);

// Whether a timer could fire in the next timers phase, with the results that wait still waiting.
// If so, and `choice` is not NULL, this offers it, with the times that make it so.
bool timing_could_fire_next(const Choice *choice);
