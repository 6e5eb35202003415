// Puts TLS on a socket's handle, and tells the socket how its handshake goes. From then on it is a
// stream handle like any other (net/stream_object.h), and http can read it in C.

#include "builtins/buffer/buffer.h"
#include "builtins/crypto/loader.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/crypto/openssl_start.h"
#include "builtins/net/stream_object.h"
#include "builtins/tls/parts.h"
#include "engine/text.h"
#include "io/tls/tls.h"

static const TraceKinds tls_kinds = TRACE_KINDS("tls");

// The owner's methods that are called, and what a trace calls them.
static const struct {
  const char *method;
  const char *kind;
} events[TLS_CLOSED] = {
    [TLS_HELLO] = {"_onHello", "tls hello"},
    [TLS_SECURED] = {"_onSecured", "tls handshake"},
    [TLS_FAILED] = {"_onHandshakeFailed", "tls failure"},
    [TLS_SESSION] = {"_onSession", "tls session"},
};

typedef struct {
  TlsStream tls;
  EventId ids[TLS_CLOSED];
} Secured;

static int push_arguments(duk_context *ctx, const TlsStream *tls, TlsEvent event) {
  switch (event) {
    case TLS_HELLO:
      text_push_latin1(ctx, tls->hello_name.length ? tls->hello_name.bytes : "",
                       tls->hello_name.length);
      buffer_object_push_copy(ctx, tls->hello_protocols.bytes, tls->hello_protocols.length);
      return 2;
    case TLS_FAILED: duk_push_int(ctx, tls->error); return 1;
    case TLS_SESSION: session_object_push_saved(ctx, tls->session); return 1;
    default: return 0;
  }
}

static void on_event(TlsStream *tls, TlsEvent event) {
  duk_context *ctx = engine.ctx;
  Secured *secured = CONTAINER_OF(tls, Secured, tls);
  HandleObject *object = tls->stream.owner;  // NULL once another layer of TLS has taken this one
  if (event == TLS_CLOSED) {
    for (size_t i = 0; i < COUNT_OF(secured->ids); i++) callback_drop(secured->ids[i]);
  } else if (object) {
    duk_slot_push(ctx, &object->owner);
    duk_get_prop_string(ctx, -1, events[event].method);
    duk_swap_top(ctx, -2);
    call_javascript(ctx, secured->ids[event], push_arguments(ctx, tls, event));
  }
}

static TlsStream *get_tls(duk_context *ctx) {
  return tls_of(handle_object_require(ctx, 0, ROLE_STREAM)->stream);
}

// secure(handle, session, pausesAtHello)
static duk_ret_t secure(duk_context *ctx) {
  HandleObject *plain = handle_object_require(ctx, 0, ROLE_STREAM);
  SSL *ssl = session_object_require(ctx, 1);
  if (!plain->stream || SSL_get_app_data(ssl)) return duk_generic_error(ctx, "Socket is closed");
  Secured *secured = memory_allocate(sizeof *secured);
  tls_open(&secured->tls, stream_object_take(ctx, plain), ssl, on_event);
  secured->tls.pauses_at_hello = duk_to_boolean(ctx, 2);
  for (size_t i = 0; i < COUNT_OF(secured->ids); i++) {
    secured->ids[i] = callback_create_repeating(events[i].kind);
  }
  stream_object_push(ctx, &secured->tls.stream, &tls_kinds);
  return 1;
}

// acceptProtocols(handle, list)
static duk_ret_t accept_protocols(duk_context *ctx) {
  size_t size;
  const void *list = duk_require_buffer_data(ctx, 1, &size);
  TlsStream *tls = get_tls(ctx);
  if (!tls) return 0;
  tls->has_protocols = true;
  tls->protocols.length = 0;
  if (size > 0) buffer_append(&tls->protocols, list, size);
  return 0;
}

static duk_ret_t proceed(duk_context *ctx) {
  TlsStream *tls = get_tls(ctx);
  if (tls) tls_proceed(tls);
  return 0;
}

static duk_ret_t protocol_error(duk_context *ctx) {
  const TlsStream *tls = get_tls(ctx);
  if (!tls || !tls->ssl_error) return 0;
  openssl_error_push(ctx, tls->ssl_error);
  return 1;
}

void openssl_tls_binding(duk_context *ctx) {
  static const Method methods[] = {
      {"secure", secure, 3},
      {"acceptProtocols", accept_protocols, 2},
      {"proceed", proceed, 1},
      {"protocolError", protocol_error, 1},
      {0},
  };
  openssl_start();
  duk_push_object(ctx);
  binding_define_methods(ctx, -1, methods);
  context_object_install(ctx);
  session_object_install(ctx);
  relay_install(ctx);
}
