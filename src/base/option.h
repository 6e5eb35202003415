// Reading a command line, for main.c and for each command that has options of its own.
#pragma once

#include <stdbool.h>

enum { EXIT_BAD_OPTION = 9 };  // as in Node

// In both, `word` may be the NULL that ends the command line.
bool option_is(const char *word, const char *name);
// What follows `prefix`, such as "--format=", or NULL if the word does not start with it.
const char *option_value(const char *word, const char *prefix);

// Ends the process, and points to the help of `command`, or to Rondo's own if that is NULL.
// `word` is the one at fault, or NULL.
_Noreturn void option_refuse(const char *command, const char *problem, const char *word);

// Returns how many words an option took, or 0 if `*word` is not one.
typedef int OptionReader(char **word);

// A command's options may also stand right after the script's name. This reads them and removes
// them from `words`. With `takes_dashes`, it also removes a `--` that ends them.
void option_take_trailing(char **words, OptionReader *reader, bool takes_dashes);
