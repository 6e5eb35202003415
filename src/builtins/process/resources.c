// For process.getActiveResourcesInfo(): the kinds of what the loop has. extras.js gives them
// Node's names.

#include "builtins/runtime.h"
#include "builtins/timers/timers.h"
#include "engine/binding.h"
#include "io/file.h"
#include "loop/handle.h"
#include "loop/pool.h"

static void append_kind(duk_context *ctx, const char *kind) {
  duk_push_string(ctx, kind);
  binding_append(ctx);
}

static duk_ret_t list_jobs(duk_context *ctx) {
  duk_push_array(ctx);
  LIST_FOR_EACH (link, &runtime.loop.jobs) {
    const Job *job = CONTAINER_OF(link, Job, in_flight);
    append_kind(ctx, file_owns_job(job) ? "file" : job->kind);
  }
  return 1;
}

static duk_ret_t list_handles(duk_context *ctx) {
  duk_push_array(ctx);
  LIST_FOR_EACH (link, &runtime.loop.handles) {
    const Handle *handle = CONTAINER_OF(link, Handle, link);
    if (handle->is_referenced) append_kind(ctx, handle->kind);
  }
  for (size_t i = timeouts_count_referenced(); i > 0; i--) append_kind(ctx, "timeout");
  for (size_t i = immediates_count_referenced(); i > 0; i--) append_kind(ctx, "immediate");
  return 1;
}

void resources_binding(duk_context *ctx) {
  static const Method methods[] = {{"jobs", list_jobs}, {"handles", list_handles}, {0}};
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
}
