#include "io/tls/tls.h"

#include <openssl/err.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

enum { RECORD_SIZE = SSL3_RT_MAX_PLAIN_LENGTH, BATCH_SIZE = 4 * RECORD_SIZE };

static void advance(TlsStream *tls);

static TlsStream *upper(Stream *stream) {
  return CONTAINER_OF(stream, TlsStream, stream);
}

static size_t smaller(size_t a, size_t b) {
  return a < b ? a : b;
}

// OpenSSL's view of the world: it reads from `input`, and writes to `output`.

static int bio_read(BIO *bio, char *bytes, size_t room, size_t *size) {
  Slice *input = &((TlsStream *)BIO_get_data(bio))->input;
  BIO_clear_retry_flags(bio);
  *size = smaller(room, input->iov_len);
  if (*size == 0) {
    BIO_set_retry_read(bio);
    return 0;
  }
  memcpy(bytes, input->iov_base, *size);
  *input = slice_of((char *)input->iov_base + *size, input->iov_len - *size);
  return 1;
}

static int bio_write(BIO *bio, const char *bytes, size_t size, size_t *written) {
  buffer_append(&((TlsStream *)BIO_get_data(bio))->output, bytes, size);
  *written = size;
  return 1;
}

static long bio_control(BIO *bio, int command, long number, void *pointer) {
  (void)bio, (void)number, (void)pointer;
  return command == BIO_CTRL_FLUSH;
}

static BIO *create_bio(TlsStream *tls) {
  static BIO_METHOD *method;
  if (!method) {
    method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "stream");
    BIO_meth_set_read_ex(method, bio_read);
    BIO_meth_set_write_ex(method, bio_write);
    BIO_meth_set_ctrl(method, bio_control);
  }
  BIO *bio = BIO_new(method);
  BIO_set_data(bio, tls);
  BIO_set_init(bio, true);
  return bio;
}

// OpenSSL's questions. These only take notes: the listener is called once OpenSSL has returned.

static void copy_extension(SSL *ssl, unsigned type, size_t header_size, Buffer *copy) {
  const unsigned char *bytes;
  size_t size;
  if (!SSL_client_hello_get0_ext(ssl, type, &bytes, &size) || size <= header_size) return;
  buffer_append(copy, bytes + header_size, size - header_size);
}

// This comes before a session is resumed, so one host's ticket is no good for another's context.
static int on_hello(SSL *ssl, int *alert, void *unused) {
  (void)alert, (void)unused;
  TlsStream *tls = SSL_get_app_data(ssl);
  if (!tls->pauses_at_hello) return SSL_CLIENT_HELLO_SUCCESS;
  tls->pauses_at_hello = false;
  // Both are lists after two bytes of length. The one name has a kind and a length of its own.
  copy_extension(ssl, TLSEXT_TYPE_server_name, 5, &tls->hello_name);
  copy_extension(ssl, TLSEXT_TYPE_application_layer_protocol_negotiation, 2, &tls->hello_protocols);
  return SSL_CLIENT_HELLO_RETRY;
}

static int accept_name(SSL *ssl, int *alert, void *unused) {
  (void)ssl, (void)alert, (void)unused;
  return SSL_TLSEXT_ERR_OK;
}

static int choose_protocol(SSL *ssl, const unsigned char **chosen, unsigned char *chosen_size,
                           const unsigned char *offered, unsigned offered_size, void *unused) {
  (void)unused;
  const TlsStream *tls = SSL_get_app_data(ssl);
  if (!tls->has_protocols) return SSL_TLSEXT_ERR_NOACK;
  if (tls->protocols.length == 0) return SSL_TLSEXT_ERR_ALERT_FATAL;
  int result = SSL_select_next_proto((unsigned char **)chosen, chosen_size,
                                     (unsigned char *)tls->protocols.bytes,
                                     (unsigned)tls->protocols.length, offered, offered_size);
  return result == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_ALERT_FATAL;
}

static int keep_session(SSL *ssl, SSL_SESSION *session) {
  TlsStream *tls = SSL_get_app_data(ssl);
  SSL_SESSION_free(tls->session);
  tls->session = session;
  return 1;
}

