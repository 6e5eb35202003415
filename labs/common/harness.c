#include "harness.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_EVENTS = 20000 };

static int events;
static uint64_t state;

// Unbuffered, so that a crash loses nothing.
static void write_line(const char *prefix, const char *format, va_list arguments) {
  char line[2048];
  vsnprintf(line, sizeof line, format, arguments);
  dprintf(events, "%s%s\n", prefix, line);
}

void note(const char *format, ...) {
  static int count;
  if (++count > MOST_EVENTS) broken("It never stops: there have been %d events.", MOST_EVENTS);
  va_list arguments;
  va_start(arguments, format);
  write_line("", format, arguments);
  va_end(arguments);
}

void broken(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_line("! ", format, arguments);
  va_end(arguments);
  _exit(1);
}

// Our own generator, since a seed must mean the same on every machine.
int random_between(int least, int most) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return least + (int)((state >> 33) % (uint64_t)(most - least + 1));
}

void shuffle(int *numbers, int count) {
  for (int i = 0; i < count; i++) {
    int other = random_between(0, i);
    if (other != i) numbers[i] = numbers[other];
    numbers[other] = i;
  }
}

void start_loop(Loop *loop, bool is_virtual) {
  if (loop_init(loop) != 0) broken("loop_init failed.");
  if (is_virtual) clock_make_virtual(&loop->clock);
  loop_update_time(loop);
}

int main(int count, char **arguments) {
  const Check *check = checks;
  while (count == 3 && check->name && strcmp(check->name, arguments[1]) != 0) check++;
  if (count != 3 || !check->name) {
    fputs("Usage: checks NAME SEED\n", stderr);
    return 2;
  }
  events = open("events.txt", O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0666);
  state = strtoull(arguments[2], NULL, 10);
  check->run();
  note("the check ends (%d)", random_between(0, 999999));
  return 0;
}
