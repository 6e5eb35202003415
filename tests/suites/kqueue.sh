# The tests on a stand-in for kqueue; link for macOS and FreeBSD.

build build-kqueue -Dkqueue_stand_in=true
meson test -C "$root/build-kqueue" --print-errorlogs
tools=$cache/zig
need_conda "$tools" zig=0.15.2 'meson>=1.12'
for system in darwin freebsd; do
  "$root/tools/cross/link_bsd.sh" "$system" "$tools/bin" "$root/build-kqueue/src/embed"
done
