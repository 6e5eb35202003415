#include "observe/trace/trace.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "builtins/process/self.h"
#include "builtins/process/stdio.h"
#include "io/file.h"
#include "observe/interrupt.h"
#include "observe/pacing.h"

enum { FILE_BATCH = 64 * 1024 };

static struct {
  TraceFormat *format;
  int descriptor;
  int error;
  Buffer out;
  bool shares_with_stdout;  // as on a terminal
  bool is_within_line;      // one of the script's, which it has not ended
  bool is_unfolded;
} trace;

TraceFormat *trace_format_named(const char *name) {
  if (strcmp(name, "text") == 0) return trace_text;
  if (strcmp(name, "jsonl") == 0) return trace_jsonl;
  return strcmp(name, "chrome") == 0 ? trace_chrome : NULL;
}

void trace_unfold(void) {
  trace.is_unfolded = true;
}

bool trace_is_unfolded(void) {
  return trace.is_unfolded;
}

// A terminal can be slow, and the script must not see that time pass.
static void flush(void) {
  if (!trace.error) {
    pacing_pause();
    if (trace.is_within_line) self_write_all(trace.descriptor, "\n", 1);
    trace.is_within_line = false;
    trace.error = self_write_all(trace.descriptor, trace.out.bytes, trace.out.length);
    pacing_resume();
    if (trace.error)
      fprintf(stderr, "rondo: the trace ends here: %s\n", error_message(trace.error));
  }
  trace.out.length = 0;
}

static void note_output(const Event *event) {
  if (trace.descriptor != STDERR_FILENO || trace.format == trace_chrome || event->count == 0)
    return;
  if (event->descriptor == STDERR_FILENO || trace.shares_with_stdout)
    trace.is_within_line = event->text[event->count - 1] != '\n';
}

// On stderr each line goes at once, to stand in its place among the script's own. A file is written
// in batches, and brought up to date whenever the loop is about to sleep.
static void read_event(const Event *event, const Entry *entry) {
  trace.format(&trace.out, event, entry);
  bool will_sleep = event->type == EVENT_POLL_WAITING && event->milliseconds != 0;
  bool is_urgent = trace.descriptor == STDERR_FILENO || will_sleep || event->type == EVENT_EXITING;
  if (trace.out.length >= (is_urgent ? 1 : FILE_BATCH)) flush();
  if (event->type == EVENT_OUTPUT) note_output(event);
}

void trace_start(TraceFormat *format, int descriptor) {
  trace.format = format;
  trace.descriptor = descriptor;
  trace.shares_with_stdout = file_is_same(&(FileRequest){FILE_FSTAT, .fd = descriptor},
                                          &(FileRequest){FILE_FSTAT, .fd = STDOUT_FILENO});
  trace_text_use_colors(stdio_has_colors(descriptor));
  ledger_add_reader(read_event);
  interrupt_watch();
}
