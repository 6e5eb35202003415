#include "observe/step/sources.h"

#include <string.h>

#include "builtins/process/self.h"
#include "engine/compile.h"
#include "engine/syntax/characters.h"
#include "observe/site.h"

static List sources;

static Source *find(const char *path) {
  LIST_FOR_EACH (link, &sources) {
    Source *source = CONTAINER_OF(link, Source, link);
    if (strcmp(source->path, path) == 0) return source;
  }
  return NULL;
}

static Buffer *keep(const char *path, const char *text, size_t size) {
  Source *source = find(path);
  if (!source) {
    source = memory_allocate(sizeof *source);
    *source = (Source){.path = memory_copy_string(path)};
    list_append(&sources, &source->link);
  }
  source->text.length = source->stops.length = 0;
  buffer_append(&source->text, text, size);
  buffer_string(&source->text);  // line_break_length looks ahead, as far as a NUL
  return site_is_in_package(path) && source != sources_main() ? NULL : &source->stops;
}

void sources_watch(void) {
  list_init(&sources);
  compile_watch_sources(keep);
}

void sources_stop_watching(void) {
  compile_watch_sources(NULL);
}

const Source *sources_find(const char *path) {
  return find(path);
}

const Source *sources_find_by_name(const char *name) {
  const Source *found = NULL;
  LIST_FOR_EACH (link, &sources) {
    const Source *source = CONTAINER_OF(link, Source, link);
    if (strlen(source->path) < strlen(name) || source->stops.length == 0) continue;
    const char *end = source->path + strlen(source->path) - strlen(name);
    if (strcmp(end, name) != 0 || (end > source->path && !strchr(self_separators, end[-1])))
      continue;
    if (found) return NULL;
    found = source;
  }
  return found;
}

const Source *sources_main(void) {
  return list_is_empty(&sources) ? NULL : CONTAINER_OF(list_first(&sources), Source, link);
}

bool source_line(const Source *source, int number, Buffer *text) {
  const char *end = source->text.bytes + source->text.length;
  const char *at = source->text.bytes;
  for (int line = 1; at < end && line <= number; line++) {
    const char *start = at;
    while (at < end && !line_break_length(at)) at++;
    if (line == number) {
      buffer_append(text, start, (size_t)(at - start));
      return true;
    }
    at += line_break_length(at);
  }
  return false;
}

int source_next_stop(const Source *source, int line) {
  const int *stops = (const int *)source->stops.bytes;
  int next = 0;
  for (size_t i = 0; i < source->stops.length / sizeof(int); i++) {
    if (stops[i] >= line && (next == 0 || stops[i] < next)) next = stops[i];
  }
  return next;
}
