// TLS streams on the two ends of a local socket, with no engine. Runs in the folder of the test
// certificates.

#include "io/tls/tls.h"

#include <openssl/err.h>
#include <string.h>

#include "../net/harness.h"
#include "io/net/connection.h"
#include "io/net/socket.h"
#include "io/tls/bundle.h"
#include "io/tls/context.h"

typedef struct {
  TlsStream tls;
  bool accepts;
  bool is_secured;
  int failure;
  Buffer heard;
  int end;
  StreamRequest request;
  Slice slice;
  int request_result;
} Side;

enum { UNFINISHED = 1 };

static Side client;
static Side server;

static void on_event(TlsStream *tls, TlsEvent event) {
  Side *side = CONTAINER_OF(tls, Side, tls);
  if (event == TLS_FAILED) side->failure = tls->error;
  if (event == TLS_HELLO) tls_proceed(tls);
  if (event != TLS_SECURED) return;
  side->is_secured = true;
  if (side->accepts) {
    tls_proceed(tls);
  } else {
    stream_close(&tls->stream, NULL);
  }
}

static void collect(Stream *stream, int result, const char *bytes) {
  Side *side = stream->reader;
  if (result > 0) buffer_append(&side->heard, bytes, (size_t)result);
  if (result < 0) side->end = result;
}

static void note_result(StreamRequest *request, int error) {
  CONTAINER_OF(request, Side, request)->request_result = error;
}

static void open_side(Side *side, Descriptor descriptor) {
  SSL_CTX *context = tls_context_create();
  BIO *key = BIO_new_file("server.key", "r");
  BIO *chain = BIO_new_file("server.pem", "r");
  assert_int_equal(tls_context_use_chain(context, chain), 0);
  assert_int_equal(tls_context_use_key(context, key, NULL), 0);
  SSL *ssl = SSL_new(context);
  (side == &server ? SSL_set_accept_state : SSL_set_connect_state)(ssl);

  Connection *connection = memory_allocate(sizeof *connection);
  assert_int_equal(connection_open(connection, &loop, descriptor, "pipe"), 0);
  *side = (Side){.accepts = true, .request_result = UNFINISHED};
  tls_open(&side->tls, &connection->stream, ssl, on_event);
  side->tls.stream.on_read = collect;
  side->tls.stream.reader = side;
  SSL_free(ssl);
  SSL_CTX_free(context);
  BIO_free(chain);
  BIO_free(key);
}

static int set_up(void **state) {
  int error = harness_set_up(state);
  Descriptor pair[2];
  assert_int_equal(socket_open_pair(pair), 0);
  open_side(&client, pair[0]);
  open_side(&server, pair[1]);
  return error;
}

static int tear_down(void **state) {
  if (!client.tls.stream.is_closing) stream_close(&client.tls.stream, NULL);
  if (!server.tls.stream.is_closing) stream_close(&server.tls.stream, NULL);
  buffer_free(&server.heard);
  return harness_tear_down(state);
}

static void queue_write(StreamRequestCallback *done) {
  stream_write(&client.tls.stream, &client.request, &client.slice, 1, done);
}

static void early_write_and_shutdown_wait_for_the_handshake(void **state) {
  (void)state;
  client.slice = slice_of("secret", 6);
  queue_write(note_result);
  stream_shutdown(&client.tls.stream, &server.request, note_result);
  stream_start_reading(&server.tls.stream);
  loop_run(&loop);
  assert_string_equal(buffer_string(&server.heard), "secret");
  assert_int_equal(server.end, ERROR_END_OF_FILE);
  assert_true(SSL_get_shutdown(server.tls.ssl) & SSL_RECEIVED_SHUTDOWN);
  assert_int_equal(client.request_result, 0);
}

static void refused_peer_gets_nothing(void **state) {
  (void)state;
  client.accepts = false;
  client.slice = slice_of("secret", 6);
  queue_write(note_result);
  stream_start_reading(&server.tls.stream);
  loop_run(&loop);
  assert_true(client.is_secured);
  assert_int_equal(client.request_result, -ECANCELED);
  assert_int_equal(server.failure, ERROR_END_OF_FILE);
  assert_int_equal(server.heard.length, 0);
}

static void shut_down_next(StreamRequest *request, int error) {
  assert_int_equal(error, 0);
  assert_int_equal(channel_unsent_bytes(request->stream->channel), 0);
  stream_shutdown(request->stream, request, note_result);
}

static void slow_reader_holds_back_encryption(void **state) {
  (void)state;
  loop_run(&loop);
  const char *message = big_message();
  client.slice = slice_of(message, BIG_SIZE);
  Slice *rest = &client.slice;
  size_t count = 1;
  assert_int_equal(stream_try_write(&client.tls.stream, &rest, &count), 0);
  assert_int_equal(count, 1);
  assert_in_range(client.tls.sending.length + client.tls.output.length, 1, 100000);

  queue_write(shut_down_next);
  stream_start_reading(&server.tls.stream);
  loop_run(&loop);
  assert_int_equal(server.heard.length, BIG_SIZE);
  assert_memory_equal(server.heard.bytes, message, BIG_SIZE);
  assert_int_equal(client.tls.stream.bytes_written, BIG_SIZE);
}

static void write_is_not_whole_while_its_record_is_queued(void **state) {
  (void)state;
  loop_run(&loop);
  size_t count = 0;
  while (count == 0) {
    assert_int_equal(channel_unsent_bytes(client.tls.stream.channel), 0);
    client.slice = slice_of("ab", 2);
    Slice *rest = &client.slice;
    count = 1;
    assert_int_equal(stream_try_write(&client.tls.stream, &rest, &count), 0);
  }
  queue_write(shut_down_next);
  stream_start_reading(&server.tls.stream);
  loop_run(&loop);
  assert_int_equal(server.heard.length, client.tls.stream.bytes_written);
  assert_null(strstr(buffer_string(&server.heard), "bb"));
}

