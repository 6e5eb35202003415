// A trace has one line for each thing that happens, in three columns behind a gutter that sets it
// off from the script's own output:
//
//   │ phase    what happened                         the line that asked for it
//
// A phase's name is printed with its first line. Phases that had none are named together later.

#include <string.h>

#include "builtins/runtime.h"
#include "observe/trace/fold.h"
#include "observe/trace/trace.h"
#include "observe/wording.h"

enum { PHASE_WIDTH = 9, TEXT_WIDTH = 46, RULE_WIDTH = 44, LONGEST_FOLDED_SLEEP_MS = 20 };

#define RULE "─────────────────────────────────────────────────────"

static struct {
  bool has_colors;
  Buffer *out;
  Buffer text;
  Buffer empty_phases;  // names, waiting to be printed
  Phase phase;
  bool phase_is_named;
  bool has_heading;
  int depth;  // of running callbacks that have a row
  uint64_t sleep_started_ns;
  bool is_sleeping;
} trace;

// What is being left out. The loop moves on meanwhile, so its place is kept for the next row.
static struct {
  Fold fold;
  int depth;  // of running callbacks that have no row; they are the innermost
  bool has_left_phase;
  Phase phase;
  uint64_t iteration;
  uint64_t iteration_started_ns;
  uint64_t iterations;  // that have begun with no heading
  bool has_named_option;
} folding;

// ---- Lines ----

static void put(const char *color, const char *text) {
  if (trace.has_colors && strcmp(color, PLAIN) != 0) {
    buffer_printf(trace.out, "\x1b[%sm%s\x1b[0m", color, text);
  } else {
    buffer_append_string(trace.out, text);
  }
}

static int characters_in(const char *utf8) {
  int count = 0;
  for (; *utf8; utf8++) count += (*utf8 & 0xC0) != 0x80;
  return count;
}

static void append_blanks(Buffer *buffer, int count) {
  memset(buffer_reserve(buffer, (size_t)count), ' ', (size_t)count);
  buffer->length += (size_t)count;
}

static void pad(const char *after, int width) {
  int blanks = width - characters_in(after);
  append_blanks(trace.out, blanks > 1 ? blanks : 1);
}

static void end_line(void) {
  buffer_append_byte(trace.out, '\n');
}

// Adds to the text of the next row or heading.
static void say(const char *words) {
  buffer_append_string(&trace.text, words);
}

__attribute__((format(printf, 1, 2))) static void say_formatted(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&trace.text, format, arguments);
  va_end(arguments);
}

static const char *take_text(void) {
  const char *text = buffer_string(&trace.text);
  trace.text.length = 0;
  return text;
}

static void print_empty_phases(void) {
  if (trace.empty_phases.length == 0) return;
  buffer_append_string(&trace.empty_phases, ": nothing to run");
  put(DIM, "│ ");
  put(DIM, buffer_string(&trace.empty_phases));
  trace.empty_phases.length = 0;
  end_line();
}

static void leave_phase(void) {
  if (trace.phase != PHASE_NONE && !trace.phase_is_named) {
    if (trace.empty_phases.length > 0) buffer_append_string(&trace.empty_phases, ", ");
    buffer_append_string(&trace.empty_phases, phase_name(trace.phase));
  }
  trace.phase = PHASE_NONE;
  trace.phase_is_named = false;
}

static void print_row(const char *color, const Site *site) {
  print_empty_phases();
  const char *name = trace.phase_is_named || !trace.phase ? "" : phase_name(trace.phase);
  trace.phase_is_named = true;
  put(DIM, "│ ");
  put(*name ? phase_colors[trace.phase] : PLAIN, name);
  pad(name, PHASE_WIDTH);

  const char *text = take_text();
  put(color, text);
  if (site && site->name) {
    pad(text, TEXT_WIDTH);
    site_describe(site, &trace.text);
    put(DIM, take_text());
  }
  end_line();
}

static void print_heading(bool is_last, uint64_t time_ns) {
  leave_phase();
  print_empty_phases();
  put(DIM, is_last ? "└─ " : trace.has_heading ? "├─ " : "┌─ ");
  trace.has_heading = true;
  const char *text = take_text();
  put(BOLD, text);
  int rule = RULE_WIDTH + PHASE_WIDTH - characters_in(text);
  say(" ");
  buffer_append(&trace.text, RULE, rule > 0 ? (size_t)rule * strlen("─") : 0);
  say(" ");
  wording_duration(&trace.text, time_ns - runtime.started_ns);
  put(DIM, take_text());
  end_line();
}

// ---- Events ----

static void begin_iteration(uint64_t iteration, uint64_t time_ns) {
  say("iteration ");
  buffer_append_number(&trace.text, iteration);
  print_heading(false, time_ns);
}

