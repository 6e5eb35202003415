#include "builtins/heap_limit.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "builtins/runtime.h"
#include "engine/heap.h"
#include "engine/library/errors/errors.h"
#include "io/file_transfer.h"
#include "io/system.h"

enum { MEGABYTE = 1 << 20, DEFAULT_MEGABYTES = 4096, MOST_MEGABYTES = 1 << 30 };
enum { EXIT_HEAP_FULL = 134 };  // what a shell reports for Node

static size_t megabytes;  // 0 until it is chosen

// As in Node, _ may stand for -, and 0 means the default.
static bool read_option(const char *text, size_t *value) {
  for (const char *letter = "--max-old-space-size="; *letter; letter++, text++) {
    if (*text != *letter && !(*text == '_' && *letter == '-')) return false;
  }
  size_t digits = strspn(text, "0123456789");
  if (digits == 0 || (text[digits] && text[digits] != ' ')) return false;
  *value = (size_t)fmin(strtod(text, NULL), MOST_MEGABYTES);
  return true;
}

bool heap_limit_read_option(const char *word) {
  return read_option(word, &megabytes);
}

// Only a container on Linux has such a file, and it says "max" if there is no limit.
static double read_container_limit(const char *path) {
  FileTransfer transfer = {.request = {.path = path, .flags = O_RDONLY}};
  transfer.contents.length = file_transfer_run(&transfer) < 0 ? 0 : transfer.data.size;
  double bytes = strtod(buffer_string(&transfer.contents), NULL);
  buffer_free(&transfer.contents);
  return bytes > 0 ? bytes : INFINITY;
}

static size_t choose_megabytes(void) {
  size_t chosen = 0;
  for (const char *text = getenv("NODE_OPTIONS"); text && (text = strstr(text, "--")); text++) {
    read_option(text, &chosen);
  }
  if (chosen) return chosen;
  double memory = fmin(read_container_limit("/sys/fs/cgroup/memory.max"),
                       read_container_limit("/sys/fs/cgroup/memory/memory.limit_in_bytes"));
  double machine = system_total_memory();
  if (machine > 0) memory = fmin(memory, machine);
  return (size_t)fmin(memory / 2 / MEGABYTE, DEFAULT_MEGABYTES);
}

static size_t limit_in_bytes(void) {
  if (!megabytes) megabytes = choose_megabytes();
  return megabytes * MEGABYTE;
}

static void end_process(void) {
  fputs("FATAL ERROR: Reached heap limit: JavaScript heap out of memory\n", stderr);
  duk_frame frame = {0};
  if (errors_next_user_frame(engine.ctx, &frame)) {
    fprintf(stderr, "    at %s:%d\n", duk_get_function_file(engine.ctx, frame.function),
            (int)duk_get_function_line(engine.ctx, frame.function, frame.position));
  }
  fprintf(stderr,
          "The script needs more than %lu MB. If it should, pass --max-old-space-size=MB.\n",
          (unsigned long)megabytes);
  runtime_exit(EXIT_HEAP_FULL);
}

void heap_limit_install(void) {
  heap_set_limit((HeapLimit){limit_in_bytes, end_process});
}
