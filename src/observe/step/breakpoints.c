#include "observe/step/breakpoints.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/file.h"
#include "observe/step/page.h"
#include "observe/step/sources.h"

enum { MOST_KINDS = 64 };

// Exactly one of `phase`, `kind` and `path` is set.
typedef struct {
  int number;
  Phase phase;
  char *kind;
  char *path;
  int line;
  bool is_placed;  // the file is loaded, and `line` has moved on to one with a statement
  Link link;
} Breakpoint;

static List breakpoints = {{&breakpoints.ends, &breakpoints.ends}};
static int last_number;
static const char *kinds[MOST_KINDS];
static int kind_count;

// ---- Matching ----

int breakpoints_at_phase(Phase phase) {
  LIST_FOR_EACH (link, &breakpoints) {
    const Breakpoint *breakpoint = CONTAINER_OF(link, Breakpoint, link);
    if (breakpoint->phase == phase) return breakpoint->number;
  }
  return 0;
}

// "nextTick" will do for "process.nextTick".
static bool names_kind(const char *name, const char *kind) {
  const char *dot = strrchr(kind, '.');
  return strcasecmp(name, kind) == 0 || (dot && strcasecmp(name, dot + 1) == 0);
}

int breakpoints_at_callback(const Entry *callback) {
  LIST_FOR_EACH (link, &breakpoints) {
    const Breakpoint *breakpoint = CONTAINER_OF(link, Breakpoint, link);
    const char *kind = breakpoint->kind;
    if (!kind) continue;
    if (names_kind(kind, callback->kind) ||
        (callback->queue && names_kind(kind, callback->queue))) {
      return breakpoint->number;
    }
  }
  return 0;
}

static void place(Breakpoint *breakpoint) {
  const Source *source = sources_find(breakpoint->path);
  if (!source) return;
  int line = source_next_stop(source, breakpoint->line);
  if (line) breakpoint->line = line;
  breakpoint->is_placed = true;
}

int breakpoints_at_line(int line) {
  LIST_FOR_EACH (link, &breakpoints) {
    Breakpoint *breakpoint = CONTAINER_OF(link, Breakpoint, link);
    if (!breakpoint->path) continue;
    if (!breakpoint->is_placed) place(breakpoint);
    if (breakpoint->line != line) continue;
    const char *path = site_of_caller().path;
    if (path && strcmp(path, breakpoint->path) == 0) return breakpoint->number;
  }
  return 0;
}

void breakpoints_note_kind(const char *kind) {
  for (int i = 0; i < kind_count; i++) {
    if (strcmp(kinds[i], kind) == 0) return;
  }
  if (kind_count < MOST_KINDS) kinds[kind_count++] = kind;
}

// ---- Commands ----

static void describe(const Breakpoint *breakpoint) {
  int number = breakpoint->number;
  if (breakpoint->phase) {
    page_say(PLAIN, "Breakpoint %d: the %s phase", number, phase_name(breakpoint->phase));
  } else if (breakpoint->kind) {
    page_say(PLAIN, "Breakpoint %d: %s callbacks", number, breakpoint->kind);
  } else {
    char *name = site_name_of(breakpoint->path);
    page_say(PLAIN, "Breakpoint %d: %s:%d%s", number, name, breakpoint->line,
             breakpoint->is_placed ? "" : ", once that file is loaded");
    free(name);
  }
}

static void hint_at_kinds(const char *name) {
  static const char *const certain[] = {
      "ticks",        "microtasks",       "immediates",     "setTimeout", "setInterval",
      "setImmediate", "process.nextTick", "queueMicrotask", "await",
  };
  for (size_t i = 0; i < COUNT_OF(certain); i++) {
    if (names_kind(name, certain[i])) return;
  }
  for (int i = 0; i < kind_count; i++) {
    if (names_kind(name, kinds[i])) return;
  }
  Buffer seen = {0};
  for (int i = 0; i < kind_count; i++) buffer_printf(&seen, "%s%s", i ? ", " : "", kinds[i]);
  page_say(YELLOW, "None of that kind has been made yet. So far: %s.", buffer_string(&seen));
  buffer_free(&seen);
}

