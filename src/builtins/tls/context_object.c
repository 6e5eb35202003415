// A TLS context (io/tls/context.h) as JavaScript holds it: the `context` of a SecureContext.

#include <openssl/err.h>
#include <stdlib.h>

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/tls/parts.h"
#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/text.h"
#include "io/tls/context.h"

typedef struct {
  SSL_CTX *context;
} ContextObject;

static void release(void *native) {
  SSL_CTX_free(((ContextObject *)native)->context);
}

static const duk_native_class context_class = {"SecureContext", sizeof(ContextObject), NULL,
                                               release};
static void *context_prototype;

SSL_CTX *context_object_require(duk_context *ctx, duk_idx_t index) {
  return ((ContextObject *)binding_argument(ctx, index, &context_class))->context;
}

static SSL_CTX *this_context(duk_context *ctx) {
  return ((ContextObject *)binding_this(ctx, &context_class))->context;
}

// createContext(minVersion, maxVersion, options)
static duk_ret_t create_context(duk_context *ctx) {
  ContextObject *object = duk_push_native(ctx, &context_class, context_prototype);
  object->context = tls_context_create();
  if (!object->context) return openssl_error_throw(ctx);
  SSL_CTX_set_min_proto_version(object->context, duk_require_int(ctx, 0));
  SSL_CTX_set_max_proto_version(object->context, duk_require_int(ctx, 1));
  SSL_CTX_set_options(object->context, (uint64_t)duk_require_number(ctx, 2));
  return 1;
}

typedef enum { KEY, PKCS12_ARCHIVE, CHAIN, ROOTS, REVOCATIONS } Material;

static int add_material(SSL_CTX *context, Material material, BIO *source, const char *password) {
  switch (material) {
    case KEY: return tls_context_use_key(context, source, password);
    case PKCS12_ARCHIVE: return tls_context_use_pkcs12(context, source, password);
    case CHAIN: return tls_context_use_chain(context, source);
    case ROOTS: return tls_context_trust(context, source);
    case REVOCATIONS: break;
  }
  return tls_context_add_revocations(context, source);
}

// add...(source, password)
static duk_ret_t add(duk_context *ctx) {
  SSL_CTX *context = this_context(ctx);
  const char *password = duk_is_string(ctx, 1) ? text_get(ctx, 1, NULL) : NULL;
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 0, ENCODING_UTF8, &size);
  BIO *source = BIO_new_mem_buf(size ? bytes : "", (int)size);
  int error = add_material(context, duk_get_current_magic(ctx), source, password);
  BIO_free(source);
  if (error) return openssl_error_throw(ctx);
  ERR_clear_error();
  return 0;
}

// trustSystem(shares). Returns why NODE_EXTRA_CA_CERTS could not be read, if so.
static duk_ret_t trust_system(duk_context *ctx) {
  static X509_STORE *shared;
  SSL_CTX *context = this_context(ctx);
  bool shares = duk_to_boolean(ctx, 0);
  if (shares && shared) {
    SSL_CTX_set1_cert_store(context, shared);
    return 0;
  }
  X509_STORE *store = SSL_CTX_get_cert_store(context);
  if (shares && X509_STORE_up_ref(store)) shared = store;
  const char *extra_file = getenv("NODE_EXTRA_CA_CERTS");
  if (tls_store_trust_system(store, extra_file && *extra_file ? extra_file : NULL) == 0) return 0;
  openssl_error_push(ctx, openssl_error_take());
  return 1;
}

typedef enum { CIPHERS, CIPHER_SUITES, CURVES, SIGNATURES } Choice;

static bool apply_choice(SSL_CTX *context, Choice choice, const char *list) {
  switch (choice) {
    case CIPHERS: return SSL_CTX_set_cipher_list(context, list);
    case CIPHER_SUITES: return SSL_CTX_set_ciphersuites(context, list);
    case CURVES: return SSL_CTX_set1_groups_list(context, (char *)list);
    case SIGNATURES: break;
  }
  return SSL_CTX_set1_sigalgs_list(context, (char *)list);
}

static duk_ret_t choose(duk_context *ctx) {
  const char *list = duk_require_string(ctx, 0);
  if (apply_choice(this_context(ctx), duk_get_current_magic(ctx), list)) return 0;
  return openssl_error_throw(ctx);
}

static duk_ret_t cipher_names(duk_context *ctx) {
  STACK_OF(SSL_CIPHER) *ciphers = SSL_CTX_get_ciphers(this_context(ctx));
  duk_push_array(ctx);
  for (int i = 0; i < sk_SSL_CIPHER_num(ciphers); i++) {
    duk_push_string(ctx, SSL_CIPHER_get_name(sk_SSL_CIPHER_value(ciphers, i)));
    duk_put_prop_index(ctx, -2, (duk_uarridx_t)i);
  }
  return 1;
}

static duk_ret_t enable_dhe(duk_context *ctx) {
  SSL_CTX_set_dh_auto(this_context(ctx), true);
  return 0;
}

// setSessions(identity, seconds)
static duk_ret_t set_sessions(duk_context *ctx) {
  size_t size;
  const unsigned char *identity = duk_require_buffer_data(ctx, 0, &size);
  SSL_CTX *context = this_context(ctx);
  SSL_CTX_set_timeout(context, duk_require_int(ctx, 1));
  if (SSL_CTX_set_session_id_context(context, identity, (unsigned)size)) return 0;
  return openssl_error_throw(ctx);
}

static duk_ret_t set_ticket_keys(duk_context *ctx) {
  size_t size;
  void *keys = duk_require_buffer_data(ctx, 0, &size);
  if (SSL_CTX_set_tlsext_ticket_keys(this_context(ctx), keys, (long)size)) return 0;
  return openssl_error_throw(ctx);
}

void context_object_install(duk_context *ctx) {
  static const Method methods[] = {
      {"addKey", add, 2, .magic = KEY},
      {"addArchive", add, 2, .magic = PKCS12_ARCHIVE},
      {"addChain", add, 2, .magic = CHAIN},
      {"addRoots", add, 2, .magic = ROOTS},
      {"addRevocations", add, 2, .magic = REVOCATIONS},
      {"trustSystem", trust_system, 1},
      {"setCiphers", choose, 1, .magic = CIPHERS},
      {"setCipherSuites", choose, 1, .magic = CIPHER_SUITES},
      {"setCurves", choose, 1, .magic = CURVES},
      {"setSignatures", choose, 1, .magic = SIGNATURES},
      {"cipherNames", cipher_names},
      {"enableDHE", enable_dhe},
      {"setSessions", set_sessions, 2},
      {"setTicketKeys", set_ticket_keys, 1},
      {0},
  };
  context_prototype = binding_make_prototype(ctx, methods);
  binding_define_methods(ctx, -1, (Method[]){{"createContext", create_context, 3}, {0}});
  const char *roots_file = getenv(X509_get_default_cert_file_env());
  binding_set_text(ctx, -1, "rootsFile", roots_file ? roots_file : X509_get_default_cert_file());
}
