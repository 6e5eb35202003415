// Map, Set and their iterators. A Set is a Map that shows each key as its value.

#include "engine/engine.h"
#include "engine/library/collections/collection.h"
#include "engine/library/collections/ordered_table.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/symbols.h"

// What an iterator gives. The method that makes one adds this to the CollectionKind in its magic.
typedef enum { VALUES = 0, KEYS = 2, ENTRIES = 4 } View;

typedef struct {
  duk_slot collection;  // let go at the end, so that a finished iterator stays finished
  OrderedTable *table;
  OrderedCursor cursor;
  CollectionKind kind;
  View view;
} Iterator;

static void visit_iterator(void *native, duk_visitor *visitor) {
  duk_visit_slot(visitor, &((Iterator *)native)->collection);
}

static const duk_native_class classes[] = {
    [MAP] = {"Map", sizeof(OrderedTable), ordered_visit, ordered_release},
    [SET] = {"Set", sizeof(OrderedTable), ordered_visit, ordered_release},
};

static const duk_native_class iterator_classes[] = {
    [MAP] = {"Map Iterator", sizeof(Iterator), visit_iterator},
    [SET] = {"Set Iterator", sizeof(Iterator), visit_iterator},
};

static void *iterator_prototypes[COUNT_OF(classes)];

static CollectionKind current_kind(duk_context *ctx) {
  return duk_get_current_magic(ctx) & SET;
}

static OrderedTable *this_table(duk_context *ctx) {
  return binding_this(ctx, &classes[current_kind(ctx)]);
}

static duk_ret_t construct(duk_context *ctx) {
  binding_construct(ctx, &classes[current_kind(ctx)]);
  collection_fill(ctx, current_kind(ctx));
  return 1;
}

static duk_ret_t get(duk_context *ctx) {
  OrderedEntry *entry = ordered_find(ctx, this_table(ctx), 0);
  if (!entry) return 0;
  duk_slot_push(ctx, &entry->value);
  return 1;
}

// Map's `set` and Set's `add`.
static duk_ret_t put(duk_context *ctx) {
  OrderedEntry *entry = ordered_find_or_add(ctx, this_table(ctx), 0);
  if (current_kind(ctx) == MAP) duk_slot_set(ctx, &entry->value, 1);
  duk_push_this(ctx);
  return 1;
}

static duk_ret_t has(duk_context *ctx) {
  duk_push_boolean(ctx, ordered_find(ctx, this_table(ctx), 0) != NULL);
  return 1;
}

static duk_ret_t delete_key(duk_context *ctx) {
  duk_push_boolean(ctx, ordered_delete(ctx, this_table(ctx), 0));
  return 1;
}

static duk_ret_t clear(duk_context *ctx) {
  ordered_clear(ctx, this_table(ctx));
  return 0;
}

static duk_ret_t get_size(duk_context *ctx) {
  duk_push_uint(ctx, (duk_uint_t)this_table(ctx)->index.count);
  return 1;
}

static const duk_slot *value_of(const OrderedEntry *entry, CollectionKind kind) {
  return kind == SET ? &entry->key : &entry->value;
}

static duk_ret_t for_each(duk_context *ctx) {
  enum { CALLBACK, THIS_ARGUMENT };
  OrderedTable *table = this_table(ctx);
  CollectionKind kind = current_kind(ctx);
  duk_require_function(ctx, CALLBACK);
  OrderedCursor cursor = {0};
  for (OrderedEntry *entry; (entry = ordered_next(table, &cursor));) {
    duk_dup(ctx, CALLBACK);
    duk_dup(ctx, THIS_ARGUMENT);
    duk_slot_push(ctx, value_of(entry, kind));
    duk_slot_push(ctx, &entry->key);
    duk_push_this(ctx);
    duk_call_method(ctx, 3);
    duk_pop(ctx);
  }
  return 0;
}

static duk_ret_t create_iterator(duk_context *ctx) {
  CollectionKind kind = current_kind(ctx);
  OrderedTable *table = this_table(ctx);
  duk_push_this(ctx);
  Iterator *iterator = duk_push_native(ctx, &iterator_classes[kind], iterator_prototypes[kind]);
  *iterator = (Iterator){.table = table, .kind = kind, .view = duk_get_current_magic(ctx) - kind};
  duk_slot_set(ctx, &iterator->collection, -2);
  return 1;
}