void tls_install_callbacks(SSL_CTX *context) {
  SSL_CTX_set_client_hello_cb(context, on_hello, NULL);
  SSL_CTX_set_tlsext_servername_callback(context, accept_name);
  SSL_CTX_set_alpn_select_cb(context, choose_protocol, NULL);
  SSL_CTX_sess_set_new_cb(context, keep_session);
}

// Writing.

static void on_lower_done(StreamRequest *request, int error) {
  TlsStream *tls = CONTAINER_OF(request, TlsStream, lower_request);
  buffer_free(&tls->sending);
  tls->is_lower_busy = false;
  if (error) tls->write_error = error;
  tls->stream.active_at_ns = tls->lower->active_at_ns;
  advance(tls);
}

static void flush(TlsStream *tls) {
  if (tls->is_lower_busy || tls->output.length == 0) return;
  tls->sending = tls->output;
  tls->output = (Buffer){0};
  tls->sending_slice = slice_of(tls->sending.bytes, tls->sending.length);
  Slice *rest = &tls->sending_slice;
  size_t count = 1;
  if (!tls->write_error) tls->write_error = stream_try_write(tls->lower, &rest, &count);
  tls->is_lower_busy = !tls->write_error && count > 0;
  if (tls->is_lower_busy) {
    stream_write(tls->lower, &tls->lower_request, rest, count, on_lower_done);
  } else {
    buffer_free(&tls->sending);
  }
}

// Moves past at most `most` bytes, all from one slice, and returns them.
static Slice cursor_take(TlsCursor *cursor, size_t most) {
  const Slice *first = cursor->slices;
  size_t size = smaller(most, first->iov_len - cursor->offset);
  Slice taken = slice_of(size ? (char *)first->iov_base + cursor->offset : "", size);
  cursor->offset += size;
  if (cursor->offset == first->iov_len) *cursor = (TlsCursor){first + 1, cursor->count - 1, 0};
  return taken;
}

// Every record costs a header and a tag, so short slices share one.
static size_t encrypt_record(TlsStream *tls, TlsCursor *cursor) {
  char gathered[RECORD_SIZE];
  Slice record = cursor_take(cursor, RECORD_SIZE);
  if (record.iov_len < RECORD_SIZE && cursor->count > 0) {
    record.iov_base = memcpy(gathered, record.iov_base, record.iov_len);
    while (record.iov_len < RECORD_SIZE && cursor->count > 0) {
      Slice more = cursor_take(cursor, RECORD_SIZE - record.iov_len);
      memcpy(gathered + record.iov_len, more.iov_base, more.iov_len);
      record.iov_len += more.iov_len;
    }
  }
  if (record.iov_len > 0 && SSL_write(tls->ssl, record.iov_base, (int)record.iov_len) <= 0) {
    tls->ssl_error = ERR_get_error();
    ERR_clear_error();
    tls->write_error = -EPROTO;
  }
  return record.iov_len;
}

static bool can_write(const TlsStream *tls) {
  return tls->state == TLS_OPEN && !tls->is_lower_busy && !tls->write_error;
}

// Returns how many bytes it took.
static size_t encrypt(TlsStream *tls, TlsCursor *cursor, size_t most) {
  size_t total = 0;
  while (cursor->count > 0 && total < most && can_write(tls)) {
    total += encrypt_record(tls, cursor);
    if (tls->output.length >= BATCH_SIZE) flush(tls);
  }
  flush(tls);
  return total;
}

// Encryption cannot be taken back, but bytes that the stream below has only queued must not count
// as written, or the caller might close too soon. So we own up to one byte fewer than we took, and
// skip that byte when it comes again, in a request that waits for the rest.
static int try_write(Stream *stream, const Slice *slices, size_t count) {
  TlsStream *tls = upper(stream);
  if (!list_is_empty(&tls->requests) || tls->encrypted_ahead > 0) return -EAGAIN;
  if (tls->write_error) return tls->write_error;
  if (tls->has_sent_end) return -EPIPE;
  if (!can_write(tls)) return -EAGAIN;
  size_t size = encrypt(tls, &(TlsCursor){slices, count, 0}, INT_MAX - RECORD_SIZE);
  if (tls->write_error) return tls->write_error;
  if (tls->is_lower_busy && size > 0) tls->encrypted_ahead = 1;
  return (int)(size - tls->encrypted_ahead);
}

