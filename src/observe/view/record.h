// The record of a run, for the viewer and for `rondo why`: the events of the jsonl trace, with a
// JavaScript stack on each that has one, and the source of the files in those stacks.
#pragma once

#include "base/buffer.h"

// `finish` is called as the process exits.
void record_start(void (*finish)(void));

// Adds an event of the caller's own: a JSON object.
void record_add(const char *event, size_t size);

// Appends {"leftOut", "sources", "events"}, and a line break.
void record_append(Buffer *out);

size_t record_count_kept(void);
size_t record_count_left_out(void);
