# Native addons, built against both headers and run in both runtimes; or under asan or tsan.

build build
need node c++:g++
need_npm "$root/tests/addons/packages"

case ${1:-} in
  asan)
    build build-asan -Db_sanitize=address,undefined -Doptimization=1
    export SANITIZER=address,undefined UBSAN_OPTIONS=halt_on_error=1 RONDO=$root/build-asan/rondo
    shift
    ;;
  tsan)
    [[ -f $root/build-tsan/build.ninja ]] ||
      quietly meson setup "$root/build-tsan" "$root" -Db_sanitize=thread
    quietly ninja -C "$root/build-tsan" rondo
    export SANITIZER=thread TSAN_OPTIONS=halt_on_error=1 RONDO=$root/build-tsan/rondo
    shift
    ;;
esac
python3 "$root/tests/addons/test_addons.py" "$@"
