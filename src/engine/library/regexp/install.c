// The RegExp constructor, its prototype, and the intrinsic that a literal is lowered to.

#include "engine/install.h"

#include <string.h>

#include "engine/library/regexp/regexp.h"
#include "engine/library/standard/symbols.h"

// §regexp(source, flags)
static duk_ret_t create_literal(duk_context *ctx) {
  duk_require_string(ctx, 0);
  duk_require_string(ctx, 1);
  regexp_wrap(ctx, pattern_push(ctx, 0, 1), regexp_intrinsics.prototype);
  return 1;
}

// If the first argument is a real RegExp, replaces it with its source, and missing flags with its.
static bool unwrap_arguments(duk_context *ctx) {
  const Regexp *original = duk_get_native(ctx, 0, &regexp_class);
  if (!original) return false;
  if (duk_is_undefined(ctx, 1)) {
    pattern_push_letters(ctx, original->pattern->tree.flags);
    duk_replace(ctx, 1);
  }
  duk_slot_push(ctx, &original->pattern->source);
  duk_replace(ctx, 0);
  return true;
}

// RegExp(pattern, flags)
static duk_ret_t construct(duk_context *ctx) {
  bool is_regexp = regexp_is_regexp(ctx, 0);
  void *prototype = regexp_intrinsics.prototype;
  if (duk_is_constructor_call(ctx)) {
    duk_push_this(ctx);
    duk_get_prototype(ctx, -1);  // a subclass's, perhaps
    prototype = duk_get_heapptr(ctx, -1);
  } else if (is_regexp && duk_is_undefined(ctx, 1)) {
    duk_get_prop_literal(ctx, 0, "constructor");
    if (duk_get_heapptr(ctx, -1) == regexp_intrinsics.constructor) {
      duk_dup(ctx, 0);
      return 1;
    }
  }
  if (!unwrap_arguments(ctx) && is_regexp) {
    duk_get_prop_literal(ctx, 0, "source");
    if (duk_is_undefined(ctx, 1)) {
      duk_get_prop_literal(ctx, 0, "flags");
      duk_replace(ctx, 1);
    }
    duk_replace(ctx, 0);
  }
  regexp_wrap(ctx, regexp_push_pattern(ctx, 0, 1), prototype);
  return 1;
}

static Regexp *push_real_this(duk_context *ctx, const char *method) {
  Regexp *regexp = duk_get_native_this(ctx, &regexp_class);
  if (!regexp) regexp_throw_incompatible(ctx, method);
  duk_push_this(ctx);
  return regexp;
}

static duk_ret_t compile(duk_context *ctx) {
  Regexp *regexp = push_real_this(ctx, "compile");
  bool has_flags = !duk_is_undefined(ctx, 1);
  if (unwrap_arguments(ctx) && has_flags) {
    return duk_type_error(ctx, "Cannot supply flags when constructing one RegExp from another");
  }
  regexp->pattern = regexp_push_pattern(ctx, 0, 1);
  duk_slot_set(ctx, &regexp->holder, -1);
  duk_pop(ctx);
  regexp_set_last_index(ctx, 2, 0);
  return 1;
}

static duk_ret_t exec(duk_context *ctx) {
  push_real_this(ctx, "exec");
  subject_convert(ctx, 0);
  regexp_push_result(ctx, regexp_match(ctx, 1, 0), 0);
  return 1;
}

static duk_ret_t test(duk_context *ctx) {
  regexp_push_this(ctx, "test");
  subject_convert(ctx, 0);
  bool is_plain = regexp_plain_pattern(ctx, 1);
  duk_push_boolean(ctx, is_plain ? regexp_match(ctx, 1, 0) != NULL : regexp_exec(ctx, 1, 0));
  return 1;
}

static duk_ret_t to_string(duk_context *ctx) {
  regexp_push_this(ctx, "toString");
  duk_push_literal(ctx, "/");
  duk_get_prop_literal(ctx, 0, "source");
  duk_to_string(ctx, -1);
  duk_push_literal(ctx, "/");
  regexp_push_flags(ctx, 0);
  duk_concat(ctx, 4);
  return 1;
}

// The pattern of `this` in a getter, or NULL if `this` is RegExp.prototype.
static const Pattern *this_pattern(duk_context *ctx) {
  const Regexp *regexp = duk_get_native_this(ctx, &regexp_class);
  if (regexp) return regexp->pattern;
  duk_push_this(ctx);
  if (duk_get_heapptr(ctx, -1) == regexp_intrinsics.prototype) return NULL;
  duk_push_current_function(ctx);
  duk_get_prop_literal(ctx, -1, "name");
  const char *name = duk_to_string(ctx, -1);
  if (strncmp(name, "get ", 4) == 0) name += 4;
  (void)duk_type_error(ctx, "RegExp.prototype.%s getter called on non-RegExp object", name);
  return NULL;
}

static duk_ret_t get_flag(duk_context *ctx) {
  const Pattern *pattern = this_pattern(ctx);
  if (!pattern) return 0;
  duk_push_boolean(ctx, (pattern->tree.flags & (unsigned)duk_get_current_magic(ctx)) != 0);
  return 1;
}

