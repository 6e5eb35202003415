#include "io/tls/context.h"

#include <openssl/err.h>
#include <openssl/pkcs12.h>

#include "base/error.h"
#include "io/tls/bundle.h"
#include "io/tls/roots.h"
#include "io/tls/tls.h"

SSL_CTX *tls_context_create(void) {
  SSL_CTX *context = SSL_CTX_new(TLS_method());
  if (!context) return NULL;
  // A second handshake could change the peer's certificate after it was checked.
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
  // An idle connection holds no buffer.
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  // Clients keep their own sessions, as tickets, so that a server remembers nothing.
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_CLIENT | SSL_SESS_CACHE_NO_INTERNAL);
  tls_install_callbacks(context);
  return context;
}

// With no password at all, OpenSSL would ask for one on the terminal.
static void *never_null(const char *password) {
  return (void *)(password ? password : "");
}

int tls_context_use_key(SSL_CTX *context, BIO *pem, const char *password) {
  EVP_PKEY *key = PEM_read_bio_PrivateKey(pem, NULL, NULL, never_null(password));
  bool succeeded = key && SSL_CTX_use_PrivateKey(context, key);
  EVP_PKEY_free(key);
  return succeeded ? 0 : -EINVAL;
}

int tls_context_use_pkcs12(SSL_CTX *context, BIO *archive, const char *password) {
  EVP_PKEY *key = NULL;
  X509 *certificate = NULL;
  STACK_OF(X509) *chain = NULL;
  PKCS12 *contents = d2i_PKCS12_bio(archive, NULL);
  bool succeeded = contents && PKCS12_parse(contents, password, &key, &certificate, &chain) &&
                   key && certificate &&
                   SSL_CTX_use_cert_and_key(context, certificate, key, chain, true);
  sk_X509_pop_free(chain, X509_free);
  X509_free(certificate);
  EVP_PKEY_free(key);
  PKCS12_free(contents);
  return succeeded ? 0 : -EINVAL;
}

static X509 *read_certificate(BIO *pem) {
  return PEM_read_bio_X509_AUX(pem, NULL, NULL, never_null(NULL));
}

// Reading always ends in an error. It is the harmless one if there was simply nothing more.
static int check_end_of_text(void) {
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) return -EINVAL;
  ERR_clear_error();
  return 0;
}

int tls_context_use_chain(SSL_CTX *context, BIO *pem) {
  X509 *certificate = read_certificate(pem);
  bool succeeded = certificate && SSL_CTX_use_certificate(context, certificate) &&
                   SSL_CTX_clear_chain_certs(context);
  X509_free(certificate);
  while (succeeded && (certificate = read_certificate(pem))) {
    succeeded = SSL_CTX_add1_chain_cert(context, certificate);
    X509_free(certificate);
  }
  return succeeded ? check_end_of_text() : -EINVAL;
}

int tls_context_trust(SSL_CTX *context, BIO *pem) {
  for (X509 *certificate; (certificate = read_certificate(pem)); X509_free(certificate)) {
    X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
    SSL_CTX_add_client_CA(context, certificate);  // tells clients which certificate to show
  }
  ERR_clear_error();
  return 0;
}

int tls_context_add_revocations(SSL_CTX *context, BIO *pem) {
  X509_STORE *store = SSL_CTX_get_cert_store(context);
  int count = 0;
  for (X509_CRL *list; (list = PEM_read_bio_X509_CRL(pem, NULL, NULL, never_null(NULL))); count++) {
    X509_STORE_add_crl(store, list);
    X509_CRL_free(list);
  }
  X509_STORE_set_flags(store, X509_V_FLAG_CRL_CHECK | X509_V_FLAG_CRL_CHECK_ALL);
  return count > 0 ? check_end_of_text() : -EINVAL;
}

int tls_store_trust_system(X509_STORE *store, const char *extra_file) {
  roots_add_from_system(store);
  return extra_file ? bundle_trust(store, extra_file) : 0;
}
