// Node's globals. Most name a module that is loaded only if a script reads them.

#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/embedded.h"

static const LazyProperty lazy_globals[] = {
    {"AbortController", "builtins/events/web.js", "AbortController"},
    {"AbortSignal", "builtins/events/web.js", "AbortSignal"},
    {"Blob", "builtins/buffer/buffer.js", "Blob"},
    {"BroadcastChannel", "builtins/worker_threads/broadcast.js", "BroadcastChannel"},
    {"Buffer", "builtins/buffer/buffer.js", "Buffer"},
    {"ByteLengthQueuingStrategy", "builtins/stream/web.js", "ByteLengthQueuingStrategy"},
    {"CompressionStream", "builtins/zlib/web.js", "CompressionStream"},
    {"CountQueuingStrategy", "builtins/stream/web.js", "CountQueuingStrategy"},
    {"Crypto", "builtins/crypto/web.js", "Crypto"},
    {"CryptoKey", "builtins/crypto/web_keys.js", "CryptoKey"},
    {"CustomEvent", "builtins/events/web.js", "CustomEvent"},
    {"DOMException", "builtins/events/web.js", "DOMException"},
    {"DecompressionStream", "builtins/zlib/web.js", "DecompressionStream"},
    {"Event", "builtins/events/web.js", "Event"},
    {"EventTarget", "builtins/events/web.js", "EventTarget"},
    {"File", "builtins/buffer/buffer.js", "File"},
    {"FormData", "builtins/fetch/form_data.js", "FormData"},
    {"Headers", "builtins/fetch/headers.js", "Headers"},
    {"Intl", "builtins/intl/intl.js"},
    {"MessageChannel", "builtins/worker_threads/ports.js", "MessageChannel"},
    {"MessageEvent", "builtins/worker_threads/mailbox.js", "MessageEvent"},
    {"MessagePort", "builtins/worker_threads/ports.js", "MessagePort"},
    {"PerformanceEntry", "builtins/perf_hooks/timeline.js", "PerformanceEntry"},
    {"PerformanceMark", "builtins/perf_hooks/timeline.js", "PerformanceMark"},
    {"PerformanceMeasure", "builtins/perf_hooks/timeline.js", "PerformanceMeasure"},
    {"PerformanceObserver", "builtins/perf_hooks/timeline.js", "PerformanceObserver"},
    {"ReadableStream", "builtins/stream/web.js", "ReadableStream"},
    {"ReadableStreamDefaultController", "builtins/stream/web.js",
     "ReadableStreamDefaultController"},
    {"ReadableStreamDefaultReader", "builtins/stream/web.js", "ReadableStreamDefaultReader"},
    {"Request", "builtins/fetch/request.js", "Request"},
    {"Response", "builtins/fetch/response.js", "Response"},
    {"SubtleCrypto", "builtins/crypto/web.js", "SubtleCrypto"},
    {"TextDecoder", "builtins/buffer/text_coding.js", "TextDecoder"},
    {"TextDecoderStream", "builtins/stream/web.js", "TextDecoderStream"},
    {"TextEncoder", "builtins/buffer/text_coding.js", "TextEncoder"},
    {"TextEncoderStream", "builtins/stream/web.js", "TextEncoderStream"},
    {"TransformStream", "builtins/stream/web.js", "TransformStream"},
    {"TransformStreamDefaultController", "builtins/stream/web.js",
     "TransformStreamDefaultController"},
    {"URL", "builtins/url/web.js", "URL"},
    {"URLSearchParams", "builtins/url/search_params.js", "URLSearchParams"},
    {"WritableStream", "builtins/stream/web.js", "WritableStream"},
    {"WritableStreamDefaultController", "builtins/stream/web.js",
     "WritableStreamDefaultController"},
    {"WritableStreamDefaultWriter", "builtins/stream/web.js", "WritableStreamDefaultWriter"},
    {"atob", "builtins/buffer/buffer.js", "atob"},
    {"btoa", "builtins/buffer/buffer.js", "btoa"},
    {"console", "builtins/console/console.js"},
    {"crypto", "builtins/crypto/web.js", "webcrypto"},
    {"fetch", "builtins/fetch/fetch.js", "fetch"},
    {"performance", "builtins/process/performance.js"},
    {"process", "builtins/process/process.js"},
    {0},
};

static duk_ret_t collect_garbage(duk_context *ctx) {
  duk_gc(ctx, 0);
  return 0;
}

// For Rondo's own modules, which must not notice when a script replaces a global: see compile.c.
static const LazyProperty lazy_originals[] = {
    {"§Buffer", "builtins/buffer/buffer.js", "Buffer"},
    {"§URL", "builtins/url/web.js", "URL"},
    {"§process", "builtins/process/process.js"},
    {0},
};

void globals_install(duk_context *ctx) {
  duk_push_global_object(ctx);
  duk_dup_top(ctx);
  duk_put_prop_literal(ctx, -2, "global");
  embedded_define_lazy(ctx, -1, lazy_globals);
  embedded_define_lazy(ctx, -1, lazy_originals);
  if (runtime.program.exposes_gc) {
    binding_push_function(ctx, &(Method){"gc", collect_garbage});
    duk_put_prop_literal(ctx, -2, "gc");
  }

  // The timer functions are C, and cost no more than an accessor would.
  embedded_require(ctx, "builtins/timers/binding");
  duk_get_prop_literal(ctx, -1, "globals");
  duk_enum(ctx, -1, DUK_ENUM_OWN_PROPERTIES_ONLY | DUK_ENUM_INCLUDE_NONENUMERABLE);
  while (duk_next(ctx, -1, true)) {
    const char *original = duk_push_sprintf(ctx, "§%s", duk_get_string(ctx, -2));
    duk_dup(ctx, -2);
    binding_define_intrinsic(ctx, original);
    duk_pop(ctx);
    duk_put_prop(ctx, -6);
  }
  duk_pop_n(ctx, 4);
}