static void enter_phase(const Event *event) {
  leave_phase();
  if (event->phase == PHASE_TIMERS) begin_iteration(event->iteration, ledger.now_ns);
  trace.phase = event->phase;
}

static void indent(int depth) {
  append_blanks(&trace.text, 2 * depth);
}

static bool is_in_package(const Entry *entry) {
  return entry->site.package && !trace_is_unfolded();
}

// What a package scheduled is shown at the line of the user's that it acts for.
static void print_row_of(const char *color, const Entry *entry) {
  if (is_in_package(entry)) say_formatted(" (in %s)", entry->site.package);
  print_row(color, is_in_package(entry) ? &entry->own : &entry->site);
}

static void start_callback(const Entry *callback) {
  bool is_tick = entry_is_in(callback, "ticks");
  if (entry_is_job(callback)) {
    indent(trace.depth + 1);
    say(is_tick ? "tick: " : "microtask: ");
    say(callback->kind);
    if (callback->site.via && !is_in_package(callback))
      say_formatted(" (in %s)", callback->site.via);
    print_row_of(callback->site.via ? DIM : PLAIN, callback);
  } else if (trace.phase == PHASE_NONE && trace.depth == 0) {
    entry_describe(callback, &trace.text);
    print_heading(false, ledger.now_ns);
  } else {
    indent(trace.depth);
    say("▸ ");
    entry_describe(callback, &trace.text);
    print_row_of(BOLD, callback);
  }
  trace.depth++;
}

static void finish_callback(const Event *event) {
  trace.depth--;
  if (!event->threw) return;
  indent(trace.depth + 1);
  say("threw an exception");
  print_row(RED, NULL);
}

static void start_waiting(const Event *event) {
  const Entry *timeout = ledger_next_timeout(event->handle);
  trace.is_sleeping = event->milliseconds != 0;
  wording_sleep(&trace.text, event);
  if (timeout) {
    print_row_of(PLAIN, timeout);
  } else {
    print_row(PLAIN, NULL);
  }
  trace.sleep_started_ns = ledger.now_ns;
}

static void wake(const Event *event) {
  if (!trace.is_sleeping) return;
  wording_waking(&trace.text, event, ledger.now_ns - trace.sleep_started_ns);
  print_row(PLAIN, NULL);
}

static void queue_job(const Entry *job) {
  indent(trace.depth);
  say("→ pool: ");
  say(job->kind);
  print_row_of(PLAIN, job);
}

static void finish_job(const Event *event, const Entry *job) {
  say("← pool: ");
  say(job->kind);
  if (event->type == EVENT_JOB_CANCELLED) {
    say(" was cancelled");
  } else if (event->worker == 0) {
    say(" took no virtual time");
  } else {
    say(" took ");
    wording_duration(&trace.text, event->time_ns - job->started_ns);
    say(" on worker ");
    buffer_append_number(&trace.text, (uint64_t)event->worker);
  }
  print_row_of(PLAIN, job);
}

static void print_finding(const char *mark) {
  if (!ledger.finding) return;
  say(mark);
  say(ledger.finding);
  print_row(YELLOW, NULL);
}

// "Why did it exit early?" An await is nothing that keeps the loop alive.
static void print_abandoned_await(const Site *site, uint64_t count, void *data) {
  (void)data;
  say("! " WORDING_ABANDONED_AWAIT);
  if (count > 1) say_formatted(" × %llu", (unsigned long long)count);
  bool is_folded = site->package && !trace_is_unfolded();
  if (is_folded) say_formatted(" (in %s)", site->package);
  print_row(YELLOW, is_folded ? NULL : site);
}

static void narrate(const Event *event, const Entry *entry) {
  switch (event->type) {
    case EVENT_PHASE_ENTERED: enter_phase(event); break;
    case EVENT_POLL_WAITING: start_waiting(event); break;
    case EVENT_POLL_WOKE: wake(event); break;
    case EVENT_CALLBACK_STARTED: start_callback(entry); break;
    case EVENT_CALLBACK_FINISHED: finish_callback(event); break;
    case EVENT_JOB_QUEUED: queue_job(entry); break;
    case EVENT_JOB_FINISHED:
    case EVENT_JOB_CANCELLED: finish_job(event, entry); break;
    case EVENT_LOOP_ENDED:
      leave_phase();
      say(WORDING_LOOP_ENDED);
      print_row(PLAIN, NULL);
      break;
    case EVENT_NOTE:
      say(event->text);
      print_row(DIM, NULL);
      break;
    case EVENT_EXITING:
      leave_phase();
      print_finding("! ");
      ledger_visit_awaits(print_abandoned_await, NULL);
      say_formatted("exit code %d", event->count);
      print_heading(true, ledger.now_ns);
      break;
    default: break;
  }
}

