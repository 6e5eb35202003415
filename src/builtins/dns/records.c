// From a DNS message to JavaScript values. c-ares does the parsing: each function here has it pick
// out one type of record, and adds what it found to the array on top of the stack.

#include "base/memory.h"
#include "builtins/dns/parts.h"
#include "engine/binding.h"
#include "engine/text.h"
#include "io/dns/resolver.h"
#include "io/net/address.h"
#include "platform_sockets.h"

enum { MOST_ADDRESSES = 4096 };  // a message has at most 64 KB, and a record at least 16 bytes

typedef const unsigned char *Bytes;

static void append_text(duk_context *ctx, const char *text) {
  text_push_string(ctx, text);
  binding_append(ctx);
}

static void append_address(duk_context *ctx, int family, const void *bytes, int ttl) {
  char text[ADDRESS_TEXT_SIZE];
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "address", ares_inet_ntop(family, bytes, text, sizeof text));
  binding_set_number(ctx, -1, "ttl", ttl);
  binding_append(ctx);
}

static int read_a(duk_context *ctx, Bytes message, int size) {
  static struct ares_addrttl found[MOST_ADDRESSES];
  int count = MOST_ADDRESSES;
  int status = ares_parse_a_reply(message, size, NULL, found, &count);
  for (int i = 0; status == ARES_SUCCESS && i < count; i++) {
    append_address(ctx, AF_INET, &found[i].ipaddr, found[i].ttl);
  }
  return status;
}

static int read_aaaa(duk_context *ctx, Bytes message, int size) {
  static struct ares_addr6ttl found[MOST_ADDRESSES];
  int count = MOST_ADDRESSES;
  int status = ares_parse_aaaa_reply(message, size, NULL, found, &count);
  for (int i = 0; status == ARES_SUCCESS && i < count; i++) {
    append_address(ctx, AF_INET6, &found[i].ip6addr, found[i].ttl);
  }
  return status;
}

// c-ares follows the aliases, and gives the name at their end.
static int read_cname(duk_context *ctx, Bytes message, int size) {
  struct hostent *host = NULL;
  int status = ares_parse_a_reply(message, size, &host, NULL, NULL);
  if (!host) return status;
  if (host->h_aliases && host->h_aliases[0]) append_text(ctx, host->h_name);
  ares_free_hostent(host);
  return status;
}

static void append_aliases(duk_context *ctx, struct hostent *host) {
  if (!host) return;
  for (char **alias = host->h_aliases; *alias; alias++) append_text(ctx, *alias);
  ares_free_hostent(host);
}

static int read_ns(duk_context *ctx, Bytes message, int size) {
  struct hostent *host = NULL;
  int status = ares_parse_ns_reply(message, size, &host);
  append_aliases(ctx, host);
  return status;
}

static int read_ptr(duk_context *ctx, Bytes message, int size) {
  struct hostent *host = NULL;
  struct in_addr unused = {0};
  int status = ares_parse_ptr_reply(message, size, &unused, sizeof unused, AF_INET, &host);
  append_aliases(ctx, host);
  return status;
}

static int read_mx(duk_context *ctx, Bytes message, int size) {
  struct ares_mx_reply *records = NULL;
  int status = ares_parse_mx_reply(message, size, &records);
  for (const struct ares_mx_reply *record = records; record; record = record->next) {
    duk_push_object(ctx);
    binding_set_text(ctx, -1, "exchange", record->host);
    binding_set_number(ctx, -1, "priority", record->priority);
    binding_append(ctx);
  }
  ares_free_data(records);
  return status;
}

// A record is an array of pieces, each of at most 255 bytes.
static int read_txt(duk_context *ctx, Bytes message, int size) {
  struct ares_txt_ext *pieces = NULL;
  int status = ares_parse_txt_reply_ext(message, size, &pieces);
  for (const struct ares_txt_ext *piece = pieces; piece;) {
    duk_push_array(ctx);
    do {
      text_push_latin1(ctx, (const char *)piece->txt, piece->length);
      binding_append(ctx);
      piece = piece->next;
    } while (piece && !piece->record_start);
    binding_append(ctx);
  }
  ares_free_data(pieces);
  return status;
}

