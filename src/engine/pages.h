// Memory for the engine's heap to grow into.
#pragma once

#include <stddef.h>

// Returns memory that is never freed and will soon all be written, or NULL. Where the system can,
// it maps every page at once, which costs a good deal less than a fault for each.
void *pages_allocate_resident(size_t size);
