#include "observe/step/prompt.h"

#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "io/file.h"
#include "observe/step/page.h"

enum { LONGEST_LINE = 64 * 1024 };

// ---- Ctrl-C, which comes in a signal handler or on a thread of its own ----

static atomic_bool is_interrupted, wakes_loop, is_posted;

static void note_woken(Request *request) {
  (void)request;
  is_posted = false;
}

// loop_post takes no lock, so a handler may call it.
static void wake_loop(void) {
  static Request request = {.finish = note_woken};
  if (!atomic_exchange(&is_posted, true)) loop_post(&runtime.loop, &request);
}

bool prompt_note_interrupt(void) {
  if (atomic_exchange(&is_interrupted, true)) return false;
  if (wakes_loop) wake_loop();
  return true;
}

bool prompt_take_interrupt(void) {
  if (!is_interrupted) return false;
  is_interrupted = false;
  if (prompt_is_interactive()) page_end_line();  // after the terminal's ^C
  return true;
}

void prompt_interrupt_wakes_loop(bool wakes) {
  if (wakes) prompt_claim_interrupt();
  wakes_loop = wakes;
  if (wakes && is_interrupted) wake_loop();
}

// ---- Commands ----

static bool read_byte(char *byte) {
  FileRequest request = {FILE_READ, .fd = STDIN_FILENO, .position = FILE_CURRENT_POSITION,
                         .slices = &(FileSlice){byte, 1}, .slice_count = 1};
  return file_run(&request) == 1;
}

// From a pipe or a file the command is echoed, so that the output reads like a session at a
// terminal.
bool prompt_read_plain(Buffer *line) {
  char byte = 0;
  while (line->length < LONGEST_LINE && read_byte(&byte) && byte != '\n') {
    if (byte != '\r') buffer_append_byte(line, byte);
  }
  if (line->length == LONGEST_LINE) {
    page_say(RED, "A command of %d KB is too long; no more will be read.", LONGEST_LINE / 1024);
    return false;
  }
  if (byte != '\n' && line->length == 0) return false;
  if (!prompt_is_interactive()) page_say(PLAIN, PROMPT "%s", buffer_string(line));
  return true;
}

bool prompt_is_interactive(void) {
  return self_is_terminal(STDIN_FILENO) && self_is_terminal(STDERR_FILENO);
}
