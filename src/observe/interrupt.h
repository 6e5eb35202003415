// Ctrl-C, for tools that have something to say or to save at the end.
#pragma once

enum { EXIT_BY_SIGNAL = 128 };  // plus its number, as a shell reports it

// From now on SIGINT and SIGTERM end the process through runtime_exit, so that readers see
// EVENT_EXITING; unless the script listens for the signal itself. One long call into C, such as
// a hopeless regular expression, cannot be ended so: a second signal does what it always does.
void interrupt_watch(void);

// Ends the process if such a signal has come.
void interrupt_check(void);

// The signal that is ending the process, or 0.
int interrupt_signal(void);

// For each system's interrupt_watch: the signal has come. Safe in a handler, and on any thread.
void interrupt_note(int number);
