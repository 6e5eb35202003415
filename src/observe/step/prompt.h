// The stepper's keyboard: commands from standard input, and Ctrl-C.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

#define PROMPT "(rondo) "

// Replaces `line` with the next, or returns false at the end of the input. A terminal gets editing
// and history. From a pipe no more than the line is read, so the rest is there for the script.
//
// After the first call, Ctrl-C does not end the process unless it comes again before it is taken.
bool prompt_read(Buffer *line);

bool prompt_is_interactive(void);

// Whether Ctrl-C has come since this was last asked.
bool prompt_take_interrupt(void);

// While this is on, Ctrl-C also ends the sleep of poll.
void prompt_interrupt_wakes_loop(bool wakes);

// Gives Ctrl-C back to the script.
void prompt_release_interrupt(void);

// ---- Between prompt.c and each system's file ----

// Takes Ctrl-C, also from a script that has begun to listen for it.
void prompt_claim_interrupt(void);

// Ctrl-C has come. Returns false if the last has not been taken. Safe in a handler.
bool prompt_note_interrupt(void);

// Appends a line, with no editor of ours.
bool prompt_read_plain(Buffer *line);

// For prompt_posix.c: prompts, and appends a line. Meson picks one editor_*.c.
bool prompt_read_from_terminal(Buffer *line);
