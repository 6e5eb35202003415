# Fail each system call and allocation of the loop and its I/O in turn: [SCENARIO...].

need build
[[ -f $root/build-asan/build.ninja ]] ||
  quietly meson setup "$root/build-asan" "$root" -Db_sanitize=address,undefined -Doptimization=1
quietly ninja -C "$root/build-asan" tests/faults/faults
UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 "$root/build-asan/tests/faults/faults" "$@"
