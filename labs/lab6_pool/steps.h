// Lets a check act between any two atomic operations of the student's code.
//
// Under ThreadSanitizer each atomic operation is a call into its library, and the linker sends
// those calls to steps.c first. So a race that is one instruction wide can be staged on every run.
#pragma once

// If a thread sets this, it is called before each atomic operation of that thread.
extern _Thread_local void (*before_step)(const char *verb, const volatile void *address);
