// One connection's TLS state, OpenSSL's SSL, as JavaScript holds it. It exists before there is a
// stream to put it on, takes the settings for the handshake, and afterwards says what was agreed.

#include <openssl/err.h>
#include <string.h>

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/tls/parts.h"
#include "engine/binding.h"
#include "engine/engine.h"
#include "engine/text.h"

typedef struct {
  SSL *ssl;
} SessionObject;

static void release(void *native) {
  SSL_free(((SessionObject *)native)->ssl);
}

static const duk_native_class session_class = {"Session", sizeof(SessionObject), NULL, release};
static void *session_prototype;

SSL *session_object_require(duk_context *ctx, duk_idx_t index) {
  return ((SessionObject *)binding_argument(ctx, index, &session_class))->ssl;
}

static SSL *this_ssl(duk_context *ctx) {
  return ((SessionObject *)binding_this(ctx, &session_class))->ssl;
}

// The handshake goes on whatever is wrong with a certificate. OpenSSL notes the fault, and the
// socket gives its verdict before any data moves.
static int note_and_continue(int is_good, X509_STORE_CTX *verification) {
  (void)is_good, (void)verification;
  return 1;
}

// createSession(context, isServer, asksForCertificate, needsCertificate)
static duk_ret_t create_session(duk_context *ctx) {
  SSL_CTX *context = context_object_require(ctx, 0);
  SessionObject *object = duk_push_native(ctx, &session_class, session_prototype);
  object->ssl = SSL_new(context);
  if (!object->ssl) return openssl_error_throw(ctx);
  (duk_to_boolean(ctx, 1) ? SSL_set_accept_state : SSL_set_connect_state)(object->ssl);
  int mode = SSL_VERIFY_PEER | (duk_to_boolean(ctx, 3) ? SSL_VERIFY_FAIL_IF_NO_PEER_CERT : 0);
  SSL_set_verify(object->ssl, duk_to_boolean(ctx, 2) ? mode : SSL_VERIFY_NONE, note_and_continue);
  return 1;
}

// Settings.

static duk_ret_t set_context(duk_context *ctx) {
  SSL_set_SSL_CTX(this_ssl(ctx), context_object_require(ctx, 0));
  return 0;
}

static duk_ret_t set_server_name(duk_context *ctx) {
  char *name = (char *)text_get(ctx, 0, NULL);
  return SSL_set_tlsext_host_name(this_ssl(ctx), name) ? 0 : openssl_error_throw(ctx);
}

static duk_ret_t offer_protocols(duk_context *ctx) {
  size_t size;
  const unsigned char *list = duk_require_buffer_data(ctx, 0, &size);
  duk_push_boolean(ctx, SSL_set_alpn_protos(this_ssl(ctx), list, (unsigned)size) == 0);
  return 1;
}

// A session that cannot be read is no error: the handshake is then a full one.
static duk_ret_t resume(duk_context *ctx) {
  size_t size;
  SSL *ssl = this_ssl(ctx);
  const unsigned char *saved = duk_require_buffer_data(ctx, 0, &size);
  SSL_SESSION *session = SSL_in_before(ssl) ? d2i_SSL_SESSION(NULL, &saved, (long)size) : NULL;
  if (session) SSL_set_session(ssl, session);
  SSL_SESSION_free(session);
  ERR_clear_error();
  return 0;
}

static duk_ret_t set_record_size(duk_context *ctx) {
  duk_push_boolean(ctx, SSL_set_max_send_fragment(this_ssl(ctx), duk_require_int(ctx, 0)) == 1);
  return 1;
}

// What was agreed.

static duk_ret_t get_fault(duk_context *ctx) {
  const SSL *ssl = this_ssl(ctx);
  long error = SSL_get0_peer_certificate(ssl) ? SSL_get_verify_result(ssl)
                                              : X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT;
  if (error == X509_V_OK) return 0;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "message", X509_verify_cert_error_string(error));
  certificate_push_error_code(ctx, error);
  duk_put_prop_literal(ctx, -2, "code");
  return 1;
}

// peerCertificate(depth). A resumed session has no chain, only the peer's own certificate.
static duk_ret_t get_peer_certificate(duk_context *ctx) {
  const SSL *ssl = this_ssl(ctx);
  int depth = duk_require_int(ctx, 0);
  X509 *certificate = depth == 0 ? SSL_get0_peer_certificate(ssl)
                                 : sk_X509_value(SSL_get0_verified_chain(ssl), depth);
  if (certificate) certificate_push(ctx, certificate);
  return certificate != NULL;
}

static duk_ret_t get_own_certificate(duk_context *ctx) {
  X509 *certificate = SSL_get_certificate(this_ssl(ctx));
  if (certificate) certificate_push(ctx, certificate);
  return certificate != NULL;
}

