#include <openssl/err.h>
#include <stdlib.h>

#include "io/tls/bundle.h"
#include "io/tls/roots.h"

// OpenSSL's usual places: one file of many, and a folder with a file for each name.
void roots_add_from_system(X509_STORE *store) {
  const char *file = getenv(X509_get_default_cert_file_env());
  bundle_trust(store, file ? file : X509_get_default_cert_file());
  X509_LOOKUP *folder = X509_STORE_add_lookup(store, X509_LOOKUP_hash_dir());
  if (folder) X509_LOOKUP_add_dir(folder, NULL, X509_FILETYPE_DEFAULT);
  ERR_clear_error();
}
