// The command line.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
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

enum { EXIT_BAD_OPTION = 9 };  // as in Node

static const char usage[] =
    "Rondo runs Node.js scripts on an event loop that you can watch.\n"
    "\n"
    "Usage: rondo [command] [options] [script.js | -] [arguments...]\n"
    "\n"
    "Commands:\n"
    "  trace               run the script, and narrate each phase and callback on stderr\n"
    "  step                stop at each line, callback or phase, and show the queues\n"
    "  debug               run Rondo itself in gdb, with commands for the loop\n"
    "  view                run the script, and write a page that replays it: NAME.rondo.html\n"
    "  explore             run the script in every order that it can, and list the outcomes\n"
    "  why                 say why one line ran before another: by which rules, or by what luck\n"
    "  quiz                ask for the order of a script's output, or of a puzzle's\n"
    "  addon               compile a native addon: rondo addon build addon.c\n"
    "\n"
    "Options:\n"
    "  -e, --eval CODE     run CODE in place of a script\n"
    "  -p, --print CODE    the same, and print its value\n"
    "  -                   read the script from standard input\n"
    "  -i, --interactive   start the REPL, as a terminal and no script do\n"
    "  -r, --require FILE  load a CommonJS module or a package first\n"
    "  --env-file=FILE     read environment variables from it\n"
    "  --why-alive         on Ctrl-C, list what keeps the loop alive\n"
    "  --clock=virtual     skip the waits, so that an hour's timer fires at once\n"
    "  --schedule=ID       run in the order that explore found under this ID\n"
    "  --expose-gc         define gc(), which collects garbage at once\n"
    "  --max-old-space-size=MB  end a script whose heap outgrows that size\n"
    "  -h, --help          print this\n"
    "  -v, --version       print Rondo's version\n"
    "\n"
    "Options of a command, which may also follow the script's name:\n"
    "  -o FILE             write there\n"
    "  --format=FORMAT     trace as text, jsonl (for programs) or chrome (for Perfetto)\n"
    "  --unfold            trace or view what the packages in node_modules do, too\n"
    "  --explore           view every outcome, side by side; takes the options of explore\n"
    "\n"
    "Environment:\n"
    "  UV_THREADPOOL_SIZE  how many threads the pool has (4)\n"
    "  NO_COLOR            print no colour; FORCE_COLOR prints it even to a pipe\n";

typedef struct {
  const char *name;
  void (*start)(void);  // runs when the loop and the engine are ready, before the script
  bool has_output;      // takes -o
} Command;

static struct {
  const Command *command;  // or NULL
  const char *output;      // or NULL
  TraceFormat *format;
  bool why_alive;
  bool is_interactive;
} options = {.format = trace_text};

static _Noreturn void finish_with(const char *text) {
  fputs(text, stdout);
  exit(EXIT_SUCCESS);
}

static _Noreturn void refuse(const char *problem, const char *word) {
  fprintf(stderr, "rondo: %s: %s\nTry 'rondo --help'.\n", problem, word);
  exit(EXIT_BAD_OPTION);
}

static bool is(const char *word, const char *name) {
  return word && strcmp(word, name) == 0;
}

// ---- Commands ----

// `rondo trace -o script.js` is an easy slip, and must not cost anyone their script.
static int open_output(const char *path) {
  const char *extension = strrchr(path, '.');
  if (is(extension, ".js") || is(extension, ".cjs") || is(extension, ".mjs") ||
      file_is_same(&(FileRequest){FILE_STAT, path},
                   &(FileRequest){FILE_STAT, runtime.program.text})) {
    refuse("-o would write over a script", path);
  }
  FileRequest request = {FILE_OPEN, path, .flags = O_WRONLY | O_CREAT | O_TRUNC, .mode = 0666};
  if (file_run(&request) < 0) {
    fprintf(stderr, "rondo: cannot write %s: %s\n", path, error_message((int)request.result));
    exit(EXIT_FAILURE);
  }
  return (int)request.result;
}

static void start_trace(void) {
  trace_start(options.format, options.output ? open_output(options.output) : STDERR_FILENO);
}

