#include "builtins/crypto/openssl_start.h"

#include <openssl/crypto.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include "engine/engine.h"
#include "engine/heap.h"

// Stands before each block. What a worker takes is not counted: it is gone when the job ends.
typedef union {
  size_t counted;
  max_align_t alignment;
} Header;

static void count_as(Header *header, size_t size) {
  if (!engine_owns_this_thread()) return;
  heap_count_outside((ptrdiff_t)size - (ptrdiff_t)header->counted);
  header->counted = size;
}

static void *resize(void *bytes, size_t size, const char *file, int line) {
  (void)file, (void)line;
  if (size > PTRDIFF_MAX - sizeof(Header)) return NULL;
  Header *header = bytes ? (Header *)bytes - 1 : NULL;
  size_t counted = header ? header->counted : 0;
  header = realloc(header, sizeof *header + size);
  if (!header) return NULL;
  header->counted = counted;
  count_as(header, size);
  return header + 1;
}

static void *allocate(size_t size, const char *file, int line) {
  return resize(NULL, size, file, line);
}

static void release(void *bytes, const char *file, int line) {
  (void)file, (void)line;
  if (!bytes) return;
  Header *header = (Header *)bytes - 1;
  count_as(header, 0);
  free(header);
}

void openssl_start(void) {
  CRYPTO_set_mem_functions(allocate, resize, release);  // refused if an addon used OpenSSL first
  // A worker may still be hashing at process.exit(), so OpenSSL must not tidy up then.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL);
}
