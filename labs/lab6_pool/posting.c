#include "posting.h"

#include <semaphore.h>

#include "base/buffer.h"
#include "harness.h"
#include "loop/backend/backend.h"
#include "loop/wait.h"
#include "steps.h"

enum { MOST_STEPS = 7, POSTERS = 4, POSTS = 1500 };

static Loop loop;
static Request requests[POSTERS * POSTS];

// While `instead_of_sleep` is set, the back end is out of play.
static void (*instead_of_sleep)(void);
static int wake_ups;

void __real_backend_wake(Backend *backend);
void __wrap_backend_wake(Backend *backend) {
  if (instead_of_sleep) wake_ups++;
  if (!instead_of_sleep) __real_backend_wake(backend);
}

void __real_backend_wait(Backend *backend, int timeout, List *finished);
void __wrap_backend_wait(Backend *backend, int timeout, List *finished) {
  if (!instead_of_sleep) __real_backend_wait(backend, timeout, finished);
  if (instead_of_sleep && timeout != 0) instead_of_sleep();
}

// Waits once, and returns the numbers of the requests that were found.
static const char *collect_numbers(int timeout) {
  static Buffer text;
  List finished;
  text.length = 0;
  wait_for_requests(&loop, timeout, &finished);
  for (Link *link; (link = list_take_first(&finished));) {
    buffer_printf(&text, " %td", CONTAINER_OF(link, Request, link) - requests);
  }
  return text.length > 0 ? buffer_string(&text) : " nothing";
}

void check_post(void) {
  int order[9];
  start_loop(&loop, false);
  for (int count = 1; count < 9; count += 3) {
    shuffle(order, 9);
    for (int i = 0; i < count; i++) {
      note("post request %d", order[i]);
      loop_post(&loop, &requests[order[i]]);
    }
    note("a wait finds%s", collect_numbers(0));
    note("the next wait finds%s", collect_numbers(0));
  }
}

// ---- A post in the middle of a post, or of a collection ----

static int steps_left;

static void post_in_between(const char *verb, const volatile void *address) {
  (void)verb, (void)address;
  if (steps_left-- == 0) loop_post(&loop, &requests[2]);
}

static size_t count_found(void) {
  List finished;
  wait_for_requests(&loop, 0, &finished);
  return list_count(&finished);
}

void check_contend(void) {
  start_loop(&loop, false);
  for (int is_collecting = 0; is_collecting < 2; is_collecting++) {
    const char *function = is_collecting ? "take_posted" : "loop_post";
    for (int step = 0; step < MOST_STEPS; step++) {
      loop_post(&loop, &requests[0]);
      steps_left = step;
      before_step = is_collecting ? NULL : post_in_between;
      loop_post(&loop, &requests[1]);
      before_step = is_collecting ? post_in_between : NULL;
      size_t found = is_collecting ? count_found() : 0;
      before_step = NULL;
      if (steps_left >= 0) loop_post(&loop, &requests[2]);
      if (found + count_found() == 3) continue;
      broken("A request was lost: another thread posted it just before atomic operation %d of %s.",
             step + 1, function);
    }
    note("no request is lost, wherever in %s another thread posts it", function);
  }
}

static void *post_many(void *first) {
  for (int i = 0; i < POSTS; i++) loop_post(&loop, (Request *)first + i);
  return NULL;
}

void check_crowd(void) {
  Thread threads[POSTERS];
  int next[POSTERS] = {0};
  start_loop(&loop, false);
  for (ptrdiff_t i = 0; i < POSTERS; i++)
    thread_start(&threads[i], post_many, &requests[i * POSTS]);
  note("%d threads post %d requests each, while the loop sleeps and collects", POSTERS, POSTS);
  for (int found = 0; found < POSTERS * POSTS;) {
    List finished;
    wait_for_requests(&loop, WAIT_FOREVER, &finished);
    for (Link *link; (link = list_take_first(&finished)); found++) {
      ptrdiff_t number = CONTAINER_OF(link, Request, link) - requests;
      if (number % POSTS != next[number / POSTS]++)
        broken("One thread's requests are out of order.");
    }
  }
  for (int i = 0; i < POSTERS; i++) thread_join(threads[i]);
  note("each arrives once, in its thread's order");
}

// ---- Every way in which a post can meet the loop's falling asleep ----

// The poster takes some steps and pauses. The loop takes some; the poster finishes; the loop goes
// on.
static struct {
  int poster_steps, loop_steps;
  Thread poster;
  sem_t has_paused, may_go_on;
  bool is_finished;
  Buffer story;
} scene;

static void tell(const char *who, const char *verb, const volatile void *address) {
  const char *name = address == &loop.posted ? "posted" : "may_be_asleep";
  buffer_printf(&scene.story, "\n!     %s %s %s", who, verb, name);
}

static void pause_poster(void) {
  sem_post(&scene.has_paused);
  sem_wait(&scene.may_go_on);
}

static void poster_steps(const char *verb, const volatile void *address) {
  if (scene.poster_steps-- == 0) pause_poster();
  tell("the poster", verb, address);
}

static void *run_poster(void *request) {
  before_step = poster_steps;
  loop_post(&loop, request);
  before_step = NULL;
  if (scene.poster_steps >= 0) pause_poster();
  return NULL;
}

static void let_poster_finish(void) {
  if (scene.is_finished) return;
  scene.is_finished = true;
  sem_post(&scene.may_go_on);
  thread_join(scene.poster);
}

static void loop_steps(const char *verb, const volatile void *address) {
  if (scene.loop_steps-- == 0) let_poster_finish();
  tell("the loop  ", verb, address);
}

static void sleep_in_scene(void) {
  buffer_append_string(&scene.story, "\n!     the loop   falls asleep");
  let_poster_finish();
  if (wake_ups == 0) {
    broken("A lost wake-up: a request is posted, and nobody calls backend_wake. The steps were:%s",
           buffer_string(&scene.story));
  }
  wake_ups = 0;
}

void check_wake(void) {
  start_loop(&loop, false);
  sem_init(&scene.has_paused, 0, 0);
  sem_init(&scene.may_go_on, 0, 0);
  instead_of_sleep = sleep_in_scene;
  for (int number = 0; number < MOST_STEPS * MOST_STEPS; number++) {
    scene.poster_steps = number / MOST_STEPS;
    scene.loop_steps = number % MOST_STEPS;
    scene.is_finished = false;
    scene.story.length = 0;
    wake_ups = 0;
    thread_start(&scene.poster, run_poster, requests);
    sem_wait(&scene.has_paused);
    before_step = loop_steps;
    collect_numbers(WAIT_FOREVER);
    before_step = NULL;
    let_poster_finish();
  }
  note("the request is found in each of %d interleavings", MOST_STEPS * MOST_STEPS);
}

static void post_during_sleep(void) {
  loop_post(&loop, requests);
  note("the loop sleeps, and a request is posted: backend_wake is called %d times", wake_ups);
  wake_ups = 0;
}

void check_thrift(void) {
  start_loop(&loop, false);
  instead_of_sleep = post_during_sleep;
  note("the wait finds%s", collect_numbers(WAIT_FOREVER));
  int count = random_between(2, 9);
  for (int i = 0; i < count; i++) loop_post(&loop, &requests[i]);
  note("the loop is awake, and %d are posted: backend_wake is called %d times", count, wake_ups);
}
