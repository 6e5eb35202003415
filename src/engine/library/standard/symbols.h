// The well-known symbols.
//
// To Duktape a symbol is a string with a special first byte, so each of these is a string literal
// that works wherever a property name does:
//
//   duk_get_prop_literal(ctx, object, SYMBOL_ITERATOR);
//   binding_define_value(ctx, prototype, SYMBOL_ITERATOR);
#pragma once

#include <duktape.h>

#include "engine/binding.h"

#define SYMBOL_ASYNC_ITERATOR DUK_WELLKNOWN_SYMBOL("Symbol.asyncIterator")
#define SYMBOL_IS_CONCAT_SPREADABLE DUK_WELLKNOWN_SYMBOL("Symbol.isConcatSpreadable")
#define SYMBOL_ITERATOR DUK_WELLKNOWN_SYMBOL("Symbol.iterator")
#define SYMBOL_MATCH DUK_WELLKNOWN_SYMBOL("Symbol.match")
#define SYMBOL_MATCH_ALL DUK_WELLKNOWN_SYMBOL("Symbol.matchAll")
#define SYMBOL_REPLACE DUK_WELLKNOWN_SYMBOL("Symbol.replace")
#define SYMBOL_SEARCH DUK_WELLKNOWN_SYMBOL("Symbol.search")
#define SYMBOL_SPECIES DUK_WELLKNOWN_SYMBOL("Symbol.species")
#define SYMBOL_SPLIT DUK_WELLKNOWN_SYMBOL("Symbol.split")
#define SYMBOL_TO_PRIMITIVE DUK_WELLKNOWN_SYMBOL("Symbol.toPrimitive")
#define SYMBOL_TO_STRING_TAG DUK_WELLKNOWN_SYMBOL("Symbol.toStringTag")
#define SYMBOL_UNSCOPABLES DUK_WELLKNOWN_SYMBOL("Symbol.unscopables")

// Defines a method under `symbol`. The method's own name is written like "[Symbol.iterator]".
void symbols_define_method(duk_context *ctx, duk_idx_t object, const char *symbol,
                           const Method *method);

// Defines Symbol.toStringTag, read-only and configurable.
void symbols_define_tag(duk_context *ctx, duk_idx_t object, const char *tag);

// Defines the Symbol.species getter, which returns `this`.
void symbols_define_species(duk_context *ctx, duk_idx_t constructor);

// SpeciesConstructor: pushes object.constructor[Symbol.species], or else the heap pointer
// `fallback`.
void symbols_push_species(duk_context *ctx, duk_idx_t object, void *fallback);

// Pushes the description of the symbol at `index`, which may be undefined.
void symbols_push_description(duk_context *ctx, duk_idx_t index);

// A C function that returns `this`.
duk_ret_t symbols_return_this(duk_context *ctx);
