# Soak an HTTP server: [PERCENT] of 10,000 connections and 5 million requests; by default 5.

[[ $OSTYPE == linux* ]] || fail "the soak reads /proc, and so needs Linux"
build build
python3 "$root/tests/soak/run.py" "$root/build/rondo" "$@"
