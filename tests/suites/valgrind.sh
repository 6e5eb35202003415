# The C tests of the loop and its I/O under valgrind.

need valgrind:valgrind
build build
meson test -C "$root/build" --print-errorlogs --suite loop --suite io --timeout-multiplier 10 \
  --wrapper 'valgrind --quiet --error-exitcode=1 --leak-check=full --child-silent-after-fork=yes'
