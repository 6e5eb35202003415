#include <stdbool.h>
#include <sys/mman.h>

#include "engine/pages.h"

// With small pages, a script that visits objects all over a large heap waits on the page tables.
void *pages_allocate_resident(size_t size) {
  bool is_huge = size == PAGES_HUGE_SIZE;
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | (is_huge ? 0 : MAP_POPULATE);
  void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (pages == MAP_FAILED) return NULL;
  if (is_huge) madvise(pages, size, MADV_HUGEPAGE);
  return pages;
}
