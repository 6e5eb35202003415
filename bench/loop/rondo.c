// adapter.h on Rondo's loop.

#include <stdlib.h>

#include "adapter.h"
#include "base/error.h"
#include "io/net/connection.h"
#include "io/net/listener.h"
#include "loop/hook.h"
#include "loop/pool.h"
#include "loop/timer.h"

static Loop loop;
static Callback *callback;

void adapter_open(void) {
  must(loop_init(&loop), "loop_init");
}

void adapter_run(void) {
  loop_run(&loop);
}

// ---- Timers ----

static Timer *timers;

static void on_timer(Timer *timer) {
  callback((size_t)(timer - timers));
}

void timers_create(size_t count, Callback *on_fired) {
  callback = on_fired;
  timers = malloc(count * sizeof *timers);
  for (size_t i = 0; i < count; i++) timer_init(&timers[i], &loop);
}

void timers_start(size_t number, uint64_t delay) {
  timer_start(&timers[number], on_timer, delay, 0);
}

// ---- Jobs ----

static Job *jobs;

static void work(Job *job) {
  (void)job;
}

static void after_work(Job *job) {
  callback((size_t)(job - jobs));
}

void jobs_create(size_t count, Callback *on_done) {
  callback = on_done;
  jobs = malloc(count * sizeof *jobs);
}

void jobs_submit(size_t number) {
  pool_submit(&loop, &jobs[number], "nothing", work, after_work);
}

// ---- Wake-ups: a thread posts a request, so only keeping the loop alive takes a handle ----

static Request *wakeups;
static Handle keeper;

static void on_posted(Request *request) {
  callback((size_t)(request - wakeups));
}

void wakeups_create(size_t count, Callback *on_woken) {
  static const HandleType type;
  callback = on_woken;
  wakeups = malloc(count * sizeof *wakeups);
  for (size_t i = 0; i < count; i++) wakeups[i].finish = on_posted;
  handle_init(&keeper, &loop, &type, "wakeups");
  handle_set_active(&keeper, true);
}

void wakeups_send(size_t number) {
  loop_post(&loop, &wakeups[number]);
}

void wakeups_release(void) {
  handle_unref(&keeper);
}

// ---- Idling ----

static bool (*should_go_on)(void);

static void on_hook(Hook *hook) {
  if (!should_go_on()) hook_stop(hook);
}

void idle_start(bool (*on_idle)(void)) {
  static Hook hook;
  should_go_on = on_idle;
  hook_init(&hook, &loop, PHASE_IDLE);
  hook_start(&hook, on_hook);
}

// ---- TCP ----

struct Socket {
  Connection connection;
  StreamRequest request;
  Slice slice;
  const SocketEvents *events;
};

static Address address;
static const SocketEvents *server_events;

static void on_read(Stream *stream, int result, const char *bytes) {
  Socket *socket = stream->owner;
  if (result == ERROR_END_OF_FILE) {
    socket->events->on_end(socket);
  } else {
    must(result, "reading");
    socket->events->on_bytes(socket, bytes, (size_t)result);
  }
}

static Socket *create_socket(Descriptor descriptor, const SocketEvents *events) {
  Socket *socket = malloc(sizeof *socket);
  must(connection_open(&socket->connection, &loop, descriptor, "tcp"), "connection_open");
  socket->connection.stream.owner = socket;
  socket->connection.stream.on_read = on_read;
  socket->events = events;
  return socket;
}

static void begin(Socket *socket) {
  stream_start_reading(&socket->connection.stream);
  socket->events->on_open(socket);
}

static void on_client(Listener *listener, int error, Descriptor client) {
  (void)listener;
  must(error, "accepting");
  begin(create_socket(client, server_events));
}

void server_start(const SocketEvents *events) {
  static Listener listener;
  server_events = events;
  address_from_ip(&address, "127.0.0.1", 0);
  must(listener_bind(&listener, &loop, &address, false), "listener_bind");
  must(listener_start(&listener, 511, on_client), "listener_start");
  must(socket_local_address(listener.channel.descriptor, &address), "socket_local_address");
  handle_unref(&listener.channel.handle);
}

static void on_connected(StreamRequest *request, int error) {
  must(error, "connecting");
  begin(request->stream->owner);
}

void client_connect(const SocketEvents *events) {
  Descriptor descriptor;
  must(socket_open(FAMILY_IPV4, SOCKET_STREAM, &descriptor), "socket_open");
  Socket *socket = create_socket(descriptor, events);
  connection_connect(&socket->connection, &socket->request, &address, on_connected);
}

void socket_send(Socket *socket, const char *bytes, size_t size) {
  Slice slice = slice_of(bytes, size);
  size_t count = 1;
  must(stream_try_write(&socket->connection.stream, &(Slice *){&slice}, &count), "sending");
}

static void on_written(StreamRequest *request, int error) {
  Socket *socket = request->stream->owner;
  must(error, "writing");
  socket->events->on_written(socket);
}

void socket_write(Socket *socket, const char *bytes, size_t size) {
  socket->slice = slice_of(bytes, size);
  stream_write(&socket->connection.stream, &socket->request, &socket->slice, 1, on_written);
}

static void on_closed(Stream *stream) {
  free(stream->owner);
}

void socket_close(Socket *socket) {
  stream_close(&socket->connection.stream, on_closed);
}
