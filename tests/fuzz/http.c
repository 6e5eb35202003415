// HTTP input: however the network cuts the bytes up, they are the same messages.
//
// The first byte chooses the kind of reader, and the second how to cut the rest.

#include "base/memory.h"
#include "fuzz.h"
#include "io/http/reader.h"

enum { FOR_REQUESTS = 1, LENIENT = 2, NO_BODY = 4, SMALL_LIMIT = 8 };

static void note_fields(const HttpReader *reader, Buffer *story) {
  HttpText lines = http_reader_fields(reader);
  int lengths = 0, codings = 0;
  for (HttpField field; http_next_field(&lines, &field);) {
    EXPECT(field.name.size > 0 && http_token_size(field.name) == field.name.size,
           "a name is a token");
    for (size_t i = 0; i < field.value.size; i++) {
      char byte = field.value.bytes[i];
      EXPECT(byte != '\r' && byte != '\n', "a value has no line break");
    }
    lengths += http_same(field.name, HTTP_TEXT("content-length"));
    codings += http_same(field.name, HTTP_TEXT("transfer-encoding"));
    buffer_append(story, field.name.bytes, field.name.size);
    buffer_append_byte(story, ':');
    buffer_append(story, field.value.bytes, field.value.size);
    buffer_append_byte(story, '\n');
  }
  EXPECT(reader->is_lenient || lengths + (codings > 0) <= 1, "a body's length is said once");
}

// Writes down every event. Returns false after an error. Which error may depend on the cuts: a
// line that is wrong in two ways is refused for whichever shows first.
static bool note_events(HttpReader *reader, HttpText input, Buffer *story) {
  for (;;) {
    switch (http_reader_next(reader, &input)) {
      case HTTP_EVENT_NONE: EXPECT(input.size == 0, "all input is taken"); return true;
      case HTTP_EVENT_ERROR: buffer_append_string(story, "<error>"); return false;
      case HTTP_EVENT_BODY: buffer_append(story, reader->body.bytes, reader->body.size); break;
      case HTTP_EVENT_END:
        buffer_append_string(story, "<end>");
        note_fields(reader, story);
        break;
      case HTTP_EVENT_HEAD:
        buffer_printf(story, "<head %s %d %d.%d %d>", reader->head.method,
                      reader->parser.status_code, reader->parser.http_major,
                      reader->parser.http_minor, reader->head.keeps_alive);
        buffer_append(story, http_reader_target(reader).bytes, http_reader_target(reader).size);
        note_fields(reader, story);
        break;
    }
  }
}

static Buffer read_in_pieces(uint8_t kind, HttpText input, size_t piece_size) {
  HttpReader reader;
  http_reader_init(&reader, kind & FOR_REQUESTS, kind & SMALL_LIMIT ? 64 : 16384);
  reader.is_lenient = kind & LENIENT;
  reader.expects_no_body = kind & NO_BODY;
  Buffer story = {0};
  bool goes_on = true;
  while (goes_on && input.size > 0) {
    // Each piece has its own memory, so that AddressSanitizer sees a read past it, or after it.
    size_t size = piece_size < input.size ? piece_size : input.size;
    char *piece = memcpy(memory_allocate(size), input.bytes, size);
    goes_on = note_events(&reader, (HttpText){piece, size}, &story);
    free(piece);
    input = http_skip(input, size);
  }
  if (goes_on) {
    http_reader_finish(&reader);
    note_events(&reader, HTTP_TEXT(""), &story);
  }
  http_reader_free(&reader);
  buffer_string(&story);
  return story;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size < 2) return 0;
  HttpText input = {(const char *)bytes + 2, size - 2};
  Buffer whole = read_in_pieces(bytes[0], input, SIZE_MAX);
  Buffer cut = read_in_pieces(bytes[0], input, 1 + bytes[1] % 16);
  EXPECT(whole.length == cut.length && memcmp(whole.bytes, cut.bytes, cut.length) == 0,
         "split input parses alike\nwhole: %s\nsplit: %s", whole.bytes, cut.bytes);
  buffer_free(&whole);
  buffer_free(&cut);
  return 0;
}