// ---- Folding ----

// Prints the row that stands for what was left out, and catches up with the loop.
static void close_fold(void) {
  if (!fold_is_empty(&folding.fold)) {
    indent(folding.fold.callbacks > 0 ? trace.depth : 1);
    say("⋯ ");
    fold_describe(&folding.fold, &trace.text);
    if (folding.iterations > 1)
      say_formatted(", to iteration %llu", (unsigned long long)folding.iteration);
    if (!folding.has_named_option) say(" (--unfold shows them)");
    folding.has_named_option = true;
    print_row(DIM, NULL);
  }
  if (folding.iterations > 0) begin_iteration(folding.iteration, folding.iteration_started_ns);
  if (folding.has_left_phase) {
    leave_phase();
    trace.phase = folding.phase;
  }
  folding.fold = (Fold){0};
  folding.iterations = 0;
  folding.has_left_phase = false;
}

// Gives their rows to the `count` innermost of the running callbacks, the outermost first.
static void reveal(const Entry *callback, int count) {
  if (count == 0 || !callback) return;
  reveal(callback->outer, count - 1);
  start_callback(callback);
}

// A fold that a callback from the loop has joined goes on through the phases, so that a package
// may turn the loop a thousand times in one row. Ticks and microtasks alone end with their phase.
static bool spans_phases(void) {
  return folding.fold.callbacks > 0;
}

static bool fold_phase(const Event *event) {
  if (!spans_phases()) return false;
  folding.has_left_phase = true;
  folding.phase = event->phase;
  if (event->phase != PHASE_TIMERS) return true;
  folding.iterations++;
  folding.iteration = event->iteration;
  folding.iteration_started_ns = ledger.now_ns;
  return true;
}

// Whoever watches a loop that may sleep for long must be told so now.
static bool fold_waiting(const Event *event) {
  trace.is_sleeping = false;
  bool is_brief = event->milliseconds >= 0 && event->milliseconds <= LONGEST_FOLDED_SLEEP_MS;
  return spans_phases() && (is_brief || ledger.job_count > 0);
}

// Returns whether the event gets no row. A callback is counted when it ends, as only then is it
// sure to have had nothing to show.
static bool fold_event(const Event *event, const Entry *entry) {
  switch (event->type) {
    case EVENT_PHASE_ENTERED: return fold_phase(event);
    case EVENT_POLL_WAITING: return fold_waiting(event);
    case EVENT_POLL_WOKE: return !trace.is_sleeping;
    case EVENT_CALLBACK_STARTED:
      if (!fold_covers(entry)) return false;
      folding.depth++;
      return true;
    case EVENT_CALLBACK_FINISHED:
      if (event->threw) return false;
      if (folding.depth > 0) {
        folding.depth--;
        fold_add_callback(&folding.fold, entry);
      } else {
        trace.depth--;
      }
      return true;
    case EVENT_JOB_QUEUED:
      if (fold_covers(entry)) fold_add_pool_job(&folding.fold, entry);
      return fold_covers(entry);
    case EVENT_JOB_FINISHED:
    case EVENT_JOB_CANCELLED: return fold_covers(entry);
    case EVENT_OUTPUT:
    case EVENT_NOTE:
    case EVENT_LOOP_ENDED:
    case EVENT_EXITING: return false;
    default: return true;  // these have no row in any case
  }
}

// Returns whether to narrate the event, and if so first prints what must come before its row.
static bool unfold_for(const Event *event, const Entry *entry) {
  bool opens = (folding.depth > 0 || ledger.finding) && fold_is_opened_by(event);
  if (!opens && fold_event(event, entry)) return false;
  close_fold();
  // The ledger has already taken note of a callback that starts or finishes.
  const Entry *innermost = event->type == EVENT_CALLBACK_STARTED    ? entry->outer
                           : event->type == EVENT_CALLBACK_FINISHED ? entry
                                                                    : ledger.running;
  int depth = trace.depth + folding.depth;  // a callback inside itself is in the ledger only once
  reveal(innermost, folding.depth);
  trace.depth = depth;
  folding.depth = 0;
  return true;
}

void trace_text(Buffer *out, const Event *event, const Entry *entry) {
  trace.out = out;
  if (!trace_is_unfolded() && !unfold_for(event, entry)) return;
  narrate(event, entry);
  if (event->type != EVENT_EXITING) print_finding("  ! ");
}

void trace_text_use_colors(bool has_colors) {
  trace.has_colors = has_colors;
}
