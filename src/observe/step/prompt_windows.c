// The stepper's keyboard on Windows, whose console edits a line and keeps a history by itself.

#include <io.h>
#include <stdatomic.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "observe/step/page.h"
#include "observe/step/prompt.h"

// Last, since it has macros for many ordinary words.
#include "base/win32.h"

// ---- Ctrl-C, which comes on a thread of its own ----

static atomic_bool is_prompting;

static BOOL WINAPI on_control_event(DWORD event) {
  return event == CTRL_C_EVENT && (is_prompting || prompt_note_interrupt());
}

void prompt_release_interrupt(void) {
  SetConsoleCtrlHandler(on_control_event, FALSE);
}

// The newest handler is asked first, and the script may have added one.
void prompt_claim_interrupt(void) {
  prompt_release_interrupt();
  SetConsoleCtrlHandler(on_control_event, TRUE);
}

// ---- Commands ----

// The script may have made the console raw, and must find it so again.
static bool read_from_console(Buffer *line) {
  HANDLE console = (HANDLE)_get_osfhandle(STDIN_FILENO);
  DWORD scripts_mode = 0;
  GetConsoleMode(console, &scripts_mode);
  DWORD cooking = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT;
  SetConsoleMode(console, (scripts_mode | cooking) & ~ENABLE_VIRTUAL_TERMINAL_INPUT);
  self_write_all(STDERR_FILENO, PROMPT, sizeof PROMPT - 1);
  bool has_line = prompt_read_plain(line);
  SetConsoleMode(console, scripts_mode);
  return has_line;
}

bool prompt_read(Buffer *line) {
  page_show();
  line->length = 0;
  is_prompting = prompt_is_interactive();
  prompt_claim_interrupt();
  bool has_line = is_prompting ? read_from_console(line) : prompt_read_plain(line);
  is_prompting = false;
  page_show();
  return has_line;
}
