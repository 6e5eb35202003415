// setTimeout and setInterval: callbacks for the timers phase.
//
// Timeouts of one duration fall due in the order that they were started. So they need no sorting:
// they wait in a list, and the list has one loop timer, set for its first. Starting and clearing
// take constant time, which matters to a server with a timeout on every socket.
//
// It also shows. A list that is due runs every timeout that is due before the next list starts,
// even if that one's deadline came earlier.

#include <stdlib.h>

#include "base/table.h"
#include "builtins/callback.h"
#include "builtins/runtime.h"
#include "builtins/timers/timers.h"
#include "engine/binding.h"
#include "engine/embedded.h"
#include "engine/library/standard/symbols.h"
#include "loop/timer.h"

typedef struct {
  Timer timer;
  List timeouts;
  uint32_t duration;
  size_t referenced;  // the timer holds the loop open while any timeout does
  bool is_running;
  Alarm alarm;  // only if there is a watcher
} TimeoutList;

typedef struct {
  Link link;
  TimeoutList *list;  // NULL unless it is waiting
  Pin self;           // while it is waiting
  Callback callback;  // released when it is cleared
  uint64_t deadline;
  uint32_t duration;
  uint32_t start;   // the watcher's name for that moment
  uint32_t number;  // 0 until a script converts the timeout to a number
  bool repeats;
  bool is_referenced;
  bool is_over;  // it has fired for the last time, or was cleared
} Timeout;

static struct {
  Table lists;     // by duration
  Table numbered;  // timeouts that are not over, by number
  uint32_t last_number;
  size_t referenced;  // in all the lists
  void *prototype;
  TimeoutsWatcher *watcher;  // or NULL
} timeouts;

static void visit_timeout(void *native, duk_visitor *visitor) {
  callback_visit(&((Timeout *)native)->callback, visitor);
}

static const duk_native_class timeout_class = {"Timeout", sizeof(Timeout), visit_timeout};

void timeouts_watch(TimeoutsWatcher *watcher) {
  list_init(&watcher->alarms);
  timeouts.watcher = watcher;
}

typedef struct {
  uint64_t time;
  uint32_t name;  // the watcher's
} Start;

// The loop's own `now` may be stale by all the time that this callback has taken.
static Start start_now(const Timeout *timeout) {
  uint32_t name = timeouts.watcher ? timeouts.watcher->starts(timeout->callback.id) : 0;
  return (Start){clock_now_ns(&runtime.loop.clock) / NS_PER_MS, name};
}

size_t timeouts_count_referenced(void) {
  return timeouts.referenced;
}

// ---- The lists ----

static void run_timeouts(Timer *timer);

static void set_timer(TimeoutList *list, const Timeout *first) {
  static uint64_t order;
  timer_start_at(&list->timer, run_timeouts, first->deadline);
  if (!timeouts.watcher) return;
  list_remove(&list->alarm.link);
  list->alarm =
      (Alarm){{0}, list->timer.handle.id, first->start, list->duration, first->deadline, order++};
  list_append(&timeouts.watcher->alarms, &list->alarm.link);
}

static TimeoutList *create_list(const Timeout *first) {
  TimeoutList *list = memory_allocate(sizeof *list);
  *list = (TimeoutList){.duration = first->duration};
  list_init(&list->timeouts);
  timer_init(&list->timer, &runtime.loop);
  handle_unref(&list->timer.handle);
  set_timer(list, first);
  table_add(&timeouts.lists, list->duration, list);
  return list;
}

static void free_list_if_empty(TimeoutList *list) {
  if (list->is_running || !list_is_empty(&list->timeouts)) return;
  table_remove(&timeouts.lists, list->duration);
  list_remove(&list->alarm.link);
  handle_discard(&list->timer.handle);
  free(list);
}

static void count_reference(TimeoutList *list, int change) {
  list->referenced += change;
  timeouts.referenced += change;
  if (list->referenced == 0) handle_unref(&list->timer.handle);
  if (list->referenced == 1) handle_ref(&list->timer.handle);
}

// The caller has the timeout on the stack, so it outlives its pin.
static void stop_waiting(duk_context *ctx, Timeout *timeout) {
  TimeoutList *list = timeout->list;
  if (!list) return;
  list_remove(&timeout->link);
  timeout->list = NULL;
  pin_clear(ctx, &timeout->self);
  if (timeout->is_referenced) count_reference(list, -1);
  free_list_if_empty(list);
}

// The timeout is on top of the stack.
static void start_waiting(duk_context *ctx, Timeout *timeout, Start start) {
  stop_waiting(ctx, timeout);
  timeout->deadline = start.time + timeout->duration;
  timeout->start = start.name;
  TimeoutList *list = table_get(&timeouts.lists, timeout->duration);
  if (!list) list = create_list(timeout);
  list_append(&list->timeouts, &timeout->link);
  timeout->list = list;
  pin_set(ctx, &timeout->self, -1);
  if (timeout->is_referenced) count_reference(list, 1);
  REPORT(runtime.loop.observer, EVENT_CALLBACK_QUEUED, timeout->callback.id, .queue = "timers",
         .milliseconds = timeout->duration, .time_ns = timeout->deadline * NS_PER_MS,
         .handle = list->timer.handle.id);
}

