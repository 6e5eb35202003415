// Starts OpenSSL so that the memory it takes for a script counts as part of the heap.
//
// A TLS context is a few bytes to the engine and many kilobytes to OpenSSL. If those were not
// counted, garbage contexts would never start a collection, and a leak would never meet the limit.
#pragma once

// Call it before anything else of OpenSSL's. A second call does no harm.
void openssl_start(void);
