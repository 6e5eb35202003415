// The command line: which command, with which options, on which program.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/option.h"
#include "builtins/heap_limit.h"
#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "io/file.h"
#include "observe/debug/debug.h"
#include "observe/explore/explore.h"
#include "observe/explore/replay.h"
#include "observe/holders.h"
#include "observe/quiz/quiz.h"
#include "observe/step/step.h"
#include "observe/trace/trace.h"
#include "observe/view/view.h"
#include "observe/why/tool.h"

static const char usage[] =
    "Rondo runs Node.js scripts on an event loop that you can watch.\n"
    "\n"
    "Usage: rondo [command] [options] [script.js | -] [arguments...]\n"
    "\n"
    "Commands:\n";

static const char options_help[] =
    "\n"
    "Options:\n"
    "  -e, --eval CODE     run CODE in place of a script\n"
    "  -p, --print CODE    the same, and print its value\n"
    "  -                   read the script from standard input\n"
    "  -i, --interactive   start the REPL, as a terminal and no script do\n"
    "  -r, --require FILE  load a CommonJS module or a package first\n"
    "  --env-file=FILE     read environment variables from it\n"
    "  --input-type=TYPE   take -e or standard input for a module, or for commonjs\n"
    "  --no-warnings       print no warnings\n"
    "  --no-deprecation    emit no warnings of deprecation\n"
    "  --trace-warnings    print where each warning came from\n"
    "  --unhandled-rejections=MODE  throw (the default), strict, warn,\n"
    "                      warn-with-error-code or none\n"
    "  --why-alive         on Ctrl-C, list what keeps the loop alive\n"
    "  --clock=virtual     skip the waits, so that an hour's timer fires at once\n"
    "  --schedule=ID       run in the order that explore found under this ID\n"
    "  --expose-gc         define gc(), which collects garbage at once\n"
    "  --max-old-space-size=MB  end a script whose heap outgrows that size\n"
    "  -h, --help          print this\n"
    "  -v, --version       print Rondo's version\n"
    "\n"
    "Options of a command, which may also follow the script's name:\n"
    "  -o FILE             write the trace, or the page of view, there\n"
    "  --format=FORMAT     trace as text, jsonl (for programs) or chrome (for Perfetto)\n"
    "  --unfold            trace or view what the packages in node_modules do, too\n"
    "  --explore           view every outcome, side by side; takes explore's limits\n"
    "                      (--delay, --seed, --timeout, --runs) and its --allow options\n"
    "\n"
    "Environment:\n"
    "  UV_THREADPOOL_SIZE  how many threads the pool has (4)\n"
    "  NO_COLOR            print no colour; FORCE_COLOR prints it even to a pipe\n"
    "  NODE_OPTIONS        only --max-old-space-size is read from it\n"
    "  NODE_PATH           more folders for require to search\n"
    "  NODE_EXTRA_CA_CERTS  a file of certificates for TLS to trust, beside the system's\n"
    "  RONDO_REPL_HISTORY  the REPL's file of history (~/.rondo_history); empty for none\n";

// A command is of one of three kinds.
typedef struct {
  const char *name;
  const char *summary;

  // It watches the script, which runs in this process.
  void (*start)(void);        // when the loop and the engine are ready, before the script
  OptionReader *read_option;  // or NULL

  // It reads the rest of the command line itself, in C, and returns the exit code.
  int (*run)(char **words);

  // It does so in JavaScript: see Program.
  const char *module;
  void (*push_services)(duk_context *ctx);
} Command;

static struct {
  const Command *command;  // or NULL
  const char *output;      // or NULL
  const char *setting;     // an option that changes how the script runs in this process, or NULL
  TraceFormat *format;
  bool why_alive;
  bool is_interactive;
} options = {.format = trace_text};

static _Noreturn void refuse(const char *problem, const char *word) {
  option_refuse(NULL, problem, word);
}

// ---- Commands ----

// `rondo trace -o script.js` is an easy slip, and must not cost anyone their script.
static int open_output(const char *path) {
  const char *extension = strrchr(path, '.');
  if (option_is(extension, ".js") || option_is(extension, ".cjs") || option_is(extension, ".mjs") ||
      file_is_same(&(FileRequest){FILE_STAT, path},
                   &(FileRequest){FILE_STAT, runtime.program.text})) {
    refuse("-o would write over a script", path);
  }
  FileRequest request = {FILE_OPEN, path, .flags = O_WRONLY | O_CREAT | O_TRUNC, .mode = 0666};
  if (file_run(&request) >= 0) return (int)request.result;
  Buffer what = {0};
  buffer_printf(&what, "write %s", path);
  error_exit(buffer_string(&what), (int)request.result);
}

