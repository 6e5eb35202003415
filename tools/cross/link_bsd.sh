#!/usr/bin/env bash
# Compiles and links Rondo for macOS or FreeBSD, against the real system's headers and list of
# symbols, which zig carries. `./dev test kqueue` runs it.
#
#   link_bsd.sh darwin|freebsd TOOLS EMBED
#
# TOOLS is a folder with zig and a Meson that knows it; EMBED is src/embed of a native build.
#
# The result is a check, not a program to run: each library that Rondo depends on is hollow, with
# this machine's headers and an empty function for each name. What is ours is all there.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

system=$1 tools=$2 embed=$3
case $system in
  darwin) processor=aarch64 target=aarch64-macos ;;
  freebsd) processor=x86_64 target=x86_64-freebsd ;;
esac
folder=$root/build-$system
hollow=$folder/hollow

# hollow_library PACKAGE LIBRARY HEADER...
hollow_library() {
  local package=$1 library=$2 header place version
  shift 2
  for header in "$@"; do
    for place in /usr/include "/usr/include/$(cc -print-multiarch)"; do
      if [[ -e $place/$header ]]; then cp -RL "$place/$header" "$hollow/include"; fi
    done
  done
  nm -D --defined-only --without-symbol-versions "$(cc -print-file-name="lib$library.so")" |
    awk '$2 != "A" && !seen[$3]++ { print "void " $3 "(void) {}" }' >"$hollow/$library.c"
  quietly "$tools/zig" cc -target "$target" -w -c "$hollow/$library.c" -o "$hollow/$library.o"
  quietly "$tools/zig" ar rcs "$hollow/lib$library.a" "$hollow/$library.o"
  version=$(pkg-config --modversion "$package" 2>/dev/null || echo 0)
  printf 'Name: %s\nDescription: hollow\nVersion: %s\nLibs: -L%s -l%s\n' \
    "$package" "$version" "$hollow" "$library" >"$hollow/$package.pc"
}

configure() {
  mkdir -p "$hollow/include"
  hollow_library zlib z zlib.h zconf.h
  hollow_library libutf8proc utf8proc utf8proc.h
  hollow_library http_parser http_parser http_parser.h
  hollow_library cmocka cmocka cmocka.h
  hollow_library libcares cares ares{,_build,_rules,_version,_dns,_dns_record,_nameser}.h
  hollow_library libedit edit histedit.h
  for width in 8 32; do hollow_library libpcre2-$width pcre2-$width pcre2.h; done
  hollow_library libcrypto crypto openssl
  hollow_library openssl ssl
  echo 'Requires: libcrypto' >>"$hollow/openssl.pc"

  # With werror, Meson passes the linker a flag that zig refuses. Nor can zig read thin archives.
  cat >"$hollow/cc" <<END
#!/usr/bin/env bash
for word; do [[ \$word == -Wl,*fatal[-_]warnings ]] || words+=("\$word"); done
exec '$tools/zig' cc -target $target "\${words[@]}"
END
  cat >"$hollow/ar" <<END
#!/usr/bin/env bash
exec '$tools/zig' ar "\${1/T/}" "\${@:2}"
END
  chmod +x "$hollow"/{cc,ar}
  cat >"$hollow/cross.ini" <<END
[binaries]
c = '$hollow/cc'
ar = '$hollow/ar'
pkg-config = 'pkg-config'

[properties]
pkg_config_libdir = '$hollow'

[built-in options]
c_args = ['-isystem', '$hollow/include', '-g0', '-fno-sanitize=undefined']
c_link_args = ['-L$hollow']

[host_machine]
system = '$system'
cpu_family = '$processor'
cpu = '$processor'
endian = 'little'
END
  quietly "$tools/meson" setup "$folder" "$root" --cross-file "$hollow/cross.ini" \
    --wrap-mode=nofallback -Dbuildtype=plain -Dembed="$embed"
}

echo "dev: linking for $target" >&2
[[ -f $folder/build.ninja ]] || configure
quietly ninja -C "$folder" -k 0
echo "linked: ${folder#"$root/"}/rondo"
