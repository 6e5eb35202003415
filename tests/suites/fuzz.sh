# Fuzz the parsers: [SECONDS [TARGET...]], or with no arguments a few seeded seconds of each.

build build
need clang:clang libclang-rt-dev make:make
quietly make -s -C "$root/build" -f ../tests/fuzz/Makefile -j "$(getconf _NPROCESSORS_ONLN)"
python3 "$root/tests/fuzz/run.py" "$@"
