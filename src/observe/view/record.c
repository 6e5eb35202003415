#include "observe/view/record.h"

#include <string.h>

#include "builtins/runtime.h"
#include "engine/embedded.h"
#include "engine/text.h"
#include "observe/json.h"
#include "observe/trace/trace.h"

enum {
  MOST_EVENTS = 250000,
  MOST_BYTES = 64 << 20,
  LONGEST_OUTPUT = 8192,  // of one write
  LONGEST_SOURCE = 1 << 20,
  DEEPEST_STACK = 12,
};

static struct {
  void (*finish)(void);
  Buffer events;
  size_t kept;
  size_t left_out;
  Table seen;  // the files that a stack has named, by the address of the path
  Site *files;
  size_t file_capacity;
  Buffer name;
} record;

static void note_file(Site site) {
  uint64_t key = (uintptr_t)site.path;
  if (table_get(&record.seen, key)) return;
  size_t count = record.seen.count;
  record.files = memory_grow_array(record.files, &record.file_capacity, count + 1, sizeof(Site));
  record.files[count] = site;
  table_add(&record.seen, key, &record);
}

// Each call is [function, file, line], and its package if it has one; the innermost first. Those of
// packages have a limit of their own, or a framework's would crowd out the user's.
static void add_stack(Buffer *out) {
  duk_frame frame = {0};
  int depth = 0;
  int in_packages = 0;
  for (Site site;
       depth - in_packages < DEEPEST_STACK && (site = site_of_next_frame(&frame)).path;) {
    if (site.package && in_packages == DEEPEST_STACK) continue;
    in_packages += site.package != NULL;
    note_file(site);
    record.name.length = 0;
    site_function_name(&frame, &record.name);
    buffer_append_string(out, depth++ == 0 ? ",\"stack\":[[" : ",[");
    json_append_string(out, buffer_string(&record.name), record.name.length);
    buffer_append_byte(out, ',');
    json_append_string(out, site.name, strlen(site.name));
    buffer_append_byte(out, ',');
    buffer_append_number(out, (uint64_t)site.line);
    if (site.package) {
      buffer_append_byte(out, ',');
      json_append_string(out, site.package, strlen(site.package));
    }
    buffer_append_byte(out, ']');
  }
  if (depth > 0) buffer_append_byte(out, ']');
}

static void keep(const Event *event, const Entry *entry) {
  Event shortened = *event;
  bool is_cut = event->type == EVENT_OUTPUT && event->count > LONGEST_OUTPUT;
  if (is_cut) shortened.count = LONGEST_OUTPUT;

  trace_jsonl_open_event(&record.events, &shortened, entry);
  if (is_cut) json_add_integer(&record.events, "cut", event->count - LONGEST_OUTPUT);
  // The collector drops callbacks too, and the engine's stack must then be left alone.
  if (event->type != EVENT_CALLBACK_DROPPED || entry->queue) add_stack(&record.events);
  buffer_append_byte(&record.events, '}');
}

static duk_ret_t append_source(duk_context *ctx, void *data) {
  embedded_require(ctx, "builtins/module/main.js");
  duk_push_literal(ctx, "sourceOf");
  duk_dup(ctx, -3);
  duk_call_prop(ctx, -3, 1);
  size_t size;
  const char *source = duk_is_string(ctx, -1) ? text_get(ctx, -1, &size) : NULL;
  if (source && size <= LONGEST_SOURCE) {
    json_add_name(data, "text");
    json_append_string(data, source, size);
  }
  return 0;
}

static void append_sources(Buffer *page) {
  // No stack names a script that scheduled and printed nothing, or that has a syntax error.
  if (record.seen.count == 0 && runtime.program.kind == PROGRAM_FILE)
    note_file((Site){runtime.program.text, runtime.program.text});
  for (size_t i = 0; i < record.seen.count; i++) {
    buffer_append_string(page, i > 0 ? ",{\"name\":" : "{\"name\":");
    json_append_string(page, record.files[i].name, strlen(record.files[i].name));
    text_push_string(engine.ctx, record.files[i].path);
    duk_safe_call(engine.ctx, append_source, page, 1, 1);
    duk_pop(engine.ctx);
    buffer_append_byte(page, '}');
  }
}

// Counts the next event, and returns whether it is to be kept.
static bool make_room(void) {
  if (record.kept == MOST_EVENTS || record.events.length >= MOST_BYTES) {
    record.left_out++;
    return false;
  }
  if (record.kept++ > 0) buffer_append(&record.events, ",\n", 2);
  return true;
}

static void read_event(const Event *event, const Entry *entry) {
  if (make_room()) keep(event, entry);
  if (event->type == EVENT_EXITING) record.finish();
}

void record_start(void (*finish)(void)) {
  record.finish = finish;
  ledger_add_reader(read_event);
}

void record_add(const char *event, size_t size) {
  if (make_room()) buffer_append(&record.events, event, size);
}

void record_append(Buffer *out) {
  buffer_printf(out, "{\"leftOut\":%llu,\"sources\":[", (unsigned long long)record.left_out);
  append_sources(out);
  buffer_append_string(out, "],\"events\":[\n");
  buffer_append(out, record.events.bytes, record.events.length);
  buffer_append_string(out, "]}\n");
}

size_t record_count_kept(void) {
  return record.kept;
}

size_t record_count_left_out(void) {
  return record.left_out;
}
