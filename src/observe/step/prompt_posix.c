#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "observe/step/page.h"
#include "observe/step/prompt.h"

static volatile sig_atomic_t is_prompting;
static struct sigaction displaced;  // what the script would have had

static void on_interrupt(int number, siginfo_t *sender, void *context) {
  (void)context;
  bool is_from_script = sender->si_code == SI_USER && sender->si_pid == getpid();
  if (is_prompting || (!is_from_script && prompt_note_interrupt())) return;
  sigaction(number, &displaced, NULL);
  raise(number);
}

static bool is_ours(const struct sigaction *action) {
  return (action->sa_flags & SA_SIGINFO) && action->sa_sigaction == on_interrupt;
}

// A script that listens for SIGINT takes the signal for itself, so this is done again and again.
static void claim_interrupt(int flags) {
  struct sigaction action = {.sa_sigaction = on_interrupt, .sa_flags = SA_SIGINFO | flags};
  struct sigaction before;
  sigaction(SIGINT, &action, &before);
  if (!is_ours(&before)) displaced = before;
}

void prompt_claim_interrupt(void) {
  claim_interrupt(SA_RESTART);
}

void prompt_release_interrupt(void) {
  sigaction(SIGINT, &displaced, NULL);
}

bool prompt_read(Buffer *line) {
  page_show();
  line->length = 0;
  int scripts_flags = fcntl(STDIN_FILENO, F_GETFL);
  fcntl(STDIN_FILENO, F_SETFL, scripts_flags & ~O_NONBLOCK);
  is_prompting = prompt_is_interactive();
  claim_interrupt(0);
  if (!is_prompting) prompt_release_interrupt();  // nobody is there to be prompted again
  bool has_line = is_prompting ? prompt_read_from_terminal(line) : prompt_read_plain(line);
  prompt_claim_interrupt();
  is_prompting = false;
  fcntl(STDIN_FILENO, F_SETFL, scripts_flags);
  page_show();
  return has_line;
}
