// The rules are in text.js.

#include "fuzz.h"
#include "script.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  script_check("text.js", "builtins/string_decoder/", bytes, size);
  return 0;
}
