// A Resolver (io/dns/resolver.h) as JavaScript holds it. Each query keeps it alive.

#include <stdlib.h>

#include "base/memory.h"
#include "builtins/dns/parts.h"
#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/text.h"
#include "io/dns/resolver.h"
#include "io/net/address.h"

typedef struct {
  Query query;
  Reply reply;
  Pin resolver;
  Pin types;
} Question;

static void release(void *native) {
  resolver_destroy(native);
}

static const duk_native_class resolver_class = {"Resolver", sizeof(Resolver), NULL, release};
static void *prototype;

// Calls back with a status and, for each type that was asked for, an array of records.
static void on_answer(Query *query) {
  duk_context *ctx = engine.ctx;
  Question *question = CONTAINER_OF(query, Question, query);
  int status = query->status;
  reply_push(ctx, &question->reply);
  duk_slot_push(ctx, &question->types.slot);
  for (duk_uarridx_t i = 0; status == ARES_SUCCESS && i < duk_get_length(ctx, -1); i++) {
    duk_get_prop_index(ctx, -1, i);
    status = records_push(ctx, duk_get_int(ctx, -1), &query->answer);
    if (status == ARES_ENODATA) status = ARES_SUCCESS;
    duk_put_prop_index(ctx, -3, i);
    duk_pop(ctx);
  }
  duk_push_int(ctx, status);
  duk_swap_top(ctx, -2);
  call_javascript(ctx, question->reply.id, 2);
  pin_clear(ctx, &question->types);
  pin_clear(ctx, &question->resolver);
  free(question);
}

// query(name, type, typesToRead, callback)
static duk_ret_t send_query(duk_context *ctx) {
  Resolver *resolver = binding_this(ctx, &resolver_class);
  const char *name = text_get(ctx, 0, NULL);
  int type = duk_require_int(ctx, 1);
  Question *question = memory_allocate_zeroed(sizeof *question);
  reply_hold(ctx, &question->reply, 3, "dns.resolve");
  pin_set(ctx, &question->types, 2);
  duk_push_this(ctx);
  pin_set(ctx, &question->resolver, -1);
  resolver_query(resolver, &question->query, name, type, on_answer);
  return 0;
}

static duk_ret_t cancel(duk_context *ctx) {
  resolver_cancel(binding_this(ctx, &resolver_class));
  return 0;
}

static duk_ret_t get_servers(duk_context *ctx) {
  Resolver *resolver = binding_this(ctx, &resolver_class);
  struct ares_addr_port_node *servers = NULL;
  ares_get_servers_ports(resolver->ares, &servers);
  duk_push_array(ctx);
  duk_uarridx_t count = 0;
  for (const struct ares_addr_port_node *server = servers; server; server = server->next) {
    char text[ADDRESS_TEXT_SIZE];
    duk_push_object(ctx);
    binding_set_text(ctx, -1, "ip",
                     ares_inet_ntop(server->family, &server->addr, text, sizeof text));
    binding_set_number(ctx, -1, "port", server->udp_port);
    duk_put_prop_index(ctx, -2, count++);
  }
  ares_free_data(servers);
  return 1;
}

static duk_ret_t set_servers(duk_context *ctx) {
  Resolver *resolver = binding_this(ctx, &resolver_class);
  const char *list = text_get(ctx, 0, NULL);
  // For an empty text, c-ares would keep the servers that it has.
  int status = resolver->query_count > 0 ? ARES_ENOTIMP
               : *list                   ? ares_set_servers_ports_csv(resolver->ares, list)
                                         : ares_set_servers_ports(resolver->ares, NULL);
  duk_push_int(ctx, status);
  return 1;
}

static duk_ret_t set_local_address(duk_context *ctx) {
  Resolver *resolver = binding_this(ctx, &resolver_class);
  Address address;
  if (address_from_ip(&address, text_get(ctx, 0, NULL), 0) != 0) return DUK_RET_TYPE_ERROR;
  size_t size;
  const unsigned char *bytes = address_bytes(&address, &size);
  if (address_family(&address) == FAMILY_IPV6) {
    ares_set_local_ip6(resolver->ares, bytes);
  } else {
    unsigned number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | bytes[i];
    ares_set_local_ip4(resolver->ares, number);
  }
  return 0;
}

// createResolver(timeout, tries)
static duk_ret_t create_resolver(duk_context *ctx) {
  int timeout = duk_require_int(ctx, 0);
  int tries = duk_require_int(ctx, 1);
  Resolver *resolver = duk_push_native(ctx, &resolver_class, prototype);
  int status = resolver_init(resolver, &runtime.loop, timeout, tries);
  return status == ARES_SUCCESS ? 1 : duk_generic_error(ctx, "%s", ares_strerror(status));
}

void resolver_object_install(duk_context *ctx) {
  static const Method methods[] = {
      {"query", send_query, 4},
      {"cancel", cancel, 0},
      {"getServers", get_servers, 0},
      {"setServers", set_servers, 1},
      {"setLocalAddress", set_local_address, 1},
      {0},
  };
  static const Method functions[] = {{"createResolver", create_resolver, 2}, {0}};
  prototype = binding_make_prototype(ctx, methods);
  binding_define_methods(ctx, -1, functions);
}
