// The loop's own lists say what holds it, just as loop_alive does. The ledger only adds the lines,
// and opens up the handles that stand for many callbacks.

#include "observe/holders.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "builtins/process/self.h"
#include "builtins/runtime.h"
#include "engine/binding.h"
#include "loop/channel.h"
#include "observe/interrupt.h"
#include "observe/mix.h"

enum { WHAT_WIDTH = 32 };

// `what` reads like "setInterval 100 ms" or "pool job: read", and lasts only for the call. The site
// has no path if the holder is older than the ledger.
typedef void HolderVisitor(const char *what, Site site, void *data);

typedef struct {
  HolderVisitor *visit;
  void *data;
  Buffer what;
  bool has_immediates;
} Walk;

static void found(Walk *walk, const char *prefix, const char *kind, const Entry *entry) {
  walk->what.length = 0;
  buffer_append_string(&walk->what, prefix);
  if (entry) {
    entry_describe(entry, &walk->what);
  } else {
    buffer_append_string(&walk->what, kind);
  }
  walk->visit(buffer_string(&walk->what), entry ? entry->site : (Site){0}, walk->data);
}

// Returns whether any entry of the list holds the loop.
static bool walk_entries(Walk *walk, const char *prefix, const List *entries) {
  bool any = false;
  LIST_FOR_EACH (link, entries) {
    const Entry *entry = CONTAINER_OF(link, Entry, link);
    if (entry->holds) found(walk, prefix, NULL, entry);
    any |= entry->holds;
  }
  return any;
}

static void walk_handle(Walk *walk, const Handle *handle) {
  const Entry *entry = ledger_find(handle->id);
  if (handle->is_closing) {
    found(walk, "closing ", handle->kind, entry);
  } else {
    // The idle hook that serves setImmediate was made by no line of the user's. It and a timer may
    // be stopped while one of their callbacks runs, so the others speak for themselves.
    bool serves_immediates = strcmp(handle->kind, "idle") == 0 && !(entry && entry->site.path);
    const List *callbacks = entry ? &entry->timeouts : NULL;
    bool is_explained =
        serves_immediates ? walk->has_immediates : callbacks && walk_entries(walk, "", callbacks);
    if (!is_explained && handle->is_active && handle->is_referenced)
      found(walk, "", handle->kind, entry);
  }
  if (channel_is_sending(handle)) found(walk, "write or connect on ", handle->kind, entry);
}

// An interval is in no timer's list while it runs, but is about to be again.
static const Entry *running_interval(void) {
  const Entry *entry = ledger.running;
  bool is_interval = entry && strcmp(entry->kind, "setInterval") == 0;
  return is_interval && entry->holds && !entry->is_dropped && !list_is_linked(&entry->link) ? entry
                                                                                            : NULL;
}

static void visit_holders(HolderVisitor *visit, void *data) {
  const Loop *loop = &runtime.loop;
  Walk walk = {visit, data};
  walk.has_immediates = walk_entries(&walk, "", &ledger.immediates);
  LIST_FOR_EACH (link, &loop->handles) walk_handle(&walk, CONTAINER_OF(link, Handle, link));
  LIST_FOR_EACH (link, &loop->closing) walk_handle(&walk, CONTAINER_OF(link, Handle, link));
  if (running_interval()) found(&walk, "", NULL, running_interval());
  walk_entries(&walk, "pool job: ", &ledger.jobs);
  LIST_FOR_EACH (link, &loop->pending) found(&walk, "", "pending callback", NULL);
  buffer_free(&walk.what);
}

typedef struct {
  Buffer text;
  int count;
  Link link;
} Line;

typedef struct {
  List lines;
  Table by_text;
} Listing;

static void list_holder(const char *what, Site site, void *data) {
  Listing *listing = data;
  Buffer text = {0};
  buffer_printf(&text, "  %-*s", site.name ? WHAT_WIDTH : 0, what);
  if (site.name) buffer_printf(&text, " %s:%d", site.name, site.line);
  uint64_t key = mix_text(buffer_string(&text));
  Line *line = table_get(&listing->by_text, key);
  if (line) {
    line->count++;
    buffer_free(&text);
    return;
  }
  line = memory_allocate(sizeof *line);
  *line = (Line){text, 1};
  list_append(&listing->lines, &line->link);
  table_add(&listing->by_text, key, line);
}

void holders_describe(Buffer *text) {
  Listing listing = {0};
  list_init(&listing.lines);
  visit_holders(list_holder, &listing);
  for (Link *link; (link = list_take_first(&listing.lines));) {
    Line *line = CONTAINER_OF(link, Line, link);
    buffer_append(text, line->text.bytes, line->text.length);
    if (line->count > 1) buffer_printf(text, "  × %d", line->count);
    buffer_append_byte(text, '\n');
    buffer_free(&line->text);
    free(line);
  }
  table_free(&listing.by_text);
}

static void push_holder(const char *what, Site site, void *data) {
  duk_context *ctx = data;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "kind", what);
  if (site.path) {
    binding_set_text(ctx, -1, "file", site.path);
    binding_set_number(ctx, -1, "line", site.line);
  }
  binding_append(ctx);
}

void holders_push(duk_context *ctx) {
  duk_push_array(ctx);
  visit_holders(push_holder, ctx);
}

static void report(const Event *event, const Entry *entry) {
  (void)entry;
  if (event->type != EVENT_EXITING) return;
  Buffer text = {0};
  Buffer holders = {0};
  holders_describe(&holders);
  if (holders.length > 0) {
    buffer_printf(&text, "\nThe loop is kept alive by:\n%s", buffer_string(&holders));
  } else if (interrupt_signal()) {
    buffer_append_string(&text,
                         "\nNothing keeps the loop alive, but JavaScript is still running.\n");
  }
  Site site = site_of_caller();
  if (interrupt_signal() && site.path) {
    buffer_printf(&text, "The script was busy at %s:%d, so no callback could run.\n", site.name,
                  site.line);
  }
  buffer_free(&holders);
  self_write_all(STDERR_FILENO, text.bytes, text.length);
  buffer_free(&text);
}

void holders_report_at_exit(void) {
  ledger_add_reader(report);
  interrupt_watch();
}
