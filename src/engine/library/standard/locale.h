// Rondo knows only American English. Another locale is refused, because printing
// 1,234.5 to somebody who asked for 1.234,5 would be a wrong answer without a word.
#pragma once

#include <duktape.h>

// Throws a RangeError unless the `locales` argument at `index` asks for that, or for the default.
void locale_require_english(duk_context *ctx, duk_idx_t index);

// The same, but only for the languages that have upper and lower case of their own, as Turkish has.
void locale_require_usual_case(duk_context *ctx, duk_idx_t index);

// The place among `choices`, which end with NULL, of an option's value; -1 if it was not given.
// The running method is one of the class `owner`. This leaves the value on the stack.
int locale_read_choice(duk_context *ctx, const char *owner, duk_idx_t index, const char *name,
                       const char *const *choices);

// An option that Rondo does not follow, and the one value that makes no difference, if there is
// one.
typedef struct {
  const char *name, *harmless;
} LocaleOption;

// Throws a RangeError if the options at `index` ask for anything in a list, which ends with {0}.
void locale_refuse_options(duk_context *ctx, duk_idx_t index, const LocaleOption *list);
