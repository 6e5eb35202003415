# Cross-build build-windows/rondo.exe, and run the tests under Wine.

tools=x86_64-w64-mingw32
build build
need windows
libraries=$(CC=$tools-gcc AR=$tools-ar RANLIB=$tools-ranlib \
  "$root/tools/cross/libraries.sh" Windows mingw64)
build build-windows --cross-file "$root/tools/cross/windows.ini" \
  --cross-file "$libraries/meson.ini" -Dembed="$root/build/src/embed"

# A Wine of our own, which offers to download nothing and leaves the desktop's menus alone.
export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX"
# Its services must start now: one that a test started would hold that test's output open.
/usr/lib/wine/wineserver64 --persistent </dev/null &>/dev/null || true
trap '/usr/lib/wine/wineserver64 --kill' EXIT
/usr/lib/wine/wine64 wineboot </dev/null &>/dev/null || fail "Wine did not start in $WINEPREFIX"
meson test -C "$root/build-windows" --print-errorlogs --timeout-multiplier 2
