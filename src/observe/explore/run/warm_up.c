#include "observe/explore/run/warm_up.h"

#include "base/memory.h"
#include "engine/embedded.h"

#define HTTP_MODULE "builtins/http/http.js"

// The accept, the connect and a read at each end: one exchange. All times here are roughly the
// processor time that Node 20 takes on a slow machine.
enum { COLD_CALLBACKS = 4, COLD_SOCKET_MS = 2, COLD_HTTP_MS = 8 };

static struct {
  const char *path;
  int64_t cold_ms;  // 0 once it has been taken
} modules[] = {
    {"builtins/crypto/crypto.js", 3},
    {"builtins/tls/tls.js", 6},
    {HTTP_MODULE, 6},
    {"builtins/fetch/fetch.js", 40},
};

static int callbacks;
static int64_t owed_ms;
static duk_context *asker;  // a stack of our own, since a script may be running when we are called

void warm_up_start(duk_context *ctx) {
  duk_push_thread(ctx);
  asker = duk_get_context(ctx, -1);
  engine_keep(ctx, -1);
  duk_pop(ctx);
}

void warm_up_count_socket(void) {
  if (callbacks == COLD_CALLBACKS) return;
  callbacks++;
  owed_ms += embedded_is_loaded(asker, HTTP_MODULE) ? COLD_HTTP_MS : COLD_SOCKET_MS;
}

int64_t warm_up_take_ms(void) {
  int64_t total = owed_ms;
  owed_ms = 0;
  for (size_t i = 0; i < COUNT_OF(modules); i++) {
    if (modules[i].cold_ms == 0 || !embedded_is_loaded(asker, modules[i].path)) continue;
    total += modules[i].cold_ms;
    modules[i].cold_ms = 0;
  }
  return total;
}
