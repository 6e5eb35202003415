#include <dlfcn.h>

#include "builtins/addon/library.h"

#ifndef RTLD_DEEPBIND  // macOS has no need of it
#define RTLD_DEEPBIND 0
#endif

static void *home_of(const char *function) {
  Dl_info place;
  return dladdr(dlsym(RTLD_DEFAULT, function), &place) ? place.dli_fbase : NULL;
}

// Rondo exports all of its functions, for rondo-openssl.so. An addon with a `buffer_free` of its
// own would call ours, unless its names come first. But then the C library's come before those of a
// sanitizer or another malloc too, and the two heaps would be mixed.
static int own_names_first(void) {
  return home_of("malloc") == home_of("div") ? RTLD_DEEPBIND : 0;
}

void *library_open(const char *path, int flags, Buffer *problem) {
  void *library = dlopen(path, (flags & ~RTLD_LAZY) | RTLD_NOW | own_names_first());
  if (!library) buffer_append_string(problem, dlerror());
  return library;
}

LibraryFunction *library_find(void *library, const char *name) {
  return (LibraryFunction *)dlsym(library, name);
}
