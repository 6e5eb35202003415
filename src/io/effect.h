// Effects: what this process is about to do to the world outside it.
//
// Each part of src/io announces them at one place, before it acts. A tool that must not let one
// happen ends the process instead of returning.
#pragma once

#include "loop/channel.h"

typedef enum {
  EFFECT_FILE,     // file: any operation, even one that only reads
  EFFECT_OPENED,   // file: an open that has just succeeded
  EFFECT_BIND,     // address, socket
  EFFECT_REACH,    // address, socket: a connection or a datagram to it, or joining it as a group
  EFFECT_LOOKUP,   // name, or address: asking the system's resolver about it
  EFFECT_QUERY,    // name, address: asking the DNS server there
  EFFECT_SPAWN,    // name
  EFFECT_PROCESS,  // process: sending it a signal, or changing its priority
  EFFECT_ADDON,    // name: loading native code, whose own effects nobody announces
} EffectKind;

typedef struct {
  EffectKind kind;
  struct FileRequest *file;
  const Address *address;
  const Descriptor *socket;  // NULL for a named pipe, which has none yet
  const char *name;
  int process;
} Effect;

// NULL, or the tool. Only a process whose pool has no workers may set it.
extern void (*effect_watcher)(const Effect *effect);

// NULL, or what that tool has in place of the system's random bytes, so that a run can be repeated.
extern void (*effect_random)(void *bytes, size_t size);

// Slow work whose answer depends on nothing but its inputs, as a key's derivation does.
typedef struct {
  uint8_t fingerprint[32];  // of all those inputs
  void *answer;
  size_t size;
  bool (*compute)(const void *data);  // fills in the answer, or returns false
  const void *data;
} Computation;

// NULL, or what that tool has in place of calling `compute`, so that many runs can share an answer.
extern bool (*effect_compute)(const Computation *computation);

#define ANNOUNCE(...)                                           \
  do {                                                          \
    if (effect_watcher) effect_watcher(&(Effect){__VA_ARGS__}); \
  } while (0)
