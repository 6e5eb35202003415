// Takes a certificate apart for JavaScript. Its texts are a stranger's, so each is handed over by
// itself, with its length: no NUL or comma inside one can make it pass for another.

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/x509v3.h>

#include "base/memory.h"
#include "builtins/buffer/buffer.h"
#include "builtins/tls/parts.h"
#include "engine/binding.h"
#include "engine/text.h"

enum { LONGEST_NAME = 128 };

// Pushes what was printed to `printed`, and frees that.
static void push_printed(duk_context *ctx, BIO *printed) {
  char *text;
  long size = BIO_get_mem_data(printed, &text);
  text_push(ctx, size ? text : "", (size_t)size);
  BIO_free(printed);
}

// Pushes bytes that OpenSSL allocated, and frees them.
static void push_owned(duk_context *ctx, Encoding encoding, unsigned char *bytes, int size) {
  buffer_object_push_encoded(ctx, encoding, size > 0 ? (char *)bytes : "", size > 0 ? size : 0);
  OPENSSL_free(bytes);
}

static void push_identifier(duk_context *ctx, const ASN1_OBJECT *identifier, bool as_numbers) {
  char text[LONGEST_NAME] = "";
  OBJ_obj2txt(text, sizeof text, identifier, as_numbers);
  duk_push_string(ctx, text);
}

static void push_hex(duk_context *ctx, BIGNUM *number) {
  char *text = number ? BN_bn2hex(number) : NULL;
  duk_push_string(ctx, text ? text : "");
  OPENSSL_free(text);
  BN_free(number);
}

// [[field, value], ...]
static void push_name(duk_context *ctx, const X509_NAME *name) {
  duk_push_array(ctx);
  for (int i = 0; i < X509_NAME_entry_count(name); i++) {
    const X509_NAME_ENTRY *entry = X509_NAME_get_entry(name, i);
    int field = OBJ_obj2nid(X509_NAME_ENTRY_get_object(entry));
    if (field == NID_undef) {
      push_identifier(ctx, X509_NAME_ENTRY_get_object(entry), true);
    } else {
      duk_push_string(ctx, OBJ_nid2sn(field));
    }
    unsigned char *value = NULL;
    int size = ASN1_STRING_to_UTF8(&value, X509_NAME_ENTRY_get_data(entry));
    push_owned(ctx, ENCODING_UTF8, value, size);
    duk_pack_array(ctx, 2);
    binding_append(ctx);
  }
}

// Pushes a kind and a value; or null and both in one, for the kinds that only OpenSSL can print.
static void push_general_name(duk_context *ctx, GENERAL_NAME *name) {
  if (name->type == GEN_DNS || name->type == GEN_EMAIL || name->type == GEN_URI) {
    duk_push_string(ctx, name->type == GEN_DNS ? "DNS" : name->type == GEN_URI ? "URI" : "email");
    text_push_latin1(ctx, (const char *)ASN1_STRING_get0_data(name->d.ia5),
                     (size_t)ASN1_STRING_length(name->d.ia5));
    return;
  }
  BIO *printed = BIO_new(BIO_s_mem());
  GENERAL_NAME_print(printed, name);
  duk_push_null(ctx);
  push_printed(ctx, printed);
}

static void put_alternative_names(duk_context *ctx, const X509 *certificate) {
  GENERAL_NAMES *names = X509_get_ext_d2i(certificate, NID_subject_alt_name, NULL, NULL);
  duk_push_array(ctx);
  for (int i = 0; i < sk_GENERAL_NAME_num(names); i++) {
    push_general_name(ctx, sk_GENERAL_NAME_value(names, i));
    duk_pack_array(ctx, 2);
    binding_append(ctx);
  }
  duk_put_prop_literal(ctx, -2, "names");
  GENERAL_NAMES_free(names);
}

