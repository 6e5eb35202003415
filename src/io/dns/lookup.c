#include "io/dns/lookup.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "io/effect.h"
#include "platform_sockets.h"

const int LOOKUP_HINT_ALL = AI_ALL;
const int LOOKUP_HINT_MAPPED = AI_V4MAPPED;

static int error_of(int status) {
  switch (status) {
    case 0: return 0;
    case EAI_SYSTEM: return errno ? -errno : ERROR_UNKNOWN;
    case EAI_MEMORY: return -ENOMEM;
    case EAI_AGAIN: return ERROR_LOOKUP_AGAIN;
    case EAI_BADFLAGS: return ERROR_LOOKUP_BAD_FLAGS;
    case EAI_FAIL: return ERROR_LOOKUP_FAILED;
    default: return ERROR_LOOKUP_NO_NAME;  // systems differ in how many ways they have to say it
  }
}

static void find_addresses(Job *job) {
  Lookup *lookup = CONTAINER_OF(job, Lookup, job);
  // Without a type of socket, each address would come once for every type.
  struct addrinfo wanted = {.ai_flags = lookup->hints, .ai_socktype = SOCK_STREAM};
  if (lookup->family) wanted.ai_family = lookup->family == FAMILY_IPV4 ? AF_INET : AF_INET6;
  struct addrinfo *found;
  lookup->error = error_of(getaddrinfo(lookup->name, NULL, &wanted, &found));
  if (lookup->error) return;

  size_t capacity = 0;
  for (const struct addrinfo *one = found; one; one = one->ai_next) {
    lookup->addresses =
        memory_grow_array(lookup->addresses, &capacity, lookup->address_count + 1, sizeof(Address));
    Address *address = &lookup->addresses[lookup->address_count++];
    address->size = one->ai_addrlen;
    memcpy(&address->storage, one->ai_addr, one->ai_addrlen);
  }
  freeaddrinfo(found);
}

static void find_name(Job *job) {
  Lookup *lookup = CONTAINER_OF(job, Lookup, job);
  const Address *address = lookup->addresses;
  char name[NI_MAXHOST];
  char service[NI_MAXSERV];
  lookup->error = error_of(getnameinfo((const struct sockaddr *)&address->storage, address->size,
                                       name, sizeof name, service, sizeof service, NI_NAMEREQD));
  if (lookup->error) return;
  lookup->name = memory_copy_string(name);
  lookup->service = memory_copy_string(service);
}

static void on_job_done(Job *job) {
  Lookup *lookup = CONTAINER_OF(job, Lookup, job);
  if (job->was_cancelled) lookup->error = -ECANCELED;
  lookup->done(lookup);
}

void lookup_addresses(Lookup *lookup, Loop *loop, const char *name, int family, int hints,
                      LookupCallback *done) {
  ANNOUNCE(EFFECT_LOOKUP, .name = name);
  *lookup =
      (Lookup){.name = memory_copy_string(name), .done = done, .family = family, .hints = hints};
  pool_submit_slow(loop, &lookup->job, "getaddrinfo", find_addresses, on_job_done);
}

void lookup_name(Lookup *lookup, Loop *loop, const Address *address, LookupCallback *done) {
  ANNOUNCE(EFFECT_LOOKUP, .address = address);
  *lookup =
      (Lookup){.addresses = memory_allocate(sizeof *address), .address_count = 1, .done = done};
  *lookup->addresses = *address;
  pool_submit_slow(loop, &lookup->job, "getnameinfo", find_name, on_job_done);
}

void lookup_free(Lookup *lookup) {
  free(lookup->name);
  free(lookup->service);
  free(lookup->addresses);
}
