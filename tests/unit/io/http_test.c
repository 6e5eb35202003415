// The HTTP reader, with no socket and no engine. Every input is read whole, and again in pieces of
// each small size: where the network cuts a message may not change its meaning.

#include "../net/harness.h"
#include "io/http/reader.h"

enum { SIZE_LIMIT = 200, LARGEST_PIECE = 7 };

typedef enum { REQUESTS = 0, RESPONSES = 1, LENIENT = 2, AFTER_HEAD_REQUEST = 4 } Mode;

static void note_fields(Buffer *story, const HttpReader *reader) {
  if (reader->text.length == 0) return;
  HttpText lines = http_reader_fields(reader);
  for (HttpField field; http_next_field(&lines, &field);) {
    buffer_printf(story, " %.*s=%.*s", (int)field.name.size, field.name.bytes,
                  (int)field.value.size, field.value.bytes);
  }
}

static void note_events(Buffer *story, HttpReader *reader, HttpText input) {
  for (HttpEvent event; !reader->error.code && (event = http_reader_next(reader, &input));) {
    if (event == HTTP_EVENT_HEAD) {
      HttpText target = http_reader_target(reader);
      if (reader->is_for_requests) buffer_printf(story, "[%s", reader->head.method);
      if (!reader->is_for_requests) buffer_printf(story, "[%d", reader->parser.status_code);
      buffer_printf(story, " %.*s", (int)target.size, target.bytes);
      note_fields(story, reader);
      buffer_append_string(story, "]");
    } else if (event == HTTP_EVENT_BODY) {
      buffer_append(story, reader->body.bytes, reader->body.size);
    } else if (event == HTTP_EVENT_END) {
      note_fields(story, reader);
      buffer_append_string(story, reader->head.keeps_alive ? ";" : ".");
    }
  }
}

// "[head]body trailers", then ";" if the connection may stay open or "." if not; then any error.
static Buffer read_in_pieces(Mode mode, const char *text, size_t piece_size) {
  Buffer story = {0};
  HttpReader reader;
  http_reader_init(&reader, !(mode & RESPONSES), SIZE_LIMIT);
  reader.is_lenient = mode & LENIENT;
  reader.expects_no_body = mode & AFTER_HEAD_REQUEST;
  for (HttpText rest = {text, strlen(text)}; rest.size > 0;) {
    size_t size = rest.size < piece_size ? rest.size : piece_size;
    note_events(&story, &reader, (HttpText){rest.bytes, size});
    rest = http_skip(rest, size);
  }
  http_reader_finish(&reader);
  note_events(&story, &reader, HTTP_TEXT(""));
  if (reader.error.code) buffer_printf(&story, "!%s", reader.error.code);
  http_reader_free(&reader);
  return story;
}

static void assert_reads(Mode mode, const char *text, const char *expected) {
  for (size_t size = 0; size <= LARGEST_PIECE; size++) {
    Buffer story = read_in_pieces(mode, text, size ? size : SIZE_MAX);
    assert_string_equal(buffer_string(&story), expected);
    buffer_free(&story);
  }
}

// `text` has a %s, where `count` letters go.
static void assert_long_reads(const char *text, int count, const char *expected) {
  Buffer letters = {0};
  Buffer whole = {0};
  for (int i = 0; i < count; i++) buffer_append_byte(&letters, 'a');
  buffer_printf(&whole, text, buffer_string(&letters));
  assert_reads(REQUESTS, buffer_string(&whole), expected);
  buffer_free(&letters);
  buffer_free(&whole);
}

#define GET "GET / HTTP/1.1\r\n"
#define CHUNKED "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
#define CHUNKED_HEAD "[POST / Transfer-Encoding=chunked]"

static void pipelined_requests_come_one_by_one(void **state) {
  (void)state;
  assert_reads(REQUESTS,
               "\r\nGET /a?b HTTP/1.1\r\nHost: \t x \r\nExpect:\r\n\r\n"
               "QUERY /c HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi",
               "[GET /a?b Host=x Expect=];[QUERY /c Content-Length=2]hi;");
}

