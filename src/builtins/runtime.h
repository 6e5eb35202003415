// The runtime joins one loop and one engine, and takes a program from its start to its exit.
#pragma once

#include "base/buffer.h"
#include "engine/engine.h"
#include "loop/loop.h"

typedef enum {
  PROGRAM_FILE,   // `text` is its path
  PROGRAM_EVAL,   // `text` is its source
  PROGRAM_PRINT,  // the same, and its value is printed
  PROGRAM_STDIN,
  PROGRAM_REPL,
  PROGRAM_COMMAND,  // one of Rondo's own: `text` is its embedded module
} ProgramKind;

typedef struct {
  ProgramKind kind;
  const char *text;
  char **command;      // the whole command line, ending with NULL
  int first_option;    // in `command`: where process.execArgv starts
  int first_argument;  // and where process.argv[1] is
  bool virtual_clock;
  bool exposes_gc;
  Buffer settings;  // `char *`s: the name and then the value of each option for module/settings.js

  // The teaching tools lie above the runtime, so it is handed what it needs of them.
  void (*start_tools)(void);                // once the loop is there; or NULL
  void (*push_holders)(duk_context *ctx);   // an array of what keeps the loop alive, and its lines
  void (*start_ledger)(void);               // from now on, note those lines
  void (*push_services)(duk_context *ctx);  // the second argument of a command's `main`; or NULL
} Program;

typedef struct {
  Program program;
  Loop loop;
  uint64_t started_ns;  // on the loop's clock
  int exit_code;
  bool is_exiting;
  bool tool_decides_time;        // so runtime_wait_as_node_would does not wait
  void (*before_reading)(void);  // NULL, or what to call before the script reads the clock
} Runtime;

extern Runtime runtime;

_Noreturn void runtime_run(const Program *program);

// Has the loop and the engine report to this observer from now on, after any that they have.
void runtime_observe(Observer *observer);

// The loop's clock, for a script: milliseconds since the runtime started.
double runtime_elapsed_ms(void);

// setTimeout(0) races setImmediate and I/O. Node's first write to stdout, and its first use of the
// pool, tend to take over a millisecond, so the timeout wins, as every tutorial says. We are too
// quick: this sleeps until the 1 ms timeouts are due, if there are any, and tells the trace why.
void runtime_wait_as_node_would(const char *note);

#define SLOW_FIRST_WRITE "waiting for the 1 ms timer, as Node's slow first write would have"
#define SLOW_FIRST_JOB "waiting for the 1 ms timer, as Node's slow first pool job would have"

// Ends the process now, with no further callback.
_Noreturn void runtime_exit(int code);

// Defines Node's globals, in globals.c.
void globals_install(duk_context *ctx);