static void forged_record_ends_reading(void **state) {
  (void)state;
  loop_run(&loop);
  const char forged[35] = {23, 3, 3, 0, 30};
  stream_unread(server.tls.lower, forged, sizeof forged);
  stream_start_reading(&server.tls.stream);
  loop_run(&loop);
  assert_int_equal(server.end, -EPROTO);
  assert_int_not_equal(server.tls.ssl_error, 0);
}

static void offer_protocols(const char *by_client, const char *by_server) {
  SSL_set_alpn_protos(client.tls.ssl, (const unsigned char *)by_client, strlen(by_client));
  server.tls.has_protocols = true;
  buffer_append_string(&server.tls.protocols, by_server);
}

static void server_hears_the_hello_and_chooses_the_protocol(void **state) {
  (void)state;
  SSL_set_tlsext_host_name(client.tls.ssl, "a.test");
  offer_protocols("\3one\3two", "\3two\3one");
  server.tls.pauses_at_hello = true;
  loop_run(&loop);
  assert_string_equal(buffer_string(&server.tls.hello_name), "a.test");
  assert_string_equal(buffer_string(&server.tls.hello_protocols), "\3one\3two");
  const unsigned char *chosen;
  unsigned size;
  SSL_get0_alpn_selected(client.tls.ssl, &chosen, &size);
  assert_int_equal(size, 3);
  assert_memory_equal(chosen, "two", 3);
}

static void handshake_fails_with_no_protocol_in_common(void **state) {
  (void)state;
  offer_protocols("\3one", "\3two");
  loop_run(&loop);
  assert_int_equal(server.failure, -EPROTO);
  assert_int_equal(client.failure, -EPROTO);
}

// Returns the result of giving a file to one of the two kinds of function in context.h.
static int load(int (*with_password)(SSL_CTX *, BIO *, const char *),
                int (*plain)(SSL_CTX *, BIO *), const char *path, const char *password) {
  SSL_CTX *context = tls_context_create();
  BIO *file = BIO_new_file(path, "rb");
  int result = plain ? plain(context, file) : with_password(context, file, password);
  assert_int_equal(ERR_peek_error() != 0, result != 0);
  ERR_clear_error();
  BIO_free(file);
  SSL_CTX_free(context);
  return result;
}

static void locked_key_needs_its_password(void **state) {
  (void)state;
  assert_int_equal(load(tls_context_use_key, NULL, "locked.key", "sesame"), 0);
  assert_int_equal(load(tls_context_use_key, NULL, "locked.key", NULL), -EINVAL);
  assert_int_equal(load(tls_context_use_pkcs12, NULL, "chained.pfx", "sesame"), 0);
  assert_int_equal(load(tls_context_use_pkcs12, NULL, "chained.pfx", "wrong"), -EINVAL);
}

static void file_of_the_wrong_kind_is_refused(void **state) {
  (void)state;
  assert_int_equal(load(NULL, tls_context_use_chain, "server.key", NULL), -EINVAL);
  assert_int_equal(load(NULL, tls_context_add_revocations, "revoked.crl", NULL), 0);
  assert_int_equal(load(NULL, tls_context_add_revocations, "root.pem", NULL), -EINVAL);
}

static void peer_is_verified_by_the_roots_that_are_trusted(void **state) {
  (void)state;
  BIO *root = BIO_new_file("root.pem", "r");
  assert_int_equal(tls_context_trust(SSL_get_SSL_CTX(client.tls.ssl), root), 0);
  BIO_free(root);
  SSL_set_verify(server.tls.ssl, SSL_VERIFY_PEER, NULL);  // and it trusts nobody
  loop_run(&loop);
  assert_int_equal(SSL_get_verify_result(client.tls.ssl), X509_V_OK);
  assert_int_equal(server.failure, -EPROTO);
}

static void root_in_a_bundle_is_decoded_when_a_peer_needs_it(void **state) {
  (void)state;
  X509_STORE *store = SSL_CTX_get_cert_store(SSL_get_SSL_CTX(client.tls.ssl));
  assert_int_equal(bundle_trust(store, "client.key"), -EINVAL);
  assert_int_equal(bundle_trust(store, "self.pem"), 0);
  assert_int_equal(bundle_trust(store, "root.pem"), 0);
  assert_int_equal(sk_X509_OBJECT_num(X509_STORE_get0_objects(store)), 0);
  SSL_set_verify(server.tls.ssl, SSL_VERIFY_PEER, NULL);  // and it trusts nobody
  loop_run(&loop);
  assert_int_equal(SSL_get_verify_result(client.tls.ssl), X509_V_OK);
  assert_int_equal(sk_X509_OBJECT_num(X509_STORE_get0_objects(store)), 1);
}

#define TLS_TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      TLS_TEST(early_write_and_shutdown_wait_for_the_handshake),
      TLS_TEST(refused_peer_gets_nothing),
      TLS_TEST(slow_reader_holds_back_encryption),
      TLS_TEST(write_is_not_whole_while_its_record_is_queued),
      TLS_TEST(forged_record_ends_reading),
      TLS_TEST(server_hears_the_hello_and_chooses_the_protocol),
      TLS_TEST(handshake_fails_with_no_protocol_in_common),
      TLS_TEST(peer_is_verified_by_the_roots_that_are_trusted),
      TLS_TEST(root_in_a_bundle_is_decoded_when_a_peer_needs_it),
      cmocka_unit_test(locked_key_needs_its_password),
      cmocka_unit_test(file_of_the_wrong_kind_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
