# The tests under AddressSanitizer and UBSan.

build build-asan -Db_sanitize=address,undefined -Doptimization=1
UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
  meson test -C "$root/build-asan" --print-errorlogs --timeout-multiplier 4
