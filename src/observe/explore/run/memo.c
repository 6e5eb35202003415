#include "observe/explore/run/memo.h"

#include <fcntl.h>
#include <string.h>

#include "io/effect.h"
#include "observe/explore/run/delays.h"
#include "observe/explore/run/paths.h"
#include "observe/explore/scratch.h"

static Buffer folder;  // with its last separator

// Another run may be in the middle of writing the file, which then is too short.
static bool recall(const char *path, const Computation *computation) {
  int descriptor = scratch_open(path, O_RDONLY);
  if (descriptor < 0) return false;
  Buffer memo = {0};
  scratch_read(descriptor, 0, SIZE_MAX, &memo);
  scratch_close(descriptor);
  int64_t used_us;
  bool is_whole = memo.length == sizeof used_us + computation->size;
  if (is_whole) {
    memcpy(&used_us, memo.bytes, sizeof used_us);
    memcpy(computation->answer, memo.bytes + sizeof used_us, computation->size);
    delays_spend(used_us);
  }
  buffer_free(&memo);
  return is_whole;
}

static void remember(const char *path, const Computation *computation, int64_t used_us) {
  int descriptor = scratch_open(path, O_WRONLY | O_CREAT | O_EXCL);
  if (descriptor < 0) return;
  Buffer memo = {0};
  buffer_append(&memo, &used_us, sizeof used_us);
  buffer_append(&memo, computation->answer, computation->size);
  scratch_write(descriptor, &memo);
  scratch_close(descriptor);
  buffer_free(&memo);
}

static bool compute_once(const Computation *computation) {
  Buffer name = {0};
  buffer_append(&name, folder.bytes, folder.length);
  for (size_t i = 0; i < sizeof computation->fingerprint; i++) {
    buffer_printf(&name, "%02x", computation->fingerprint[i]);
  }
  const char *path = buffer_string(&name);
  bool has_answer = recall(path, computation);
  if (!has_answer) {
    int64_t began = delays_processor_us();
    has_answer = computation->compute(computation->data);
    if (has_answer) remember(path, computation, delays_processor_us() - began);
  }
  buffer_free(&name);
  return has_answer;
}

void memo_start(const char *worker_path) {
  buffer_append(&folder, worker_path, (size_t)(paths_name(worker_path) - worker_path));
  effect_compute = compute_once;
}
