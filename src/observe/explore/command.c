// `rondo explore`: its options, and its JSON.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/option.h"
#include "builtins/process/self.h"
#include "builtins/process/stdio.h"
#include "observe/explore/summary.h"
#include "observe/json.h"

enum { EXIT_CHECK_FAILED = 1 };

static const char usage[] =
    "Runs a script in every order that it can run in, and prints each outcome once.\n"
    "\n"
    "Usage: rondo explore [options] script.js [arguments...]\n"
    "\n"
    "Options, which may also follow the script's name:\n"
    "  --check                exit with 1 if the script fails under any schedule\n"
    "  --json                 print the outcomes as JSON\n"
    "  -e, --eval CODE        explore CODE in place of a script\n"
    "  -h, --help             print this\n";

static struct {
  ExploreOptions options;
  bool is_json;
  bool is_check;
  Buffer text;
} command;

// ---- JSON ----

static void add_lines(const char *name, const char *lines, size_t size) {
  json_add_name(&command.text, name);
  buffer_append_byte(&command.text, '[');
  for (size_t start = 0, i = 0; i < size; i++) {
    if (lines[i] != '\n') continue;
    if (start > 0) buffer_append_byte(&command.text, ',');
    json_append_string(&command.text, lines + start, i - start);
    start = i + 1;
  }
  buffer_append_byte(&command.text, ']');
}

static void add_outcome(const Outcome *outcome) {
  Buffer *text = &command.text;
  buffer_append_string(text, "\n{\"stdout\":");
  json_append_string(text, outcome->output.bytes, outcome->output.length);
  if (outcome->ending == ENDING_EXIT || outcome->ending == ENDING_SIGNAL) {
    json_add_integer(text, "exitCode", outcome->exit_code);
  } else {
    buffer_append_string(text, ",\"exitCode\":null");
  }
  json_add_string(text, "schedule", outcome->schedule);
  json_add_string(text, "ending", ending_name(outcome->ending));
  json_add_bytes(text, "stderr", &outcome->errors);
  add_lines("choices", outcome->choices, strlen(outcome->choices));
  buffer_append_byte(text, '}');
}

// Here "complete" has to stand alone, so it is true only if nothing outside the model took part.
static void write_json(const Exploration *result) {
  Buffer *text = &command.text;
  buffer_printf(text, "{\"complete\":%s,\"outcomes\":[",
                result->is_complete && result->outside.length == 0 ? "true" : "false");
  for (size_t i = 0; i < result->outcome_count; i++) {
    if (i > 0) buffer_append_byte(text, ',');
    add_outcome(&result->outcomes[i]);
  }
  buffer_append_string(text, "\n]");
  json_add_integer(text, "runs", (int64_t)result->runs);
  json_add_integer(text, "delay", command.options.delay_ms);
  json_add_integer(text, "seed", command.options.seed);
  add_lines("gaps", result->gaps.bytes, result->gaps.length);
  add_lines("outside", result->outside.bytes, result->outside.length);
  add_lines("notes", result->notes.bytes, result->notes.length);
  buffer_append_string(text, "}\n");
}

// ---- The command line ----

static int read_option(char **words) {
  const char *word = *words;
  if (option_is(word, "-h") || option_is(word, "--help")) {
    printf("%s%s", usage, explore_options_help);
    exit(EXIT_SUCCESS);
  }
  if (option_is(word, "--json")) return command.is_json = true;
  if (option_is(word, "--check")) return command.is_check = true;
  return word && explore_read_option(&command.options, word);
}

// Leaves in `words` what each run is to get: the script, and its own arguments.
static char **read_command_line(char **words) {
  while (read_option(words)) words++;
  bool is_code = option_is(*words, "-e") || option_is(*words, "--eval");
  bool has_two_words = is_code || option_is(*words, "--");
  if (!*words || (has_two_words && !words[1]))
    option_refuse("explore", "explore needs a script", NULL);
  if (**words == '-' && !has_two_words && !option_is(*words, "-"))
    option_refuse("explore", "bad option", *words);

  option_take_trailing(words + has_two_words + 1, read_option, !is_code);
  return words;
}

int explore_command(char **words) {
  stdio_prepare();
  command.options = explore_defaults;
  command.options.shares_input = command.options.shows_progress = true;
  command.options.script = read_command_line(words);

  Exploration result;
  int code = EXIT_SUCCESS;
  if (explore_search(&command.options, &result)) {
    if (command.is_json) {
      write_json(&result);
    } else {
      summary_write(&command.options, &result, command.is_check, &command.text);
    }
    self_write_all(STDOUT_FILENO, command.text.bytes, command.text.length);
    if (command.is_check && exploration_count_failures(&result) > 0) code = EXIT_CHECK_FAILED;
  } else {
    fprintf(stderr, "rondo: %s", buffer_string(&result.failure));
    code = EXIT_NO_ANSWER;
  }
  exploration_free(&result);
  return code;
}
