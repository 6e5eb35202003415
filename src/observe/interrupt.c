#include "observe/interrupt.h"

#include <duktape.h>

#include "builtins/runtime.h"

static atomic_int received;

void interrupt_check(void) {
  static bool is_ending;  // the readers may cause events as they finish
  if (!received || is_ending) return;
  is_ending = true;
  runtime_exit(EXIT_BY_SIGNAL + received);
}

int interrupt_signal(void) {
  return received;
}

static void check_in_poll(Request *request) {
  (void)request;
  interrupt_check();
}

static void check_in_script(duk_context *ctx) {
  (void)ctx;
  duk_set_interrupt(NULL);
  interrupt_check();
}

// Neither call takes a lock, so a handler may make them.
void interrupt_note(int number) {
  static Request request = {.finish = check_in_poll};
  if (atomic_compare_exchange_strong(&received, &(int){0}, number)) {
    loop_post(&runtime.loop, &request);
    duk_set_interrupt(check_in_script);
  }
}
