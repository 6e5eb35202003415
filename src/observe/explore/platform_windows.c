#include <io.h>
#include <stdio.h>

#include "base/win32.h"
#include "io/signal.h"
#include "io/signal_windows.h"
#include "observe/explore/platform.h"

const bool platform_forks = false;
const char *const platform_temporary_variables[] = {"TEMP", "TMP", NULL};
const int platform_loopback_ms = 5;

void platform_become_run(void) {
  _lseek(0, 0, SEEK_SET);
}

void platform_end_worker(int process) {
  signal_send(process, SIGKILL);
}

// process_spawn has tied this process to the life of the search.
void platform_limit_life(uint32_t seconds) {
  (void)seconds;
}

// A pipe cannot be waited for. Asking fails for anything else, and for a pipe that has ended.
bool platform_input_is_ready(int timeout) {
  enum { STEP_MS = 10 };
  for (DWORD size; PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &size, NULL);) {
    if (size > 0) break;
    if ((timeout -= STEP_MS) < 0) return false;
    Sleep(STEP_MS);
  }
  return true;
}
