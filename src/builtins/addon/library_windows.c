#include <stdlib.h>

#include "base/win32.h"
#include "builtins/addon/library.h"

enum { LONGEST_MESSAGE = 512 };

static void describe_failure(DWORD code, const char *path, Buffer *problem) {
  wchar_t message[LONGEST_MESSAGE];
  DWORD length = FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      NULL, code, 0, message, LONGEST_MESSAGE, NULL);
  buffer_printf(problem, "%s: ", path);
  if (code == ERROR_BAD_EXE_FORMAT) {  // its message has a blank to fill in
    buffer_append_string(problem, "the file is damaged, or was built for another processor");
  } else {
    win32_append_narrow(problem, message, length);
  }
}

// The DLLs that an addon needs are looked for beside it. No dialog box may stop the program.
void *library_open(const char *path, int flags, Buffer *problem) {
  (void)flags;
  wchar_t *wide = win32_widen(path);
  DWORD mode;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
  HMODULE library = LoadLibraryExW(wide, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (!library) describe_failure(GetLastError(), path, problem);
  SetThreadErrorMode(mode, NULL);
  free(wide);
  return library;
}

LibraryFunction *library_find(void *library, const char *name) {
  return (LibraryFunction *)GetProcAddress(library, name);
}
