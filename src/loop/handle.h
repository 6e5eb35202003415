// A handle is something long-lived that the loop serves: a timer, a hook, a channel.
//
// It holds the loop open while it is both active (started, waiting for something) and referenced.
// It is referenced from the start; handle_unref says "do not stay alive just for this".
#pragma once

#include "loop/loop.h"

typedef struct Handle Handle;
typedef void CloseCallback(Handle *handle);

// What differs between the kinds of handle.
typedef struct {
  void (*stop)(Handle *handle);           // when it is closed
  void (*before_closed)(Handle *handle);  // in the close phase; optional
} HandleType;

struct Handle {
  const HandleType *type;
  const char *kind;  // "timer", "check", "tcp"
  Link link;         // in loop->handles, then in loop->closing
  CloseCallback *on_closed;
  Loop *loop;
  EventId id;
  int unfinished;  // operations that the back end still has, which the close callback waits for
  bool is_active;
  bool is_referenced;
  bool is_closing;
};

// These set and clear a flag: two refs are undone by one unref.
void handle_ref(Handle *handle);
void handle_unref(Handle *handle);

// Stops the handle at once. `on_closed`, which may be NULL, runs in a close phase, and the memory
// is the caller's again from then on. A handle is closed only once.
void handle_close(Handle *handle, CloseCallback *on_closed);

// Ends a timer or a hook with no close phase: the loop touches neither after calling it back, so
// the memory is the caller's again at once.
void handle_discard(Handle *handle);

// For the kinds of handle, and the loop.
void handle_init(Handle *handle, Loop *loop, const HandleType *type, const char *kind);
void handle_set_active(Handle *handle, bool is_active);
void handle_operation_finished(Handle *handle);
void handle_finish_closing(Handle *handle);
