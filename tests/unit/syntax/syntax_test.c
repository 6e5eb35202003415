// The front end by itself: where its output puts things, what it refuses, and its limits.
// What the output does when it runs is checked against Node, in tests/scripts/syntax.

#include "engine/syntax/syntax.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/compile.h"
#include "engine/engine.h"
#include "testing.h"

static Buffer output, source;
static SyntaxProblem problem;

static bool lower(const char *text) {
  static const char *const no_parameters[] = {NULL};
  SyntaxInput input = {SYNTAX_BODY, text, strlen(text), .parameters = no_parameters};
  output.length = 0;
  return syntax_lower(&input, &output, &problem);
}

static bool output_has(const char *text) {
  return strstr(buffer_string(&output), text) != NULL;
}

// The line that Duktape will give to `text`: breaks count up, and a marker such as #12 sets it.
static long line_of(const char *text) {
  const char *found = strstr(buffer_string(&output), text);
  assert_non_null(found);
  long line = 1;
  for (const char *at = output.bytes; at < found; at++) {
    if (*at == '\n') line++;
    if (*at == '#' && at[1] >= '0' && at[1] <= '9') line = strtol(at + 1, NULL, 10);
  }
  return line;
}

static void every_token_stays_on_its_line(void **state) {
  (void)state;
  assert_true(
      lower("class A extends at01 {\n"
            "  field = at02;\n"
            "  [at03]() { return `text\n"
            "  ${at04}`; }\n"
            "}\n"
            "const { a = at06,\n"
            "  [at07]: b } =\n"
            "  at08;\n"
            "for (const c of at09) { /* a\n"
            "  comment */ at10?.[\n"
            "  at11];\n"
            "  function hoisted(d = at12) {}\n"
            "} at13('a\\\n"
            "b', async () => await at14);"));
  const char *names[] = {"at01", "at02", "at03", "at04", "at06", "at07", "at08",
                         "at09", "at10", "at11", "at12", "at13", "at14"};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    assert_int_equal(line_of(names[i]), strtol(names[i] + 2, NULL, 10));
  }
}

static void each_kind_of_line_ending_counts_once(void **state) {
  (void)state;
  assert_true(lower("\xEF\xBB\xBF#!/bin/rondo\r\nsecond\rthird\xE2\x80\xA8`\r\n`;fifth"));
  assert_int_equal(line_of("second"), 2);
  assert_int_equal(line_of("third"), 3);
  assert_int_equal(line_of("fifth"), 5);
}

static void a_problem_is_located_in_code_units(void **state) {
  (void)state;
  // U+1F600 is two units, and each Chinese character is one.
  assert_false(lower("first;\r\n'\xED\xA0\xBD\xED\xB8\x80中' 名字;"));
  assert_string_equal(problem.message, "Unexpected identifier '名字'");
  assert_int_equal(problem.line, 2);
  assert_int_equal(problem.column, 6);
  assert_int_equal(problem.width, 2);
  assert_false(problem.is_limit);
}

static void a_redeclaration_blames_the_second_name(void **state) {
  (void)state;
  assert_false(lower("let twice;\n{\n  var twice;\n}"));
  assert_int_equal(problem.line, 3);
  assert_int_equal(problem.column, 6);
  assert_int_equal(problem.width, 5);
}

static void variables_keep_their_names_unless_they_clash(void **state) {
  (void)state;
  assert_true(lower("for (let i = 0; ; ) f(i); for (let i = 0; ; ) f(i);"));
  assert_false(output_has("i§"));
  assert_true(lower("let i; { let i; }"));
  assert_true(output_has("i§1"));
}

static void only_a_captured_variable_in_a_loop_gets_an_environment(void **state) {
  (void)state;
  assert_true(lower("{ let a = 1; f(() => a); } for (;;) { let b = 1; f(() => 0, b); }"));
  assert_false(output_has("@let"));
  assert_true(lower("for (;;) { let a = 1, b = 2; f(() => b); }"));
  assert_true(output_has("@let(b)"));
}

static void an_operand_is_copied_only_if_it_can_change(void **state) {
  (void)state;
  assert_true(lower("let a = 1; return a + f(a);"));
  assert_false(output_has("§0"));
  assert_true(lower("let a = 1; return a + f(() => a++);"));
  assert_true(output_has("§0=a"));
}

// start, then `opening` many times, then `middle`, then `closing` as many times.
typedef struct {
  const char *start, *opening, *middle, *closing;
} Shape;

static const char *repeat(const Shape *shape, int count) {
  source.length = 0;
  buffer_append_string(&source, shape->start);
  for (int i = 0; i < count; i++) buffer_append_string(&source, shape->opening);
  buffer_append_string(&source, shape->middle);
  for (int i = 0; i < count; i++) buffer_append_string(&source, shape->closing);
  return buffer_string(&source);
}

// clang-format off
static const Shape nestings[] = {
  {"", "(", "a", ")"}, {"", "[", "a", "]"}, {"", "{", "a", "}"}, {"a=", "{a:", "a", "}"},
  {"", "`${", "a", "}`"}, {"", "!", "a", ""}, {"", "new ", "a", ""}, {"", "a=>", "a", ""},
  {"", "a=", "a", ""}, {"", "a**", "a", ""}, {"", "a?a:", "a", ""}, {"", "if(a);else ", "a", ""},
  {"", "function a(){", "", "}"}, {"", "async function*a(){", "", "}"},
  {"", "for(a of a)", "a", ""}, {"a=", "class extends ", "a", "{}"},
  {"", "class a{static{", "", "}}"}, {"", "a(", "a", ")"}, {"a", "", "", ".a"},
  {"a", "", "", "()"}, {"a", "", "", "?.a"}, {"a", "", "", "``"}, {"[]=function(", "[", "a", "]"},
};
// clang-format on