static void put_access(duk_context *ctx, const X509 *certificate) {
  AUTHORITY_INFO_ACCESS *ways = X509_get_ext_d2i(certificate, NID_info_access, NULL, NULL);
  duk_push_array(ctx);
  for (int i = 0; i < sk_ACCESS_DESCRIPTION_num(ways); i++) {
    const ACCESS_DESCRIPTION *way = sk_ACCESS_DESCRIPTION_value(ways, i);
    push_identifier(ctx, way->method, false);
    push_general_name(ctx, way->location);
    duk_pack_array(ctx, 3);
    binding_append(ctx);
  }
  duk_put_prop_literal(ctx, -2, "access");
  AUTHORITY_INFO_ACCESS_free(ways);
}

static void put_usages(duk_context *ctx, const X509 *certificate) {
  EXTENDED_KEY_USAGE *usages = X509_get_ext_d2i(certificate, NID_ext_key_usage, NULL, NULL);
  duk_push_array(ctx);
  for (int i = 0; i < sk_ASN1_OBJECT_num(usages); i++) {
    push_identifier(ctx, sk_ASN1_OBJECT_value(usages, i), true);
    binding_append(ctx);
  }
  duk_put_prop_literal(ctx, -2, "usages");
  EXTENDED_KEY_USAGE_free(usages);
}

static void put_key_number(duk_context *ctx, const EVP_PKEY *key, const char *parameter,
                           const char *name) {
  BIGNUM *number = NULL;
  EVP_PKEY_get_bn_param(key, parameter, &number);
  push_hex(ctx, number);
  duk_put_prop_string(ctx, -2, name);
}

static void push_key(duk_context *ctx, const X509 *certificate) {
  const EVP_PKEY *key = X509_get0_pubkey(certificate);
  char curve[LONGEST_NAME];
  duk_push_object(ctx);
  if (key && EVP_PKEY_is_a(key, "RSA")) {
    put_key_number(ctx, key, OSSL_PKEY_PARAM_RSA_N, "modulus");
    binding_set_number(ctx, -1, "bits", EVP_PKEY_get_bits(key));
    put_key_number(ctx, key, OSSL_PKEY_PARAM_RSA_E, "exponent");
    unsigned char *bytes = NULL;
    int size = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &bytes);
    push_owned(ctx, ENCODING_NONE, bytes, size);
    duk_put_prop_literal(ctx, -2, "pubkey");
  } else if (key && EVP_PKEY_get_group_name(key, curve, sizeof curve, NULL)) {
    binding_set_number(ctx, -1, "bits", EVP_PKEY_get_bits(key));
    const ASN1_BIT_STRING *point = X509_get0_pubkey_bitstr(certificate);
    buffer_object_push_copy(ctx, ASN1_STRING_get0_data(point), (size_t)ASN1_STRING_length(point));
    duk_put_prop_literal(ctx, -2, "pubkey");
    binding_set_text(ctx, -1, "asn1Curve", curve);
    const char *nist_name = EC_curve_nid2nist(OBJ_sn2nid(curve));
    if (nist_name) binding_set_text(ctx, -1, "nistCurve", nist_name);
  }
}

static void put_time(duk_context *ctx, const ASN1_TIME *time, const char *name) {
  BIO *printed = BIO_new(BIO_s_mem());
  ASN1_TIME_print(printed, time);
  push_printed(ctx, printed);
  duk_put_prop_string(ctx, -2, name);
}

static void put_fingerprint(duk_context *ctx, const X509 *certificate, const EVP_MD *method,
                            const char *name) {
  unsigned char digest[EVP_MAX_MD_SIZE];
  unsigned size = 0;
  char text[3 * EVP_MAX_MD_SIZE + 1] = "";
  X509_digest(certificate, method, digest, &size);
  OPENSSL_buf2hexstr_ex(text, sizeof text, NULL, digest, size, ':');
  binding_set_text(ctx, -1, name, text);
}