// Pushes what the iterator gives at `cursor`, and moves that on. At the end it pushes nothing.
static bool push_next(duk_context *ctx, const Iterator *iterator, OrderedCursor *cursor) {
  if (duk_slot_is_undefined(&iterator->collection)) return false;
  const OrderedEntry *entry = ordered_next(iterator->table, cursor);
  if (!entry) return false;
  const duk_slot *value = value_of(entry, iterator->kind);
  if (iterator->view != ENTRIES) {
    duk_slot_push(ctx, iterator->view == KEYS ? &entry->key : value);
    return true;
  }
  duk_slot_push(ctx, &entry->key);
  duk_slot_push(ctx, value);
  duk_pack_array(ctx, 2);
  return true;
}

static duk_ret_t next(duk_context *ctx, CollectionKind kind) {
  Iterator *iterator = binding_this(ctx, &iterator_classes[kind]);
  bool is_done = !push_next(ctx, iterator, &iterator->cursor);
  if (is_done) {
    duk_slot_clear(ctx, &iterator->collection);
    duk_push_undefined(ctx);
  }
  iteration_push_result(ctx, is_done);
  return 1;
}

static duk_ret_t map_iterator_next(duk_context *ctx) {
  return next(ctx, MAP);
}

static duk_ret_t set_iterator_next(duk_context *ctx) {
  return next(ctx, SET);
}

// For util.inspect: [what an iterator has still to give, whether those are pairs].
static duk_ret_t preview_entries(duk_context *ctx) {
  const Iterator *iterator = duk_get_native(ctx, 0, &iterator_classes[MAP]);
  if (!iterator) iterator = duk_get_native(ctx, 0, &iterator_classes[SET]);
  if (!iterator) return 0;
  OrderedCursor cursor = iterator->cursor;
  duk_push_array(ctx);
  for (uint32_t i = 0; push_next(ctx, iterator, &cursor); i++) duk_put_prop_index(ctx, -2, i);
  duk_push_boolean(ctx, iterator->view == ENTRIES);
  duk_pack_array(ctx, 2);
  return 1;
}

static void install_class(duk_context *ctx, int kind, const Method *own_methods,
                          duk_c_function iterator_next) {
  const Method methods[] = {{"has", has, 1, 1, kind},
                            {"delete", delete_key, 1, 1, kind},
                            {"clear", clear, 0, 0, kind},
                            {"entries", create_iterator, 0, 0, kind + ENTRIES},
                            {"forEach", for_each, 2, 1, kind},
                            {"values", create_iterator, 0, 0, kind + VALUES},
                            {0}};
  collection_push_class(ctx, &(Method){classes[kind].name, construct, 1, 0, kind}, own_methods);
  symbols_define_species(ctx, -2);
  binding_define_methods(ctx, -1, methods);
  binding_define_accessors(ctx, -1, (Accessor[]){{"size", get_size, NULL, kind}, {0}});
  if (kind == SET) binding_define_alias(ctx, -1, "keys", "values");
  binding_define_alias(ctx, -1, SYMBOL_ITERATOR, kind == SET ? "values" : "entries");
  iterator_prototypes[kind] =
      iteration_push_prototype(ctx, iterator_classes[kind].name, iterator_next);
  duk_pop_3(ctx);
}

void map_install(duk_context *ctx) {
  static const Method map_methods[] = {{"get", get, 1, 1, MAP},
                                       {"set", put, 2, 2, MAP},
                                       {"keys", create_iterator, 0, 0, MAP + KEYS},
                                       {0}};
  static const Method set_methods[] = {{"add", put, 1, 1, SET}, {0}};
  static const Method internal_methods[] = {{"previewEntries", preview_entries, 1}, {0}};
  install_class(ctx, MAP, map_methods, map_iterator_next);
  install_class(ctx, SET, set_methods, set_iterator_next);
  engine_push_internals(ctx);
  binding_define_methods(ctx, -1, internal_methods);
  duk_pop(ctx);
}
