// The jobs that fill a buffer: derived keys, a digest, random bytes. Each runs at once, or on the
// thread pool if it is given a callback. Key derivation is slow on purpose, which makes it the
// classic way to see the pool fill up: see examples/four-hashes.js.

#include <openssl/err.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "builtins/buffer/buffer.h"
#include "builtins/crypto/openssl_error.h"
#include "builtins/crypto/parts.h"
#include "builtins/runtime.h"
#include "engine/binding.h"
#include "engine/door.h"
#include "io/effect.h"
#include "loop/pool.h"

enum { SECRET, SALT, INFO, INPUT_COUNT };
enum { COST, BLOCK_SIZE, PARALLELISM, MEMORY_LIMIT, NUMBER_COUNT };

typedef struct Work Work;

typedef struct {
  const char *name;
  bool (*compute)(const Work *work);
  bool is_slow;
} Recipe;

struct Work {
  Job job;
  const Recipe *recipe;
  EVP_MD *digest;
  Buffer inputs[INPUT_COUNT];  // copies, since the script may change its own meanwhile
  uint64_t numbers[NUMBER_COUNT];
  unsigned char *output;
  size_t size;

  bool succeeded;
  unsigned long error;

  Pin output_owner;
  Pin callback;
  EventId id;
};

static const unsigned char *bytes_of(const Work *work, int input) {
  return (const unsigned char *)(work->inputs[input].length ? work->inputs[input].bytes : "");
}

static int size_of(const Work *work, int input) {
  return (int)work->inputs[input].length;
}

static bool compute_random(const Work *work) {
  if (!effect_random) return RAND_bytes_ex(NULL, work->output, work->size, 0) == 1;
  effect_random(work->output, work->size);
  return true;
}

static bool compute_digest(const Work *work) {
  return work->size == (size_t)EVP_MD_get_size(work->digest) &&
         EVP_Digest(bytes_of(work, SECRET), work->inputs[SECRET].length, work->output, NULL,
                    work->digest, NULL);
}

static bool compute_pbkdf2(const Work *work) {
  return PKCS5_PBKDF2_HMAC((const char *)bytes_of(work, SECRET), size_of(work, SECRET),
                           bytes_of(work, SALT), size_of(work, SALT), (int)work->numbers[COST],
                           work->digest, (int)work->size, work->output);
}

// With no output, this only checks the numbers.
static bool compute_scrypt(const Work *work) {
  const uint64_t *numbers = work->numbers;
  return EVP_PBE_scrypt((const char *)bytes_of(work, SECRET), work->inputs[SECRET].length,
                        bytes_of(work, SALT), work->inputs[SALT].length, numbers[COST],
                        numbers[BLOCK_SIZE], numbers[PARALLELISM], numbers[MEMORY_LIMIT],
                        work->output, work->size);
}

static bool compute_hkdf(const Work *work) {
  size_t size = work->size;
  EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
  bool succeeded =
      context && EVP_PKEY_derive_init(context) > 0 &&
      EVP_PKEY_CTX_set_hkdf_md(context, work->digest) > 0 &&
      EVP_PKEY_CTX_set1_hkdf_key(context, bytes_of(work, SECRET), size_of(work, SECRET)) > 0 &&
      EVP_PKEY_CTX_set1_hkdf_salt(context, bytes_of(work, SALT), size_of(work, SALT)) > 0 &&
      EVP_PKEY_CTX_add1_hkdf_info(context, bytes_of(work, INFO), size_of(work, INFO)) > 0 &&
      EVP_PKEY_derive(context, work->output, &size) > 0;
  EVP_PKEY_CTX_free(context);
  return succeeded;
}

static const Recipe recipes[] = {
    {"random", compute_random},       {"digest", compute_digest}, {"pbkdf2", compute_pbkdf2, true},
    {"scrypt", compute_scrypt, true}, {"hkdf", compute_hkdf},
};

static bool follow_recipe(const void *work) {
  return ((const Work *)work)->recipe->compute(work);
}

// `rondo explore` runs a script hundreds of times, and need not derive the same key in each.
static bool compute_through_tool(const Work *work) {
  Buffer question = {0};
  buffer_printf(&question, "%s %s ", work->recipe->name,
                work->digest ? EVP_MD_get0_name(work->digest) : "");
  buffer_append(&question, &work->size, sizeof work->size);
  buffer_append(&question, work->numbers, sizeof work->numbers);
  for (int i = 0; i < INPUT_COUNT; i++) {
    buffer_append(&question, &work->inputs[i].length, sizeof work->inputs[i].length);
    buffer_append(&question, bytes_of(work, i), work->inputs[i].length);
  }
  Computation computation = {{0}, work->output, work->size, follow_recipe, work};
  bool has_fingerprint = EVP_Digest(question.bytes, question.length, computation.fingerprint, NULL,
                                    EVP_sha256(), NULL);
  OPENSSL_cleanse(question.bytes, question.length);
  buffer_free(&question);
  return has_fingerprint && effect_compute(&computation);
}