static const Accessor flag_getters[] = {
    {"hasIndices", get_flag, NULL, FLAG_INDICES},
    {"global", get_flag, NULL, FLAG_GLOBAL},
    {"ignoreCase", get_flag, NULL, FLAG_IGNORE_CASE},
    {"multiline", get_flag, NULL, FLAG_MULTILINE},
    {"dotAll", get_flag, NULL, FLAG_DOT_ALL},
    {"unicode", get_flag, NULL, FLAG_UNICODE},
    {"unicodeSets", get_flag, NULL, FLAG_UNICODE_SETS},
    {"sticky", get_flag, NULL, FLAG_STICKY},
    {0},
};

static duk_ret_t get_flags(duk_context *ctx) {
  regexp_push_this(ctx, "flags");
  unsigned flags = 0;
  for (const Accessor *getter = flag_getters; getter->name; getter++) {
    duk_get_prop_string(ctx, 0, getter->name);
    if (duk_to_boolean(ctx, -1)) flags |= (unsigned)getter->magic;
  }
  pattern_push_letters(ctx, flags);
  return 1;
}

// If a line terminator starts at `bytes`, returns its escape, less the backslash.
static const char *line_end_escape(const char *bytes) {
  if (*bytes == '\n') return "n";
  if (*bytes == '\r') return "r";
  if (strncmp(bytes, "\xE2\x80\xA8", 3) == 0) return "u2028";
  return strncmp(bytes, "\xE2\x80\xA9", 3) == 0 ? "u2029" : NULL;
}

// EscapeRegExpPattern: the source as it could stand between the slashes of a literal.
static duk_ret_t get_source(duk_context *ctx) {
  const Pattern *pattern = this_pattern(ctx);
  if (pattern) duk_slot_push(ctx, &pattern->source);
  size_t size = 0;
  const char *bytes = pattern ? duk_get_lstring(ctx, -1, &size) : "";
  if (size == 0) {
    duk_push_literal(ctx, "(?:)");
    return 1;
  }
  char *start = duk_push_fixed_buffer(ctx, 2 * size + 1);
  char *out = start;
  bool in_class = false, is_escaped = false;
  for (size_t i = 0; i < size; i++) {
    char byte = bytes[i];
    const char *escape = line_end_escape(bytes + i);
    if (!is_escaped && (escape || (byte == '/' && !in_class))) *out++ = '\\';
    if (!is_escaped && (byte == '[' || byte == ']')) in_class = byte == '[';
    is_escaped = !is_escaped && byte == '\\';
    if (!escape) *out++ = byte;
    if (escape && *escape == 'u') i += 2;
    while (escape && *escape) *out++ = *escape++;
  }
  duk_push_lstring(ctx, start, (size_t)(out - start));
  return 1;
}

static void define_prototype(duk_context *ctx) {
  static const Accessor getters[] = {{"flags", get_flags}, {"source", get_source}, {0}};
  static const struct {
    const char *symbol;
    Method method;
  } protocols[] = {
      {SYMBOL_MATCH, {"[Symbol.match]", regexp_symbol_match, 1, 1}},
      {SYMBOL_MATCH_ALL, {"[Symbol.matchAll]", regexp_symbol_match_all, 1, 1}},
      {SYMBOL_REPLACE, {"[Symbol.replace]", regexp_symbol_replace, 2, 2}},
      {SYMBOL_SEARCH, {"[Symbol.search]", regexp_symbol_search, 1, 1}},
      {SYMBOL_SPLIT, {"[Symbol.split]", regexp_symbol_split, 2, 2}},
  };
  duk_push_heapptr(ctx, regexp_intrinsics.prototype);
  binding_define_accessors(ctx, -1, flag_getters);
  binding_define_accessors(ctx, -1, getters);
  for (size_t i = 0; i < COUNT_OF(protocols); i++) {
    symbols_define_method(ctx, -1, protocols[i].symbol, &protocols[i].method);
  }
  duk_push_literal(ctx, "exec");
  regexp_intrinsics.exec_name = engine_keep(ctx, -1);
  duk_get_prop(ctx, -2);
  regexp_intrinsics.exec = engine_keep(ctx, -1);
  duk_pop_2(ctx);
}

void regexp_install(duk_context *ctx) {
  static const Method methods[] = {
      {"exec", exec, 1, 1},
      {"compile", compile, 2, 2},
      {"toString", to_string, 0, 0},
      {"test", test, 1, 1},
      {0},
  };
  pattern_install(ctx);
  duk_push_global_object(ctx);
  regexp_intrinsics.prototype =
      binding_push_class(ctx, &(Method){"RegExp", construct, 2, 2}, methods);
  regexp_intrinsics.constructor = engine_keep(ctx, -1);
  regexp_define_statics(ctx, -1);
  symbols_define_species(ctx, -1);
  binding_define_value(ctx, -2, "RegExp");
  duk_pop(ctx);
  define_prototype(ctx);
  regexp_define_string_methods(ctx);
  binding_define_helpers(ctx, (Method[]){{"§regexp", create_literal, 2, 2}, {0}});
}
