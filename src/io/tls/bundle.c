#include "io/tls/bundle.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/list.h"
#include "base/memory.h"

typedef struct {
  Link link;
  unsigned char *bytes;  // DER
  long size;
  X509_NAME *subject;
  X509 *certificate;  // NULL until it is asked for
} Root;

// A certificate is a sequence that opens with a sequence of these: a version (which may be left
// out), a serial number, an algorithm, the issuer, the dates, and the subject (RFC 5280, 4.1).
static X509_NAME *read_subject(const unsigned char *at, long size) {
  enum { SEQUENCES = 2, FIELDS_BEFORE = 4, MALFORMED = 0x80 };
  const unsigned char *end = at + size;
  for (int passed = 0; passed < SEQUENCES + FIELDS_BEFORE;) {
    long length;
    int tag, tag_class;
    if (ASN1_get_object(&at, &length, &tag, &tag_class, end - at) & MALFORMED) return NULL;
    if (passed >= SEQUENCES) at += length;
    if (tag_class != V_ASN1_CONTEXT_SPECIFIC) passed++;
  }
  return d2i_X509_NAME(NULL, &at, end - at);
}

static X509 *add_to_store(Root *root, X509_STORE *store) {
  const unsigned char *bytes = root->bytes;
  if (!root->certificate) root->certificate = d2i_X509_AUX(NULL, &bytes, root->size);
  if (root->certificate) X509_STORE_add_cert(store, root->certificate);
  return root->certificate;
}

// OpenSSL asks this for a name that its store lacks. Several roots may have the same name.
static int find_by_subject(X509_LOOKUP *lookup, X509_LOOKUP_TYPE type, const X509_NAME *name,
                           X509_OBJECT *result) {
  if (type != X509_LU_X509) return false;
  List *roots = X509_LOOKUP_get_method_data(lookup);
  X509 *found = NULL;
  LIST_FOR_EACH (link, roots) {
    Root *root = CONTAINER_OF(link, Root, link);
    if (X509_NAME_cmp(root->subject, name) != 0) continue;
    if (add_to_store(root, X509_LOOKUP_get_store(lookup))) found = root->certificate;
  }
  if (!found || !X509_OBJECT_set1_X509(result, found)) return false;
  X509_free(found);  // the result is only lent: the caller takes a reference of its own
  return true;
}

static int create_roots(X509_LOOKUP *lookup) {
  List *roots = memory_allocate(sizeof *roots);
  list_init(roots);
  return X509_LOOKUP_set_method_data(lookup, roots);
}

static void free_roots(X509_LOOKUP *lookup) {
  List *roots = X509_LOOKUP_get_method_data(lookup);
  for (Link *link; (link = list_take_first(roots));) {
    Root *root = CONTAINER_OF(link, Root, link);
    OPENSSL_free(root->bytes);
    X509_NAME_free(root->subject);
    X509_free(root->certificate);
    free(root);
  }
  free(roots);
}

// All the bundles of a store share one list.
static List *roots_of(X509_STORE *store) {
  static X509_LOOKUP_METHOD *method;
  if (!method && (method = X509_LOOKUP_meth_new("bundle"))) {
    X509_LOOKUP_meth_set_new_item(method, create_roots);
    X509_LOOKUP_meth_set_free(method, free_roots);
    X509_LOOKUP_meth_set_get_by_subject(method, find_by_subject);
  }
  X509_LOOKUP *lookup = method ? X509_STORE_add_lookup(store, method) : NULL;
  return lookup ? X509_LOOKUP_get_method_data(lookup) : NULL;
}

// Returns whether there was at least one certificate, and all of them were read.
static bool read_roots(X509_STORE *store, List *roots, BIO *pem) {
  int count = 0;
  unsigned char *bytes;
  long size;
  for (; PEM_bytes_read_bio(&bytes, &size, NULL, PEM_STRING_X509_TRUSTED, pem, NULL, ""); count++) {
    X509_NAME *subject = read_subject(bytes, size);
    if (!subject) {
      OPENSSL_free(bytes);
      return false;
    }
    Root *root = memory_allocate(sizeof *root);
    *root = (Root){.bytes = bytes, .size = size, .subject = subject};
    list_append(roots, &root->link);
    // We will never be asked for a name that the store has already.
    if (X509_OBJECT_retrieve_by_subject(X509_STORE_get0_objects(store), X509_LU_X509, subject)) {
      add_to_store(root, store);
    }
  }
  return count > 0 && ERR_GET_REASON(ERR_peek_last_error()) == PEM_R_NO_START_LINE;
}

int bundle_trust(X509_STORE *store, const char *file) {
  List *roots = roots_of(store);
  BIO *pem = BIO_new_file(file, "r");
  bool was_read = roots && pem && read_roots(store, roots, pem);
  BIO_free(pem);
  ERR_clear_error();
  // OpenSSL's own reader knows best what is wrong with a file.
  return was_read || X509_STORE_load_file(store, file) ? 0 : -EINVAL;
}
