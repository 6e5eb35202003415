// `rondo explore`: its options, and what it prints.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/option.h"
#include "builtins/process/self.h"
#include "builtins/process/stdio.h"
#include "io/file.h"
#include "io/signal.h"
#include "observe/explore/explore.h"
#include "observe/json.h"
#include "observe/wording.h"

enum { EXIT_CHECK_FAILED = 1, EXIT_GAVE_UP = 2, EXIT_BY_SIGNAL = 128 };

// What the text shows. --json has everything.
enum {
  MOST_OUTCOMES = 120,
  MOST_LINES = 40,
  MOST_ERROR_LINES = 12,
  MOST_CHOICES = 8,
  WIDEST_LINE = 400,
  LINES_OF_CONTEXT = 5
};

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

// ---- Text ----

static void style(const char *parameters) {
  if (stdio_has_colors(STDOUT_FILENO)) buffer_printf(&command.text, "\x1b[%sm", parameters);
}

static void put(const char *parameters, const char *text) {
  style(parameters);
  buffer_append_string(&command.text, text);
  style(PLAIN);
}

static const char *plural(uint64_t count) {
  return count == 1 ? "" : "s";
}

// What a script printed is no command to the terminal.
static void put_line(const char *line, size_t size) {
  size_t shown = size < WIDEST_LINE ? size : WIDEST_LINE;
  while (shown < size && (line[shown] & 0xC0) == 0x80 && shown > 0) shown--;
  for (size_t i = 0; i < shown; i++) {
    uint8_t byte = (uint8_t)line[i];
    if ((byte < ' ' && byte != '\t') || byte == 0x7F) {
      buffer_printf(&command.text, "\\x%02x", byte);
    } else {
      buffer_append_byte(&command.text, line[i]);
    }
  }
  if (shown < size) buffer_append_string(&command.text, "…");
}

static size_t count_lines(const char *text, size_t size) {
  size_t count = size > 0 && text[size - 1] != '\n';
  for (size_t i = 0; i < size; i++) count += text[i] == '\n';
  return count;
}

static void put_omission(const char *margin, size_t count) {
  if (count == 0) return;
  style(DIM);
  buffer_printf(&command.text, "%s… %llu line%s", margin, (unsigned long long)count, plural(count));
  style(PLAIN);
  buffer_append_byte(&command.text, '\n');
}

typedef struct {
  const char *first_margin, *margin;
  size_t most;
  size_t focus;  // the line to keep in view, from 0
  const char *focus_style;
} Layout;

static void put_lines(const char *text, size_t size, Layout layout) {
  size_t count = count_lines(text, size);
  size_t first =
      count > layout.most && layout.focus > LINES_OF_CONTEXT ? layout.focus - LINES_OF_CONTEXT : 0;
  put_omission(layout.margin, first);
  size_t number = 0;
  for (; number < count && number < first + layout.most; number++) {
    const char *end = memchr(text, '\n', size);
    size_t length = end ? (size_t)(end - text) : size;
    if (number >= first) {
      put(DIM, number == 0 ? layout.first_margin : layout.margin);
      style(number == layout.focus && layout.focus_style ? layout.focus_style : PLAIN);
      put_line(text, length);
      put(PLAIN, "\n");
    }
    text += length + (end != NULL);
    size -= length + (end != NULL);
  }
  put_omission(layout.margin, count - number);
}

static size_t first_difference(const Buffer *one, const Buffer *other) {
  size_t line = 0;
  for (size_t i = 0; i < one->length && i < other->length && one->bytes[i] == other->bytes[i];
       i++) {
    line += one->bytes[i] == '\n';
  }
  return line;
}

static bool has_failed(const Outcome *outcome) {
  return outcome->ending != ENDING_EXIT || outcome->exit_code != 0;
}

static void put_ending(const Outcome *outcome) {
  if (!has_failed(outcome)) return;
  const char *signal = signal_name(outcome->exit_code - EXIT_BY_SIGNAL);
  style(RED);
  Buffer *text = &command.text;
  switch (outcome->ending) {
    case ENDING_EXIT: buffer_printf(text, ": exit code %d", outcome->exit_code); break;
    case ENDING_SIGNAL: buffer_printf(text, ": killed by %s", signal ? signal : "a signal"); break;
    case ENDING_WAITING:
      buffer_printf(text, ": never ends, but waits for something from outside");
      break;
    case ENDING_CUT: buffer_printf(text, ": did not end, and was cut short"); break;
  }
  style(PLAIN);
}

