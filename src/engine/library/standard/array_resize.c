// What only Array has: the methods that change a length, and those that build one array from many.

#include "base/memory.h"
#include "engine/library/standard/array_ends.h"
#include "engine/library/standard/items.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/parts.h"
#include "engine/library/standard/symbols.h"
#include "engine/library/standard/values.h"

enum { MAX_FLAT_DEPTH = 2000 };  // each level is a frame on the C stack

// `removed` items from `start` on give way to `added` of the method's arguments, from `argument`
// on.
typedef struct {
  int64_t start;
  int64_t removed;
  duk_idx_t argument;
  int64_t added;
} Splice;

static void check_length(duk_context *ctx, int64_t length) {
  if (length > VALUES_MAX_LENGTH) (void)duk_type_error(ctx, "Invalid array length");
}

// Moves the items after the splice one at a time, for any object that is not an ordinary array.
static void move_tail(duk_context *ctx, const Items *items, Splice splice) {
  int64_t growth = splice.added - splice.removed;
  int64_t first = splice.start + splice.removed;
  if (growth < 0) {
    for (int64_t i = first; i < items->length; i++) items_move(ctx, items->object, i, i + growth);
    for (int64_t i = 1; i <= -growth; i++) items_delete(ctx, items->object, items->length - i);
  } else if (growth > 0) {
    for (int64_t i = items->length; i-- > first;) items_move(ctx, items->object, i, i + growth);
  }
}

// Returns the new length.
static int64_t apply_splice(duk_context *ctx, const Items *items, Splice splice) {
  int64_t length = items->length + splice.added - splice.removed;
  check_length(ctx, length);
  if (!duk_splice_dense(ctx, items->object, splice.start, splice.removed, splice.added)) {
    move_tail(ctx, items, splice);
  }
  for (duk_idx_t i = 0; i < splice.added; i++) {
    duk_dup(ctx, splice.argument + i);
    items_set(ctx, items->object, splice.start + i);
  }
  items_set_length(ctx, items->object, length);
  return length;
}

duk_ret_t array_push_any(duk_context *ctx) {
  Items items = items_push_this(ctx);
  check_length(ctx, items.length + items.object);
  for (duk_idx_t i = 0; i < items.object; i++) {
    duk_dup(ctx, i);
    items_set(ctx, items.object, items.length++);
  }
  items_set_length(ctx, items.object, items.length);
  values_push_integer(ctx, items.length);
  return 1;
}

duk_ret_t array_pop_any(duk_context *ctx) {
  Items items = items_push_this(ctx);
  bool has_last = items.length > 0;
  if (has_last) {
    items_get(ctx, items.object, items.length - 1);
    items_delete(ctx, items.object, items.length - 1);
  }
  items_set_length(ctx, items.object, items.length - has_last);
  return has_last;
}

static duk_ret_t shift(duk_context *ctx) {
  Items items = items_push_this(ctx);
  if (items.length > 0) items_get(ctx, items.object, 0);
  apply_splice(ctx, &items, (Splice){.removed = items.length > 0});
  return items.length > 0;
}

static duk_ret_t unshift(duk_context *ctx) {
  Items items = items_push_this(ctx);
  values_push_integer(ctx, apply_splice(ctx, &items, (Splice){.added = items.object}));
  return 1;
}

// Reads (start, deleteCount, ...items), which lie below `this` on the stack.
static Splice read_splice(duk_context *ctx, const Items *items) {
  duk_idx_t arguments = items->object;
  Splice splice = {.argument = 2, .added = arguments > 2 ? arguments - 2 : 0};
  if (arguments == 0) return splice;
  splice.start = values_to_relative(ctx, 0, items->length, 0);
  splice.removed = items->length - splice.start;
  if (arguments > 1) splice.removed = values_to_clamped(ctx, 1, splice.removed, 0);
  check_length(ctx, items->length + splice.added - splice.removed);
  return splice;
}

static duk_ret_t splice(duk_context *ctx) {
  Items items = items_push_this(ctx);
  Splice change = read_splice(ctx, &items);
  duk_idx_t result = items_push_species(ctx, &items, change.removed);
  for (int64_t i = 0; i < change.removed; i++) {
    if (items_get_present(ctx, items.object, change.start + i)) items_define(ctx, result, i);
  }
  items_set_length(ctx, result, change.removed);
  apply_splice(ctx, &items, change);
  return 1;
}

static duk_ret_t to_spliced(duk_context *ctx) {
  Items items = items_push_this(ctx);
  Splice change = read_splice(ctx, &items);
  int64_t growth = change.added - change.removed;
  duk_idx_t result = items_push_array(ctx, items.length + growth);
  for (int64_t i = 0; i < items.length + growth; i++) {
    if (i < change.start) {
      items_get(ctx, items.object, i);
    } else if (i < change.start + change.added) {
      duk_dup(ctx, change.argument + (duk_idx_t)(i - change.start));
    } else {
      items_get(ctx, items.object, i - growth);
    }
    items_define(ctx, result, i);
  }
  return 1;
}

static bool is_spreadable(duk_context *ctx, duk_idx_t value) {
  if (!duk_is_object(ctx, value)) return false;
  duk_get_prop_literal(ctx, value, SYMBOL_IS_CONCAT_SPREADABLE);
  bool spreads = duk_is_undefined(ctx, -1) ? duk_is_array(ctx, value) : duk_to_boolean(ctx, -1);
  duk_pop(ctx);
  return spreads;
}

