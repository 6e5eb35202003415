// Symmetric ciphers: thin covers over OpenSSL's EVP_Cipher calls, which cipher.js puts in order.
// A step that OpenSSL refuses gives false or undefined, and cipher.js says why in Node's words.

#include <openssl/err.h>
#include <openssl/objects.h>

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/crypto/parts.h"
#include "engine/binding.h"
#include "engine/engine.h"

enum { LONGEST_TAG = 16, KEEP_DIRECTION = -1 };

typedef struct {
  EVP_CIPHER_CTX *context;
} Cipher;

static void release(void *native) {
  EVP_CIPHER_CTX_free(((Cipher *)native)->context);
}

static const duk_native_class cipher_class = {"Cipher", sizeof(Cipher), NULL, release};
static void *cipher_prototype;

static EVP_CIPHER_CTX *this_context(duk_context *ctx) {
  return ((Cipher *)binding_this(ctx, &cipher_class))->context;
}

static duk_ret_t return_success(duk_context *ctx, bool succeeded) {
  ERR_clear_error();
  duk_push_boolean(ctx, succeeded);
  return 1;
}

static const char *mode_name(const EVP_CIPHER *method) {
  switch (EVP_CIPHER_get_mode(method)) {
    case EVP_CIPH_CBC_MODE: return "cbc";
    case EVP_CIPH_CCM_MODE: return "ccm";
    case EVP_CIPH_CFB_MODE: return "cfb";
    case EVP_CIPH_CTR_MODE: return "ctr";
    case EVP_CIPH_ECB_MODE: return "ecb";
    case EVP_CIPH_GCM_MODE: return "gcm";
    case EVP_CIPH_OCB_MODE: return "ocb";
    case EVP_CIPH_OFB_MODE: return "ofb";
    case EVP_CIPH_WRAP_MODE: return "wrap";
    case EVP_CIPH_XTS_MODE: return "xts";
    default: return "stream";
  }
}

// createCipher(name, encrypts)
static duk_ret_t create_cipher(duk_context *ctx) {
  const EVP_CIPHER *method = EVP_get_cipherbyname(duk_require_string(ctx, 0));
  if (!method) return 0;
  Cipher *cipher = duk_push_native(ctx, &cipher_class, cipher_prototype);
  cipher->context = EVP_CIPHER_CTX_new();
  EVP_CIPHER_CTX_set_flags(cipher->context, EVP_CIPHER_CTX_FLAG_WRAP_ALLOW);
  if (!EVP_CipherInit_ex2(cipher->context, method, NULL, NULL, duk_to_boolean(ctx, 1), NULL)) {
    ERR_clear_error();
    return 0;
  }
  binding_set_text(ctx, -1, "mode", mode_name(method));
  binding_set_text(ctx, -1, "name", OBJ_nid2sn(EVP_CIPHER_get_nid(method)));
  binding_set_number(ctx, -1, "nid", EVP_CIPHER_get_nid(method));
  binding_set_number(ctx, -1, "blockSize", EVP_CIPHER_get_block_size(method));
  binding_set_number(ctx, -1, "ivLength", EVP_CIPHER_get_iv_length(method));
  binding_set_number(ctx, -1, "keyLength", EVP_CIPHER_get_key_length(method));
  return 1;
}

static duk_ret_t set_length(duk_context *ctx) {
  int control = duk_get_current_magic(ctx);
  int length = duk_require_int(ctx, 0);
  return return_success(ctx, EVP_CIPHER_CTX_ctrl(this_context(ctx), control, length, NULL) > 0);
}