// These two return whether the request has finished.
static bool continue_write(TlsStream *tls, const Operation *write) {
  if (!tls->has_begun) tls->cursor = (TlsCursor){write->slices, write->slice_count, 0};
  while (tls->encrypted_ahead > 0 && tls->cursor.count > 0) {
    tls->encrypted_ahead -= cursor_take(&tls->cursor, tls->encrypted_ahead).iov_len;
  }
  encrypt(tls, &tls->cursor, SIZE_MAX);
  return !tls->is_lower_busy;
}

static bool continue_shutdown(TlsStream *tls) {
  if (tls->has_sent_end) return true;
  if (!tls->has_begun) {
    SSL_shutdown(tls->ssl);
    ERR_clear_error();
    flush(tls);
  }
  if (!can_write(tls)) return tls->write_error != 0;
  tls->has_sent_end = tls->is_lower_busy = true;
  stream_shutdown(tls->lower, &tls->lower_request, on_lower_done);
  return false;
}

static StreamRequest *first_request(const TlsStream *tls) {
  Link *link = list_first(&tls->requests);
  return link ? CONTAINER_OF(link, StreamRequest, operation.channel_link) : NULL;
}

static void finish_first_request(TlsStream *tls, int error) {
  StreamRequest *request = first_request(tls);
  list_remove(&request->operation.channel_link);
  tls->has_begun = false;
  stream_request_finished(request, error);
}

static void serve_requests(TlsStream *tls) {
  while (!tls->stream.is_closing) {
    flush(tls);
    StreamRequest *request = first_request(tls);
    if (!request) return;
    if (!tls->write_error) {
      if (!can_write(tls)) return;
      const Operation *operation = &request->operation;
      bool is_write = operation->kind == OPERATION_SEND;
      bool is_finished = is_write ? continue_write(tls, operation) : continue_shutdown(tls);
      tls->has_begun = true;
      if (!is_finished) return;
    } else if (tls->state != TLS_OPEN && tls->state != TLS_BROKEN) {
      return;  // reading is about to tell what became of the handshake
    }
    finish_first_request(tls, tls->write_error);
  }
}

static void advance_soon(TlsStream *tls) {
  if (!list_is_linked(&tls->step.link)) loop_defer(tls->stream.loop, &tls->step);
}

static void submit(Stream *stream, StreamRequest *request) {
  list_append(&upper(stream)->requests, &request->operation.channel_link);
  advance_soon(upper(stream));
}

// Reading.

static void end_reading(TlsStream *tls, int error) {
  tls->has_read_end = true;
  if (tls->state == TLS_OPEN) {
    stream_received(&tls->stream, error, NULL);
    return;
  }
  tls->state = TLS_BROKEN;
  tls->error = error;
  if (!tls->write_error) tls->write_error = -EPIPE;
  advance_soon(tls);
  tls->listener(tls, TLS_FAILED);
}

// The peer broke the protocol, or says that we did. It is told so, and no write will be sent.
static void fail(TlsStream *tls) {
  tls->ssl_error = ERR_get_error();
  ERR_clear_error();
  flush(tls);
  tls->write_error = -EPROTO;
  while (first_request(tls) && !tls->stream.is_closing) finish_first_request(tls, -EPROTO);
  if (!tls->stream.is_closing) end_reading(tls, -EPROTO);
}

// Deals with a call of OpenSSL that gave nothing.
static void handle_refusal(TlsStream *tls, int result) {
  switch (SSL_get_error(tls->ssl, result)) {
    case SSL_ERROR_WANT_READ: break;
    case SSL_ERROR_ZERO_RETURN: end_reading(tls, ERROR_END_OF_FILE); break;
    case SSL_ERROR_WANT_CLIENT_HELLO_CB:
      tls->state = TLS_AT_HELLO;
      tls->listener(tls, TLS_HELLO);
      break;
    default: fail(tls);
  }
}

// Our last message of the handshake, with a client's certificate in it, stays in `output` until the
// listener has had its chance to close.
static void shake_hands(TlsStream *tls) {
  int result = SSL_do_handshake(tls->ssl);
  if (result != 1) {
    handle_refusal(tls, result);
    return;
  }
  ERR_clear_error();  // what is wrong with a certificate is for the verdict
  tls->state = TLS_AT_VERDICT;
  tls->listener(tls, TLS_SECURED);
}

static void announce_session(TlsStream *tls) {
  if (!tls->session) return;
  tls->listener(tls, TLS_SESSION);
  SSL_SESSION_free(tls->session);
  tls->session = NULL;
}