static duk_ret_t concat(duk_context *ctx) {
  duk_to_object(ctx, values_push_this(ctx, "Array"));
  duk_insert(ctx, 0);
  duk_idx_t result = items_push_species(ctx, &(Items){.object = 0}, 0);
  int64_t count = 0;
  for (duk_idx_t part = 0; part < result; part++) {
    if (!is_spreadable(ctx, part)) {
      duk_dup(ctx, part);
      items_define(ctx, result, count++);
      continue;
    }
    int64_t length = items_get_length(ctx, part);
    check_length(ctx, count + length);
    for (int64_t i = 0; i < length; i++, count++) {
      if (items_get_present(ctx, part, i)) items_define(ctx, result, count);
    }
  }
  items_set_length(ctx, result, count);
  return 1;
}

typedef struct {
  duk_idx_t result;
  int64_t count;
  int64_t depth;  // how many levels to open
} Flattening;

// Pops a value that lies inside `level` opened arrays, and adds it or its items to the result.
static void add_flattened(duk_context *ctx, Flattening *flattening, int level) {
  if (level >= flattening->depth || !duk_is_array(ctx, -1)) {
    items_define(ctx, flattening->result, flattening->count++);
    return;
  }
  if (level == MAX_FLAT_DEPTH) (void)duk_range_error(ctx, "Maximum call stack size exceeded");
  duk_require_stack(ctx, 8);
  duk_idx_t array = duk_get_top_index(ctx);
  int64_t length = items_get_length(ctx, array);
  for (int64_t i = 0; i < length; i++) {
    if (items_get_present(ctx, array, i)) add_flattened(ctx, flattening, level + 1);
  }
  duk_pop(ctx);
}

enum { FLAT, FLAT_MAP };

static duk_ret_t flat(duk_context *ctx) {
  Items items = items_push_this(ctx);
  bool maps = items.variant == FLAT_MAP;
  if (maps && !duk_is_callable(ctx, 0)) {
    return duk_type_error(ctx, "flatMap mapper function is not callable");
  }
  Flattening flattening = {.depth = maps ? 1 : values_to_clamped(ctx, 0, VALUES_MAX_LENGTH, 1)};
  flattening.result = items_push_species(ctx, &items, 0);
  for (int64_t i = 0; i < items.length; i++) {
    if (!items_get_present(ctx, items.object, i)) continue;
    if (maps) items_call_back(ctx, &items, i);
    add_flattened(ctx, &flattening, 0);
    duk_set_top(ctx, flattening.result + 1);
  }
  return 1;
}

// Pushes `new this(length)`, or a plain array. A negative length is no argument.
static duk_idx_t push_new_this(duk_context *ctx, int64_t length) {
  duk_push_this(ctx);
  if (!duk_is_constructable(ctx, -1)) return items_push_array(ctx, length < 0 ? 0 : length);
  if (length >= 0) values_push_integer(ctx, length);
  duk_new(ctx, length >= 0);
  return duk_get_top_index(ctx);
}

typedef struct {
  duk_idx_t result;
  int64_t count;
} Collection;

static void collect(duk_context *ctx, void *data) {
  Collection *collection = data;
  items_map_for_from(ctx, collection->count);
  items_define(ctx, collection->result, collection->count++);
}

static duk_ret_t from(duk_context *ctx) {
  Collection collection = {0};
  if (items_begin_from(ctx)) {
    collection.result = push_new_this(ctx, -1);
    duk_dup(ctx, 3);
    Iteration iteration = iteration_open_with(ctx, 0);
    iteration_drain(ctx, &iteration, collect, &collection);
  } else {
    int64_t length = items_get_length(ctx, 0);
    collection.result = push_new_this(ctx, length);
    while (collection.count < length) {
      items_get(ctx, 0, collection.count);
      collect(ctx, &collection);
    }
  }
  items_set_length(ctx, collection.result, collection.count);
  duk_dup(ctx, collection.result);
  return 1;
}

static duk_ret_t of(duk_context *ctx) {
  duk_idx_t count = duk_get_top(ctx);
  duk_idx_t result = push_new_this(ctx, count);
  for (duk_idx_t i = 0; i < count; i++) {
    duk_dup(ctx, i);
    items_define(ctx, result, i);
  }
  items_set_length(ctx, result, count);
  return 1;
}

// The methods that a `with` statement must not see, because old code uses their names.
static void define_unscopables(duk_context *ctx, duk_idx_t prototype) {
  static const char *const names[] = {
      "at",         "copyWithin",    "entries",   "fill",    "find",     "findIndex",
      "findLast",   "findLastIndex", "flat",      "flatMap", "includes", "keys",
      "toReversed", "toSorted",      "toSpliced", "values",
  };
  duk_push_literal(ctx, SYMBOL_UNSCOPABLES);
  duk_push_bare_object(ctx);
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    duk_push_true(ctx);
    duk_put_prop_string(ctx, -2, names[i]);
  }
  duk_def_prop(ctx, prototype, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_ATTR_C);
}

void array_resize_install(duk_context *ctx) {
  static const Method methods[] = {
      {"concat", concat, DUK_VARARGS, 1, 0},   {"flat", flat, 1, 0, FLAT},
      {"flatMap", flat, 2, 1, FLAT_MAP},       {"shift", shift, 0, 0, 0},
      {"splice", splice, DUK_VARARGS, 2, 0},   {"toSpliced", to_spliced, DUK_VARARGS, 2, 0},
      {"unshift", unshift, DUK_VARARGS, 1, 0}, {0},
  };
  static const Method statics[] = {{"from", from, 3, 1, 0}, {"of", of, DUK_VARARGS, 0, 0}, {0}};
  duk_idx_t prototype = values_push_prototype(ctx, "Array");
  binding_define_methods(ctx, prototype, methods);
  define_unscopables(ctx, prototype);
  duk_get_global_literal(ctx, "Array");
  binding_define_methods(ctx, -1, statics);
  duk_pop_2(ctx);
}
