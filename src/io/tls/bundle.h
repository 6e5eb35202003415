// A file of trusted certificates, each decoded only when a peer's chain asks for its name.
//
// A system's bundle holds well over a hundred, and a connection needs one. Decoding them all, with
// their keys, would take ten times as long as the handshake.
#pragma once

#include <openssl/x509_vfy.h>

// Returns -EINVAL, with the reason on OpenSSL's queue of errors, if the file cannot be used.
int bundle_trust(X509_STORE *store, const char *file);
