// A generator: a coroutine that goes on when a script calls its next, throw or return. No queue and
// no turn is involved.

#include "engine/library/async/coroutine.h"
#include "engine/library/async/function_kind.h"
#include "engine/library/async/parts.h"
#include "engine/library/standard/iteration.h"

typedef struct {
  Coroutine coroutine;
  Delegation delegation;
  bool is_running;
} Generator;

static void visit_generator(void *native, duk_visitor *visitor) {
  coroutine_visit(native, visitor);
}

static const duk_native_class generator_class = {"Generator", sizeof(Generator), visit_generator};

// §generator(body)
static duk_ret_t create_generator(duk_context *ctx) {
  Generator *generator = function_kind_push_generator(ctx, KIND_GENERATOR, &generator_class);
  generator->coroutine.delegation = &generator->delegation;
  duk_coroutine_create(ctx, &generator->coroutine.frame, 0);
  return 1;
}

static duk_ret_t resume_generator(duk_context *ctx) {
  Generator *generator = binding_this(ctx, &generator_class);
  if (generator->is_running) return duk_type_error(ctx, "Generator is already running");
  generator->is_running = true;
  Stop stop = coroutine_resume(ctx, &generator->coroutine, duk_get_current_magic(ctx));
  generator->is_running = false;
  if (stop == STOP_THREW) return duk_throw(ctx);
  if (stop != STOP_FORWARDED) iteration_push_result(ctx, stop == STOP_RETURNED);
  return 1;
}

void generator_install(duk_context *ctx) {
  function_kind_define(ctx, KIND_GENERATOR, create_generator);
  function_kind_define_generators(ctx, KIND_GENERATOR, iteration_intrinsics.prototype,
                                  resume_generator);
}
