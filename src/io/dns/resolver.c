#include "io/dns/resolver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/effect.h"
#include "io/net/address.h"

enum { CLASS_INTERNET = 1, DNS_PORT = 53 };

// One of c-ares's sockets, as the loop watches it.
typedef struct {
  Channel channel;
  Link link;
  Resolver *resolver;
  Operation readable;
  Operation writable;
  bool wants_to_read;
  bool wants_to_write;
} Watch;

static void on_timeout(Timer *timer);

// Follows every call into c-ares, any of which may change when it next needs us.
static void update_timer(Resolver *resolver) {
  if (resolver->query_count == 0) {
    if (resolver->has_timer) handle_discard(&resolver->timer.handle);
    resolver->has_timer = false;
    return;
  }
  if (!resolver->has_timer) timer_init(&resolver->timer, resolver->loop);
  resolver->has_timer = true;
  struct timeval longest = {.tv_sec = 60};
  struct timeval space;
  const struct timeval *wait = ares_timeout(resolver->ares, &longest, &space);
  uint64_t milliseconds = (uint64_t)wait->tv_sec * 1000 + (uint64_t)wait->tv_usec / 1000 + 1;
  loop_update_time(resolver->loop);
  timer_start(&resolver->timer, on_timeout, milliseconds, 0);
}

static void process(Resolver *resolver, ares_socket_t readable, ares_socket_t writable) {
  ares_process_fd(resolver->ares, readable, writable);
  update_timer(resolver);
}

static void wait_for(Watch *watch, Operation *operation, bool is_wanted) {
  if (is_wanted && !operation->channel) channel_submit(&watch->channel, operation);
}

// A wait that is no longer wanted is left to finish: c-ares does not mind a needless call.
static void resume_waiting(Watch *watch) {
  if (watch->channel.handle.is_closing) return;
  wait_for(watch, &watch->readable, watch->wants_to_read);
  wait_for(watch, &watch->writable, watch->wants_to_write);
}

// A wait that failed is tried again only here, or the loop would spin.
static void on_timeout(Timer *timer) {
  Resolver *resolver = CONTAINER_OF(timer, Resolver, timer);
  process(resolver, ARES_SOCKET_BAD, ARES_SOCKET_BAD);
  LIST_FOR_EACH (link, &resolver->sockets) resume_waiting(CONTAINER_OF(link, Watch, link));
}

static void on_readable(Operation *operation) {
  Watch *watch = CONTAINER_OF(operation, Watch, readable);
  if (watch->channel.handle.is_closing || operation->result < 0) return;
  process(watch->resolver, watch->channel.descriptor, ARES_SOCKET_BAD);
  resume_waiting(watch);
}

static void on_writable(Operation *operation) {
  Watch *watch = CONTAINER_OF(operation, Watch, writable);
  if (watch->channel.handle.is_closing || operation->result < 0) return;
  process(watch->resolver, ARES_SOCKET_BAD, watch->channel.descriptor);
  resume_waiting(watch);
}

static void free_watch(Handle *handle) {
  free(CONTAINER_OF(handle, Watch, channel.handle));
}

static Watch *find_watch(Resolver *resolver, ares_socket_t socket) {
  LIST_FOR_EACH (link, &resolver->sockets) {
    Watch *watch = CONTAINER_OF(link, Watch, link);
    if (watch->channel.descriptor == (Descriptor)socket) return watch;
  }
  return NULL;
}

static Watch *open_watch(Resolver *resolver, ares_socket_t socket) {
  Watch *watch = memory_allocate(sizeof *watch);
  *watch = (Watch){
      .resolver = resolver,
      .readable = {OPERATION_READABLE, on_readable},
      .writable = {OPERATION_WRITABLE, on_writable},
  };
  if (channel_open(&watch->channel, resolver->loop, socket, "dns") != 0) {
    free(watch);
    return NULL;  // its queries will time out
  }
  watch->channel.owns_descriptor = false;
  list_append(&resolver->sockets, &watch->link);
  return watch;
}

// c-ares wants neither when it is about to close the socket.
static void on_socket_state(void *data, ares_socket_t socket, int reads, int writes) {
  Watch *watch = find_watch(data, socket);
  if (!watch && (reads || writes)) watch = open_watch(data, socket);
  if (!watch) return;
  watch->wants_to_read = reads;
  watch->wants_to_write = writes;
  if (reads || writes) {
    resume_waiting(watch);
  } else {
    list_remove(&watch->link);
    handle_close(&watch->channel.handle, free_watch);
  }
}

int resolver_init(Resolver *resolver, Loop *loop, int timeout, int tries) {
  *resolver = (Resolver){.loop = loop};
  list_init(&resolver->sockets);
  struct ares_options options = {
      .flags = ARES_FLAG_NOCHECKRESP,  // report a server's refusal as what it is
      .timeout = timeout,
      .tries = tries,
      .sock_state_cb = on_socket_state,
      .sock_state_cb_data = resolver,
  };
  int given = ARES_OPT_FLAGS | ARES_OPT_TRIES | ARES_OPT_SOCK_STATE_CB;
  if (timeout >= 0) given |= ARES_OPT_TIMEOUTMS;
  int status = ares_library_init(ARES_LIB_INIT_ALL);
  return status != ARES_SUCCESS ? status : ares_init_options(&resolver->ares, &options, given);
}

void resolver_destroy(Resolver *resolver) {
  if (resolver->ares) ares_destroy(resolver->ares);
}

static void finish_query(Request *request) {
  Query *query = CONTAINER_OF(request, Query, request);
  Buffer answer = query->answer;  // the callback may free the query
  query->done(query);
  buffer_free(&answer);
}

// The caller is told later, so that it never finds c-ares in the middle of its work.
static void on_answer(void *data, int status, int timeouts, unsigned char *answer, int size) {
  (void)timeouts;
  Query *query = data;
  query->status = status;
  if (status == ARES_SUCCESS) buffer_append(&query->answer, answer, (size_t)size);
  query->resolver->query_count--;
  loop_defer(query->resolver->loop, &query->request);
}

// Any of the servers may come to be asked.
static void announce_query(const Resolver *resolver, const char *name) {
  struct ares_addr_port_node *servers = NULL;
  ares_get_servers_ports(resolver->ares, &servers);
  for (const struct ares_addr_port_node *server = servers; server; server = server->next) {
    char host[ADDRESS_TEXT_SIZE];
    Address address;
    ares_inet_ntop(server->family, &server->addr, host, sizeof host);
    address_from_ip(&address, host, server->udp_port ? server->udp_port : DNS_PORT);
    ANNOUNCE(EFFECT_QUERY, .name = name, .address = &address);
  }
  ares_free_data(servers);
}

void resolver_query(Resolver *resolver, Query *query, const char *name, int type,
                    QueryCallback *done) {
  if (effect_watcher) announce_query(resolver, name);
  *query = (Query){.request.finish = finish_query, .resolver = resolver, .done = done};
  resolver->query_count++;
  ares_query(resolver->ares, name, CLASS_INTERNET, type, on_answer, query);
  update_timer(resolver);
}

void resolver_cancel(Resolver *resolver) {
  ares_cancel(resolver->ares);
  update_timer(resolver);
}
