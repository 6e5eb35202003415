#include "base/option.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool option_is(const char *word, const char *name) {
  return word && strcmp(word, name) == 0;
}

const char *option_value(const char *word, const char *prefix) {
  size_t length = strlen(prefix);
  return word && strncmp(word, prefix, length) == 0 ? word + length : NULL;
}

void option_refuse(const char *command, const char *problem, const char *word) {
  fprintf(stderr, "rondo: %s%s%s\n", problem, word ? ": " : "", word ? word : "");
  fprintf(stderr, "Try 'rondo %s%s--help'.\n", command ? command : "", command ? " " : "");
  exit(EXIT_BAD_OPTION);
}

void option_take_trailing(char **words, OptionReader *reader, bool takes_dashes) {
  char **rest = words;
  for (int taken; *rest && (taken = reader(rest));) rest += taken;
  if (takes_dashes && option_is(*rest, "--")) rest++;
  while ((*words++ = *rest++)) continue;
}
