// Native addons: Node-API, as include/node_api.h declares it, over Duktape and our loop.
//
// This is all that the rest of Rondo needs. The files of this folder share env.h.
#pragma once

// After the 'exit' event of a program that ran to its end: runs the addons' cleanup hooks, and the
// finalizers of all that is still alive. As in Node, process.exit() skips this.
void addon_clean_up(void);
