// The options that every command with a search has, and how they are put into words.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/option.h"
#include "builtins/process/self.h"
#include "observe/explore/explore.h"

enum { LONGEST_DELAY_MS = 3600000, MOST_SECONDS = 1000000 };

const ExploreOptions explore_defaults = {
    .delay_ms = 4, .seed = 1, .most_runs = 1000000, .most_seconds = 10};

const char explore_options_help[] =
    "  --delay=MS             how long a stall or a file operation may take (4)\n"
    "  --seed=N               for Math.random, and for the search of a large space (1)\n"
    "  --timeout=SECONDS      give up after this long (10)\n"
    "  --runs=N               give up after this many schedules (1000000)\n"
    "  --allow-write          let every run write outside the temporary folder\n"
    "  --allow-child-process  let every run start and signal processes\n"
    "  --allow-network        let every run reach beyond loopback\n"
    "  --allow-addons         let every run load native addons\n"
    "  --allow-all            all four\n";

static const struct {
  const char *name;
  unsigned flags;
} permissions[] = {
    {"--allow-write", ALLOW_WRITE},
    {"--allow-child-process", ALLOW_CHILD_PROCESS},
    {"--allow-network", ALLOW_NETWORK},
    {"--allow-addons", ALLOW_ADDONS},
    {"--allow-all", ALLOW_WRITE | ALLOW_CHILD_PROCESS | ALLOW_NETWORK | ALLOW_ADDONS},
};

static bool read_number(const char *word, const char *name, uint32_t least, uint32_t most,
                        uint32_t *value) {
  const char *digits = option_is(word, name) ? "" : option_value(option_value(word, name), "=");
  if (!digits) return false;
  unsigned long long number = strtoull(digits, NULL, 10);
  if (!*digits || digits[strspn(digits, "0123456789")] || number < least || number > most) {
    fprintf(stderr, "rondo: %s: write %s=N, with a whole number from %lu to %lu\n", word, name,
            (unsigned long)least, (unsigned long)most);
    exit(EXIT_BAD_OPTION);
  }
  *value = (uint32_t)number;
  return true;
}

bool explore_read_option(ExploreOptions *options, const char *word) {
  for (size_t i = 0; i < COUNT_OF(permissions); i++) {
    if (!option_is(word, permissions[i].name)) continue;
    options->allowed |= permissions[i].flags;
    return true;
  }
  return read_number(word, "--delay", 1, LONGEST_DELAY_MS, &options->delay_ms) ||
         read_number(word, "--seed", 0, UINT32_MAX, &options->seed) ||
         read_number(word, "--timeout", 1, MOST_SECONDS, &options->most_seconds) ||
         read_number(word, "--runs", 1, UINT32_MAX, &options->most_runs);
}

void explore_describe_model(const ExploreOptions *options, Buffer *text) {
  buffer_printf(text,
                "Stalls and file operations may delay the loop by up to %lu ms each time that it "
                "wakes (--delay).",
                (unsigned long)options->delay_ms);
}

static void append_quoted(Buffer *text, const char *word) {
  static const char harmless[] =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@";
  if (*word && !word[strspn(word, harmless)]) {
    buffer_append_string(text, word);
    return;
  }
  char quote = self_separators[0] == '\\' ? '"' : '\'';
  buffer_append_byte(text, quote);
  for (; *word; word++) {
    if (*word == quote) buffer_append_string(text, quote == '"' ? "\\" : "'\\'");
    buffer_append_byte(text, *word);
  }
  buffer_append_byte(text, quote);
}

static void append_script(const ExploreOptions *options, Buffer *text) {
  for (char **word = options->script; *word; word++) {
    buffer_append_byte(text, ' ');
    append_quoted(text, *word);
  }
}

void explore_describe_replay(const ExploreOptions *options, const char *tool, const char *schedule,
                             Buffer *text) {
  buffer_printf(text, "rondo %s%s--schedule=%s", tool ? tool : "", tool ? " " : "", schedule);
  append_script(options, text);
}

void explore_describe_search(const ExploreOptions *options, Buffer *text) {
  if (options->delay_ms != explore_defaults.delay_ms)
    buffer_printf(text, " --delay=%lu", (unsigned long)options->delay_ms);
  if (options->seed != explore_defaults.seed)
    buffer_printf(text, " --seed=%lu", (unsigned long)options->seed);
  for (size_t i = 0; i + 1 < COUNT_OF(permissions); i++) {
    if (options->allowed & permissions[i].flags) buffer_printf(text, " %s", permissions[i].name);
  }
  append_script(options, text);
}
