// The front end: reads ES2023 and writes the ES5 dialect that our Duktape compiles.
//
// Three passes share one tree. The parser (parse_*.c) builds it, analysis (analyze.c, scope.c)
// ties each name to its declaration, and the printer (print*.c, lower_*.c) writes it out again,
// spelling each modern construct in older ones. docs/lowering.md describes the output.
// Nothing here knows of Duktape, and nothing is kept between calls.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

typedef enum {
  SYNTAX_SCRIPT,    // global code: it has a completion value, and its let and const outlive it
  SYNTAX_EVAL,      // what eval runs
  SYNTAX_BODY,      // the body of a function of `parameters`; the output evaluates to the function
  SYNTAX_FUNCTION,  // the one function expression that `new Function` puts together
  SYNTAX_MODULE,    // an ES module; the output evaluates to a generator function (lower_module.c)
} SyntaxGoal;

typedef struct {
  SyntaxGoal goal;
  const char *source;  // CESU-8, with a NUL after its last byte
  size_t length;
  bool strict;
  const char *const *parameters;    // SYNTAX_BODY: names, ending in NULL
  const char *const *kept_globals;  // NULL, or names that are read as §name, ending in NULL
  size_t body_start;                // SYNTAX_FUNCTION: the offset of the brace that opens the body
  // The scope around the code, as lower_eval.c describes one, or NULL. For a direct eval that is
  // its caller's. For other code it is SYNTAX_EMPTY_SCOPE, and then what scripts have `declared`.
  const char *outside;
  Buffer *declared;  // SYNTAX_SCRIPT: receives the description of its let, const and class
  // Unless NULL, a stepper can stop before each statement (lower_stop.c), and this receives the
  // line of each as an int, in no particular order.
  Buffer *stops;
} SyntaxInput;

#define SYNTAX_EMPTY_SCOPE "--0 "

typedef struct {
  char message[256];
  bool is_limit;  // the source may be valid, but is too large or too deeply nested
  int line;       // from 1
  int column;     // from 0, in UTF-16 code units
  int width;      // of the offending text, as far as the end of its line
} SyntaxProblem;

// Appends the lowered source to `output`, or returns false and fills `problem`.
bool syntax_lower(const SyntaxInput *input, Buffer *output, SyntaxProblem *problem);

// The last argument of §line.
typedef enum { STOP_STATEMENT, STOP_TURN, STOP_DEBUGGER } StopKind;

// What a function's header tells the engine. The Duktape patch knows the first two.
enum {
  HEADER_STRICT = 1,
  HEADER_CONSTRUCTOR = 2,
  HEADER_GENERATOR = 4,
  HEADER_ASYNC = 8,
  HEADER_CLASS = 16,
};

// The last argument of §method, which defines a method of a class or an object literal.
enum {
  METHOD_GETTER = 1,
  METHOD_SETTER = 2,
  METHOD_ENUMERABLE = 4,
  METHOD_NEEDS_NAME = 8,     // its key is computed, so its header could not name it
  METHOD_NEEDS_HOME = 16,    // it uses `super`
  METHOD_ON_INSTANCES = 32,  // it is private and not static
};
