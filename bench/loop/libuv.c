// adapter.h on libuv, the rival.

#include <stdlib.h>
#include <uv.h>

#include "adapter.h"

static uv_loop_t loop;
static Callback *callback;

void adapter_open(void) {
  must(uv_loop_init(&loop), "uv_loop_init");
}

void adapter_run(void) {
  uv_run(&loop, UV_RUN_DEFAULT);
}

// ---- Timers ----

static uv_timer_t *timers;

static void on_timer(uv_timer_t *timer) {
  callback((size_t)(timer - timers));
}

void timers_create(size_t count, Callback *on_fired) {
  callback = on_fired;
  timers = malloc(count * sizeof *timers);
  for (size_t i = 0; i < count; i++) uv_timer_init(&loop, &timers[i]);
}

void timers_start(size_t number, uint64_t delay) {
  uv_timer_start(&timers[number], on_timer, delay, 0);
}

// ---- Jobs ----

static uv_work_t *jobs;

static void work(uv_work_t *job) {
  (void)job;
}

static void after_work(uv_work_t *job, int status) {
  (void)status;
  callback((size_t)(job - jobs));
}

void jobs_create(size_t count, Callback *on_done) {
  callback = on_done;
  jobs = malloc(count * sizeof *jobs);
}

void jobs_submit(size_t number) {
  uv_queue_work(&loop, &jobs[number], work, after_work);
}

// ---- Wake-ups: only the first handle keeps the loop alive ----

static uv_async_t *wakeups;

static void on_async(uv_async_t *handle) {
  callback((size_t)(handle - wakeups));
}

void wakeups_create(size_t count, Callback *on_woken) {
  callback = on_woken;
  wakeups = malloc(count * sizeof *wakeups);
  for (size_t i = 0; i < count; i++) {
    must(uv_async_init(&loop, &wakeups[i], on_async), "uv_async_init");
    if (i > 0) uv_unref((uv_handle_t *)&wakeups[i]);
  }
}

void wakeups_send(size_t number) {
  uv_async_send(&wakeups[number]);
}

void wakeups_release(void) {
  uv_unref((uv_handle_t *)&wakeups[0]);
}

// ---- Idling ----

static bool (*should_go_on)(void);

static void on_idle_handle(uv_idle_t *handle) {
  if (!should_go_on()) uv_idle_stop(handle);
}

void idle_start(bool (*on_idle)(void)) {
  static uv_idle_t handle;
  should_go_on = on_idle;
  uv_idle_init(&loop, &handle);
  uv_idle_start(&handle, on_idle_handle);
}

// ---- TCP ----

struct Socket {
  uv_tcp_t tcp;  // first, so that a pointer to it is a pointer to the Socket
  uv_connect_t connect;
  uv_write_t write;
  const SocketEvents *events;
};

static struct sockaddr_in address;
static const SocketEvents *server_events;

// One buffer for every read, which is libuv's best case.
static void lend_buffer(uv_handle_t *handle, size_t suggested_size, uv_buf_t *buffer) {
  static char bytes[64 * 1024];
  (void)handle;
  (void)suggested_size;
  *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_read(uv_stream_t *stream, ssize_t result, const uv_buf_t *buffer) {
  Socket *socket = (Socket *)stream;
  if (result == UV_EOF) {
    socket->events->on_end(socket);
  } else if (result != 0) {
    must(result, "reading");
    socket->events->on_bytes(socket, buffer->base, (size_t)result);
  }
}

static Socket *create_socket(const SocketEvents *events) {
  Socket *socket = malloc(sizeof *socket);
  must(uv_tcp_init(&loop, &socket->tcp), "uv_tcp_init");
  socket->events = events;
  return socket;
}

static void begin(Socket *socket) {
  must(uv_read_start((uv_stream_t *)socket, lend_buffer, on_read), "uv_read_start");
  socket->events->on_open(socket);
}

static void on_client(uv_stream_t *server, int status) {
  must(status, "listening");
  Socket *socket = create_socket(server_events);
  must(uv_accept(server, (uv_stream_t *)socket), "uv_accept");
  begin(socket);
}

void server_start(const SocketEvents *events) {
  static uv_tcp_t server;
  int size = sizeof address;
  server_events = events;
  uv_ip4_addr("127.0.0.1", 0, &address);
  uv_tcp_init(&loop, &server);
  must(uv_tcp_bind(&server, (struct sockaddr *)&address, 0), "uv_tcp_bind");
  must(uv_listen((uv_stream_t *)&server, 511, on_client), "uv_listen");
  must(uv_tcp_getsockname(&server, (struct sockaddr *)&address, &size), "uv_tcp_getsockname");
  uv_unref((uv_handle_t *)&server);
}

static void on_connected(uv_connect_t *request, int status) {
  must(status, "connecting");
  begin((Socket *)request->handle);
}

void client_connect(const SocketEvents *events) {
  Socket *socket = create_socket(events);
  must(uv_tcp_connect(&socket->connect, &socket->tcp, (struct sockaddr *)&address, on_connected),
       "uv_tcp_connect");
}

void socket_send(Socket *socket, const char *bytes, size_t size) {
  uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
  must(uv_try_write((uv_stream_t *)socket, &buffer, 1), "uv_try_write");
}

static void on_written(uv_write_t *request, int status) {
  Socket *socket = (Socket *)request->handle;
  must(status, "writing");
  socket->events->on_written(socket);
}

void socket_write(Socket *socket, const char *bytes, size_t size) {
  uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
  must(uv_write(&socket->write, (uv_stream_t *)socket, &buffer, 1, on_written), "uv_write");
}

static void on_closed(uv_handle_t *handle) {
  free(handle);
}

void socket_close(Socket *socket) {
  uv_close((uv_handle_t *)socket, on_closed);
}
