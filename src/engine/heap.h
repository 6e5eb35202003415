// The memory of the JavaScript heap, and when to look in it for garbage.
//
// Duktape frees most values as soon as their reference count is zero. Only cycles wait for a
// collection, which starts when the bytes in use here have grown by a set proportion (patch 05).
// So memory that a native object owns should come from here too. Only the engine's thread may call.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// As malloc, realloc and free, with the first argument that Duktape passes. Blocks are aligned to
// 8 bytes. A large block that grows gets room to spare, so growing it bit by bit takes linear time.
// They never fail: see base/memory.h.
void *heap_allocate(void *unused, size_t size);
void *heap_resize(void *unused, void *block, size_t size);
void heap_free(void *unused, void *block);

// For memory that a native object holds by other means: positive when taken, negative when freed.
void heap_count_outside(ptrdiff_t bytes);

// The bytes in use, with the garbage that waits for a collection.
size_t heap_used(void);

// Bytes that may yet be taken before the next collection.
extern ptrdiff_t heap_allowance;

// What the allocation that started a collection is waiting for.
extern size_t heap_wanted;

static inline bool heap_needs_collection(size_t size) {
  if (heap_allowance >= (ptrdiff_t)size) return false;
  heap_wanted = size;
  return true;
}

void heap_note_collection(void);

// Without one of these, the heap grows until the system refuses.
typedef struct {
  size_t (*bytes)(void);     // first asked when the heap has grown to a megabyte
  void (*on_reached)(void);  // a collection left too little room: this must end the process
} HeapLimit;

void heap_set_limit(HeapLimit chosen);

// Whether so many more bytes fit under the limit, with no collection.
bool heap_has_room(size_t size);