// For lesson/demo.js, the page is demo.rondo.html: demo.html may well be the user's own.
static void start_view(void) {
  static Buffer path;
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

static const Command commands[] = {
    {"step", step_start},
    {"debug", start_debug},
    {"trace", start_trace, .has_output = true},
    {"view", start_view, .has_output = true},
};

static void start_tools(void) {
  debug_welcome_gdb();
  if (options.command) options.command->start();
  if (options.why_alive) holders_report_at_exit();
  replay_start();
}

// ---- Options ----

// Reads an option of the command, and returns how many words it took: 0 if it is none.
static int read_command_option(char **word) {
  static const char format[] = "--format=";
  if (!options.command || !*word) return 0;
  if (replay_read_option(*word)) return 1;
  if (options.command->has_output && is(*word, "-o")) {
    if (!(options.output = word[1])) refuse("this option needs a file", *word);
    return 2;
  }
  if (options.command->has_output && is(*word, "--unfold")) {
    trace_unfold();
    return 1;
  }
  if (options.command->start == start_view) return view_read_option(*word);
  if (options.command->start != start_trace || strncmp(*word, format, strlen(format)) != 0)
    return 0;
  options.format = trace_format_named(*word + strlen(format));
  if (!options.format) refuse("the formats are text, jsonl and chrome", *word);
  return 1;
}

static int read_code_option(Program *program, char **word) {
  bool prints = is(*word, "-p") || is(*word, "--print") || is(*word, "-pe");
  if (!prints && !is(*word, "-e") && !is(*word, "--eval")) refuse("bad option", *word);
  if (program->kind != PROGRAM_PRINT) program->kind = prints ? PROGRAM_PRINT : PROGRAM_EVAL;
  if (prints && is(word[1], "-e")) return 1;
  if (!word[1]) refuse("this option needs code to run", *word);
  program->text = word[1];
  return 2;
}

// Adds the value of `NAME VALUE` or `NAME=VALUE` to a list, and returns how many words that took.
static int read_repeatable_option(char **word, const char *name, Buffer *list) {
  size_t length = strlen(name);
  bool is_joined = strncmp(*word, name, length) == 0 && (*word)[length] == '=';
  if (!is_joined && !is(*word, name)) return 0;
  const char *value = is_joined ? *word + length + 1 : word[1];
  if (!value) refuse("this option needs a file", *word);
  buffer_append(list, &value, sizeof value);
  return is_joined ? 1 : 2;
}

static int read_option(Program *program, char **word) {
  if (is(*word, "-h") || is(*word, "--help")) finish_with(usage);
  if (is(*word, "-v") || is(*word, "--version")) finish_with("rondo " RONDO_VERSION "\n");
  // Launchers such as gulp's ask this, to tell the engine's options from their own.
  if (is(*word, "--v8-options")) finish_with("\nOptions:\n  --expose-gc\n  --max-old-space-size\n");
  if (is(*word, "--clock=virtual") || is(*word, "--clock=real")) {
    program->virtual_clock = is(*word, "--clock=virtual");
  } else if (is(*word, "-i") || is(*word, "--interactive")) {
    options.is_interactive = true;
  } else if (is(*word, "--expose-gc") || is(*word, "--expose_gc")) {
    program->exposes_gc = true;
  } else if (is(*word, "--why-alive")) {
    options.why_alive = true;
  } else if (!replay_read_option(*word) && !heap_limit_read_option(*word)) {
    int taken = read_command_option(word);
    if (!taken) taken = read_repeatable_option(word, "-r", &program->preloads);
    if (!taken) taken = read_repeatable_option(word, "--require", &program->preloads);
    if (!taken) taken = read_repeatable_option(word, "--env-file", &program->environment_files);
    return taken ? taken : read_code_option(program, word);
  }
  return 1;
}

// The command's options right after the script's name are not the script's; those after `--` are.
static void take_trailing_options(char **after_script) {
  char **rest = after_script;
  for (int taken; (taken = read_command_option(rest));) rest += taken;
  if (options.command && is(*rest, "--")) rest++;
  while ((*after_script++ = *rest++)) continue;
}

int main(int count, char **given) {
  if (count < 1) return EXIT_BAD_OPTION;
  char **command = self_command(given);
  Program program = {
      .kind = PROGRAM_FILE,
      .text = "",
      .command = command,
      .start_tools = start_tools,
      .push_holders = holders_push,
      .start_ledger = ledger_start,
  };
  char **word = command + 1;
  if (is(*word, "explore")) return explore_command(word + 1);
  if (is(*word, "why")) return why_command(word + 1);
  if (is(*word, "quiz")) return quiz_command(word + 1);
  if (is(*word, "addon")) {  // runs no script, and reads its own options
    program.kind = PROGRAM_ADDON;
    program.first_option = program.first_argument = 2;
    runtime_run(&program);
  }
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    if (is(*word, commands[i].name)) options.command = &commands[i];
  }
  if (options.command) word++;

  program.first_option = (int)(word - command);
  while (*word && **word == '-' && !is(*word, "-") && !is(*word, "--")) {
    word += read_option(&program, word);
  }
  if (is(*word, "--")) word++;
  program.first_argument = (int)(word - command);
  // A child that inherits process.execArgv must not get a command's options without the command.
  if (options.command) program.first_option = program.first_argument;

  if (program.kind == PROGRAM_FILE) {
    if (!*word || is(*word, "-")) program.kind = PROGRAM_STDIN;
    if (!*word && (options.is_interactive || self_is_terminal(STDIN_FILENO)))
      program.kind = PROGRAM_REPL;
    if (*word) {
      program.text = *word;
      take_trailing_options(word + 1);
    }
  }
  if (replay_is_wanted()) program.virtual_clock = true;
  heap_limit_install();
  runtime_run(&program);
}
