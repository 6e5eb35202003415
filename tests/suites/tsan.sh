# The loop's and the pool's tests under ThreadSanitizer.

need build
[[ -f $root/build-tsan/build.ninja ]] ||
  quietly meson setup "$root/build-tsan" "$root" -Db_sanitize=thread
TSAN_OPTIONS=halt_on_error=1 meson test -C "$root/build-tsan" --print-errorlogs --suite loop
