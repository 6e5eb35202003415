// WeakMap, WeakSet, WeakRef and FinalizationRegistry: four faces of a WeakTable.

#include "engine/jobs.h"
#include "engine/library/collections/collection.h"
#include "engine/library/collections/weak_table.h"

static const duk_native_class classes[] = {
    [MAP] = {"WeakMap", sizeof(WeakTable), weak_visit, weak_release},
    [SET] = {"WeakSet", sizeof(WeakTable), weak_visit, weak_release},
};

// For a class whose struct starts with a WeakTable.
static void *construct_table(duk_context *ctx, const duk_native_class *native_class) {
  WeakTable *table = binding_construct(ctx, native_class);
  table->owner = duk_get_heapptr(ctx, -1);
  return table;
}

static WeakTable *this_table(duk_context *ctx) {
  return binding_this(ctx, &classes[duk_get_current_magic(ctx)]);
}

static duk_ret_t construct_collection(duk_context *ctx) {
  construct_table(ctx, &classes[duk_get_current_magic(ctx)]);
  collection_fill(ctx, duk_get_current_magic(ctx));
  return 1;
}

static duk_ret_t get(duk_context *ctx) {
  duk_slot *value = weak_find(ctx, this_table(ctx), 0);
  if (!value) return 0;
  duk_slot_push(ctx, value);
  return 1;
}

// WeakMap's `set` and WeakSet's `add`.
static duk_ret_t put(duk_context *ctx) {
  WeakTable *table = this_table(ctx);
  bool is_map = duk_get_current_magic(ctx) == MAP;
  if (!weak_is_valid_key(ctx, 0))
    return duk_type_error(ctx, "Invalid value used %s", is_map ? "as weak map key" : "in weak set");
  duk_slot *value = weak_find_or_add(ctx, table, 0);
  if (is_map) duk_slot_set(ctx, value, 1);
  duk_push_this(ctx);
  return 1;
}

static duk_ret_t has(duk_context *ctx) {
  duk_push_boolean(ctx, weak_find(ctx, this_table(ctx), 0) != NULL);
  return 1;
}

static duk_ret_t delete_key(duk_context *ctx) {
  duk_push_boolean(ctx, weak_delete(ctx, this_table(ctx), 0));
  return 1;
}

static void require_target(duk_context *ctx, const char *function) {
  if (!weak_is_valid_key(ctx, 0)) (void)duk_type_error(ctx, "%s: invalid target", function);
}

// A WeakRef's target is the only key of its table, and is alive while that is not empty.

typedef struct {
  WeakTable table;
  void *target;
  duk_slot kept;
} WeakRef;

static void visit_ref(void *native, duk_visitor *visitor) {
  weak_visit(native, visitor);
  duk_visit_slot(visitor, &((WeakRef *)native)->kept);
}

static const duk_native_class ref_class = {"WeakRef", sizeof(WeakRef), visit_ref, weak_release};

static void let_go_of_target(duk_context *ctx, duk_idx_t base) {
  WeakRef *ref = duk_get_native(ctx, base, &ref_class);
  duk_slot_clear(ctx, &ref->kept);
}

// A target that a script has just seen must live until the microtasks are done, which is when the
// last of the queues runs.
static void push_target(duk_context *ctx, WeakRef *ref) {
  duk_push_heapptr(ctx, ref->target);
  if (!duk_slot_is_undefined(&ref->kept)) return;
  duk_slot_set(ctx, &ref->kept, -1);
  duk_push_native_owner(ctx, ref);
  jobs_add(ctx, QUEUE_REJECTIONS, let_go_of_target, 1, 0);
}

static duk_ret_t construct_ref(duk_context *ctx) {
  WeakRef *ref = construct_table(ctx, &ref_class);
  require_target(ctx, "WeakRef");
  weak_find_or_add(ctx, &ref->table, 0);
  ref->target = duk_get_heapptr(ctx, 0);
  push_target(ctx, ref);
  duk_pop(ctx);
  return 1;
}

static duk_ret_t deref(duk_context *ctx) {
  WeakRef *ref = binding_this(ctx, &ref_class);
  if (ref->table.entries.count == 0) return 0;
  push_target(ctx, ref);
  return 1;
}

// A FinalizationRegistry never calls back, as the specification allows: the order of a script's
// callbacks then owes nothing to the collector. It has only the tokens for `unregister` to
// remember.

static const duk_native_class registry_class = {"FinalizationRegistry", sizeof(WeakTable),
                                                weak_visit, weak_release};

static duk_ret_t construct_registry(duk_context *ctx) {
  construct_table(ctx, &registry_class);
  if (!duk_is_callable(ctx, 0))
    return duk_type_error(ctx, "FinalizationRegistry: cleanup must be callable");
  return 1;
}

static void require_token(duk_context *ctx, duk_idx_t token) {
  if (!weak_is_valid_key(ctx, token))
    (void)duk_type_error(ctx, "Invalid unregisterToken ('%s')", duk_push_description(ctx, token));
}

static duk_ret_t register_target(duk_context *ctx) {
  enum { TARGET, HOLDINGS, TOKEN };
  WeakTable *tokens = binding_this(ctx, &registry_class);
  require_target(ctx, "FinalizationRegistry.prototype.register");
  if (duk_samevalue(ctx, TARGET, HOLDINGS))
    return duk_type_error(
        ctx, "FinalizationRegistry.prototype.register: target and holdings must not be same");
  if (duk_is_undefined(ctx, TOKEN)) return 0;
  require_token(ctx, TOKEN);
  weak_find_or_add(ctx, tokens, TOKEN);
  return 0;
}

static duk_ret_t unregister_token(duk_context *ctx) {
  WeakTable *tokens = binding_this(ctx, &registry_class);
  require_token(ctx, 0);
  duk_push_boolean(ctx, weak_delete(ctx, tokens, 0));
  return 1;
}

void weak_install(duk_context *ctx) {
  static const Method map_methods[] = {{"delete", delete_key, 1, 1, MAP},
                                       {"get", get, 1, 1, MAP},
                                       {"set", put, 2, 2, MAP},
                                       {"has", has, 1, 1, MAP},
                                       {0}};
  static const Method set_methods[] = {
      {"delete", delete_key, 1, 1, SET}, {"has", has, 1, 1, SET}, {"add", put, 1, 1, SET}, {0}};
  static const Method ref_methods[] = {{"deref", deref}, {0}};
  static const Method registry_methods[] = {
      {"register", register_target, 3, 2}, {"unregister", unregister_token, 1, 1}, {0}};

  duk_idx_t top = duk_get_top(ctx);
  collection_push_class(ctx, &(Method){"WeakMap", construct_collection, 1, 0, MAP}, map_methods);
  collection_push_class(ctx, &(Method){"WeakSet", construct_collection, 1, 0, SET}, set_methods);
  collection_push_class(ctx, &(Method){"WeakRef", construct_ref, 1, 1}, ref_methods);
  collection_push_class(ctx, &(Method){"FinalizationRegistry", construct_registry, 1, 1},
                        registry_methods);
  duk_set_top(ctx, top);
}