// start(key, iv). OpenSSL takes the sizes of both on trust.
static duk_ret_t start(duk_context *ctx) {
  size_t key_size;
  size_t iv_size;
  const unsigned char *key = duk_require_buffer_data(ctx, 0, &key_size);
  const unsigned char *iv = duk_require_buffer_data(ctx, 1, &iv_size);
  EVP_CIPHER_CTX *context = this_context(ctx);
  return return_success(
      ctx, (int)key_size == EVP_CIPHER_CTX_get_key_length(context) &&
               (int)iv_size == EVP_CIPHER_CTX_get_iv_length(context) &&
               EVP_CipherInit_ex2(context, NULL, key, iv_size ? iv : NULL, KEEP_DIRECTION, NULL));
}

static duk_ret_t set_padding(duk_context *ctx) {
  return return_success(ctx, EVP_CIPHER_CTX_set_padding(this_context(ctx), duk_to_boolean(ctx, 0)));
}

// authenticate(bytes) adds data that is not encrypted; authenticate(number) announces how long the
// message will be, which CCM has to know.
static duk_ret_t authenticate(duk_context *ctx) {
  size_t size = duk_get_uint(ctx, 0);
  const unsigned char *bytes = NULL;
  if (!duk_is_number(ctx, 0)) {
    bytes = duk_require_buffer_data(ctx, 0, &size);
    if (size == 0) return return_success(ctx, true);
  }
  int written;
  return return_success(ctx, EVP_CipherUpdate(this_context(ctx), NULL, &written, bytes, (int)size));
}

// update(data, encoding). The result's size is known only afterwards, so it is copied out.
static duk_ret_t update(duk_context *ctx) {
  size_t size;
  const unsigned char *bytes = crypto_get_data(ctx, 0, &size);
  EVP_CIPHER_CTX *context = this_context(ctx);
  size_t room = size + 2 * (size_t)EVP_MAX_BLOCK_LENGTH;
  unsigned char *output = duk_push_buffer_raw(ctx, room, DUK_BUF_FLAG_NOZERO);
  int written = 0;
  if (!EVP_CipherUpdate(context, output, &written, size ? bytes : output, (int)size)) {
    ERR_clear_error();
    return 0;
  }
  buffer_object_push_copy(ctx, output, (size_t)written);
  return 1;
}

static duk_ret_t finish(duk_context *ctx) {
  unsigned char output[EVP_MAX_BLOCK_LENGTH];
  int written = 0;
  if (!EVP_CipherFinal_ex(this_context(ctx), output, &written)) {
    return ERR_peek_error() ? openssl_error_throw(ctx) : 0;
  }
  buffer_object_push_copy(ctx, output, (size_t)written);
  return 1;
}

static duk_ret_t set_tag(duk_context *ctx) {
  size_t size;
  void *tag = duk_require_buffer_data(ctx, 0, &size);
  EVP_CIPHER_CTX *context = this_context(ctx);
  return return_success(ctx,
                        EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, (int)size, tag) > 0);
}

static duk_ret_t get_tag(duk_context *ctx) {
  char tag[LONGEST_TAG];
  duk_uint_t size = duk_require_uint(ctx, 0);
  if (size > sizeof tag ||
      EVP_CIPHER_CTX_ctrl(this_context(ctx), EVP_CTRL_AEAD_GET_TAG, (int)size, tag) <= 0) {
    return openssl_error_throw(ctx);
  }
  buffer_object_push_copy(ctx, tag, size);
  return 1;
}

void cipher_install(duk_context *ctx) {
  static const Method methods[] = {
      {"setIvLength", set_length, 1, .magic = EVP_CTRL_AEAD_SET_IVLEN},
      {"setTagLength", set_length, 1, .magic = EVP_CTRL_AEAD_SET_TAG},
      {"start", start, 2},
      {"setPadding", set_padding, 1},
      {"authenticate", authenticate, 1},
      {"update", update, 2},
      {"finish", finish},
      {"setTag", set_tag, 1},
      {"getTag", get_tag, 1},
      {0},
  };
  cipher_prototype = binding_make_prototype(ctx, methods);
  binding_define_methods(ctx, -1, (Method[]){{"createCipher", create_cipher, 2}, {0}});
}
