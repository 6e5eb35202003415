// What the workloads ask of an event loop. rondo.c and libuv.c each answer it as directly as their
// library allows, so that workloads.c is written once and both do the same work.
//
// There is one loop. A call that fails ends the process. Handles are numbered from 0, and a program
// runs one workload and exits, so only sockets are ever closed.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void Callback(size_t number);

void adapter_open(void);
void adapter_run(void);

void timers_create(size_t count, Callback *on_fired);
void timers_start(size_t number, uint64_t delay);

// Jobs for the thread pool, whose work is nothing.
void jobs_create(size_t count, Callback *on_done);
void jobs_submit(size_t number);

// Handles that another thread signals, each at most once until it has called back. They keep the
// loop alive until they are released.
void wakeups_create(size_t count, Callback *on_woken);
void wakeups_send(size_t number);
void wakeups_release(void);

// Calls back in every iteration, until that returns false.
void idle_start(bool (*on_idle)(void));

typedef struct Socket Socket;

typedef struct {
  void (*on_open)(Socket *socket);
  void (*on_bytes)(Socket *socket, const char *bytes, size_t size);
  void (*on_written)(Socket *socket);
  void (*on_end)(Socket *socket);
} SocketEvents;

// Listens on loopback, without keeping the loop alive. Every socket reads from when it is open.
void server_start(const SocketEvents *events);
void client_connect(const SocketEvents *events);

// A few bytes that must go at once, with no callback.
void socket_send(Socket *socket, const char *bytes, size_t size);
// One at a time. The bytes must last until `on_written`.
void socket_write(Socket *socket, const char *bytes, size_t size);
void socket_close(Socket *socket);

// For the adapters, from workloads.c. Ends the process if `result` is an error.
void must(long result, const char *what);
