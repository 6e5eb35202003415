// crypto's binding: keys, comparison and the lists of names. parts.h has the rest.

#include "engine/binding.h"

#include <openssl/crypto.h>
#include <openssl/objects.h>
#include <openssl/rsa.h>
#include <openssl/ssl.h>

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/loader.h"
#include "builtins/crypto/openssl_start.h"
#include "builtins/crypto/parts.h"

const unsigned char *crypto_get_data(duk_context *ctx, duk_idx_t index, size_t *size) {
  Encoding encoding = duk_get_int_default(ctx, index + 1, ENCODING_UTF8);
  return (const unsigned char *)buffer_object_bytes(ctx, index, encoding, size);
}

// A key is a native object so that nothing which prints or copies objects can reach its bytes.
static void visit_key(void *bytes, duk_visitor *visitor) {
  duk_visit_slot(visitor, bytes);
}

static const duk_native_class key_class = {"KeyObject", sizeof(duk_slot), visit_key};

// createKey(prototype, bytes)
static duk_ret_t create_key(duk_context *ctx) {
  duk_slot_set(ctx, duk_push_native(ctx, &key_class, duk_require_heapptr(ctx, 0)), 1);
  return 1;
}

static duk_ret_t bytes_of_key(duk_context *ctx) {
  const duk_slot *bytes = duk_get_native(ctx, 0, &key_class);
  if (bytes) duk_slot_push(ctx, bytes);
  return bytes != NULL;
}

static duk_ret_t equal_in_constant_time(duk_context *ctx) {
  size_t size;
  size_t other_size;
  const void *bytes = duk_require_buffer_data(ctx, 0, &size);
  const void *other = duk_require_buffer_data(ctx, 1, &other_size);
  duk_push_boolean(ctx, size == other_size && CRYPTO_memcmp(bytes, other, size) == 0);
  return 1;
}

static void append_name(const OBJ_NAME *name, void *ctx) {
  duk_push_string(ctx, name->name);
  binding_append(ctx);
}

static duk_ret_t list_names(duk_context *ctx) {
  OPENSSL_init_crypto(OPENSSL_INIT_ADD_ALL_CIPHERS | OPENSSL_INIT_ADD_ALL_DIGESTS, NULL);
  duk_push_array(ctx);
  OBJ_NAME_do_all_sorted(duk_get_current_magic(ctx), append_name, ctx);
  return 1;
}

#define CONSTANT(name) \
  { #name, (double)(name) }

static const duk_number_list_entry constants[] = {
    CONSTANT(SSL_OP_ALL),
    CONSTANT(SSL_OP_ALLOW_NO_DHE_KEX),
    CONSTANT(SSL_OP_ALLOW_UNSAFE_LEGACY_RENEGOTIATION),
    CONSTANT(SSL_OP_CIPHER_SERVER_PREFERENCE),
    CONSTANT(SSL_OP_LEGACY_SERVER_CONNECT),
    CONSTANT(SSL_OP_NO_COMPRESSION),
    CONSTANT(SSL_OP_NO_RENEGOTIATION),
    CONSTANT(SSL_OP_NO_SSLv2),
    CONSTANT(SSL_OP_NO_SSLv3),
    CONSTANT(SSL_OP_NO_TICKET),
    CONSTANT(SSL_OP_NO_TLSv1),
    CONSTANT(SSL_OP_NO_TLSv1_1),
    CONSTANT(SSL_OP_NO_TLSv1_2),
    CONSTANT(SSL_OP_NO_TLSv1_3),
    CONSTANT(SSL_OP_PRIORITIZE_CHACHA),
    CONSTANT(TLS1_VERSION),
    CONSTANT(TLS1_1_VERSION),
    CONSTANT(TLS1_2_VERSION),
    CONSTANT(TLS1_3_VERSION),
    CONSTANT(RSA_PKCS1_PADDING),
    CONSTANT(RSA_PKCS1_OAEP_PADDING),
    CONSTANT(RSA_PKCS1_PSS_PADDING),
    CONSTANT(RSA_PSS_SALTLEN_DIGEST),
    {0},
};

void openssl_crypto_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"createKey", create_key, 2},
      {"bytesOfKey", bytes_of_key, 1},
      {"equalInConstantTime", equal_in_constant_time, 2},
      {"digestNames", list_names, .magic = OBJ_NAME_TYPE_MD_METH},
      {"cipherNames", list_names, .magic = OBJ_NAME_TYPE_CIPHER_METH},
      {0},
  };
  openssl_start();
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  duk_push_bare_object(ctx);
  duk_put_number_list(ctx, -1, constants);
  binding_define_value(ctx, -2, "constants");
  cipher_install(ctx);
  derive_install(ctx);
  digest_install(ctx);
}
