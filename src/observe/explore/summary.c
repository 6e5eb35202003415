#include "observe/explore/summary.h"

#include <string.h>
#include <unistd.h>

#include "builtins/process/stdio.h"
#include "io/signal.h"
#include "observe/interrupt.h"
#include "observe/wording.h"

// What the text shows. --json has everything.
enum {
  MOST_OUTCOMES = 120,
  MOST_LINES = 40,
  MOST_ERROR_LINES = 12,
  MOST_CHOICES = 8,
  WIDEST_LINE = 400,
  LINES_OF_CONTEXT = 5
};

static struct {
  const ExploreOptions *options;
  Buffer *text;
} summary;

// ---- Lines ----

static void style(const char *parameters) {
  if (stdio_has_colors(STDOUT_FILENO)) buffer_printf(summary.text, "\x1b[%sm", parameters);
}

static void put(const char *parameters, const char *text) {
  style(parameters);
  buffer_append_string(summary.text, text);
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
      buffer_printf(summary.text, "\\x%02x", byte);
    } else {
      buffer_append_byte(summary.text, line[i]);
    }
  }
  if (shown < size) buffer_append_string(summary.text, "…");
}

static size_t count_lines(const char *text, size_t size) {
  size_t count = size > 0 && text[size - 1] != '\n';
  for (size_t i = 0; i < size; i++) count += text[i] == '\n';
  return count;
}

static void put_omission(const char *margin, size_t count) {
  if (count == 0) return;
  style(DIM);
  buffer_printf(summary.text, "%s… %llu line%s", margin, (unsigned long long)count, plural(count));
  style(PLAIN);
  buffer_append_byte(summary.text, '\n');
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

// ---- Outcomes ----

static size_t first_difference(const Buffer *one, const Buffer *other) {
  size_t line = 0;
  for (size_t i = 0; i < one->length && i < other->length && one->bytes[i] == other->bytes[i];
       i++) {
    line += one->bytes[i] == '\n';
  }
  return line;
}

static void put_ending(const Outcome *outcome) {
  if (!outcome_has_failed(outcome)) return;
  const char *signal = signal_name(outcome->exit_code - EXIT_BY_SIGNAL);
  style(RED);
  Buffer *text = summary.text;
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
  buffer_printf(summary.text, "Outcome %llu", (unsigned long long)index + 1);
  style(PLAIN);
  put_ending(outcome);
  buffer_append_byte(summary.text, '\n');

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
  explore_describe_replay(summary.options, NULL, outcome->schedule, summary.text);
  buffer_append_string(summary.text, "\n\n");
}

// ---- The verdict ----

static void put_list(const char *heading, const Buffer *lines) {
  if (lines->length == 0) return;
  put(YELLOW, heading);
  put_lines(lines->bytes, lines->length, (Layout){"  - ", "  - ", MOST_LINES});
}

static void put_verdict(const Exploration *result) {
  Buffer *text = summary.text;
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
  explore_describe_model(summary.options, text);
  buffer_append_byte(text, '\n');
}

void summary_write(const ExploreOptions *options, const Exploration *result, bool is_check,
                   Buffer *text) {
  summary.options = options;
  summary.text = text;
  size_t failures = exploration_count_failures(result);
  size_t shown = 0;
  for (size_t i = 0; i < result->outcome_count && shown < MOST_OUTCOMES; i++) {
    if (is_check && failures > 0 && !outcome_has_failed(&result->outcomes[i])) continue;
    put_outcome(result, i);
    shown++;
  }
  if (shown == MOST_OUTCOMES && shown < result->outcome_count)
    put(DIM, "--json prints the other outcomes too.\n\n");
  put_verdict(result);
  if (is_check && failures > 0) {
    style(RED);
    buffer_printf(summary.text, "Check failed: the script fails in %llu of them.",
                  (unsigned long long)failures);
    put(PLAIN, "\n");
  } else if (is_check) {
    buffer_append_string(summary.text, "Check passed: no schedule that was run fails.\n");
  } else if (result->outcome_count > 1) {
    put(DIM, "Side by side: ");
    buffer_append_string(summary.text, "rondo view --explore");
    explore_describe_search(summary.options, summary.text);
    buffer_append_byte(summary.text, '\n');
  }
}
