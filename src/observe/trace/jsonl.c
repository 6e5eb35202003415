// The event stream as one JSON object a line. People store these, so docs/trace.md is a promise:
// members and events may be added, and anything else is a new version.

#include "builtins/runtime.h"
#include "observe/json.h"
#include "observe/trace/trace.h"

enum { FORMAT_VERSION = 1 };

static const char *const event_names[] = {
    [EVENT_LOOP_STARTED] = "loop-started",
    [EVENT_LOOP_ENDED] = "loop-ended",
    [EVENT_PHASE_ENTERED] = "phase",
    [EVENT_POLL_WAITING] = "poll-waiting",
    [EVENT_POLL_WOKE] = "poll-woke",
    [EVENT_CALLBACK_CREATED] = "callback-created",
    [EVENT_CALLBACK_QUEUED] = "callback-queued",
    [EVENT_CALLBACK_HOLDS] = "callback-holds",
    [EVENT_CALLBACK_STARTED] = "callback-started",
    [EVENT_CALLBACK_FINISHED] = "callback-finished",
    [EVENT_CALLBACK_DROPPED] = "callback-dropped",
    [EVENT_JOB_QUEUED] = "job-queued",
    [EVENT_JOB_STARTED] = "job-started",
    [EVENT_JOB_FINISHED] = "job-finished",
    [EVENT_JOB_CANCELLED] = "job-cancelled",
    [EVENT_HANDLE_OPENED] = "handle-opened",
    [EVENT_HANDLE_HOLDS] = "handle-holds",
    [EVENT_HANDLE_ACCEPTS] = "handle-accepts",
    [EVENT_HANDLE_CLOSING] = "handle-closing",
    [EVENT_HANDLE_CLOSED] = "handle-closed",
    [EVENT_OUTPUT] = "output",
    [EVENT_NOTE] = "note",
    [EVENT_EXITING] = "exit",
};

static const char *const reason_names[] = {
    [SLEEP_NOT_ALIVE] = "not-alive", [SLEEP_NOT_WHILE_PENDING] = "pending",
    [SLEEP_NOT_WHILE_IDLE] = "idle", [SLEEP_NOT_WHILE_CLOSING] = "closing",
    [SLEEP_UNTIL_TIMER] = "timer",   [SLEEP_UNTIL_WOKEN] = "no-timer",
};

// Milliseconds since the process started.
static void append_time(Buffer *out, uint64_t time_ns) {
  uint64_t start = runtime.started_ns;
  json_append_thousandths(out, time_ns > start ? (time_ns - start) / 1000 : 0);
}

static void add_time(Buffer *out, const char *name, uint64_t time_ns) {
  json_add_name(out, name);
  append_time(out, time_ns);
}

static void add_site(Buffer *out, const Site *site) {
  if (site->path) {
    json_add_string(out, "file", site->name);
    json_add_integer(out, "line", site->line);
  }
  if (site->package) json_add_string(out, "package", site->package);
  if (site->via) json_add_string(out, "via", site->via);
}

static void add_introduction(Buffer *out, const Entry *entry) {
  json_add_string(out, "kind", entry->kind);
  add_site(out, &entry->site);
  if (entry->site.package && entry->own.path) {
    json_add_string(out, "ownFile", entry->own.name);
    json_add_integer(out, "ownLine", entry->own.line);
  }
  if (entry->cause) json_add_integer(out, "cause", (int64_t)entry->cause);
  if (entry->repeats) json_add_boolean(out, "repeats", true);
}

static void add_queue(Buffer *out, const Event *event) {
  json_add_string(out, "queue", event->queue);
  if (!event->handle) return;
  json_add_integer(out, "delay", event->milliseconds);
  add_time(out, "deadline", event->time_ns);
  json_add_integer(out, "timer", (int64_t)event->handle);
}

static void add_output(Buffer *out, const Event *event) {
  Site site = site_of_caller();
  site.via = NULL;
  json_add_integer(out, "descriptor", event->descriptor);
  json_add_name(out, "text");
  json_append_string(out, event->text, (size_t)event->count);
  add_site(out, &site);
}

static void append_await(const Site *site, uint64_t count, void *data) {
  Buffer *out = data;
  buffer_append_string(out, out->bytes[out->length - 1] == '[' ? "{\"count\":" : ",{\"count\":");
  buffer_append_number(out, count);
  add_site(out, site);
  buffer_append_byte(out, '}');
}

static void add_exit(Buffer *out, const Event *event) {
  json_add_integer(out, "code", event->count);
  buffer_append_string(out, ",\"abandoned\":[");
  ledger_visit_awaits(append_await, out);
  buffer_append_byte(out, ']');
}

static void add_details(Buffer *out, const Event *event, const Entry *entry) {
  switch (event->type) {
    case EVENT_PHASE_ENTERED:
      json_add_string(out, "phase", phase_name(event->phase));
      json_add_integer(out, "iteration", (int64_t)event->iteration);
      break;
    case EVENT_POLL_WAITING:
      json_add_integer(out, "timeout", event->milliseconds);
      json_add_string(out, "reason", reason_names[event->reason]);
      if (event->handle) json_add_integer(out, "timer", (int64_t)event->handle);
      break;
    case EVENT_POLL_WOKE: json_add_integer(out, "results", event->count); break;
    case EVENT_JOB_QUEUED: json_add_integer(out, "workers", event->count);  // fall through
    case EVENT_CALLBACK_CREATED:
    case EVENT_HANDLE_OPENED: add_introduction(out, entry); break;
    case EVENT_CALLBACK_QUEUED: add_queue(out, event); break;
    case EVENT_CALLBACK_FINISHED:
      if (event->threw) json_add_boolean(out, "threw", true);
      break;
    case EVENT_JOB_STARTED:
    case EVENT_JOB_FINISHED:
      json_add_integer(out, "worker", event->worker);
      add_time(out, "at", event->time_ns);
      break;
    case EVENT_CALLBACK_HOLDS:
    case EVENT_HANDLE_HOLDS: json_add_boolean(out, "holds", event->holds); break;
    case EVENT_OUTPUT: add_output(out, event); break;
    case EVENT_NOTE: json_add_string(out, "text", event->text); break;
    case EVENT_EXITING: add_exit(out, event); break;
    default: break;
  }
}

void trace_jsonl_open_event(Buffer *out, const Event *event, const Entry *entry) {
  buffer_append_string(out, "{\"time\":");
  append_time(out, ledger.now_ns);
  json_add_string(out, "event", event_names[event->type]);
  if (event->id) json_add_integer(out, "id", (int64_t)event->id);
  add_details(out, event, entry);
  if (ledger.finding) json_add_string(out, "finding", ledger.finding);
}

void trace_jsonl(Buffer *out, const Event *event, const Entry *entry) {
  static bool has_header;
  if (!has_header) {
    has_header = true;
    buffer_printf(out, "{\"format\":\"rondo-trace\",\"version\":%d}\n", FORMAT_VERSION);
  }
  trace_jsonl_open_event(out, event, entry);
  buffer_append(out, "}\n", 2);
}
