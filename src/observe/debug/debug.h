// Rondo under gdb. The commands are in rondo_gdb/; this is their helper inside the process.
#pragma once

// `rondo debug`: becomes gdb, running Rondo with these arguments, which end with NULL.
_Noreturn void debug_run_in_gdb(char **arguments);

// Call this before the script runs. It does nothing unless the extension answers: then the ledger
// starts, and the time for which gdb holds the process is taken off the loop's clock.
void debug_welcome_gdb(void);
