// The seam. All that the loop cannot predict, beside the time, enters through this one function:
// which operations have finished, which pool jobs have, and in what order.
#pragma once

#include "loop/loop.h"

enum { WAIT_FOREVER = -1 };

// Sleeps until a request has finished or `timeout` milliseconds have passed, then initialises
// `finished` with every Request that has. Calls no callback.
void wait_for_requests(Loop *loop, int timeout, List *finished);

// The same, but never through loop->wait, which calls this to learn what has really finished.
void wait_on_system(Loop *loop, int timeout, List *finished);

// One wait of the system's, in real time, which may end early and with nothing. Appends the
// Operations that have finished to one list, and what was posted to another, which may be the same.
void wait_once(Loop *loop, int timeout, List *operations, List *posted);
