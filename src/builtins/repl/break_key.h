// Ctrl-C while the REPL runs its input, when the loop is not there to hear of signals.
#pragma once

// Until the release, Ctrl-C calls `on_break`: in a signal handler, or on another thread.
void break_key_claim(void (*on_break)(void));
void break_key_release(void);
