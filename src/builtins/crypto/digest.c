// Hashes and HMACs. Finding an algorithm by name costs more than hashing a short text, so that is a
// step of its own, whose result JavaScript keeps.

#include <openssl/core_names.h>
#include <openssl/err.h>

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/crypto/parts.h"
#include "engine/binding.h"

typedef struct {
  EVP_MD *method;
} Algorithm;

// One of the two contexts is in use, and neither once the result has been taken.
typedef struct {
  EVP_MD_CTX *hash;
  EVP_MAC_CTX *hmac;
} Digest;

static void release_algorithm(void *native) {
  EVP_MD_free(((Algorithm *)native)->method);
}

static void release_digest(void *native) {
  Digest *digest = native;
  EVP_MD_CTX_free(digest->hash);
  EVP_MAC_CTX_free(digest->hmac);
  *digest = (Digest){0};
}

static const duk_native_class algorithm_class = {"Algorithm", sizeof(Algorithm), NULL,
                                                 release_algorithm};
static const duk_native_class digest_class = {"Digest", sizeof(Digest), NULL, release_digest};

EVP_MD *digest_require_algorithm(duk_context *ctx, duk_idx_t index) {
  return ((Algorithm *)binding_argument(ctx, index, &algorithm_class))->method;
}

static Digest *require_digest(duk_context *ctx, duk_idx_t index) {
  Digest *digest = binding_argument(ctx, index, &digest_class);
  if (!digest->hash && !digest->hmac) (void)duk_generic_error(ctx, "Digest already called");
  return digest;
}

static bool has_any_length(const EVP_MD *method) {
  return (EVP_MD_get_flags(method) & EVP_MD_FLAG_XOF) != 0;
}

// Only the older table knows aliases such as "RSA-SHA256".
static duk_ret_t find_digest(duk_context *ctx) {
  const char *name = duk_require_string(ctx, 0);
  const EVP_MD *known = EVP_get_digestbyname(name);
  Algorithm *algorithm = duk_push_native(ctx, &algorithm_class, NULL);
  algorithm->method = EVP_MD_fetch(NULL, known ? EVP_MD_get0_name(known) : name, NULL);
  if (!algorithm->method) {
    ERR_clear_error();
    return 0;
  }
  binding_set_number(ctx, -1, "size", EVP_MD_get_size(algorithm->method));
  duk_push_boolean(ctx, has_any_length(algorithm->method));
  duk_put_prop_literal(ctx, -2, "hasAnyLength");
  return 1;
}

static duk_ret_t create_hash(duk_context *ctx) {
  const EVP_MD *method = digest_require_algorithm(ctx, 0);
  Digest *digest = duk_push_native(ctx, &digest_class, NULL);
  digest->hash = EVP_MD_CTX_new();
  return EVP_DigestInit_ex2(digest->hash, method, NULL) ? 1 : openssl_error_throw(ctx);
}

static duk_ret_t copy_hash(duk_context *ctx) {
  const Digest *original = require_digest(ctx, 0);
  Digest *digest = duk_push_native(ctx, &digest_class, NULL);
  digest->hash = EVP_MD_CTX_new();
  return EVP_MD_CTX_copy_ex(digest->hash, original->hash) ? 1 : openssl_error_throw(ctx);
}

// createHmac(algorithm, key)
static duk_ret_t create_hmac(duk_context *ctx) {
  static EVP_MAC *hmac;
  if (!hmac) hmac = EVP_MAC_fetch(NULL, OSSL_MAC_NAME_HMAC, NULL);
  if (!hmac) return openssl_error_throw(ctx);
  char *name = (char *)EVP_MD_get0_name(digest_require_algorithm(ctx, 0));
  OSSL_PARAM parameters[] = {OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, name, 0),
                             OSSL_PARAM_END};
  size_t size;
  const void *key = buffer_object_bytes(ctx, 1, ENCODING_UTF8, &size);
  Digest *digest = duk_push_native(ctx, &digest_class, NULL);
  digest->hmac = EVP_MAC_CTX_new(hmac);
  // To OpenSSL a NULL key means "the same as before".
  if (!EVP_MAC_init(digest->hmac, size ? key : "", size, parameters)) openssl_error_throw(ctx);
  return 1;
}

// updateDigest(digest, data, encoding)
static duk_ret_t update_digest(duk_context *ctx) {
  size_t size;
  const unsigned char *bytes = crypto_get_data(ctx, 1, &size);
  const Digest *digest = require_digest(ctx, 0);
  int succeeded = digest->hash ? EVP_DigestUpdate(digest->hash, bytes, size)
                               : EVP_MAC_update(digest->hmac, bytes, size);
  return succeeded ? 0 : openssl_error_throw(ctx);
}

// finishDigest(digest, encoding, length)
static duk_ret_t finish_digest(duk_context *ctx) {
  unsigned char fixed[EVP_MAX_MD_SIZE];
  size_t size = duk_require_uint(ctx, 2);
  unsigned char *result = size > sizeof fixed ? duk_push_fixed_buffer(ctx, size) : fixed;
  Digest *digest = require_digest(ctx, 0);
  int succeeded;
  if (digest->hmac) {
    succeeded = EVP_MAC_final(digest->hmac, result, &size, sizeof fixed);
  } else if (has_any_length(EVP_MD_CTX_get0_md(digest->hash))) {
    succeeded = size == 0 || EVP_DigestFinalXOF(digest->hash, result, size);
  } else {
    unsigned int written = 0;
    succeeded = EVP_DigestFinal_ex(digest->hash, result, &written);
    size = written;
  }
  release_digest(digest);
  if (!succeeded) return openssl_error_throw(ctx);
  buffer_object_push_encoded(ctx, duk_require_int(ctx, 1), (char *)result, size);
  return 1;
}

// digestOnce(algorithm, data, encodingOfResult)
static duk_ret_t digest_once(duk_context *ctx) {
  unsigned char result[EVP_MAX_MD_SIZE];
  unsigned int written;
  size_t size;
  const char *bytes = buffer_object_bytes(ctx, 1, ENCODING_UTF8, &size);
  if (!EVP_Digest(bytes, size, result, &written, digest_require_algorithm(ctx, 0), NULL)) {
    return openssl_error_throw(ctx);
  }
  buffer_object_push_encoded(ctx, duk_require_int(ctx, 2), (char *)result, written);
  return 1;
}

void digest_install(duk_context *ctx) {
  static const Method methods[] = {
      {"findDigest", find_digest, 1},     {"createHash", create_hash, 1},
      {"copyHash", copy_hash, 1},         {"createHmac", create_hmac, 2},
      {"updateDigest", update_digest, 3}, {"finishDigest", finish_digest, 3},
      {"digestOnce", digest_once, 3},     {0},
  };
  binding_define_methods(ctx, -1, methods);
}