static void start_trace(void) {
  trace_start(options.format, options.output ? open_output(options.output) : STDERR_FILENO);
}

// For lesson/demo.js, the page is demo.rondo.html: demo.html may well be the user's own.
static void start_view(void) {
  static Buffer path;
  if (view_explores() && options.setting)
    refuse("this option does not go with --explore", options.setting);
  const char *script = runtime.program.kind == PROGRAM_FILE ? runtime.program.text : "script";
  const char *name = script;
  for (const char *slash; (slash = strpbrk(name, self_separators));) name = slash + 1;
  const char *dot = strrchr(name, '.');
  buffer_printf(&path, "%.*s.rondo.html", (int)(dot ? dot - name : (ptrdiff_t)strlen(name)), name);
  const char *output = options.output ? options.output : buffer_string(&path);
  view_start(name, output, open_output);
}

static void start_debug(void) {
  debug_run_in_gdb(runtime.program.command + 2);
}

static int read_output_option(char **word) {
  if (option_is(*word, "-o")) {
    if (!(options.output = word[1])) refuse("this option needs a file", *word);
    return 2;
  }
  if (!option_is(*word, "--unfold")) return 0;
  trace_unfold();
  return 1;
}

static int read_trace_option(char **word) {
  if (option_is(*word, "--format")) refuse("write it as --format=FORMAT", NULL);
  const char *format = option_value(*word, "--format=");
  if (!format) return read_output_option(word);
  options.format = trace_format_named(format);
  if (!options.format) refuse("the formats are text, jsonl and chrome", *word);
  return 1;
}

static int read_view_option(char **word) {
  return view_read_option(*word) ? 1 : read_output_option(word);
}

static const Command commands[] = {
    {"trace", "run the script, and narrate each phase and callback on stderr", start_trace,
     read_trace_option},
    {"step", "stop at each line, callback or phase, and show the queues", step_start},
    {"debug", "run Rondo itself in gdb, with commands for the loop", start_debug},
    {"view", "run the script, and write a page that replays it: NAME.rondo.html", start_view,
     read_view_option},
    {"explore", "run the script in every order that it can, and list the outcomes",
     .run = explore_command},
    {"why", "say why one line ran before another: by which rules, or by what luck",
     .module = "observe/why/why.js", tool_push},
    {"quiz", "ask for the order of a script's output, or of a puzzle's",
     .module = "observe/quiz/quiz.js", quiz_push_tool},
    {"addon", "compile a native addon: rondo addon build addon.c",
     .module = "builtins/addon/command.js"},
};

static const Command *command_named(const char *word) {
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    if (option_is(word, commands[i].name)) return &commands[i];
  }
  return NULL;
}

static void start_tools(void) {
  debug_welcome_gdb();
  if (options.command) options.command->start();
  if (options.why_alive) holders_report_at_exit();
  replay_start();
}

// ---- Options ----

static _Noreturn void finish_with(const char *text) {
  fputs(text, stdout);
  exit(EXIT_SUCCESS);
}

static _Noreturn void finish_with_help(void) {
  fputs(usage, stdout);
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    printf("  %-20s%s\n", commands[i].name, commands[i].summary);
  }
  finish_with(options_help);
}

// Each reader returns how many words it took: 0 if the option is not its own.

static int read_command_option(char **word) {
  if (replay_read_option(*word)) return 1;
  return options.command && options.command->read_option ? options.command->read_option(word) : 0;
}

// Reads `NAME VALUE` or `NAME=VALUE`.
static int read_value(char **word, const char *name, const char **value) {
  if ((*value = option_value(option_value(*word, name), "="))) return 1;
  if (!option_is(*word, name)) return 0;
  if (!(*value = word[1])) refuse("this option needs a value", *word);
  return 2;
}

static int read_code_option(Program *program, char **word) {
  static const struct {
    const char *name;
    ProgramKind kind;
  } known[] = {
      {"-e", PROGRAM_EVAL},       {"--eval", PROGRAM_EVAL}, {"-p", PROGRAM_PRINT},
      {"--print", PROGRAM_PRINT}, {"-pe", PROGRAM_PRINT},
  };
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    const char *code;
    int taken = read_value(word, known[i].name, &code);
    if (!taken) continue;
    if (program->kind != PROGRAM_PRINT) program->kind = known[i].kind;
    program->text = code;
    return option_is(code, "-e") ? 1 : taken;  // as in `-p -e CODE`
  }
  return 0;
}

