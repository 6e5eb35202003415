// The checks of lab 3. They take the place of the system at the loop's seam (wait.h), so they see
// the timeout that poll really asks for, and nothing ever sleeps.

#include <inttypes.h>
#include <stdlib.h>

#include "harness.h"
#include "loop/hook.h"
#include "loop/timer.h"
#include "loop/wait.h"

enum { MOST = 8 };

static Loop loop;
static Timer timers[MOST];
static Hook hooks[MOST];
static Request requests[MOST];
static Request *arriving;  // what the next poll finds

static void wait_in_pretence(Loop *polling, int timeout, List *finished) {
  if (timeout < 0) note("poll may sleep with no limit");
  if (timeout == 0) note("poll does not sleep");
  if (timeout > 0) note("poll may sleep %d ms", timeout);
  if (polling->iteration > 200) broken("The loop never ends: this is its 200th iteration.");
  list_init(finished);
  if (arriving) {
    list_append(finished, &arriving->link);
  } else if (timeout > 0) {
    clock_sleep_until(&loop.clock, clock_peek_ns(&loop.clock) + (uint64_t)timeout * NS_PER_MS);
  }
  arriving = NULL;
}

static void ran(const char *what, ptrdiff_t number) {
  note("%s %td runs, in the %s phase of iteration %" PRIu64, what, number, phase_name(loop.phase),
       loop.iteration);
}

static void on_timer(Timer *timer) {
  ran("timer", timer - timers);
}

static void on_request(Request *request) {
  ran("request", request - requests);
}

static void on_hook(Hook *hook) {
  ran("hook", hook - hooks);
  hook_stop(hook);
}

static void on_closed(Handle *handle) {
  ran("the close callback of timer", CONTAINER_OF(handle, Timer, handle) - timers);
}

static void begin(void) {
  start_loop(&loop, true);
  loop.wait = wait_in_pretence;
  for (int i = 0; i < MOST; i++) {
    timer_init(&timers[i], &loop);
    requests[i].finish = on_request;
  }
}

static void start_timer(int number, TimerCallback *callback, int delay) {
  note("start timer %d, to fire in %d ms", number, delay);
  timer_start(&timers[number], callback, delay, 0);
}

static void start_hook(int number, Phase phase) {
  note("start hook %d, for the %s phase", number, phase_name(phase));
  hook_init(&hooks[number], &loop, phase);
  hook_start(&hooks[number], on_hook);
}

static void defer(int number) {
  note("defer request %d", number);
  loop_defer(&loop, &requests[number]);
}

static void close_timer(int number, CloseCallback *callback) {
  note("close timer %d", number);
  handle_close(&timers[number].handle, callback);
}

static void work_for(int milliseconds) {
  note("%d ms pass", milliseconds);
  clock_sleep_until(&loop.clock, clock_peek_ns(&loop.clock) + (uint64_t)milliseconds * NS_PER_MS);
}

static void call(const char *name, void (*function)(Loop *)) {
  note("call %s", name);
  function(&loop);
}

// ---- Liveness ----

static void check_ref(void) {
  begin();
  for (int step = 0; step < 80; step++) {
    int number = random_between(0, 1);
    int action = random_between(0, 3);
    Handle *handle = &timers[number].handle;
    static const char *const names[] = {"start", "stop", "ref", "unref"};
    if (action < 2) handle_set_active(handle, action == 0);
    if (action == 2) handle_ref(handle);
    if (action == 3) handle_unref(handle);
    note("%s handle %d: it is %sactive and %sreferenced; holding_handles is %td", names[action],
         number, handle->is_active ? "" : "not ", handle->is_referenced ? "" : "not ",
         (ptrdiff_t)loop.holding_handles);
  }
}

static void ask_alive(const char *situation) {
  note("with %s, the loop is %s", situation, loop_alive(&loop) ? "alive" : "not alive");
}

static void check_alive(void) {
  begin();
  ask_alive("only stopped timers");
  timer_start(&timers[0], on_timer, random_between(1, 99), 0);
  ask_alive("an active timer");
  handle_unref(&timers[0].handle);
  ask_alive("an active timer that is unreferenced");
  loop.requests_in_flight++;
  ask_alive("a request in flight");
  loop.requests_in_flight--;
  loop_defer(&loop, &requests[0]);
  ask_alive("a pending callback");
  list_remove(&requests[0].link);
  timers[1].handle.unfinished++;
  handle_close(&timers[1].handle, NULL);
  ask_alive("a closing handle, which is not yet in loop->closing");
}

// ---- One phase at a time ----

static void restart_at_once(Timer *timer) {
  on_timer(timer);
  start_timer((int)(timer - timers), on_timer, 0);
}

static void take_long(Timer *timer) {
  on_timer(timer);
  work_for(100);
  note("its callback reads the clock into loop->now, as setTimeout does, and returns");
  loop_update_time(&loop);
}

