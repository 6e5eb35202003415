// What the operating system says about the machine, the user and itself. Every call returns at
// once. One that yields text appends it to a Buffer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// A table of these ends with {0}.
typedef struct {
  const char *name;
  int value;
} SystemConstant;

#define NAMED(constant) \
  { #constant, constant }

extern const SystemConstant system_signals[];
extern const SystemConstant system_errors[];  // positive, as in <errno.h>
extern const SystemConstant system_file_constants[];
extern const SystemConstant system_library_constants[];

typedef enum {
  SYSTEM_HOST_NAME,
  SYSTEM_KERNEL_NAME,
  SYSTEM_KERNEL_RELEASE,
  SYSTEM_KERNEL_VERSION,
  SYSTEM_MACHINE,
} SystemName;

int system_name(SystemName name, Buffer *text);

typedef struct {
  int64_t user, group;
  char *name, *home, *shell;  // these point into `storage`; Windows has no shell, and gives NULL
  Buffer storage;             // for the caller to free
} SystemUser;

int system_user(SystemUser *user);

// A process id of 0 means this process.
int system_get_priority(int process, int *priority);
int system_set_priority(int process, int priority);

// Over the last 1, 5 and 15 minutes.
void system_load_averages(double averages[3]);

enum { SYSTEM_ADDRESS_TEXT = 46 };  // room for the longest IPv6 address

typedef struct {
  const char *name;
  char address[SYSTEM_ADDRESS_TEXT];
  char netmask[SYSTEM_ADDRESS_TEXT];
  int prefix_length;
  bool is_ipv6;
  bool is_loopback;
  uint32_t scope;
  uint8_t hardware_address[6];
} SystemAddress;

// Visits each address of each network interface that is running.
int system_for_each_address(void (*visit)(const SystemAddress *address, void *data), void *data);

// ---- POSIX has none of the following, so each system has a file of its own for them ----

typedef struct {
  const char *model;
  double megahertz;
  double user_ms, nice_ms, system_ms, idle_ms, interrupt_ms;
} SystemProcessor;

void system_for_each_processor(void (*visit)(const SystemProcessor *processor, void *data),
                               void *data);

// How many processors this process is allowed to use.
int system_parallelism(void);

double system_total_memory(void);
double system_available_memory(void);
double system_uptime_seconds(void);

// Leaves `address` alone if the interface has none.
void system_hardware_address(const char *name, uint8_t address[6]);
