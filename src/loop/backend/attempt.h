// The system calls behind each kind of operation, on descriptors that never block.
//
// Each returns the operation's result, or -EAGAIN: "not yet; try again when the poller says so".
#pragma once

#include "loop/channel.h"

// A socket has calls of its own, recv and send, which spare the kernel its checks for files.
bool descriptor_is_socket(int descriptor);

// Reads once. Standard input is shared, and may block: only a socket can be told not to for one
// call.
int attempt_receive(Operation *operation, char *buffer, size_t size);

// `spare` is an open descriptor, or -1, that may be given up and opened again: see attempt.c.
int attempt_accept(Operation *operation, int *spare);
int open_spare_descriptor(void);

int attempt_send_once(const Channel *channel, const Slice *slices, size_t count,
                      const Address *address);
int attempt_send(Operation *operation);

int attempt_connect(Operation *operation);
// Once the descriptor is writable: how the connect ended.
int attempt_finish_connect(Operation *operation);

int attempt_shutdown(Operation *operation);
