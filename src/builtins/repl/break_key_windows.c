#include "base/win32.h"
#include "builtins/repl/break_key.h"

static void (*claimant)(void);

static BOOL WINAPI on_control_event(DWORD event) {
  if (event == CTRL_C_EVENT) claimant();
  return event == CTRL_C_EVENT;
}

void break_key_claim(void (*on_break)(void)) {
  claimant = on_break;
  SetConsoleCtrlHandler(on_control_event, TRUE);
}

void break_key_release(void) {
  SetConsoleCtrlHandler(on_control_event, FALSE);
}
