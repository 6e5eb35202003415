// The one error convention: a function that can fail returns a negative error code, and anything
// else is success. The codes are the negated errno values (-ENOENT), plus the few below.
#pragma once

#include <errno.h>

enum {
  ERROR_END_OF_FILE = -4095,
  ERROR_UNKNOWN = -4094,
};

// "ENOENT" for -ENOENT; "UNKNOWN" for a code that has no name.
const char *error_name(int error);

// "no such file or directory" for -ENOENT. The wording is Node's, which is not strerror's.
const char *error_message(int error);

// For a failure that there is no caller to tell of. Ends the process with "cannot WHAT: message".
_Noreturn void error_exit(const char *what, int error);
