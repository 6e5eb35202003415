// Two peers each send the other a long message, over TCP, a local socket or TLS.

#include <string.h>
#include <unistd.h>

#include "io/net/connection.h"
#include "io/net/listener.h"
#include "io/tls/context.h"
#include "io/tls/tls.h"
#include "scenario.h"

enum { FIRST_PART = 1000, SECOND_PART = 3000 };

typedef struct {
  Connection connection;
  TlsStream tls;
  Stream *stream;  // one of those two; NULL until it is open
  StreamRequest connect, writes[2], shutdown;
  Slice slices[3];
  int unanswered;  // requests
  size_t received;
  int closings;
  bool has_failed;
  bool has_read_end;
} Peer;

static Peer client;
static Peer server;
static Listener listener;
static bool is_listening;

// ---- The conversation ----

static void stop_listening(void) {
  if (is_listening) listener_close(&listener, NULL);
  is_listening = false;
}

static void on_closed(Stream *stream) {
  Peer *peer = stream->owner;
  EXPECT(peer->unanswered == 0 && ++peer->closings == 1);
}

// Returns whether the peer may go on.
static bool go_on(Peer *peer, int result) {
  if (!ok(result)) {
    peer->has_failed = true;
    stop_listening();
  }
  bool is_over = peer->has_failed || (peer->has_read_end && peer->unanswered == 0);
  if (is_over && !peer->stream->is_closing) stream_close(peer->stream, on_closed);
  return !is_over;
}

static void on_read(Stream *stream, int result, const char *bytes) {
  Peer *peer = stream->owner;
  EXPECT(!peer->has_read_end && !stream->is_closing);
  if (result > 0) {
    EXPECT(peer->received + (size_t)result <= MESSAGE_SIZE);
    EXPECT(memcmp(bytes, message + peer->received, (size_t)result) == 0);
    peer->received += (size_t)result;
  }
  peer->has_read_end = result == ERROR_END_OF_FILE;
  go_on(peer, peer->has_read_end ? 0 : result);
}

static void on_answered(StreamRequest *request, int error) {
  Peer *peer = request->stream->owner;
  EXPECT(request->done && peer->closings == 0);
  request->done = NULL;
  peer->unanswered--;
  go_on(peer, error);
}

// All is queued at once, so a write that fails has others behind it.
static void talk(Peer *peer) {
  Slice *slices = peer->slices;
  slices[0] = slice_of(message, FIRST_PART);
  slices[1] = slice_of(message + FIRST_PART, SECOND_PART);
  slices[2] = slice_of(message + FIRST_PART + SECOND_PART, MESSAGE_SIZE - FIRST_PART - SECOND_PART);
  size_t count = 1;
  if (!go_on(peer, stream_try_write(peer->stream, &slices, &count))) return;
  peer->unanswered += 3;
  stream_write(peer->stream, &peer->writes[0], slices, count + 1, on_answered);
  stream_write(peer->stream, &peer->writes[1], &peer->slices[2], 1, on_answered);
  stream_shutdown(peer->stream, &peer->shutdown, on_answered);
  peer->stream->on_read = on_read;
  stream_start_reading(peer->stream);
}

static void check_peer(const Peer *peer, const Peer *other) {
  if (!peer->stream) return;
  EXPECT(peer->closings == 1);
  bool other_sent_all = other->stream && !other->has_failed;
  if (!peer->has_failed && other_sent_all) EXPECT(peer->received == MESSAGE_SIZE);
}

static void converse(void) {
  loop_run(&loop);
  check_peer(&client, &server);
  check_peer(&server, &client);
}

// ---- TCP and local sockets ----

static bool open_peer(Peer *peer, Descriptor descriptor) {
  if (!ok(connection_open(&peer->connection, &loop, descriptor, "socket"))) return false;
  peer->stream = &peer->connection.stream;
  peer->stream->owner = peer;
  return true;
}

static void on_client(Listener *from, int error, Descriptor descriptor) {
  (void)from;
  EXPECT(is_listening);
  stop_listening();
  if (ok(error) && open_peer(&server, descriptor)) talk(&server);
}

static void on_connected(StreamRequest *request, int error) {
  Address address;
  Descriptor descriptor = request->stream->channel->descriptor;
  EXPECT(client.unanswered-- == 1);
  if (go_on(&client, error) && go_on(&client, socket_peer_address(descriptor, &address))) {
    talk(&client);
  }
}

static void meet_at(Address *address) {
  Descriptor descriptor;
  is_listening = ok(listener_bind(&listener, &loop, address, false));
  if (is_listening && ok(listener_start(&listener, 1, on_client)) &&
      ok(socket_file_open_to_all(address, true, true)) &&
      ok(socket_local_address(listener.channel.descriptor, address)) &&
      ok(socket_open(address_family(address), SOCKET_STREAM, &descriptor)) &&
      open_peer(&client, descriptor)) {
    client.unanswered = 1;
    connection_connect(&client.connection, &client.connect, address, on_connected);
  } else {
    stop_listening();
  }
  converse();
}

static void over_tcp(void) {
  Address address;
  address_from_ip(&address, "127.0.0.1", 0);
  meet_at(&address);
}

static void over_local_socket(void) {
  Address address;
  address_from_path(&address, "socket", strlen("socket"));
  meet_at(&address);
}

// ---- TLS ----

static SSL_CTX *context;

static void load_certificate(void) {
  context = tls_context_create();
  EXPECT(SSL_CTX_use_certificate_file(context, CERTIFICATES "/server.pem", SSL_FILETYPE_PEM));
  EXPECT(SSL_CTX_use_PrivateKey_file(context, CERTIFICATES "/server.key", SSL_FILETYPE_PEM));
}

static void on_tls_event(TlsStream *tls, TlsEvent event) {
  if (event == TLS_SECURED) tls_proceed(tls);
  if (event != TLS_FAILED) return;
  ok(tls->write_error);  // which is the cause, if reading found only the end
  go_on(tls->stream.owner, tls->error);
}

static void open_tls_peer(Peer *peer, Descriptor descriptor) {
  Connection *lower = memory_allocate(sizeof *lower);
  EXPECT(connection_open(lower, &loop, descriptor, "socket") == 0);
  SSL *ssl = SSL_new(context);
  (peer == &server ? SSL_set_accept_state : SSL_set_connect_state)(ssl);
  tls_open(&peer->tls, &lower->stream, ssl, on_tls_event);
  SSL_free(ssl);
  peer->stream = &peer->tls.stream;
  peer->stream->owner = peer;
  talk(peer);
}

static void over_tls(void) {
  Descriptor ends[2];
  if (!ok(socket_open_pair(ends))) return;
  open_tls_peer(&client, ends[0]);
  open_tls_peer(&server, ends[1]);
  converse();
}

// They can do without the spare descriptor, rebinding, and removing the socket's file.
const Scenario stream_scenarios[] = {
    {"tcp", over_tcp, "open64 setsockopt"},
    {"local", over_local_socket, "open64 unlink"},
    {"tls", over_tls, .prepare = load_certificate},
    {0},
};
