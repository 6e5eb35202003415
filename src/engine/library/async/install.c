#include "engine/install.h"

#include "engine/library/async/parts.h"

void async_install(duk_context *ctx) {
  promise_install(ctx);
  promise_combinators_install(ctx);
  function_kind_install(ctx);
  coroutine_install(ctx);
  async_function_install(ctx);
  generator_install(ctx);
  async_iterator_install(ctx);
  async_generator_install(ctx);
}