static int read_srv(duk_context *ctx, Bytes message, int size) {
  struct ares_srv_reply *records = NULL;
  int status = ares_parse_srv_reply(message, size, &records);
  for (const struct ares_srv_reply *record = records; record; record = record->next) {
    duk_push_object(ctx);
    binding_set_text(ctx, -1, "name", record->host);
    binding_set_number(ctx, -1, "port", record->port);
    binding_set_number(ctx, -1, "priority", record->priority);
    binding_set_number(ctx, -1, "weight", record->weight);
    binding_append(ctx);
  }
  ares_free_data(records);
  return status;
}

static int read_naptr(duk_context *ctx, Bytes message, int size) {
  struct ares_naptr_reply *records = NULL;
  int status = ares_parse_naptr_reply(message, size, &records);
  for (const struct ares_naptr_reply *record = records; record; record = record->next) {
    duk_push_object(ctx);
    binding_set_text(ctx, -1, "flags", (const char *)record->flags);
    binding_set_text(ctx, -1, "service", (const char *)record->service);
    binding_set_text(ctx, -1, "regexp", (const char *)record->regexp);
    binding_set_text(ctx, -1, "replacement", record->replacement);
    binding_set_number(ctx, -1, "order", record->order);
    binding_set_number(ctx, -1, "preference", record->preference);
    binding_append(ctx);
  }
  ares_free_data(records);
  return status;
}

static int read_soa(duk_context *ctx, Bytes message, int size) {
  struct ares_soa_reply *record = NULL;
  // c-ares calls a message with no such record a bad one.
  if (ares_parse_soa_reply(message, size, &record) != ARES_SUCCESS) return ARES_ENODATA;
  duk_push_object(ctx);
  binding_set_text(ctx, -1, "nsname", record->nsname);
  binding_set_text(ctx, -1, "hostmaster", record->hostmaster);
  binding_set_number(ctx, -1, "serial", record->serial);
  binding_set_number(ctx, -1, "refresh", record->refresh);
  binding_set_number(ctx, -1, "retry", record->retry);
  binding_set_number(ctx, -1, "expire", record->expire);
  binding_set_number(ctx, -1, "minttl", record->minttl);
  binding_append(ctx);
  ares_free_data(record);
  return ARES_SUCCESS;
}

static int read_caa(duk_context *ctx, Bytes message, int size) {
  struct ares_caa_reply *records = NULL;
  int status = ares_parse_caa_reply(message, size, &records);
  for (const struct ares_caa_reply *record = records; record; record = record->next) {
    duk_push_object(ctx);
    binding_set_number(ctx, -1, "critical", record->critical);
    text_push_latin1(ctx, (const char *)record->property, record->plength);
    text_push_latin1(ctx, (const char *)record->value, record->length);
    duk_def_prop(ctx, -3, DUK_DEFPROP_HAVE_VALUE | DUK_DEFPROP_SET_WEC);
    binding_append(ctx);
  }
  ares_free_data(records);
  return status;
}

int records_push(duk_context *ctx, int type, const Buffer *message) {
  static const struct {
    int type;
    int (*read)(duk_context *ctx, Bytes message, int size);
  } readers[] = {
      {1, read_a},    {2, read_ns},     {5, read_cname}, {6, read_soa},
      {12, read_ptr}, {15, read_mx},    {16, read_txt},  {28, read_aaaa},
      {33, read_srv}, {35, read_naptr}, {257, read_caa},
  };
  duk_push_array(ctx);
  for (size_t i = 0; i < COUNT_OF(readers); i++) {
    if (readers[i].type == type)
      return readers[i].read(ctx, (Bytes)message->bytes, (int)message->length);
  }
  return ARES_ENOTIMP;
}
