# The lines of src/loop and src/io that the C tests run, which must be 90%: [--lines].

# With its own execve, gcov would stop counting in the parent of a vfork.
folder=$root/build-coverage
need build
[[ -f $folder/build.ninja ]] ||
  quietly meson setup "$folder" "$root" -Db_coverage=true -Dbuildtype=debug \
    -Dc_args="-fprofile-update=atomic -fno-builtin-execve"
find "$folder" -name '*.gcda' -delete
quietly meson test -C "$folder" --print-errorlogs --suite loop --suite io
quietly ninja -C "$folder" tests/faults/faults
quietly "$folder/tests/faults/faults" --brief
python3 "$root/tests/coverage.py" "$folder" "$@"
