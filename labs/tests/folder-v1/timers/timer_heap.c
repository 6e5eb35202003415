// 四叉堆: a heap that swaps, where the reference moves a hole.

#include "loop/timer_heap.h"

#include <limits.h>
#include <stdlib.h>

#include "loop/timer.h"
#include "unwritten.h"

static bool less(const TimerHeap *heap, size_t i, size_t j) {
  TimerEntry a = heap->entries[i], b = heap->entries[j];
  return a.deadline == b.deadline ? a.order < b.order : a.deadline < b.deadline;
}

static size_t swap(TimerHeap *heap, size_t i, size_t j) {
  TimerEntry entry = heap->entries[i];
  heap->entries[i] = heap->entries[j];
  heap->entries[j] = entry;
  heap->entries[i].timer->heap_index = i;
  entry.timer->heap_index = j;
  return j;
}

static void repair(TimerHeap *heap, size_t i) {
  while (i > 0 && less(heap, i, (i - 1) / 4)) i = swap(heap, i, (i - 1) / 4);
  for (;;) {
    size_t best = i;
    for (size_t j = 4 * i + 1; j <= 4 * i + 4 && j < heap->count; j++) {
      if (less(heap, j, best)) best = j;
    }
    if (best == i) return;
    i = swap(heap, i, best);
  }
}

void timer_heap_add(TimerHeap *heap, Timer *timer, uint64_t deadline) {
  heap->entries =
      memory_grow_array(heap->entries, &heap->capacity, heap->count + 1, sizeof(TimerEntry));
  timer->heap_index = heap->count++;
  heap->entries[timer->heap_index] = (TimerEntry){deadline, heap->next_order++, timer};
  repair(heap, timer->heap_index);
}

void timer_heap_remove(TimerHeap *heap, Timer *timer) {
  size_t i = timer->heap_index;
  swap(heap, i, --heap->count);
  if (i < heap->count) repair(heap, i);
}

void timer_heap_free(TimerHeap *heap) {
  free(heap->entries);
  *heap = (TimerHeap){0};
}

Timer *timer_heap_due(const TimerHeap *heap, uint64_t now, uint64_t started_before) {
  const TimerEntry *first = heap->entries;
  if (heap->count == 0 || first->deadline > now || first->order >= started_before) return NULL;
  return first->timer;
}

int timer_heap_delay(const TimerHeap *heap, uint64_t now) {
  uint64_t deadline = heap->entries[0].deadline;
  return deadline <= now ? 0 : deadline - now > INT_MAX ? INT_MAX : (int)(deadline - now);
}