// These mean nothing to C, and are handed on.
static int read_setting(Program *program, char **word) {
  static const struct {
    const char *name;
    bool has_value;
  } known[] = {
      {"-r", true},           {"--require", true},
      {"--env-file", true},   {"--unhandled-rejections", true},
      {"--input-type", true}, {"--no-deprecation"},
      {"--no-warnings"},      {"--trace-warnings"},
  };
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    const char *pair[] = {known[i].name, ""};
    int taken =
        known[i].has_value ? read_value(word, pair[0], &pair[1]) : option_is(*word, pair[0]);
    if (!taken) continue;
    buffer_append(&program->settings, pair, sizeof pair);
    return taken;
  }
  return 0;
}

static int read_flag(Program *program, char **word) {
  if (option_is(*word, "-h") || option_is(*word, "--help")) finish_with_help();
  if (option_is(*word, "-v") || option_is(*word, "--version"))
    finish_with("rondo " RONDO_VERSION "\n");
  // Launchers such as gulp's ask this, to tell the engine's options from their own.
  if (option_is(*word, "--v8-options"))
    finish_with("\nOptions:\n  --expose-gc\n  --max-old-space-size\n");
  if (option_is(*word, "--clock=virtual") || option_is(*word, "--clock=real")) {
    program->virtual_clock = option_is(*word, "--clock=virtual");
  } else if (option_is(*word, "-i") || option_is(*word, "--interactive")) {
    options.is_interactive = true;
  } else {
    return 0;
  }
  return 1;
}

static int read_runtime_option(Program *program, char **word) {
  if (option_is(*word, "--expose-gc") || option_is(*word, "--expose_gc")) {
    program->exposes_gc = true;
  } else if (option_is(*word, "--why-alive")) {
    options.why_alive = true;
  } else if (!heap_limit_read_option(*word)) {
    return read_setting(program, word);
  }
  return 1;
}

static int read_option(Program *program, char **word) {
  int taken = read_flag(program, word);
  if (!taken) taken = read_command_option(word);
  if (!taken) taken = read_code_option(program, word);
  if (!taken && (taken = read_runtime_option(program, word))) options.setting = *word;
  if (!taken) refuse("bad option", *word);
  return taken;
}

// ---- The program ----

// Reads the options from `word` on, and then which script to run.
static void read_program(Program *program, char **word) {
  program->first_option = (int)(word - program->command);
  while (*word && **word == '-' && !option_is(*word, "-") && !option_is(*word, "--")) {
    word += read_option(program, word);
  }
  if (option_is(*word, "--")) word++;
  program->first_argument = (int)(word - program->command);
  // A child that inherits process.execArgv must not get a command's options without the command.
  if (options.command) program->first_option = program->first_argument;
  if (program->kind != PROGRAM_FILE) return;

  if (!*word) {
    bool is_typed = options.is_interactive || self_is_terminal(STDIN_FILENO);
    program->kind = is_typed ? PROGRAM_REPL : PROGRAM_STDIN;
    return;
  }
  if (option_is(*word, "-")) program->kind = PROGRAM_STDIN;
  program->text = *word;
  if (options.command) option_take_trailing(word + 1, read_command_option, true);
}

static _Noreturn void run_module(const Command *command, char **words) {
  runtime_run(&(Program){
      .kind = PROGRAM_COMMAND,
      .text = command->module,
      .push_services = command->push_services,
      .command = words,
      .first_option = 2,
      .first_argument = 2,
  });
}

int main(int count, char **given) {
  if (count < 1) return EXIT_BAD_OPTION;
  char **words = self_command(given);
  options.command = command_named(words[1]);
  if (options.command && options.command->run) return options.command->run(words + 2);
  if (options.command && options.command->module) run_module(options.command, words);

  Program program = {
      .kind = PROGRAM_FILE,
      .text = "",
      .command = words,
      .start_tools = start_tools,
      .push_holders = holders_push,
      .start_ledger = ledger_start,
  };
  read_program(&program, words + (options.command ? 2 : 1));
  if (replay_is_wanted()) program.virtual_clock = true;
  heap_limit_install();
  runtime_run(&program);
}