static void run(Job *job) {
  Work *work = CONTAINER_OF(job, Work, job);
  bool is_shared = effect_compute && work->recipe->is_slow;
  work->succeeded =
      work->size == 0 || (is_shared ? compute_through_tool(work) : follow_recipe(work));
  if (!work->succeeded) work->error = openssl_error_take();
  for (int i = 0; i < INPUT_COUNT; i++) {
    if (work->inputs[i].bytes) OPENSSL_cleanse(work->inputs[i].bytes, work->inputs[i].length);
    buffer_free(&work->inputs[i]);
  }
  EVP_MD_free(work->digest);
}

static void on_done(Job *job) {
  duk_context *ctx = engine.ctx;
  Work *work = CONTAINER_OF(job, Work, job);
  duk_slot_push(ctx, &work->callback.slot);
  duk_push_undefined(ctx);
  if (work->succeeded) {
    duk_push_null(ctx);
  } else {
    openssl_error_push(ctx, work->error);
  }
  EventId id = work->id;
  pin_clear(ctx, &work->callback);
  pin_clear(ctx, &work->output_owner);
  free(work);
  call_javascript(ctx, id, 1);
}

static void get_numbers(duk_context *ctx, duk_idx_t array, Work *work) {
  for (duk_uarridx_t i = 0; i < duk_get_length(ctx, array) && i < NUMBER_COUNT; i++) {
    duk_get_prop_index(ctx, array, i);
    work->numbers[i] = (uint64_t)duk_require_number(ctx, -1);
    duk_pop(ctx);
  }
}

// All that may throw is done before anything is copied.
static void copy_inputs(duk_context *ctx, duk_idx_t array, Work *work) {
  const char *bytes[INPUT_COUNT] = {0};
  size_t sizes[INPUT_COUNT] = {0};
  for (duk_uarridx_t i = 0; i < duk_get_length(ctx, array) && i < INPUT_COUNT; i++) {
    duk_get_prop_index(ctx, array, i);
    bytes[i] = buffer_object_bytes(ctx, duk_get_top_index(ctx), ENCODING_UTF8, &sizes[i]);
  }
  for (int i = 0; i < INPUT_COUNT; i++) {
    if (sizes[i] > 0) buffer_append(&work->inputs[i], bytes[i], sizes[i]);
  }
}

static duk_ret_t fill(duk_context *ctx) {
  enum { OUTPUT, CALLBACK, INPUTS, ALGORITHM, NUMBERS };
  Work work = {.recipe = &recipes[duk_get_current_magic(ctx)]};
  work.output = duk_require_buffer_data(ctx, OUTPUT, &work.size);
  if (!duk_is_undefined(ctx, ALGORITHM)) work.digest = digest_require_algorithm(ctx, ALGORITHM);
  get_numbers(ctx, NUMBERS, &work);
  copy_inputs(ctx, INPUTS, &work);
  if (work.digest) EVP_MD_up_ref(work.digest);

  if (duk_is_undefined(ctx, CALLBACK)) {
    run(&work.job);
    if (work.succeeded) return 0;
    openssl_error_push(ctx, work.error);
    return duk_throw(ctx);
  }
  Work *queued = memory_allocate(sizeof *queued);
  *queued = work;
  pin_set(ctx, &queued->output_owner, OUTPUT);
  pin_set(ctx, &queued->callback, CALLBACK);
  queued->id = callback_create(work.recipe->name);
  pool_submit(&runtime.loop, &queued->job, work.recipe->name, run, on_done);
  return 0;
}

static duk_ret_t check_scrypt(duk_context *ctx) {
  Work work = {0};
  get_numbers(ctx, 0, &work);
  if (compute_scrypt(&work)) return 0;
  openssl_error_push(ctx, openssl_error_take());
  return 1;
}

void derive_install(duk_context *ctx) {
  for (int i = 0; i < (int)COUNT_OF(recipes); i++) {
    binding_push_function(ctx, &(Method){recipes[i].name, fill, 5, .magic = i});
    binding_define_value(ctx, -2, recipes[i].name);
  }
  binding_define_methods(ctx, -1, (Method[]){{"checkScrypt", check_scrypt, 1}, {0}});
}
