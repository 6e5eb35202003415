// An 8-ary heap: no entry comes before its parent. In a large heap each level is a cache miss, and
// this has a third as many as a binary one. The children of an entry lie side by side.

#include "loop/timer_heap.h"

#include <limits.h>
#include <stdlib.h>

#include "loop/timer.h"

enum { CHILDREN = 8 };

static bool comes_before(const TimerEntry *a, const TimerEntry *b) {
  return a->deadline != b->deadline ? a->deadline < b->deadline : a->order < b->order;
}

static void place(TimerHeap *heap, size_t index, TimerEntry entry) {
  heap->entries[index] = entry;
  entry.timer->heap_index = index;
}

// Moves a hole towards the root until `entry` may fill it, and returns where that is.
static size_t raise_hole(TimerHeap *heap, size_t hole, const TimerEntry *entry) {
  while (hole > 0) {
    size_t parent = (hole - 1) / CHILDREN;
    if (!comes_before(entry, &heap->entries[parent])) break;
    place(heap, hole, heap->entries[parent]);
    hole = parent;
  }
  return hole;
}

// The same towards the leaves.
static size_t sink_hole(TimerHeap *heap, size_t hole, const TimerEntry *entry) {
  for (size_t first; (first = hole * CHILDREN + 1) < heap->count;) {
    size_t earliest = first;
    for (size_t child = first + 1; child < first + CHILDREN && child < heap->count; child++) {
      if (comes_before(&heap->entries[child], &heap->entries[earliest])) earliest = child;
    }
    if (!comes_before(&heap->entries[earliest], entry)) break;
    place(heap, hole, heap->entries[earliest]);
    hole = earliest;
  }
  return hole;
}

void timer_heap_add(TimerHeap *heap, Timer *timer, uint64_t deadline) {
  TimerEntry entry = {deadline, heap->next_order++, timer};
  size_t hole = heap->count++;
  heap->entries = memory_grow_array(heap->entries, &heap->capacity, heap->count, sizeof entry);
  place(heap, raise_hole(heap, hole, &entry), entry);
}

// The last entry fills the hole. It comes from another branch, so it may belong above or below.
void timer_heap_remove(TimerHeap *heap, Timer *timer) {
  TimerEntry last = heap->entries[--heap->count];
  if (last.timer == timer) return;
  size_t hole = raise_hole(heap, timer->heap_index, &last);
  place(heap, sink_hole(heap, hole, &last), last);
}

void timer_heap_free(TimerHeap *heap) {
  free(heap->entries);
  *heap = (TimerHeap){0};
}

Timer *timer_heap_due(const TimerHeap *heap, uint64_t now, uint64_t started_before) {
  if (heap->count == 0) return NULL;
  const TimerEntry *next = &heap->entries[0];
  return next->deadline <= now && next->order < started_before ? next->timer : NULL;
}

int timer_heap_delay(const TimerHeap *heap, uint64_t now) {
  uint64_t deadline = heap->entries[0].deadline;
  if (deadline <= now) return 0;
  return deadline - now > INT_MAX ? INT_MAX : (int)(deadline - now);
}