static void chunks_are_joined_and_trailers_follow(void **state) {
  (void)state;
  assert_reads(REQUESTS,
               CHUNKED "2;a;b=c;d=\"e\\\"\"\r\nhi\r\nA\r\n0123456789\r\n0\r\nSum: 1\r\n\r\n",
               CHUNKED_HEAD "hi0123456789 Sum=1;");
}

static void nothing_may_follow_the_last_message(void **state) {
  (void)state;
  assert_reads(REQUESTS, GET "Connection: close\r\n\r\n" GET,
               "[GET / Connection=close].!HPE_CLOSED_CONNECTION");
  assert_reads(REQUESTS, "GET / HTTP/1.0\r\n\r\n", "[GET /].");
}

static void response_with_no_length_ends_with_the_connection(void **state) {
  (void)state;
  assert_reads(RESPONSES, "HTTP/1.1 200 OK\r\n\r\nall of it", "[200 OK]all of it.");
}

static void some_responses_have_no_body_whatever_they_say(void **state) {
  (void)state;
  assert_reads(RESPONSES, "HTTP/1.1 100 Go\r\n\r\nHTTP/1.1 304 Same\r\nContent-Length: 5\r\n\r\n",
               "[100 Go];[304 Same Content-Length=5];");
  assert_reads(RESPONSES | AFTER_HEAD_REQUEST, "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n",
               "[200 OK Content-Length=5];");
}

static void message_that_is_cut_short_is_an_error(void **state) {
  (void)state;
  assert_reads(REQUESTS, GET "Host", "!HPE_INVALID_EOF_STATE");
  assert_reads(REQUESTS, GET "Content-Length: 3\r\n\r\nab",
               "[GET / Content-Length=3]ab!HPE_INVALID_EOF_STATE");
}

static void bad_start_line_is_refused(void **state) {
  (void)state;
  assert_reads(REQUESTS, "\x16\x03\x01", "!HPE_INVALID_METHOD");
  assert_reads(REQUESTS, "FETCH / HTTP/1.1\r\n", "!HPE_INVALID_METHOD");
  assert_reads(REQUESTS, "GET /\xE9 HTTP/1.1\r\n", "!HPE_INVALID_URL");
  assert_reads(REQUESTS, "GET ? HTTP/1.1\r\n", "!HPE_INVALID_URL");
  assert_reads(REQUESTS, "GET / HTTP/3.0\r\n", "!HPE_INVALID_VERSION");
  assert_reads(REQUESTS, "GET / HTTP/x\r\n", "!HPE_INVALID_VERSION");
  assert_reads(RESPONSES, "SSH-2.0", "!HPE_INVALID_CONSTANT");
  assert_reads(RESPONSES, "HTTP/1.1 20 OK\r\n", "!HPE_INVALID_STATUS");
  assert_reads(RESPONSES, "HTTP/1.1 abc OK\r\n", "!HPE_INVALID_STATUS");
}

static void bad_field_is_refused(void **state) {
  (void)state;
  assert_reads(REQUESTS, GET "A : b\r\n", "!HPE_INVALID_HEADER_TOKEN");
  assert_reads(REQUESTS, GET "A: b\r\n folded\r\n", "!HPE_INVALID_HEADER_TOKEN");
  assert_reads(REQUESTS, GET "A: \x01\r\n", "!HPE_INVALID_HEADER_TOKEN");
  assert_reads(REQUESTS, GET "A: b\rC: d\r\n", "!HPE_LF_EXPECTED");
  assert_reads(REQUESTS, GET "A: b\n", "!HPE_CR_EXPECTED");
}