static duk_ret_t get_cipher(duk_context *ctx) {
  const SSL_CIPHER *cipher = SSL_get_current_cipher(this_ssl(ctx));
  if (!cipher) return 0;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "name", SSL_CIPHER_get_name(cipher));
  binding_set_text(ctx, -1, "standardName", SSL_CIPHER_standard_name(cipher));
  binding_set_text(ctx, -1, "version", SSL_CIPHER_get_version(cipher));
  return 1;
}

static duk_ret_t get_ephemeral_key(duk_context *ctx) {
  SSL *ssl = this_ssl(ctx);
  duk_push_object(ctx);
  EVP_PKEY *key = NULL;
  if (!SSL_get_peer_tmp_key(ssl, &key)) return 1;
  bool is_finite_field = EVP_PKEY_is_a(key, "DH");
  int bits = EVP_PKEY_get_bits(key);
  char name[64];
  if (!EVP_PKEY_is_a(key, "EC") || !EVP_PKEY_get_group_name(key, name, sizeof name, NULL)) {
    OPENSSL_strlcpy(name, EVP_PKEY_get0_type_name(key), sizeof name);
  }
  EVP_PKEY_free(key);
  binding_set_text(ctx, -1, "type", is_finite_field ? "DH" : "ECDH");
  if (!is_finite_field) binding_set_text(ctx, -1, "name", name);
  binding_set_number(ctx, -1, "size", bits);
  return 1;
}

static duk_ret_t get_version(duk_context *ctx) {
  duk_push_string(ctx, SSL_get_version(this_ssl(ctx)));
  return 1;
}

static duk_ret_t get_server_name(duk_context *ctx) {
  const char *name = SSL_get_servername(this_ssl(ctx), TLSEXT_NAMETYPE_host_name);
  if (name) text_push_latin1(ctx, name, strlen(name));
  return name != NULL;
}

static duk_ret_t get_protocol(duk_context *ctx) {
  const unsigned char *name;
  unsigned size;
  SSL_get0_alpn_selected(this_ssl(ctx), &name, &size);
  if (size > 0) text_push_latin1(ctx, (const char *)name, size);
  return size > 0;
}

static duk_ret_t is_resumed(duk_context *ctx) {
  duk_push_boolean(ctx, SSL_session_reused(this_ssl(ctx)));
  return 1;
}

void session_object_push_saved(duk_context *ctx, const SSL_SESSION *session) {
  unsigned char *saved = (void *)buffer_object_push(ctx, (size_t)i2d_SSL_SESSION(session, NULL));
  i2d_SSL_SESSION(session, &saved);
}

static duk_ret_t save(duk_context *ctx) {
  const SSL_SESSION *session = SSL_get_session(this_ssl(ctx));
  if (session) session_object_push_saved(ctx, session);
  return session != NULL;
}

static duk_ret_t get_finished(duk_context *ctx) {
  char message[EVP_MAX_MD_SIZE];
  size_t size = (duk_get_current_magic(ctx) ? SSL_get_peer_finished : SSL_get_finished)(
      this_ssl(ctx), message, sizeof message);
  if (size > 0) buffer_object_push_copy(ctx, message, size);
  return size > 0;
}

// exportKey(length, label, context)
static duk_ret_t export_key(duk_context *ctx) {
  size_t size = duk_require_uint(ctx, 0);
  size_t label_size;
  size_t context_size;
  const char *label = text_get(ctx, 1, &label_size);
  const unsigned char *context = duk_get_buffer_data(ctx, 2, &context_size);
  unsigned char *key = (void *)buffer_object_push(ctx, size);
  int result = SSL_export_keying_material(this_ssl(ctx), key, size, label, label_size, context,
                                          context_size, !duk_is_undefined(ctx, 2));
  return result == 1 ? 1 : openssl_error_throw(ctx);
}

void session_object_install(duk_context *ctx) {
  static const Method methods[] = {
      {"setContext", set_context, 1},
      {"setServerName", set_server_name, 1},
      {"offerProtocols", offer_protocols, 1},
      {"resume", resume, 1},
      {"setRecordSize", set_record_size, 1},
      {"fault", get_fault},
      {"peerCertificate", get_peer_certificate, 1},
      {"ownCertificate", get_own_certificate},
      {"cipher", get_cipher},
      {"ephemeralKey", get_ephemeral_key},
      {"version", get_version},
      {"serverName", get_server_name},
      {"protocol", get_protocol},
      {"isResumed", is_resumed},
      {"save", save},
      {"ownFinished", get_finished, .magic = false},
      {"peerFinished", get_finished, .magic = true},
      {"exportKey", export_key, 3},
      {0},
  };
  session_prototype = binding_make_prototype(ctx, methods);
  binding_define_methods(ctx, -1, (Method[]){{"createSession", create_session, 4}, {0}});
}
