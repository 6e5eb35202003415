#include "engine/library/collections/ordered_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/engine.h"
#include "engine/heap.h"

// An identity is 64 bits that are equal just when two keys are. A number is its own bits. Anything
// else is an address or a small constant, inverted, which makes a NaN that no number is given.
// Duktape keeps one copy of each string, so an address will do for those too.
enum { HOLE, UNDEFINED_KEY, NULL_KEY, FALSE_KEY, TRUE_KEY, NAN_KEY };

enum { FIRST_CAPACITY = 4, FEWEST_HOLES_TO_COMPACT = 8 };

static uint64_t identity_of(duk_context *ctx, duk_idx_t key) {
  switch (duk_get_type(ctx, key)) {
    case DUK_TYPE_UNDEFINED: return ~(uint64_t)UNDEFINED_KEY;
    case DUK_TYPE_NULL: return ~(uint64_t)NULL_KEY;
    case DUK_TYPE_BOOLEAN: return ~(uint64_t)(duk_get_boolean(ctx, key) ? TRUE_KEY : FALSE_KEY);
    case DUK_TYPE_NUMBER: {
      double number = duk_get_number(ctx, key);
      uint64_t bits = 0;  // of both zeros
      if (number != 0) memcpy(&bits, &number, sizeof(bits));
      if (isnan(number)) return ~(uint64_t)NAN_KEY;
      return bits ^ (bits >> 32);  // the index hashes low bits best, and a whole number has none
    }
    default: return ~(uint64_t)(uintptr_t)duk_get_heapptr(ctx, key);
  }
}

static bool is_hole(const OrderedEntry *entry) {
  return entry->identity == ~(uint64_t)HOLE;
}

void ordered_visit(void *native, duk_visitor *visitor) {
  const OrderedTable *table = native;
  for (size_t position = table->first; position < table->end; position++) {
    duk_visit_slot(visitor, &table->entries[position].key);
    duk_visit_slot(visitor, &table->entries[position].value);
  }
}

static ptrdiff_t bytes_held(const OrderedTable *table) {
  return (ptrdiff_t)(table->capacity * sizeof(OrderedEntry) +
                     table->index.capacity * sizeof(TableEntry));
}

void ordered_release(void *native) {
  OrderedTable *table = native;
  heap_count_outside(-bytes_held(table));
  free(table->entries);
  table_free(&table->index);
}

static OrderedEntry *entry_from_index(const OrderedTable *table, const void *found) {
  return found ? &table->entries[(uintptr_t)found - 1] : NULL;
}

static OrderedEntry *append(OrderedTable *table, OrderedEntry entry) {
  ptrdiff_t bytes_before = bytes_held(table);
  if (table->capacity == 0) table->capacity = FIRST_CAPACITY;
  table->entries =
      memory_grow_array(table->entries, &table->capacity, table->end + 1, sizeof(OrderedEntry));
  table->entries[table->end++] = entry;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
  table_add(&table->index, entry.identity, (void *)(uintptr_t)table->end);
  heap_count_outside(bytes_held(table) - bytes_before);
  return &table->entries[table->end - 1];
}

OrderedEntry *ordered_find(duk_context *ctx, const OrderedTable *table, duk_idx_t key) {
  return entry_from_index(table, table_get(&table->index, identity_of(ctx, key)));
}

OrderedEntry *ordered_find_or_add(duk_context *ctx, OrderedTable *table, duk_idx_t key) {
  uint64_t identity = identity_of(ctx, key);
  OrderedEntry *entry = entry_from_index(table, table_get(&table->index, identity));
  if (entry) return entry;
  if (identity == 0) {
    duk_push_int(ctx, 0);  // -0 is stored as 0
    duk_replace(ctx, key);
  }
  engine_collect_if_due(ctx);
  entry = append(table, (OrderedEntry){.identity = identity, .serial = table->added++});
  duk_slot_set(ctx, &entry->key, key);
  return entry;
}

// Rebuilds the table without its holes, which also gives back the memory that they took.
static void compact(OrderedTable *table) {
  OrderedTable old = *table;
  *table = (OrderedTable){.added = old.added};
  for (size_t position = old.first; position < old.end; position++) {
    if (!is_hole(&old.entries[position])) append(table, old.entries[position]);
  }
  ordered_release(&old);
}

static void make_hole(duk_context *ctx, OrderedEntry *entry) {
  entry->identity = ~(uint64_t)HOLE;
  duk_slot_clear(ctx, &entry->key);
  duk_slot_clear(ctx, &entry->value);
}

bool ordered_delete(duk_context *ctx, OrderedTable *table, duk_idx_t key) {
  OrderedEntry *entry = entry_from_index(table, table_remove(&table->index, identity_of(ctx, key)));
  if (!entry) return false;
  make_hole(ctx, entry);
  // A queue or a cache deletes its oldest entry and then looks for the next oldest.
  while (table->first < table->end && is_hole(&table->entries[table->first])) table->first++;
  size_t holes = table->end - table->index.count;
  if (holes >= FEWEST_HOLES_TO_COMPACT && holes > table->index.count) compact(table);
  return true;
}

void ordered_clear(duk_context *ctx, OrderedTable *table) {
  while (table->first < table->end) make_hole(ctx, &table->entries[table->first++]);
  compact(table);
}

// Serials rise along the table, holes included, so a cursor whose entries have moved can search.
static size_t locate(const OrderedTable *table, const OrderedCursor *cursor) {
  size_t low = table->first;
  size_t high = table->end;
  if (cursor->serial == 0) return low;
  if (cursor->position <= high && table->entries[cursor->position - 1].serial + 1 == cursor->serial)
    return cursor->position > low ? cursor->position : low;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (table->entries[middle].serial < cursor->serial) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

OrderedEntry *ordered_next(const OrderedTable *table, OrderedCursor *cursor) {
  for (size_t position = locate(table, cursor); position < table->end; position++) {
    OrderedEntry *entry = &table->entries[position];
    if (is_hole(entry)) continue;
    *cursor = (OrderedCursor){entry->serial + 1, position + 1};
    return entry;
  }
  return NULL;
}