static void length_must_be_said_once_and_in_one_way(void **state) {
  (void)state;
  assert_reads(REQUESTS, GET "Content-Length: 1\r\nContent-Length: 1\r\n",
               "!HPE_UNEXPECTED_CONTENT_LENGTH");
  assert_reads(REQUESTS, GET "Content-Length: -1\r\n", "!HPE_INVALID_CONTENT_LENGTH");
  assert_reads(REQUESTS, GET "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n",
               "!HPE_INVALID_CONTENT_LENGTH");
  assert_reads(REQUESTS, GET "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n",
               "!HPE_INVALID_TRANSFER_ENCODING");
  assert_reads(REQUESTS, GET "Transfer-Encoding: chunked, gzip\r\n",
               "!HPE_INVALID_TRANSFER_ENCODING");
  assert_reads(REQUESTS, GET "Transfer-Encoding: gzip\r\n\r\n", "!HPE_INVALID_TRANSFER_ENCODING");
}

static void bad_chunk_is_refused(void **state) {
  (void)state;
  assert_reads(REQUESTS, CHUNKED "x\r\n", CHUNKED_HEAD "!HPE_INVALID_CHUNK_SIZE");
  assert_reads(REQUESTS, CHUNKED "1 \r\n", CHUNKED_HEAD "!HPE_INVALID_CHUNK_SIZE");
  assert_reads(REQUESTS, CHUNKED "10000000000000000\r\n", CHUNKED_HEAD "!HPE_INVALID_CHUNK_SIZE");
  assert_reads(REQUESTS, CHUNKED "1;a=\"b\r\n", CHUNKED_HEAD "!HPE_STRICT");
  assert_reads(REQUESTS, CHUNKED "1\r\nab\r\n", CHUNKED_HEAD "a!HPE_STRICT");
}

static void what_is_too_long_is_refused_before_its_end(void **state) {
  (void)state;
  assert_long_reads(GET "A: %s\r\n", SIZE_LIMIT, "!HPE_HEADER_OVERFLOW");
  assert_long_reads("GET /%s", 2 * SIZE_LIMIT, "!HPE_HEADER_OVERFLOW");
  assert_long_reads(CHUNKED "1;%s\r\n", 16385, CHUNKED_HEAD "!HPE_CHUNK_EXTENSIONS_OVERFLOW");
  assert_long_reads(CHUNKED "1;%s", 20000, CHUNKED_HEAD "!HPE_CHUNK_EXTENSIONS_OVERFLOW");
}

static void lenient_reader_takes_bare_line_feeds_and_two_lengths(void **state) {
  (void)state;
  assert_reads(LENIENT,
               "PUT / HTTP/1.1\nContent-Length: 9\nTransfer-Encoding: chunked\n\n1 \na\n0\n\n",
               "[PUT / Content-Length=9 Transfer-Encoding=chunked]a;");
}

static void list_is_searched_by_whole_items_in_any_case(void **state) {
  (void)state;
  assert_true(http_list_has(HTTP_TEXT("keep-alive , Upgrade"), HTTP_TEXT("upgrade")));
  assert_false(http_list_has(HTTP_TEXT("upgraded,,"), HTTP_TEXT("upgrade")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(pipelined_requests_come_one_by_one),
      cmocka_unit_test(chunks_are_joined_and_trailers_follow),
      cmocka_unit_test(nothing_may_follow_the_last_message),
      cmocka_unit_test(response_with_no_length_ends_with_the_connection),
      cmocka_unit_test(some_responses_have_no_body_whatever_they_say),
      cmocka_unit_test(message_that_is_cut_short_is_an_error),
      cmocka_unit_test(bad_start_line_is_refused),
      cmocka_unit_test(bad_field_is_refused),
      cmocka_unit_test(length_must_be_said_once_and_in_one_way),
      cmocka_unit_test(bad_chunk_is_refused),
      cmocka_unit_test(what_is_too_long_is_refused_before_its_end),
      cmocka_unit_test(lenient_reader_takes_bare_line_feeds_and_two_lengths),
      cmocka_unit_test(list_is_searched_by_whole_items_in_any_case),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
