#include "observe/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "builtins/runtime.h"
#include "observe/findings.h"
#include "observe/interrupt.h"

Ledger ledger;

static Table hopeless_awaits;  // the first from each line

static bool is_users_await(const Entry *entry) {
  return strcmp(entry->kind, "await") == 0 && entry->site.path && !entry->site.via;
}

static Entry *add_entry(const Event *event) {
  const Entry *cause = ledger.running ? ledger.running : &ledger.source;
  Site site = site_of_caller();
  // A top-level await is carried out by the module loader, but it is the user's.
  if (site.path && site.via && strcmp(site.via, "module") == 0 && strcmp(event->kind, "await") == 0)
    site.via = NULL;
  Site own = site.package ? site_of_own_caller() : site;
  if (!own.path) own = cause->own;
  if (!site.path) {
    const char *via = site.via;
    site = cause->site;
    site.via = via;
  }

  Entry *entry = memory_allocate(sizeof *entry);
  *entry = (Entry){
      .id = event->id,
      .kind = event->kind,
      .site = site,
      .own = own,
      .cause = cause->id,
      .created_ns = ledger.now_ns,
      .holds = true,
      .repeats = event->repeats,
  };
  list_init(&entry->timeouts);
  table_add(&ledger.entries, entry->id, entry);

  if (event->type == EVENT_JOB_QUEUED) {
    entry->found_pool_full = ledger.job_count++ >= event->count;
    list_append(&ledger.jobs, &entry->link);
  }
  if (is_users_await(entry)) list_append(&ledger.awaits, &entry->link);
  if (strcmp(entry->kind, "loop.pending") == 0) list_append(&ledger.pending, &entry->link);
  return entry;
}

static void remove_entry(Entry *entry) {
  table_remove(&ledger.entries, entry->id);
  list_remove(&entry->link);
  while (list_take_first(&entry->timeouts)) continue;
  free(entry);
}

static void note_queued(const Event *event, Entry *entry) {
  entry->queue = event->queue;
  entry->milliseconds = event->milliseconds;
  entry->deadline_ns = event->time_ns;
  list_remove(&entry->link);
  Entry *timer = table_get(&ledger.entries, event->handle);
  if (timer) list_append(&timer->timeouts, &entry->link);
  if (entry_is_in(entry, "ticks")) list_append(&ledger.ticks, &entry->link);
  if (entry_is_in(entry, "microtasks")) list_append(&ledger.microtasks, &entry->link);
  if (entry_is_in(entry, "immediates")) list_append(&ledger.immediates, &entry->link);
}

// A callback that is entered again from inside itself counts as running once.
static void note_started(Entry *entry) {
  list_remove(&entry->link);
  if (entry->calls++ > 0) return;
  entry->started_ns = ledger.now_ns;
  entry->outer = ledger.running;
  ledger.running = entry;
}

static bool note_finished(Entry *entry) {
  if (--entry->calls > 0) return false;
  ledger.running = entry->outer;
  return !entry->repeats || entry->is_dropped;
}

// An await whose promise was collected is still to be named at the end. A server may make such
// awaits for ever, so one entry counts all those of a line.
static bool note_dropped(Entry *entry) {
  entry->is_dropped = true;
  if (!is_users_await(entry)) {
    list_remove(&entry->link);
    return entry->calls == 0;
  }
  uint64_t line = (uint64_t)(uintptr_t)entry->site.path ^ (uint64_t)entry->site.line << 44;
  Entry *first = table_get(&hopeless_awaits, line);
  if (first) {
    first->copies++;
  } else {
    table_add(&hopeless_awaits, line, entry);
  }
  return first != NULL;
}

// What C starts next, with no callback running, comes from the same line.
static void note_source(const Entry *entry) {
  ledger.source = (Entry){.id = entry->id, .site = entry->site, .own = entry->own};
}

