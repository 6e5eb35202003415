// `rondo trace`: tells what the loop is doing, as it does it, in one of three formats.
#pragma once

#include "observe/ledger.h"

// A format appends to `out` what it has to say of an event.
typedef void TraceFormat(Buffer *out, const Event *event, const Entry *entry);

TraceFormat trace_text;    // for people
TraceFormat trace_jsonl;   // for programs: docs/trace.md
TraceFormat trace_chrome;  // for Perfetto

// "text", "jsonl" or "chrome"; else NULL.
TraceFormat *trace_format_named(const char *name);

// Traces to a descriptor that stays open until the process exits.
void trace_start(TraceFormat *format, int descriptor);

void trace_text_use_colors(bool has_colors);

// Has the text trace, and the viewer at first, show what packages do like any other code.
void trace_unfold(void);
bool trace_is_unfolded(void);

// Appends the members of an event's line in the jsonl format, from `{` up to but not including `}`.
void trace_jsonl_open_event(Buffer *out, const Event *event, const Entry *entry);