void certificate_push(duk_context *ctx, X509 *certificate) {
  duk_push_object(ctx);
  push_name(ctx, X509_get_subject_name(certificate));
  duk_put_prop_literal(ctx, -2, "subject");
  push_name(ctx, X509_get_issuer_name(certificate));
  duk_put_prop_literal(ctx, -2, "issuer");
  put_alternative_names(ctx, certificate);
  put_access(ctx, certificate);
  put_usages(ctx, certificate);
  duk_push_boolean(ctx, X509_check_ca(certificate) == 1);
  duk_put_prop_literal(ctx, -2, "isAuthority");
  duk_push_boolean(ctx, X509_check_issued(certificate, certificate) == X509_V_OK);
  duk_put_prop_literal(ctx, -2, "isOwnIssuer");
  push_key(ctx, certificate);
  duk_put_prop_literal(ctx, -2, "key");
  push_hex(ctx, ASN1_INTEGER_to_BN(X509_get0_serialNumber(certificate), NULL));
  duk_put_prop_literal(ctx, -2, "serialNumber");
  unsigned char *raw = NULL;
  int size = i2d_X509(certificate, &raw);
  push_owned(ctx, ENCODING_NONE, raw, size);
  duk_put_prop_literal(ctx, -2, "raw");

  duk_push_object(ctx);
  put_time(ctx, X509_get0_notBefore(certificate), "valid_from");
  put_time(ctx, X509_get0_notAfter(certificate), "valid_to");
  put_fingerprint(ctx, certificate, EVP_sha1(), "fingerprint");
  put_fingerprint(ctx, certificate, EVP_sha256(), "fingerprint256");
  put_fingerprint(ctx, certificate, EVP_sha512(), "fingerprint512");
  duk_put_prop_literal(ctx, -2, "texts");
  ERR_clear_error();
}

#define FAULT(name) \
  { X509_V_ERR_##name, #name }

// Those that Node's documentation lists.
static const struct {
  long error;
  const char *code;
} faults[] = {
    FAULT(CERT_CHAIN_TOO_LONG),
    FAULT(CERT_HAS_EXPIRED),
    FAULT(CERT_NOT_YET_VALID),
    FAULT(CERT_REJECTED),
    FAULT(CERT_REVOKED),
    FAULT(CERT_SIGNATURE_FAILURE),
    FAULT(CERT_UNTRUSTED),
    FAULT(CRL_HAS_EXPIRED),
    FAULT(CRL_NOT_YET_VALID),
    FAULT(CRL_SIGNATURE_FAILURE),
    FAULT(DEPTH_ZERO_SELF_SIGNED_CERT),
    FAULT(ERROR_IN_CERT_NOT_AFTER_FIELD),
    FAULT(ERROR_IN_CERT_NOT_BEFORE_FIELD),
    FAULT(ERROR_IN_CRL_LAST_UPDATE_FIELD),
    FAULT(ERROR_IN_CRL_NEXT_UPDATE_FIELD),
    FAULT(HOSTNAME_MISMATCH),
    FAULT(INVALID_CA),
    FAULT(INVALID_PURPOSE),
    FAULT(OUT_OF_MEM),
    FAULT(PATH_LENGTH_EXCEEDED),
    FAULT(SELF_SIGNED_CERT_IN_CHAIN),
    FAULT(UNABLE_TO_DECODE_ISSUER_PUBLIC_KEY),
    FAULT(UNABLE_TO_DECRYPT_CERT_SIGNATURE),
    FAULT(UNABLE_TO_DECRYPT_CRL_SIGNATURE),
    FAULT(UNABLE_TO_GET_CRL),
    FAULT(UNABLE_TO_GET_ISSUER_CERT),
    FAULT(UNABLE_TO_GET_ISSUER_CERT_LOCALLY),
    FAULT(UNABLE_TO_VERIFY_LEAF_SIGNATURE),
};

void certificate_push_error_code(duk_context *ctx, long error) {
  const char *code = "UNSPECIFIED";
  for (size_t i = 0; i < COUNT_OF(faults); i++) {
    if (faults[i].error == error) code = faults[i].code;
  }
  duk_push_string(ctx, code);
}