// Brings the entry up to date, and returns whether the event ends it.
static bool update(const Event *event, Entry *entry) {
  switch (event->type) {
    case EVENT_CALLBACK_QUEUED: note_queued(event, entry); return false;
    case EVENT_CALLBACK_HOLDS: entry->holds = event->holds; return false;
    case EVENT_CALLBACK_STARTED: note_started(entry); return false;
    case EVENT_CALLBACK_FINISHED: return note_finished(entry);
    case EVENT_CALLBACK_DROPPED: return note_dropped(entry);
    case EVENT_JOB_STARTED: entry->started_ns = event->time_ns; return false;
    case EVENT_JOB_FINISHED:
    case EVENT_JOB_CANCELLED:
      ledger.job_count--;
      note_source(entry);
      return true;
    case EVENT_HANDLE_ACCEPTS: note_source(entry); return false;
    case EVENT_HANDLE_CLOSING: list_prepend(&ledger.closing, &entry->link); return false;
    case EVENT_HANDLE_CLOSED: return true;
    default: return false;
  }
}

// Ctrl-C cannot wait for poll, which a busy script may never reach. At these events the engine is
// in a state to be called, and nothing has been done yet that the trace would lack.
static bool is_safe_to_end_before(EventType type) {
  return type == EVENT_POLL_WOKE || type == EVENT_CALLBACK_CREATED ||
         type == EVENT_CALLBACK_FINISHED || type == EVENT_OUTPUT;
}

static void notify(Observer *observer, const Event *event) {
  (void)observer;
  if (is_safe_to_end_before(event->type)) interrupt_check();
  ledger.now_ns = clock_peek_ns(&runtime.loop.clock);
  bool introduces = event->type == EVENT_CALLBACK_CREATED || event->type == EVENT_JOB_QUEUED ||
                    event->type == EVENT_HANDLE_OPENED;
  Entry *entry = introduces ? add_entry(event) : table_get(&ledger.entries, event->id);
  if (event_has_subject(event->type) && !entry) return;  // it is over, or older than the ledger
  if (event->type == EVENT_PHASE_ENTERED) ledger.source = (Entry){0};

  bool is_over = entry && update(event, entry);
  ledger.finding = findings_consider(event, entry);
  for (int i = 0; i < ledger.reader_count; i++) ledger.readers[i](event, entry);
  if (is_over) remove_entry(entry);
}

void ledger_start(void) {
  if (ledger.observer.notify) return;
  ledger.observer.notify = notify;
  list_init(&ledger.ticks);
  list_init(&ledger.microtasks);
  list_init(&ledger.immediates);
  list_init(&ledger.pending);
  list_init(&ledger.closing);
  list_init(&ledger.awaits);
  list_init(&ledger.jobs);
  runtime_observe(&ledger.observer);
}

void ledger_add_reader(LedgerReader *read) {
  ledger_start();
  ledger.readers[ledger.reader_count++] = read;
}

const Entry *ledger_find(EventId id) {
  return table_get(&ledger.entries, id);
}

const Entry *ledger_next_timeout(EventId timer) {
  const Entry *entry = ledger_find(timer);
  Link *first = entry ? list_first(&entry->timeouts) : NULL;
  return first ? CONTAINER_OF(first, Entry, link) : NULL;
}

bool entry_is_in(const Entry *callback, const char *queue) {
  return callback->queue && strcmp(callback->queue, queue) == 0;
}

bool entry_is_job(const Entry *callback) {
  return entry_is_in(callback, "ticks") || entry_is_in(callback, "microtasks");
}

void entry_describe(const Entry *entry, Buffer *text) {
  buffer_append_string(text, entry->kind);
  if (entry_is_in(entry, "timers")) {
    buffer_append_byte(text, ' ');
    buffer_append_number(text, (uint64_t)entry->milliseconds);
    buffer_append_string(text, " ms");
  }
  const char *via = entry->site.via;
  if (entry->queue && !entry_is_job(entry) && via && strcmp(via, "timers") != 0)
    buffer_printf(text, " (in %s)", via);
}

void ledger_visit_awaits(AwaitVisitor *visit, void *data) {
  uint64_t count = 0;
  LIST_FOR_EACH (link, &ledger.awaits) {
    const Entry *await = CONTAINER_OF(link, Entry, link);
    count += 1 + await->copies;
    const Site *next =
        link->next == &ledger.awaits.ends ? NULL : &CONTAINER_OF(link->next, Entry, link)->site;
    if (next && next->path == await->site.path && next->line == await->site.line) continue;
    visit(&await->site, count, data);
    count = 0;
  }
}
