#include "observe/why/moments.h"

#include <stdlib.h>
#include <string.h>

#include "engine/compile.h"
#include "observe/json.h"
#include "observe/ledger.h"
#include "observe/step/lines.h"

enum { MOST_WATCHES = 8 };

static struct {
  struct {
    char *path;
    int line;
    bool has_run;  // since the last callback started: a loop's thousand visits are one moment
  } watches[MOST_WATCHES];
  int count;
  MomentReader *read;
  Buffer line;
  Buffer stops;  // for the lowering to write in
} moments;

static Buffer *begin(const char *type, const Site *site) {
  moments.line.length = 0;
  buffer_printf(&moments.line, "{\"event\":\"moment\",\"type\":\"%s\"", type);
  if (site->path) {
    json_add_string(&moments.line, "file", site->name);
    json_add_integer(&moments.line, "line", site->line);
  }
  return &moments.line;
}

static void end(void) {
  buffer_append_string(&moments.line, "}\n");
  moments.read(moments.line.bytes, moments.line.length);
}

// Its index, or -1.
static int find_watch(const Site *site) {
  for (int i = 0; site->path && i < moments.count; i++) {
    if (moments.watches[i].line == site->line && strcmp(moments.watches[i].path, site->path) == 0)
      return i;
  }
  return -1;
}

// A line prints, too, if a function that it calls does.
static void note_output(const Event *event) {
  Site own = site_of_own_caller();
  Buffer *out = begin("output", &own);
  int watches = 0;
  duk_frame frame = {0};
  for (Site site; (site = site_of_next_frame(&frame)).path;) {
    int watch = find_watch(&site);
    if (watch >= 0) watches |= 1 << watch;
  }
  json_add_integer(out, "watches", watches);
  json_add_integer(out, "descriptor", event->descriptor);
  json_add_name(out, "text");
  json_append_string(out, event->text, (size_t)event->count);
  end();
}

static void note_start(const Entry *callback) {
  for (int i = 0; i < moments.count; i++) moments.watches[i].has_run = false;
  int watch = find_watch(&callback->site);
  if (watch < 0) return;
  Buffer *out = begin("start", &callback->site);
  json_add_string(out, "kind", callback->kind);
  if (callback->site.via) json_add_string(out, "via", callback->site.via);
  json_add_integer(out, "watches", 1 << watch);
  end();
}

static void read_event(const Event *event, const Entry *entry) {
  if (event->type == EVENT_OUTPUT) note_output(event);
  if (event->type == EVENT_CALLBACK_STARTED) note_start(entry);
}

static bool visit_line(const LineVisit *visit) {
  Site site = site_of_caller();
  site.line = visit->line;
  int watch = find_watch(&site);
  if (watch < 0 || moments.watches[watch].has_run) return false;
  moments.watches[watch].has_run = true;
  json_add_integer(begin("line", &site), "watches", 1 << watch);
  end();
  return false;
}

static Buffer *stops_for(const char *path, const char *source, size_t size) {
  (void)source;
  (void)size;
  for (int i = 0; i < moments.count; i++) {
    if (strcmp(moments.watches[i].path, path) == 0) return &moments.stops;
  }
  return NULL;
}

void moments_watch(const char *watched, MomentReader *read) {
  moments.read = read;
  for (char *rest; *watched && moments.count < MOST_WATCHES; moments.count++) {
    moments.watches[moments.count].line = (int)strtol(watched, &rest, 10);
    char *path = moments.watches[moments.count].path = memory_copy_string(rest + (*rest == ':'));
    size_t length = strcspn(path, "\n");
    watched = rest + (*rest == ':') + length + (path[length] == '\n');
    path[length] = '\0';
  }
  ledger_add_reader(read_event);
  if (moments.count == 0) return;
  lines_start(visit_line, NULL);
  compile_watch_sources(stops_for);
}