// All the input is used up, even if the reader pauses meanwhile: the stream holds the rest for it.
static void decrypt(TlsStream *tls) {
  char record[RECORD_SIZE];
  announce_session(tls);
  while (tls->input.iov_len > 0 && !tls->has_read_end && !tls->stream.is_closing) {
    int size = SSL_read(tls->ssl, record, sizeof record);
    if (size <= 0) handle_refusal(tls, size);
    if (!tls->stream.is_closing) announce_session(tls);
    if (size > 0) stream_received(&tls->stream, size, record);
  }
}

static void update_reading(Stream *stream) {
  TlsStream *tls = upper(stream);
  bool is_wanted =
      tls->state == TLS_SHAKING_HANDS || (tls->state == TLS_OPEN && stream_wants_bytes(stream));
  if (is_wanted && !tls->has_read_end) {
    stream_start_reading(tls->lower);
  } else {
    stream_stop_reading(tls->lower);
  }
}

// A peer that has gone may have said why, and reading will tell. Any other would wait for ever.
static bool has_stalled_handshake(const TlsStream *tls) {
  int error = tls->write_error;
  return tls->state == TLS_SHAKING_HANDS && error && error != -EPIPE && error != -ECONNRESET;
}

// Does all that can be done now. Everything that calls back is under this function.
static void advance(TlsStream *tls) {
  const Stream *stream = &tls->stream;
  if (!stream->is_closing && tls->state == TLS_SHAKING_HANDS) shake_hands(tls);
  if (!stream->is_closing && tls->state == TLS_OPEN) decrypt(tls);
  if (!tls->has_read_end) stream_unread(tls->lower, tls->input.iov_base, tls->input.iov_len);
  tls->input = slice_of(NULL, 0);
  if (tls->state != TLS_AT_VERDICT) serve_requests(tls);
  if (!stream->is_closing && has_stalled_handshake(tls)) end_reading(tls, tls->write_error);
  if (!stream->is_closing) update_reading(&tls->stream);
}

static void on_lower_read(Stream *lower, int result, const char *bytes) {
  TlsStream *tls = lower->reader;
  if (result < 0) {
    end_reading(tls, result);
    return;
  }
  tls->input = slice_of(bytes, (size_t)result);
  advance(tls);
}

static void on_step(Request *step) {
  advance(CONTAINER_OF(step, TlsStream, step));
}

void tls_proceed(TlsStream *tls) {
  if (tls->state == TLS_AT_HELLO) tls->state = TLS_SHAKING_HANDS;
  if (tls->state == TLS_AT_VERDICT) tls->state = TLS_OPEN;
  advance_soon(tls);
}

// Opening and closing.

static void on_lower_closed(Stream *lower) {
  TlsStream *tls = lower->reader;
  free(lower);
  while (first_request(tls)) finish_first_request(tls, -ECANCELED);
  tls->listener(tls, TLS_CLOSED);
  SSL_set_bio(tls->ssl, NULL, NULL);
  SSL_free(tls->ssl);
  SSL_SESSION_free(tls->session);
  buffer_free(&tls->protocols);
  buffer_free(&tls->hello_name);
  buffer_free(&tls->hello_protocols);
  buffer_free(&tls->output);
  if (tls->stream.on_closed) tls->stream.on_closed(&tls->stream);
}

static void close_lower(Stream *stream) {
  list_remove(&upper(stream)->step.link);
  stream_close(upper(stream)->lower, on_lower_closed);
}

static const StreamType tls_type = {update_reading, try_write, submit, close_lower};

TlsStream *tls_of(Stream *stream) {
  return stream && stream->type == &tls_type ? upper(stream) : NULL;
}

void tls_open(TlsStream *tls, Stream *lower, SSL *ssl, TlsListener *listener) {
  *tls = (TlsStream){.lower = lower, .ssl = ssl, .listener = listener, .step.finish = on_step};
  stream_init(&tls->stream, &tls_type, lower->loop, lower->channel);
  list_init(&tls->requests);
  lower->on_read = on_lower_read;
  lower->reader = tls;
  BIO *bio = create_bio(tls);
  SSL_up_ref(ssl);
  SSL_set_bio(ssl, bio, bio);
  SSL_set_app_data(ssl, tls);
  advance_soon(tls);
}