static void absurd_nesting_is_refused(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(nestings); i++) {
    assert_false(lower(repeat(&nestings[i], 20000)));
    assert_true(problem.is_limit);
  }
}

static duk_ret_t compile(duk_context *ctx, void *data) {
  (void)data;
  duk_push_string(ctx, "test.js");
  compile_source(ctx, COMPILE_COMMONJS, source.bytes, source.length);
  return 1;
}

// The name of the error that compiling `source` throws, or "".
static const char *compile_error(void) {
  static char name[32];
  duk_context *ctx = duk_create_heap_default();
  bool failed = duk_safe_call(ctx, compile, NULL, 0, 1) != DUK_EXEC_SUCCESS;
  if (failed) duk_get_prop_string(ctx, -1, "name");
  (void)snprintf(name, sizeof name, "%s", failed ? duk_to_string(ctx, -1) : "");
  duk_destroy_heap(ctx);
  return name;
}

static void deep_nesting_compiles_or_is_a_range_error(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(nestings) - 1; i++) {
    repeat(&nestings[i], 100);
    assert_string_equal(compile_error(), "");
    for (int depth = 330; depth < 1000; depth += 330) {
      repeat(&nestings[i], depth);
      const char *error = compile_error();
      if (*error) assert_string_equal(error, "RangeError");
    }
  }
}

static void long_chains_of_operators_compile(void **state) {
  (void)state;
  static const Shape chains[] = {
      {"a", "", "", "+a"}, {"a", "", "", "&&a"}, {"a", "", "", "??a"}, {"a", "", "", ",a"}};
  for (size_t i = 0; i < COUNT_OF(chains); i++) {
    repeat(&chains[i], 10000);
    assert_string_equal(compile_error(), "");
  }
}

static duk_ret_t run_script(duk_context *ctx, void *text) {
  duk_push_string(ctx, "script.js");
  compile_source(ctx, COMPILE_SCRIPT, text, strlen(text));
  duk_call(ctx, 0);
  return 1;
}

static const char *result_of(duk_context *ctx, const char *text) {
  duk_safe_call(ctx, run_script, (void *)text, 0, 1);
  return duk_safe_to_string(ctx, -1);
}

static void later_scripts_see_the_let_and_const_of_earlier_ones(void **state) {
  (void)state;
  engine_start(&(Host){0});
  duk_context *ctx = engine.ctx;
  assert_string_equal(result_of(ctx, "function get() { return later; } const fixed = 1"),
                      "undefined");
  assert_string_equal(result_of(ctx, "'use strict'; let later = fixed + 1; get()"), "2");
  assert_string_equal(
      result_of(ctx, "[(0, eval)('later++'), Function('return later')(), 'later' in this]"),
      "2,3,false");
  assert_string_equal(result_of(ctx, "fixed = 2"), "TypeError: Assignment to constant variable.");
  assert_string_equal(result_of(ctx, "let later"),
                      "SyntaxError: Identifier 'later' has already been declared");
  assert_string_equal(result_of(ctx, "var fixed"),
                      "SyntaxError: Identifier 'fixed' has already been declared");
}

// Whatever the front end accepts, Duktape must accept too: the user could do nothing about it.
static void random_tokens_are_refused_or_lowered_to_valid_code(void **state) {
  (void)state;
  // clang-format off
  static const char *const pieces[] = {
    "a", "b", "a", "1", "''", "this", "(", ")", "(a)", "()", "[", "]", "[a]", "[a=1]", "{", "}",
    "{}", "{a}", ",", ";", "\n", ":", "=", "=>", "...", ".b", "?.", "?", "??", "?\?=", "+=", "++",
    "-", "**", "/", "`${", "}`", "``", "let", "const", "var", "function", "function*", "async",
    "await", "yield", "class", "extends", "static", "get", "#a", "new", "delete", "typeof", "in",
    "of", "for(", "if(a)", "else", "while(a)", "with(a)", "try{}", "catch", "return", "break",
    "eval", "arguments", "undefined", "\\", "\"", "\xE2",
  };
  // clang-format on
  uint64_t seed = 27;
  int accepted = 0;
  for (int round = 0; round < 30000; round++) {
    source.length = 0;
    for (long count = 2 + random_below(&seed, 6); count > 0; count--) {
      buffer_printf(&source, "%s ", pieces[random_below(&seed, COUNT_OF(pieces))]);
    }
    if (!lower(buffer_string(&source))) continue;
    accepted++;
    if (*compile_error()) fail_msg("Duktape refused the lowering of: %s", source.bytes);
  }
  assert_true(accepted > 300);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_token_stays_on_its_line),
      cmocka_unit_test(each_kind_of_line_ending_counts_once),
      cmocka_unit_test(a_problem_is_located_in_code_units),
      cmocka_unit_test(a_redeclaration_blames_the_second_name),
      cmocka_unit_test(variables_keep_their_names_unless_they_clash),
      cmocka_unit_test(only_a_captured_variable_in_a_loop_gets_an_environment),
      cmocka_unit_test(an_operand_is_copied_only_if_it_can_change),
      cmocka_unit_test(later_scripts_see_the_let_and_const_of_earlier_ones),
      cmocka_unit_test(absurd_nesting_is_refused),
      cmocka_unit_test(deep_nesting_compiles_or_is_a_range_error),
      cmocka_unit_test(long_chains_of_operators_compile),
      cmocka_unit_test(random_tokens_are_refused_or_lowered_to_valid_code),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
