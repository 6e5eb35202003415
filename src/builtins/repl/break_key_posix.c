#include <signal.h>
#include <stddef.h>

#include "builtins/repl/break_key.h"

static void (*volatile claimant)(void);
static struct sigaction displaced;

// An input that starts to listen for SIGINT displaces this handler, and puts it back at any time.
static void on_signal(int number) {
  if (claimant) {
    claimant();
  } else {
    signal(number, SIG_DFL);
    raise(number);
  }
}

void break_key_claim(void (*on_break)(void)) {
  claimant = on_break;
  sigaction(SIGINT, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
            &displaced);
}

void break_key_release(void) {
  struct sigaction current;
  sigaction(SIGINT, NULL, &current);
  if (current.sa_handler == on_signal) sigaction(SIGINT, &displaced, NULL);
  claimant = NULL;
}