static void begin(duk_context *ctx, Timeout *timeout) {
  timeout->is_over = false;
  timeout->callback.id = callback_create_repeating(timeout->repeats ? "setInterval" : "setTimeout");
  if (!timeout->is_referenced) callback_holds(timeout->callback.id, false);
  if (timeout->number) table_add(&timeouts.numbered, timeout->number, timeout);
  start_waiting(ctx, timeout, start_now(timeout));
}

static void end(duk_context *ctx, Timeout *timeout) {
  if (timeout->is_over) return;
  timeout->is_over = true;
  stop_waiting(ctx, timeout);
  if (timeout->number) table_remove(&timeouts.numbered, timeout->number);
  callback_drop(timeout->callback.id);
}

// An interval counts from when its callback began, and is back in its list before the ticks run.
static bool run_timeout(duk_context *ctx, Timeout *timeout) {
  duk_push_native_owner(ctx, timeout);
  stop_waiting(ctx, timeout);
  Start start = timeout->repeats ? start_now(timeout) : (Start){0};

  door_open();
  bool returned = callback_call(ctx, &timeout->callback);
  if (timeout->repeats && !timeout->is_over) start_waiting(ctx, timeout, start);
  if (!timeout->list) end(ctx, timeout);
  door_close(ctx, returned);

  duk_pop(ctx);
  return returned;
}

static Timeout *first_timeout(const TimeoutList *list) {
  Link *link = list_first(&list->timeouts);
  return link ? CONTAINER_OF(link, Timeout, link) : NULL;
}

static bool is_due(const Timeout *timeout, uint64_t now) {
  bool has_come = timeout->deadline <= now;
  if (timeouts.watcher) timeouts.watcher->asks(&timeout->list->alarm, timeout->start, has_come);
  return has_come;
}

// Only for speed. The timeouts of a long list lie all over the heap, so while one runs, the
// processor fetches the function of the next, and the timeout after that. GCC drops a call that
// only prefetches, unless it inlines it.
__attribute__((always_inline)) static inline void prefetch_after(const Timeout *timeout) {
  const Link *link = timeout->link.next;
  if (link == &timeout->list->timeouts.ends) return;
  const char *function = CONTAINER_OF(link, Timeout, link)->callback.function.value.pointer;
  for (ptrdiff_t offset = -64; offset <= 128; offset += 64) {
    __builtin_prefetch(function + offset + 64);
    __builtin_prefetch((const char *)link->next + offset);
  }
}

static void run_timeouts(Timer *timer) {
  TimeoutList *list = CONTAINER_OF(timer, TimeoutList, timer);
  uint64_t now = runtime.loop.now;  // what falls due during the callbacks waits for the next phase
  bool last_returned = true;
  list->is_running = true;
  if (timeouts.watcher) timeouts.watcher->rings(&list->alarm);
  for (Timeout *next; (next = first_timeout(list)) && is_due(next, now);) {
    prefetch_after(next);
    last_returned = run_timeout(engine.ctx, next);
  }
  list->is_running = false;

  const Timeout *next = first_timeout(list);
  if (next) set_timer(list, next);
  free_list_if_empty(list);
  if (!last_returned) door_drain(engine.ctx);
}

uint64_t timeouts_last_deadline(uint32_t duration) {
  const TimeoutList *list = table_get(&timeouts.lists, duration);
  if (!list || list_is_empty(&list->timeouts)) return 0;
  return CONTAINER_OF(list_last(&list->timeouts), Timeout, link)->deadline;
}

// ---- What scripts call ----

// A delay below 1, above 2^31 - 1 or NaN is 1.
static uint32_t to_duration(duk_context *ctx, duk_idx_t index) {
  double delay = duk_is_valid_index(ctx, index) ? duk_to_number(ctx, index) : 1;
  if (delay >= 1 && delay <= INT32_MAX) return (uint32_t)delay;
  if (delay > INT32_MAX) {
    embedded_require(ctx, "builtins/process/process.js");
    duk_push_literal(ctx, "emitWarning");
    duk_push_sprintf(
        ctx, "%s does not fit into a 32-bit signed integer.\nTimeout duration was set to 1.",
        duk_to_string(ctx, index));
    duk_push_literal(ctx, "TimeoutOverflowWarning");
    duk_call_prop(ctx, -4, 2);
    duk_pop_2(ctx);
  }
  return 1;
}

static duk_ret_t set_timeout(duk_context *ctx) {
  callback_check(ctx, 0);
  duk_idx_t count = duk_get_top(ctx);
  uint32_t duration = to_duration(ctx, 1);
  Timeout *timeout = duk_push_native(ctx, &timeout_class, timeouts.prototype);
  timeout->duration = duration;
  timeout->repeats = duk_get_current_magic(ctx);
  timeout->is_referenced = true;
  callback_hold(ctx, &timeout->callback, 2, count);
  begin(ctx, timeout);
  return 1;
}

