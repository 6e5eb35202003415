#include "observe/explore/run/results.h"

#include <stdlib.h>
#include <string.h>

#include "builtins/runtime.h"
#include "io/file.h"
#include "io/net/socket.h"
#include "loop/wait.h"
#include "observe/explore/run/files.h"
#include "observe/explore/run/run.h"
#include "observe/explore/run/warm_up.h"

// A job that computes is allowed a multiple of what it took here, since workers share processors.
enum { SLOWEST_SHARE = 2, NOTICEABLE_US = 2000 };

enum { HALF_OF_FIRST_WINDOW = 32000 };  // in bytes

List results_ready;
List results_later;

static Table results;  // by their requests
static Job *working;

void results_start(void) {
  list_init(&results_ready);
  list_init(&results_later);
}

Result *result_at(const Link *link) {
  return table_get(&results, (uintptr_t)CONTAINER_OF(link, Request, link));
}

Result *result_of_job(Job *job) {
  return result_at(&job->request.link);
}

static void free_result(Result *result) {
  if (result) buffer_free(&result->received);
  free(result);
}

static Result *add_result(Request *request) {
  free_result(table_remove(&results, (uintptr_t)request));  // left by a channel that was closed
  Result *result = memory_allocate(sizeof *result);
  *result = (Result){request, .stamp = delays_stamp()};
  table_add(&results, (uintptr_t)request, result);
  return result;
}

void results_take_jobs(void) {
  for (Job *job; (job = pool_take_job(&runtime.loop));) {
    add_result(&job->request)->job = job;
    list_append(&results_later, &job->request.link);
  }
}

// ---- Flow control ----

// Once the system's buffers are full, TCP's own timers decide when bytes move.
static void meet_flow_control(void) {
  run_meet_outside("TCP's flow control, since much was written at once");
  run.has_company = true;
}

void results_look_for_blocked_send(void) {
  if (runtime.loop.requests_in_flight == 0) return;
  LIST_FOR_EACH (link, &runtime.loop.handles) {
    if (run.has_company) return;
    if (channel_is_sending(CONTAINER_OF(link, Handle, link))) meet_flow_control();
  }
}

// A send may have finished with most of its bytes still held back. Only the reader can tell.
static void look_for_full_window(const Operation *operation) {
  if (!run.has_company && operation->kind == OPERATION_RECEIVE &&
      operation->result >= HALF_OF_FIRST_WINDOW &&
      strcmp(operation->channel->handle.kind, "tcp") == 0)
    meet_flow_control();
}

// ---- Gathering and delivering ----

static bool is_modelled(const Operation *operation) {
  static const char *const kinds[] = {"tcp", "pipe", "server", "udp"};
  for (size_t i = 0; i < COUNT_OF(kinds) && !run.has_company; i++) {
    if (strcmp(operation->channel->handle.kind, kinds[i]) == 0) return true;
  }
  return false;
}

// Local sockets have no ports to tell them apart by, so they all count as one connection.
static uint64_t find_connection(const Operation *operation) {
  bool has_client = operation->kind == OPERATION_ACCEPT && operation->result >= 0;
  Descriptor descriptor = has_client ? operation->accepted : operation->channel->descriptor;
  Address ends[2];
  if (socket_local_address(descriptor, &ends[0]) != 0) return 0;
  uint64_t ours = (uint64_t)address_port(&ends[0]);
  uint64_t theirs =
      socket_peer_address(descriptor, &ends[1]) == 0 ? (uint64_t)address_port(&ends[1]) : 0;
  return ours < theirs ? ours << 16 | theirs : theirs << 16 | ours;
}

static void take_operation(Operation *operation) {
  Result *result = add_result(&operation->request);
  result->operation = operation;
  result->connection = find_connection(operation);
  if (operation->kind == OPERATION_RECEIVE && operation->result > 0) {
    buffer_append(&result->received, operation->received, (size_t)operation->result);
    operation->received = result->received.bytes;
  }
  list_append(&results_ready, &operation->request.link);
}

void result_do_work(Result *result) {
  if (result->has_begun) return;
  result->has_begun = true;
  Job *outer = working;
  working = result->job;
  pool_do_job(result->job);
  working = outer;
  result->is_done = true;
}

Result *results_working(void) {
  return working ? result_of_job(working) : NULL;
}

// Such a job touches nothing that another can see, so when it is done makes no difference. Doing it
// first tells how long it may take.
static void compute(Result *result) {
  int64_t began = delays_processor_us();
  result_do_work(result);
  int64_t used = delays_processor_us() - began;
  delays_discount(began);
  if (used < NOTICEABLE_US || result->job->is_slow) return;
  result->computing_ms = used * SLOWEST_SHARE / 1000;
  delays_add_computing(result->computing_ms);
  run_say(RECORD_NOTE,
          "A job that computes for long may take no time, or up to twice as long as it does here.");
}

void results_gather(int timeout, List *finished) {
  List operations;
  list_init(&operations);
  wait_once(&runtime.loop, timeout, &operations, finished);
  for (Link *link; (link = list_take_first(&operations));) {
    Operation *operation = CONTAINER_OF(link, Operation, request.link);
    look_for_full_window(operation);
    if (is_modelled(operation)) {
      take_operation(operation);
    } else {
      list_append(finished, link);
    }
  }
  results_take_jobs();
  for (Link *link; (link = list_take_first(&results_later));) {
    list_append(&results_ready, link);
    Result *result = result_at(link);
    if (!file_owns_job(result->job)) compute(result);
  }
}

void result_deliver(Result *result) {
  Request *request = result->request;
  if (result->job) result_do_work(result);
  if (result->job) files_note_delivery(result->job);
  if (result->operation) warm_up_count_socket();
  list_remove(&request->link);
  table_remove(&results, (uintptr_t)request);
  delays_add_computing(-result->computing_ms);
  request->finish(request);
  free_result(result);
}

static const char *name_operation(const Operation *operation) {
  switch (operation->kind) {
    case OPERATION_RECEIVE: return operation->result >= 0 ? "the data for" : "the end of";
    case OPERATION_ACCEPT: return "the new client of";
    case OPERATION_CONNECT: return "the connecting of";
    default: return "the write to";
  }
}

void result_describe(const Result *result, Buffer *words) {
  const Entry *entry;
  if (result->job) {
    entry = ledger_find(result->job->id);
    if (file_owns_job(result->job)) {
      files_describe(CONTAINER_OF(result->job, FileRequest, job), true, words);
    } else {
      buffer_printf(words, "the %s job", result->job->kind);
    }
  } else {
    const Handle *handle = &result->operation->channel->handle;
    entry = ledger_find(handle->id);
    buffer_printf(words, "%s the %s%s", name_operation(result->operation), handle->kind,
                  result->operation->kind == OPERATION_ACCEPT ? "" : " socket");
  }
  if (entry) run_describe_site(&entry->site, words);
}

const Stamp *results_oldest(void) {
  const Link *first = list_first(list_is_empty(&results_ready) ? &results_later : &results_ready);
  return first ? &result_at(first)->stamp : NULL;
}

bool results_are_impossible(void) {
  return list_is_empty(&runtime.loop.jobs) && runtime.loop.open_channels == 0;
}

bool results_has_other_work(void) {
  const Loop *loop = &runtime.loop;
  return !list_is_empty(&loop->pending) || !list_is_empty(&loop->idle) ||
         !list_is_empty(&loop->prepare) || !list_is_empty(&loop->check) ||
         loop->closing_handles > 0 || atomic_load(&loop->posted);
}
