// Slow computations are done once for a whole search, not once in every run.
//
// Their answers are files in the search's private folder. Each holds how long it took, and a run
// that recalls one counts as having spent that time.
#pragma once

// `worker_path` is in that folder.
void memo_start(const char *worker_path);
