#include "engine/heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/pages.h"

// Nearly all of a script's allocations are small, and die young. Those come from a free list for
// each size, filled from chunks that are never given back. Larger ones come from malloc.
enum { GRAIN = 8, CHUNK_SIZE = 64 << 10, LARGE_CHUNK_SIZE = 256 << 10, MIN_ALLOWANCE = 1 << 20 };

#ifdef __SANITIZE_ADDRESS__
enum { LARGEST_SMALL = 0 };  // AddressSanitizer can guard only what malloc hands out
#else
enum { LARGEST_SMALL = 256 };
#endif

typedef struct Block {
  size_t capacity;
  struct Block *next_free;  // in a block that is in use, the caller's bytes start here
} Block;

enum { HEADER_SIZE = offsetof(Block, next_free) };

static Block *free_lists[LARGEST_SMALL / GRAIN + 1];
static char *chunk;
static size_t chunk_left;

// The bytes in use are `threshold - heap_allowance`.
static ptrdiff_t threshold = MIN_ALLOWANCE;
ptrdiff_t heap_allowance = MIN_ALLOWANCE;
size_t heap_wanted;
static HeapLimit limit;

static Block *block_of(void *bytes) {
  return (Block *)((char *)bytes - HEADER_SIZE);
}

static void *hand_out(Block *block, size_t capacity) {
  memcpy(block, &capacity, sizeof capacity);
  heap_allowance -= (ptrdiff_t)capacity;
  return (char *)block + HEADER_SIZE;
}

static Block *cut_from_chunk(size_t size) {
  if (chunk_left < size) {
    // A heap that has outgrown its first allowance is likely to fill whatever it is given.
    bool is_large = threshold > MIN_ALLOWANCE;
    size_t chunk_size = is_large ? LARGE_CHUNK_SIZE : CHUNK_SIZE;
    chunk = is_large ? pages_allocate_resident(chunk_size) : NULL;
    if (!chunk) chunk = memory_allocate(chunk_size);
    chunk_left = chunk_size;
  }
  Block *block = (Block *)chunk;
  chunk += size;
  chunk_left -= size;
  return block;
}

void *heap_allocate(void *unused, size_t size) {
  (void)unused;
  if (size == 0) return NULL;
  if (size > LARGEST_SMALL) return hand_out(memory_allocate(HEADER_SIZE + size), size);
  size_t grains = (size + GRAIN - 1) / GRAIN;
  Block *block = free_lists[grains];
  if (block) {
    free_lists[grains] = block->next_free;
  } else {
    block = cut_from_chunk(HEADER_SIZE + grains * GRAIN);
  }
  return hand_out(block, grains * GRAIN);
}

void heap_free(void *unused, void *bytes) {
  (void)unused;
  if (!bytes) return;
  Block *block = block_of(bytes);
  heap_allowance += (ptrdiff_t)block->capacity;
  if (block->capacity > LARGEST_SMALL) {
    free(block);
  } else {
    block->next_free = free_lists[block->capacity / GRAIN];
    free_lists[block->capacity / GRAIN] = block;
  }
}

void *heap_resize(void *unused, void *bytes, size_t size) {
  if (!bytes) return heap_allocate(unused, size);
  size_t capacity = block_of(bytes)->capacity;
  if (size <= capacity && size > capacity / 2) return bytes;
  if (size > LARGEST_SMALL && capacity > LARGEST_SMALL) {
    if (size > capacity) size += size / 8;
    Block *moved = memory_resize(block_of(bytes), HEADER_SIZE + size);
    heap_allowance += (ptrdiff_t)capacity;
    return hand_out(moved, size);
  }
  void *moved = heap_allocate(unused, size);
  if (moved) memcpy(moved, bytes, size < capacity ? size : capacity);
  heap_free(unused, bytes);
  return moved;
}

void heap_count_outside(ptrdiff_t bytes) {
  heap_allowance -= bytes;
}

size_t heap_used(void) {
  return (size_t)(threshold - heap_allowance);
}

void heap_set_limit(HeapLimit chosen) {
  limit = chosen;
}

static ptrdiff_t room_left(void) {
  return limit.bytes ? (ptrdiff_t)limit.bytes() - (threshold - heap_allowance) : PTRDIFF_MAX / 2;
}

bool heap_has_room(size_t size) {
  return heap_allowance >= (ptrdiff_t)size || room_left() >= (ptrdiff_t)size;
}

// The heap may double before the next collection. It may triple if this one found little garbage,
// since marking a heap that is only growing is wasted work. For the same reason it may pass the
// limit by a sixteenth.
void heap_note_collection(void) {
  ptrdiff_t live = threshold - heap_allowance, room = room_left();
  ptrdiff_t allowance = (live > threshold / 8 * 7 ? 2 * live : live) + MIN_ALLOWANCE;
  if (room < (ptrdiff_t)heap_wanted) {
    limit.bytes = NULL;  // there may be things to save before the end
    limit.on_reached();
  }
  heap_wanted = 0;
  heap_allowance = allowance < room + live / 16 ? allowance : room + live / 16;
  threshold = live + heap_allowance;
}