static void check_timers(void) {
  begin();
  for (int i = 0; i < 4; i++) start_timer(i, on_timer, random_between(1, 20));
  start_timer(4, restart_at_once, 20);
  start_timer(5, take_long, 30);
  start_timer(6, on_timer, 50);
  call("phase_timers", phase_timers);
  for (int i = 0; i < 3; i++) {
    work_for(20);
    call("phase_timers", phase_timers);
  }
}

static void defer_again(Request *request) {
  static int count;
  on_request(request);
  if (++count > 50) broken("One phase never ends: a callback that defers itself keeps it going.");
  defer((int)(request - requests));
}

static void withdraw_the_next(Request *request) {
  on_request(request);
  note("it takes request %td out of its list", request - requests + 1);
  list_remove(&request[1].link);
}

static void check_pending(void) {
  begin();
  int count = random_between(4, MOST);
  requests[1].finish = defer_again;
  requests[2].finish = withdraw_the_next;
  for (int i = 0; i < count; i++) defer(i);
  call("phase_pending", phase_pending);
  call("phase_pending", phase_pending);
}

static void check_hooks(void) {
  static const Phase phases[] = {PHASE_IDLE, PHASE_PREPARE, PHASE_CHECK};
  int order[MOST];
  begin();
  shuffle(order, MOST);
  for (int i = 0; i < MOST; i++) start_hook(i, phases[order[i] % 3]);
  call("phase_idle", phase_idle);
  call("phase_prepare", phase_prepare);
  call("phase_check", phase_check);
}

static void close_another(Handle *handle) {
  on_closed(handle);
  close_timer(MOST - 1, on_closed);
}

static void free_timer(Handle *handle) {
  note("a close callback frees its handle");
  free(CONTAINER_OF(handle, Timer, handle));
}

static void check_close(void) {
  int order[MOST - 1];
  begin();
  shuffle(order, MOST - 1);
  for (int i = 0; i < 4; i++) close_timer(order[i], i == 2 ? close_another : on_closed);
  Timer *allocated = memory_allocate(sizeof *allocated);
  timer_init(allocated, &loop);
  handle_close(&allocated->handle, free_timer);
  call("phase_close", phase_close);
  call("phase_close", phase_close);
}

// ---- Poll ----

static void check_sleep(void) {
  begin();
  note("a request is in flight, and there is no timer");
  loop.requests_in_flight++;
  call("phase_poll", phase_poll);
  start_timer(0, on_timer, random_between(200, 300));
  start_timer(1, on_timer, random_between(50, 99));
  note("unref timer 1");
  handle_unref(&timers[1].handle);
  work_for(random_between(5, 40));
  call("phase_poll", phase_poll);
}

static void check_awake(void) {
  begin();
  start_timer(0, on_timer, random_between(200, 300));
  start_hook(0, PHASE_IDLE);
  call("phase_poll", phase_poll);
  note("stop hook 0");
  hook_stop(&hooks[0]);
  note("unref timer 0, so that the loop is not alive");
  handle_unref(&timers[0].handle);
  call("phase_poll", phase_poll);
  note("ref timer 0");
  handle_ref(&timers[0].handle);
  defer(0);
  call("phase_poll", phase_poll);
  list_remove(&requests[0].link);
  close_timer(1, on_closed);
  call("phase_poll", phase_poll);
}

static void check_poll(void) {
  begin();
  start_timer(0, on_timer, random_between(200, 300));
  note("request 0 will finish during the wait");
  arriving = &requests[0];
  requests[0].finish = defer_again;
  call("phase_poll", phase_poll);
}

// ---- The ring ----

static void fill_every_phase(Timer *timer) {
  on_timer(timer);
  close_timer(2, on_closed);
  start_hook(0, PHASE_CHECK);
  start_hook(1, PHASE_PREPARE);
  start_hook(2, PHASE_IDLE);
  defer(0);
  arriving = &requests[1];
}

static void run(void) {
  call("loop_run", loop_run);
  note("loop_run returns in iteration %" PRIu64 ", with the phase \"%s\"", loop.iteration,
       phase_name(loop.phase));
}

static void check_ring(void) {
  begin();
  start_timer(0, fill_every_phase, 0);
  start_timer(1, on_timer, random_between(5, 99));
  run();
}

static void check_end(void) {
  begin();
  start_timer(0, on_timer, 0);
  note("unref timer 0, so that the loop is not alive");
  handle_unref(&timers[0].handle);
  run();
  start_timer(1, on_timer, 0);
  run();
  start_timer(0, on_timer, 200);
  start_timer(1, on_timer, random_between(5, 99));
  run();
}

const Check checks[] = {
    {"ref", check_ref},         {"alive", check_alive}, {"timers", check_timers},
    {"pending", check_pending}, {"hooks", check_hooks}, {"close", check_close},
    {"sleep", check_sleep},     {"awake", check_awake}, {"poll", check_poll},
    {"ring", check_ring},       {"end", check_end},     {NULL},
};
