// The rules are in url.js.

#include "fuzz.h"
#include "script.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  script_check("url.js", "builtins/url/", bytes, size);
  return 0;
}