static void put_outcome(const Exploration *result, size_t index) {
  const Outcome *outcome = &result->outcomes[index];
  style(BOLD);
  buffer_printf(&command.text, "Outcome %llu", (unsigned long long)index + 1);
  style(PLAIN);
  put_ending(outcome);
  buffer_append_byte(&command.text, '\n');

  Layout layout = {"  │ ", "  │ ", MOST_LINES};
  if (result->outcome_count > 1) {
    layout.focus = first_difference(&outcome->output, &result->outcomes[index == 0].output);
    layout.focus_style = YELLOW;
  }
  put_lines(outcome->output.bytes, outcome->output.length, layout);
  if (outcome->output.length == 0) put(DIM, "  (prints nothing)\n");
  put_lines(outcome->errors.bytes, outcome->errors.length,
            (Layout){"  stderr  ", "          ", MOST_ERROR_LINES});
  if (result->outcome_count > 1) {
    put_lines(outcome->choices, strlen(outcome->choices),
              (Layout){"  when    ", "  and     ", MOST_CHOICES});
  }
  put(DIM, "  replay  ");
  explore_describe_replay(&command.options, NULL, outcome->schedule, &command.text);
  buffer_append_string(&command.text, "\n\n");
}

static void put_list(const char *heading, const Buffer *lines) {
  if (lines->length == 0) return;
  put(YELLOW, heading);
  put_lines(lines->bytes, lines->length, (Layout){"  - ", "  - ", MOST_LINES});
}

static void put_verdict(const Exploration *result) {
  Buffer *text = &command.text;
  style(BOLD);
  buffer_printf(text, "%llu outcome%s in %llu schedule%s",
                (unsigned long long)result->outcome_count, plural(result->outcome_count),
                (unsigned long long)result->runs, plural(result->runs));
  if (result->outcome_count > 1) {
    buffer_append_string(text, result->is_only_unsteady ? ": what the script prints varies."
                                                        : ": the script has a race.");
  } else if (exploration_is_proof(result)) {
    buffer_append_string(text, result->do_errors_differ ? ", but for a race on stderr."
                                                        : ": it is guaranteed, within the model.");
  } else {
    buffer_append_string(text, ", but there may be others.");
  }
  put(PLAIN, "\n");
  if (result->outcome_count > 1 && exploration_is_proof(result)) {
    buffer_append_string(text, "The search is complete: the model allows no other outcome.\n");
  }
  put_list("The search is incomplete:\n", &result->gaps);
  put_list("Something outside the model took part:\n", &result->outside);
  buffer_append(text, result->notes.bytes, result->notes.length);
  put(DIM, "Model: ");
  explore_describe_model(&command.options, text);
  buffer_append_byte(text, '\n');
}

static size_t count_failures(const Exploration *result) {
  size_t count = 0;
  for (size_t i = 0; i < result->outcome_count; i++) count += has_failed(&result->outcomes[i]);
  return count;
}

static void write_text(const Exploration *result) {
  size_t failures = count_failures(result);
  size_t shown = 0;
  for (size_t i = 0; i < result->outcome_count && shown < MOST_OUTCOMES; i++) {
    if (command.is_check && failures > 0 && !has_failed(&result->outcomes[i])) continue;
    put_outcome(result, i);
    shown++;
  }
  if (shown == MOST_OUTCOMES && shown < result->outcome_count)
    put(DIM, "--json prints the other outcomes too.\n\n");
  put_verdict(result);
  if (command.is_check && failures > 0) {
    style(RED);
    buffer_printf(&command.text, "Check failed: the script fails in %llu of them.",
                  (unsigned long long)failures);
    put(PLAIN, "\n");
  } else if (command.is_check) {
    buffer_append_string(&command.text, "Check passed: no schedule that was run fails.\n");
  } else if (result->outcome_count > 1) {
    put(DIM, "Side by side: ");
    buffer_append_string(&command.text, "rondo view --explore");
    explore_describe_search(&command.options, &command.text);
    buffer_append_byte(&command.text, '\n');
  }
}

// ---- JSON ----

static void add_bytes(const char *name, const Buffer *bytes) {
  json_add_name(&command.text, name);
  json_append_string(&command.text, bytes->bytes, bytes->length);
}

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
  static const char *const endings[] = {"exit", "signal", "waiting", "cut"};
  Buffer *text = &command.text;
  buffer_append_string(text, "\n{\"stdout\":");
  json_append_string(text, outcome->output.bytes, outcome->output.length);
  if (outcome->ending == ENDING_EXIT || outcome->ending == ENDING_SIGNAL) {
    json_add_integer(text, "exitCode", outcome->exit_code);
  } else {
    buffer_append_string(text, ",\"exitCode\":null");
  }
  json_add_string(text, "schedule", outcome->schedule);
  json_add_string(text, "ending", endings[outcome->ending]);
  add_bytes("stderr", &outcome->errors);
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
    (command.is_json ? write_json : write_text)(&result);
    self_write_all(STDOUT_FILENO, command.text.bytes, command.text.length);
    if (command.is_check && count_failures(&result) > 0) code = EXIT_CHECK_FAILED;
  } else {
    fprintf(stderr, "rondo: %s", buffer_string(&result.failure));
    code = EXIT_GAVE_UP;
  }
  exploration_free(&result);
  return code;
}
