#include "engine/library/collections/collection.h"

#include "engine/install.h"
#include "engine/library/standard/iteration.h"
#include "engine/library/standard/symbols.h"

enum { ITERABLE, COLLECTION, ADDER };

static void add_item(duk_context *ctx, void *kind) {
  duk_idx_t item = duk_get_top_index(ctx);
  duk_dup(ctx, ADDER);
  duk_dup(ctx, COLLECTION);
  if (*(CollectionKind *)kind == SET) {
    duk_dup(ctx, item);
    duk_call_method(ctx, 1);
    return;
  }
  if (!duk_is_object(ctx, item))
    (void)duk_type_error(ctx, "Iterator value %s is not an entry object",
                         duk_push_description(ctx, item));
  duk_get_prop_index(ctx, item, 0);
  duk_get_prop_index(ctx, item, 1);
  duk_call_method(ctx, 2);
}

void collection_fill(duk_context *ctx, CollectionKind kind) {
  if (duk_is_null_or_undefined(ctx, ITERABLE)) return;
  duk_get_prop_string(ctx, COLLECTION, kind == SET ? "add" : "set");
  duk_require_function(ctx, ADDER);
  iteration_for_each(ctx, ITERABLE, add_item, &kind);
  duk_pop(ctx);
}

void collection_push_class(duk_context *ctx, const Method *constructor, const Method *methods) {
  void *prototype = binding_push_class(ctx, constructor, methods);
  duk_push_global_object(ctx);
  duk_dup(ctx, -2);
  binding_define_value(ctx, -2, constructor->name);
  duk_pop(ctx);
  duk_push_heapptr(ctx, prototype);
  symbols_define_tag(ctx, -1, constructor->name);
}

void collections_install(duk_context *ctx) {
  map_install(ctx);
  weak_install(ctx);
}
