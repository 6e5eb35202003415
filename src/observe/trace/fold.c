#include "observe/trace/fold.h"

#include <string.h>

// A request is what the user of a web framework has come to watch, whoever made the server.
bool fold_covers(const Entry *entry) {
  return entry->site.package && strcmp(entry->kind, "http request") != 0;
}

bool fold_is_opened_by(const Event *event) {
  if (ledger.finding) return true;
  switch (event->type) {
    case EVENT_OUTPUT:
    case EVENT_NOTE:
    case EVENT_EXITING: return true;
    case EVENT_CALLBACK_FINISHED: return event->threw;
    case EVENT_CALLBACK_CREATED:
    case EVENT_CALLBACK_QUEUED:
    case EVENT_JOB_QUEUED:
    case EVENT_HANDLE_OPENED: return site_of_own_caller().path != NULL;
    default: return false;
  }
}

static void add_package(Fold *fold, const char *package) {
  for (int i = 0; i < FOLD_MOST_NAMES; i++) {
    if (!fold->packages[i]) fold->packages[i] = package;
    if (strcmp(fold->packages[i], package) == 0) return;
  }
  fold->has_more_packages = true;
}

void fold_add_callback(Fold *fold, const Entry *callback) {
  if (entry_is_in(callback, "ticks")) {
    fold->ticks++;
  } else if (entry_is_in(callback, "microtasks")) {
    fold->microtasks++;
  } else {
    fold->callbacks++;
  }
  add_package(fold, callback->site.package);
}

void fold_add_pool_job(Fold *fold, const Entry *job) {
  fold->pool_jobs++;
  add_package(fold, job->site.package);
}

void fold_describe(const Fold *fold, Buffer *text) {
  static const char *const nouns[] = {"callback", "tick", "microtask", "pool job"};
  uint64_t counts[] = {fold->callbacks, fold->ticks, fold->microtasks, fold->pool_jobs};
  const char *separator = "";
  for (size_t i = 0; i < COUNT_OF(counts); i++) {
    if (counts[i] == 0) continue;
    buffer_printf(text, "%s%llu %s%s", separator, (unsigned long long)counts[i], nouns[i],
                  counts[i] == 1 ? "" : "s");
    separator = ", ";
  }
  for (int i = 0; i < FOLD_MOST_NAMES && fold->packages[i]; i++)
    buffer_printf(text, "%s%s", i == 0 ? " in " : ", ", fold->packages[i]);
  if (fold->has_more_packages) buffer_append_string(text, " and others");
}
