// Composes the head of an OutgoingMessage: the first line, the script's fields, and then those that
// the script left to us: the date, what becomes of the connection, and how the body will end.
//
// It reads the message's properties, and records in them what it has decided.

#include <time.h>

#include "builtins/http/parts.h"
#include "builtins/runtime.h"

typedef enum {
  KEY_HEADER,
  KEY_SEND_DATE,
  KEY_SHOULD_KEEP_ALIVE,
  KEY_MAY_CHUNK,
  KEY_CHUNKED,
  KEY_LAST,
  KEY_HAS_BODY,
  KEY_CONTENT_LENGTH,
  KEY_KEEP_ALIVE_HINT,
  KEY_AGENT,
  KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {
    "_header",         "sendDate", "shouldKeepAlive", "useChunkedEncodingByDefault",
    "chunkedEncoding", "_last",    "_hasBody",        "_contentLength",
    "_keepAliveHint",  "agent",
};
static void *keys[KEY_COUNT];

// The arguments. The fields follow them on the stack, as pairs of strings.
enum { MESSAGE, FIELDS, WERE_SET, REMOVED, FIRST_LINE, STATUS, FIRST_PAIR };

// The fields that matter here, as bits.
enum {
  FIELD_CONNECTION = 1,
  FIELD_LENGTH = 2,
  FIELD_CODING = 4,
  FIELD_DATE = 8,
  FIELD_KEEP_ALIVE = 16,
  FIELD_TRAILER = 32,
  FIELD_EXPECT = 64,
};

typedef enum { HEAD_READY, HEAD_EXPECTS, HEAD_INVALID_FIELD, HEAD_INVALID_TRAILER } Outcome;

typedef struct {
  duk_context *ctx;
  Buffer *text;  // as the engine stores strings
  unsigned given;
  unsigned removed;
  bool is_chunked;
  bool must_close;
} Head;

static bool get_flag(const Head *head, Key key) {
  duk_get_prop_heapptr(head->ctx, MESSAGE, keys[key]);
  bool flag = duk_to_boolean(head->ctx, -1);
  duk_pop(head->ctx);
  return flag;
}

static void set_flag(const Head *head, Key key, bool flag) {
  duk_push_boolean(head->ctx, flag);
  duk_put_prop_heapptr(head->ctx, MESSAGE, keys[key]);
}

static void append(const Head *head, HttpText text) {
  buffer_append(head->text, text.bytes, text.size);
}

// Spreading the fields over the stack. This may run a script's toString, so it comes first.

// [name value] becomes one pair of strings, or one for each element if the value is an array.
static bool spread_field(duk_context *ctx) {
  duk_require_stack(ctx, 8);
  duk_idx_t name = duk_get_top(ctx) - 2;
  if (!http_is_name(http_text_at(ctx, name)) || duk_is_undefined(ctx, -1)) return false;
  if (!duk_is_array(ctx, -1)) {
    duk_to_string(ctx, -1);
    return http_is_value(http_text_at(ctx, -1));
  }
  duk_idx_t count = (duk_idx_t)duk_get_length(ctx, -1);
  bool is_joined = count > 1 && http_same(http_text_at(ctx, name), HTTP_TEXT("cookie"));
  for (duk_idx_t i = 0; i < count; i++) {
    duk_require_stack(ctx, 8);
    if (is_joined && i > 0) {
      duk_push_literal(ctx, "; ");
    } else {
      duk_dup(ctx, name);
    }
    duk_get_prop_index(ctx, name + 1, (duk_uarridx_t)i);
    duk_to_string(ctx, -1);
    if (!http_is_value(http_text_at(ctx, -1))) return false;
  }
  if (is_joined) duk_concat(ctx, 2 * count - 1);
  duk_remove(ctx, name);
  duk_remove(ctx, name);
  return true;
}

// [key [name, value]] becomes [name value].
static void unpack_pair(duk_context *ctx) {
  duk_get_prop_index(ctx, -1, 0);
  duk_replace(ctx, -3);
  duk_get_prop_index(ctx, -1, 1);
  duk_replace(ctx, -2);
}

static bool spread_fields(duk_context *ctx) {
  if (!duk_is_object(ctx, FIELDS)) return true;
  if (duk_is_array(ctx, FIELDS)) {
    duk_uarridx_t length = (duk_uarridx_t)duk_get_length(ctx, FIELDS);
    for (duk_uarridx_t i = 0; i < length; i += 2) {
      duk_get_prop_index(ctx, FIELDS, i);
      duk_get_prop_index(ctx, FIELDS, i + 1);
      if (!spread_field(ctx)) return false;
    }
    return true;
  }
  duk_push_own_keys(ctx, FIELDS, 0);
  duk_uarridx_t count = (duk_uarridx_t)duk_get_length(ctx, FIRST_PAIR);
  for (duk_uarridx_t i = 0; i < count; i++) {
    duk_get_prop_index(ctx, FIRST_PAIR, i);
    duk_dup_top(ctx);
    duk_get_prop(ctx, FIELDS);
    if (duk_get_boolean(ctx, WERE_SET)) unpack_pair(ctx);
    if (!spread_field(ctx)) return false;
  }
  duk_remove(ctx, FIRST_PAIR);
  return true;
}

// Writing.

static unsigned bit_of(HttpText name) {
  if (http_same(name, HTTP_TEXT("content-length"))) return FIELD_LENGTH;
  if (http_same(name, HTTP_TEXT("connection"))) return FIELD_CONNECTION;
  if (http_same(name, HTTP_TEXT("transfer-encoding"))) return FIELD_CODING;
  if (http_same(name, HTTP_TEXT("date"))) return FIELD_DATE;
  if (http_same(name, HTTP_TEXT("keep-alive"))) return FIELD_KEEP_ALIVE;
  if (http_same(name, HTTP_TEXT("trailer"))) return FIELD_TRAILER;
  return http_same(name, HTTP_TEXT("expect")) ? FIELD_EXPECT : 0;
}

static void append_field(Head *head, HttpText name, HttpText value) {
  append(head, name);
  append(head, HTTP_TEXT(": "));
  append(head, value);
  append(head, HTTP_TEXT("\r\n"));
  unsigned bit = bit_of(name);
  head->given |= bit;
  if (bit == FIELD_CODING && http_list_has(value, HTTP_TEXT("chunked"))) head->is_chunked = true;
  if (bit != FIELD_CONNECTION) return;
  bool closes = http_list_has(value, HTTP_TEXT("close"));
  set_flag(head, closes ? KEY_LAST : KEY_SHOULD_KEEP_ALIVE, true);
}

static void append_date(const Head *head) {
  static char line[64];
  static size_t size;
  static time_t second_of_line;
  time_t second = (time_t)(clock_wall_ms(&runtime.loop.clock) / 1000);
  if (second != second_of_line) {
    size = strftime(line, sizeof line, "Date: %a, %d %b %Y %H:%M:%S GMT\r\n", gmtime(&second));
    second_of_line = second;
  }
  append(head, (HttpText){line, size});
}

// The connection can be used again only if the peer can tell where this message ends.
static void append_connection(const Head *head, bool may_chunk) {
  bool should_keep = !head->must_close && get_flag(head, KEY_SHOULD_KEEP_ALIVE);
  if (head->removed & FIELD_CONNECTION) {
    if (!should_keep) set_flag(head, KEY_LAST, true);
  } else if (should_keep &&
             (may_chunk || head->given & FIELD_LENGTH || get_flag(head, KEY_AGENT))) {
    duk_get_prop_heapptr(head->ctx, MESSAGE, keys[KEY_KEEP_ALIVE_HINT]);
    bool is_used_up = duk_is_null(head->ctx, -1);  // closing is then left to the client
    append(head, is_used_up ? HTTP_TEXT("Connection: close\r\n")
                            : HTTP_TEXT("Connection: keep-alive\r\n"));
    if (!(head->given & FIELD_KEEP_ALIVE)) append(head, http_text_at(head->ctx, -1));
  } else {
    append(head, HTTP_TEXT("Connection: close\r\n"));
    set_flag(head, KEY_LAST, true);
  }
}

// A body ends after a length, after its last chunk, or else with the connection.
static void append_framing(Head *head, bool may_chunk) {
  duk_get_prop_heapptr(head->ctx, MESSAGE, keys[KEY_CONTENT_LENGTH]);
  double length = duk_get_number_default(head->ctx, -1, -1);
  bool may_count = !(head->given & FIELD_TRAILER) && !(head->removed & FIELD_LENGTH);
  if (may_chunk && may_count && length >= 0 && length < 0x1p63) {
    append(head, HTTP_TEXT("Content-Length: "));
    buffer_append_number(head->text, (uint64_t)length);
    append(head, HTTP_TEXT("\r\n"));
  } else if (may_chunk && !(head->removed & FIELD_CODING)) {
    append(head, HTTP_TEXT("Transfer-Encoding: chunked\r\n"));
    head->is_chunked = true;
  } else {
    set_flag(head, KEY_LAST, true);
  }
}

static Outcome compose(Head *head) {
  duk_context *ctx = head->ctx;
  duk_uint_t status = duk_get_uint(ctx, STATUS);
  if (status) {
    append(head, HTTP_TEXT("HTTP/1.1 "));
    buffer_append_number(head->text, status);
    append(head, HTTP_TEXT(" "));
  }
  append(head, http_text_at(ctx, FIRST_LINE));
  append(head, HTTP_TEXT("\r\n"));
  for (duk_idx_t i = FIRST_PAIR, top = duk_get_top(ctx); i < top; i += 2) {
    append_field(head, http_text_at(ctx, i), http_text_at(ctx, i + 1));
  }

  // A peer might take the last chunk, which may not be sent after these, as still to come.
  head->must_close = head->is_chunked && (status == 204 || status == 304);
  if (head->must_close) head->is_chunked = false;
  bool may_chunk = get_flag(head, KEY_MAY_CHUNK);
  if (!(head->given & FIELD_DATE) && get_flag(head, KEY_SEND_DATE)) append_date(head);
  if (!(head->given & FIELD_CONNECTION)) append_connection(head, may_chunk);
  if (!(head->given & (FIELD_LENGTH | FIELD_CODING)) && get_flag(head, KEY_HAS_BODY)) {
    append_framing(head, may_chunk);
  }
  if (head->given & FIELD_TRAILER && !head->is_chunked) return HEAD_INVALID_TRAILER;
  append(head, HTTP_TEXT("\r\n"));

  if (head->is_chunked) set_flag(head, KEY_CHUNKED, true);
  duk_push_lstring(ctx, head->text->bytes, head->text->length);
  duk_put_prop_heapptr(ctx, MESSAGE, keys[KEY_HEADER]);
  return head->given & FIELD_EXPECT ? HEAD_EXPECTS : HEAD_READY;
}

static duk_ret_t compose_head(duk_context *ctx) {
  static Buffer text;
  Outcome outcome = HEAD_INVALID_FIELD;
  if (http_is_value(http_text_at(ctx, FIRST_LINE)) && spread_fields(ctx)) {
    duk_require_stack(ctx, 8);
    text.length = 0;
    outcome = compose(&(Head){.ctx = ctx, .text = &text, .removed = duk_get_uint(ctx, REMOVED)});
  }
  duk_push_int(ctx, outcome);
  return 1;
}

static duk_ret_t field_bit(duk_context *ctx) {
  duk_push_uint(ctx, bit_of(http_text_at(ctx, 0)));
  return 1;
}

void http_head_install(duk_context *ctx) {
  static const Method methods[] = {
      {"composeHead", compose_head, FIRST_PAIR}, {"fieldBit", field_bit, 1}, {0}};
  http_intern(ctx, key_names, keys, KEY_COUNT);
  binding_define_methods(ctx, -1, methods);
  binding_set_number(ctx, -1, "HEAD_EXPECTS", HEAD_EXPECTS);
  binding_set_number(ctx, -1, "HEAD_INVALID_TRAILER", HEAD_INVALID_TRAILER);
}
