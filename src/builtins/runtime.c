#include "builtins/runtime.h"

#include <assert.h>
#include <stdlib.h>

#include "base/error.h"
#include "builtins/addon/addon.h"
#include "builtins/process/stdio.h"
#include "builtins/timers/timers.h"
#include "engine/door.h"
#include "engine/embedded.h"
#include "engine/text.h"

#define PROCESS "builtins/process/process.js"
#define LIFECYCLE "builtins/process/lifecycle.js"

extern const EmbeddedModule embedded_modules[];

Runtime runtime;

static double wall_clock_ms(void) {
  if (runtime.before_reading) runtime.before_reading();
  return clock_wall_ms(&runtime.loop.clock);
}

double runtime_elapsed_ms(void) {
  if (runtime.before_reading) runtime.before_reading();
  return (double)(clock_now_ns(&runtime.loop.clock) - runtime.started_ns) / NS_PER_MS;
}

// Calls a function of lifecycle.js with the top `count` values.
static void tell_process(duk_context *ctx, const char *function, int count) {
  embedded_require(ctx, LIFECYCLE);
  duk_get_prop_string(ctx, -1, function);
  duk_remove(ctx, -2);
  duk_insert(ctx, -count - 1);
  duk_call(ctx, count);
}

static void on_uncaught_exception(duk_context *ctx) {
  tell_process(ctx, "uncaughtException", 1);
}

static void on_unhandled_rejection(duk_context *ctx) {
  tell_process(ctx, "unhandledRejection", 2);
}

static void on_rejection_handled(duk_context *ctx) {
  tell_process(ctx, "rejectionHandled", 1);
}

// Calls the module's `main` with the words after the command's name.
static duk_ret_t run_command(duk_context *ctx) {
  embedded_require(ctx, runtime.program.text);
  duk_push_literal(ctx, "main");
  embedded_require(ctx, "builtins/process/binding");
  duk_get_prop_literal(ctx, -1, "scriptArguments");
  duk_remove(ctx, -2);
  if (runtime.program.push_services) runtime.program.push_services(ctx);
  duk_call_prop(ctx, 0, duk_get_top(ctx) - 2);
  return 0;
}

static duk_ret_t run_program(duk_context *ctx) {
  static const char *const runners[] = {
      [PROGRAM_FILE] = "runFile",   [PROGRAM_EVAL] = "runSource", [PROGRAM_PRINT] = "printSource",
      [PROGRAM_STDIN] = "runStdin", [PROGRAM_REPL] = "runRepl",
  };
  if (runtime.program.kind == PROGRAM_COMMAND) return run_command(ctx);
  if (getenv("NODE_CHANNEL_FD")) embedded_require(ctx, "builtins/child_process/parent.js");
  embedded_require(ctx, "builtins/module/main.js");
  duk_push_string(ctx, runners[runtime.program.kind]);
  text_push_string(ctx, runtime.program.text);
  duk_call_prop(ctx, -3, 1);
  return 0;
}

static duk_ret_t emit_before_exit(duk_context *ctx) {
  tell_process(ctx, "beforeExit", 0);
  return 0;
}

static duk_ret_t emit_exit(duk_context *ctx) {
  tell_process(ctx, "finish", 0);
  return 0;
}

// Outside the loop no later callback is sure to come, so the queues drain even after an exception.
static void call_outside_loop(duk_c_function function, EventId id) {
  duk_push_c_function(engine.ctx, function, 0);
  duk_push_undefined(engine.ctx);
  if (!call_javascript(engine.ctx, id, 0)) door_drain(engine.ctx);
}

static bool process_has_listener(duk_context *ctx, const char *event) {
  duk_idx_t top = duk_get_top(ctx);
  embedded_require(ctx, PROCESS);
  duk_peek_prop(ctx, -1, "_events");
  if (duk_is_object(ctx, -1)) duk_peek_prop(ctx, -1, event);
  bool has_listener = duk_is_object(ctx, -1);
  duk_set_top(ctx, top);
  return has_listener;
}

// An event that nobody listens to is left out of the trace. It is still emitted, because some
// packages replace process.emit; unless the script never touched `process` at all.
static void emit_process_event(duk_c_function emit, const char *event) {
  if (!embedded_is_loaded(engine.ctx, PROCESS)) return;
  call_outside_loop(emit, process_has_listener(engine.ctx, event) ? callback_create(event) : 0);
}

void runtime_wait_as_node_would(const char *note) {
  uint64_t deadline = timeouts_last_deadline(1) * NS_PER_MS;
  if (runtime.tool_decides_time || deadline <= clock_peek_ns(&runtime.loop.clock)) return;
  REPORT(runtime.loop.observer, EVENT_NOTE, .text = note);
  clock_sleep_until(&runtime.loop.clock, deadline);
}

static void wait_for_shortest_timeouts(void) {
  if (stdio_has_written()) {
    runtime_wait_as_node_would(SLOW_FIRST_WRITE);
  } else if (runtime.loop.pool) {
    runtime_wait_as_node_would(SLOW_FIRST_JOB);
  }
}

static void start(const Program *program) {
  runtime.program = *program;
  stdio_prepare();
  int error = loop_init(&runtime.loop);
  if (error) error_exit("start the event loop", error);
  if (program->virtual_clock) clock_make_virtual(&runtime.loop.clock);
  runtime.started_ns = clock_now_ns(&runtime.loop.clock);
  engine_start(&(Host){
      .modules = embedded_modules,
      .wall_clock_ms = wall_clock_ms,
      .uncaught_exception = on_uncaught_exception,
      .unhandled_rejection = on_unhandled_rejection,
      .rejection_handled = on_rejection_handled,
  });
  globals_install(engine.ctx);
  if (program->start_tools) program->start_tools();
}

// The tools' ledger, async_hooks and perf_hooks may each join at any time.
static Observer *observers[3];
static size_t observer_count;

static void notify_each(Observer *all, const Event *event) {
  (void)all;
  for (size_t i = 0; i < observer_count; i++) observers[i]->notify(observers[i], event);
}

void runtime_observe(Observer *observer) {
  static Observer all = {notify_each};  // so ids come from one counter
  assert(observer_count < COUNT_OF(observers));
  observers[observer_count++] = observer;
  runtime.loop.observer = engine.host.observer = &all;
}

void runtime_run(const Program *program) {
  start(program);
  call_outside_loop(run_program, callback_create("main script"));
  wait_for_shortest_timeouts();
  do {
    loop_run(&runtime.loop);
    emit_process_event(emit_before_exit, "beforeExit");
  } while (loop_alive(&runtime.loop));
  emit_process_event(emit_exit, "exit");
  addon_clean_up();
  runtime_exit(runtime.exit_code);
}

// The system takes back memory and descriptors faster than we could free them.
void runtime_exit(int code) {
  REPORT(runtime.loop.observer, EVENT_EXITING, .count = code);
  exit(code);
}