static void clear(duk_context *ctx, Timeout *timeout) {
  duk_push_native_owner(ctx, timeout);
  end(ctx, timeout);
  callback_release(ctx, &timeout->callback);
}

static duk_ret_t clear_timeout(duk_context *ctx) {
  Timeout *timeout = duk_get_native(ctx, 0, &timeout_class);
  if (duk_is_number(ctx, 0) || (duk_is_string(ctx, 0) && !duk_is_symbol(ctx, 0))) {
    timeout = table_get(&timeouts.numbered, duk_to_uint(ctx, 0));
  }
  if (timeout) clear(ctx, timeout);
  return 0;
}

static duk_ret_t close_timeout(duk_context *ctx) {
  clear(ctx, binding_this(ctx, &timeout_class));
  return 1;
}

// Starts the wait again, even if the timeout has fired; but not if it was cleared.
static duk_ret_t refresh(duk_context *ctx) {
  Timeout *timeout = binding_this(ctx, &timeout_class);
  duk_push_this(ctx);
  if (!timeout->is_over) {
    start_waiting(ctx, timeout, start_now(timeout));
  } else if (!duk_slot_is_undefined(&timeout->callback.function)) {
    begin(ctx, timeout);
  }
  return 1;
}

static duk_ret_t ref_or_unref(duk_context *ctx) {
  Timeout *timeout = binding_this(ctx, &timeout_class);
  bool is_referenced = duk_get_current_magic(ctx);
  if (timeout->list) count_reference(timeout->list, is_referenced - timeout->is_referenced);
  timeout->is_referenced = is_referenced;
  callback_holds(timeout->callback.id, is_referenced);
  duk_push_this(ctx);
  return 1;
}

static duk_ret_t has_ref(duk_context *ctx) {
  const Timeout *timeout = binding_this(ctx, &timeout_class);
  duk_push_boolean(ctx, timeout->is_referenced);
  return 1;
}

typedef enum { DURATION, FUNCTION, ARGUMENTS, PERIOD, IS_OVER } Detail;

static duk_ret_t get_detail(duk_context *ctx) {
  const Timeout *timeout = binding_this(ctx, &timeout_class);
  bool was_cleared = duk_slot_is_undefined(&timeout->callback.function);
  switch ((Detail)duk_get_current_magic(ctx)) {
    case DURATION: duk_push_int(ctx, was_cleared ? -1 : (int)timeout->duration); break;
    case FUNCTION: callback_push_function(ctx, &timeout->callback); break;
    case ARGUMENTS: callback_push_arguments(ctx, &timeout->callback); break;
    case PERIOD:
      timeout->repeats ? duk_push_uint(ctx, timeout->duration) : duk_push_null(ctx);
      break;
    case IS_OVER: duk_push_boolean(ctx, timeout->is_over); break;
  }
  return 1;
}

static duk_ret_t to_number(duk_context *ctx) {
  Timeout *timeout = binding_this(ctx, &timeout_class);
  if (!timeout->number) {
    timeout->number = ++timeouts.last_number;
    if (!timeout->is_over) table_add(&timeouts.numbered, timeout->number, timeout);
  }
  duk_push_uint(ctx, timeout->number);
  return 1;
}

void timeouts_install(duk_context *ctx, duk_idx_t object) {
  static const Method methods[] = {
      {"refresh", refresh},
      {"unref", ref_or_unref, .magic = false},
      {"ref", ref_or_unref, .magic = true},
      {"hasRef", has_ref},
      {"close", close_timeout},
      {0},
  };
  // Undocumented in Node, but this is how scripts ask whether a timer is still set.
  static const Accessor state[] = {
      {"_idleTimeout", get_detail, .magic = DURATION},
      {"_onTimeout", get_detail, .magic = FUNCTION},
      {"_timerArgs", get_detail, .magic = ARGUMENTS},
      {"_repeat", get_detail, .magic = PERIOD},
      {"_destroyed", get_detail, .magic = IS_OVER},
      {0},
  };
  static const LazyProperty shown[] = {{INSPECT_CUSTOM, "builtins/timers/inspect.js", "timeout"},
                                       {0}};
  static const Method functions[] = {
      {"clearInterval", clear_timeout, 1, 1},
      {"clearTimeout", clear_timeout, 1, 1},
      {"setInterval", set_timeout, DUK_VARARGS, 5, .magic = true},
      {"setTimeout", set_timeout, DUK_VARARGS, 5, .magic = false},
      {0},
  };
  timeouts.prototype =
      binding_push_class(ctx, &(Method){"Timeout", set_timeout, DUK_VARARGS}, methods);
  duk_push_heapptr(ctx, timeouts.prototype);
  binding_define_accessors(ctx, -1, state);
  embedded_define_lazy(ctx, -1, shown);
  binding_define_alias(ctx, -1, DISPOSE, "close");
  symbols_define_method(ctx, -1, SYMBOL_TO_PRIMITIVE, &(Method){"[Symbol.toPrimitive]", to_number});
  duk_pop_2(ctx);
  binding_define_methods(ctx, object, functions);
}
