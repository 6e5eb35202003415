#include <dlfcn.h>

#include "builtins/crypto/loader.h"
#include "builtins/process/self.h"
#include "engine/text.h"

// By its whole path: a search could find a stranger's library, and a sanitizer ignores our rpath.
static void *open_library(void) {
  Buffer path = {0};
  self_beside_executable(&path, "rondo-openssl.so");
  void *library = dlopen(buffer_string(&path), RTLD_LAZY | RTLD_LOCAL);
  buffer_free(&path);
  return library;
}

static void load_binding(duk_context *ctx, const char *name) {
  void *library = open_library();
  void (*binding)(duk_context *) = library ? (void (*)(duk_context *))dlsym(library, name) : NULL;
  if (binding) {
    binding(ctx);
    return;
  }
  text_push_string(ctx, dlerror());
  (void)duk_generic_error(ctx, "crypto, tls and https need rondo-openssl.so beside rondo: %s",
                          duk_get_string(ctx, -1));
}

void crypto_binding(duk_context *ctx) {
  load_binding(ctx, "openssl_crypto_binding");
}

void tls_binding(duk_context *ctx) {
  load_binding(ctx, "openssl_tls_binding");
}