// Returns a path for the caller to free; or says what is wrong, and returns NULL.
static char *find_file(const char *name, const Stop *stop) {
  if (!*name && stop->site.path) return memory_copy_string(stop->site.path);
  FileRequest request = {FILE_REALPATH, name};
  char *path =
      *name && file_run(&request) >= 0 ? memory_copy_string(buffer_string(&request.text)) : NULL;
  buffer_free(&request.text);
  const Source *source = path ? NULL : *name ? sources_find_by_name(name) : sources_main();
  if (source) path = memory_copy_string(source->path);
  if (!path) page_say(RED, "Cannot find %s: give its path from the working directory.", name);
  return path;
}

static bool can_stop_at(const char *path, long line) {
  const Source *source = sources_find(path);
  if (site_is_in_package(path) && source != sources_main()) {
    page_say(RED, "The stepper does not stop inside node_modules.");
  } else if (line < 1 || line > INT_MAX || (source && !source_next_stop(source, (int)line))) {
    page_say(RED, "No statement starts at line %ld%s.", line, line < 1 ? "" : " or after it");
  } else {
    return true;
  }
  return false;
}

static bool set_line(Breakpoint *breakpoint, const char *where, const char *digits,
                     const Stop *stop) {
  Buffer name = {0};
  if (digits > where) buffer_append(&name, where, (size_t)(digits - where - 1));
  char *path = find_file(buffer_string(&name), stop);
  buffer_free(&name);
  long line = strtol(digits, NULL, 10);
  if (!path || !can_stop_at(path, line)) {
    free(path);
    return false;
  }
  *breakpoint = (Breakpoint){.path = path, .line = (int)line};
  place(breakpoint);
  return true;
}

static bool is_number(const char *text) {
  return *text && !text[strspn(text, "0123456789")];
}

static bool parse(Breakpoint *breakpoint, const char *where, const Stop *stop) {
  const char *colon = strrchr(where, ':');
  const char *digits = colon ? colon + 1 : where;
  if (is_number(digits)) return set_line(breakpoint, where, digits, stop);
  if (colon || strstr(where, ".js")) {
    page_say(RED, "Give a line too, as in: break script.js:12");
    return false;
  }
  for (Phase phase = PHASE_TIMERS; phase <= PHASE_CLOSE; phase++) {
    if (strcasecmp(where, phase_name(phase)) == 0) breakpoint->phase = phase;
  }
  if (!breakpoint->phase) breakpoint->kind = memory_copy_string(where);
  return true;
}

void breakpoints_add(const char *where, const Stop *stop) {
  Breakpoint parsed = {0};
  if (!parse(&parsed, where, stop)) return;
  Breakpoint *breakpoint = memory_allocate(sizeof *breakpoint);
  *breakpoint = parsed;
  breakpoint->number = ++last_number;
  list_append(&breakpoints, &breakpoint->link);
  describe(breakpoint);
  if (breakpoint->kind) hint_at_kinds(breakpoint->kind);
}

void breakpoints_list(void) {
  if (list_is_empty(&breakpoints)) page_say(PLAIN, "There are no breakpoints.");
  LIST_FOR_EACH (link, &breakpoints) describe(CONTAINER_OF(link, Breakpoint, link));
}

void breakpoints_delete(const char *number) {
  bool has_deleted = false;
  List all;
  list_take_all(&breakpoints, &all);
  for (Link *link; (link = list_take_first(&all));) {
    Breakpoint *breakpoint = CONTAINER_OF(link, Breakpoint, link);
    if (*number && !(is_number(number) && strtol(number, NULL, 10) == breakpoint->number)) {
      list_append(&breakpoints, link);
      continue;
    }
    page_say(PLAIN, "Deleted breakpoint %d.", breakpoint->number);
    has_deleted = true;
    free(breakpoint->kind);
    free(breakpoint->path);
    free(breakpoint);
  }
  if (!has_deleted) page_say(RED, "There is no breakpoint %s.", *number ? number : "to delete");
}
