#!/usr/bin/env bash
# Cross-builds the libraries that Rondo links, from Debian's source packages, and prints the folder
# that holds their include/ and lib/, and a cross file for them, meson.ini. Each is built once,
# static and with few features.
#
#   CC=... AR=... RANLIB=... libraries.sh SYSTEM OPENSSL_TARGET [LIBRARY...]
#
# SYSTEM is CMake's name for it: Windows, Darwin, FreeBSD. The tools are single commands.
set -euo pipefail
# shellcheck source=tools/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/../packages.sh"

system=$1
openssl_target=$2
shift 2
(($# > 0)) || set -- zlib utf8proc http-parser cmocka c-ares pcre2 openssl

cache=${XDG_CACHE_HOME:-$HOME/.cache}/rondo
prefix=$cache/$system
jobs=$(nproc)

# apt-get with a private list of source packages, from wherever this system gets Debian's binaries.
apt_sources() {
  local state=$cache/apt
  local options=(-o "Dir::Etc::sourcelist=$state/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$state/lists" -o "Dir::Cache=$state")
  mkdir -p "$state/lists/partial"
  # shellcheck disable=SC2016 # the fields are apt's
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$state/sources.list"
  quietly apt-get "${options[@]}" update
  quietly apt-get "${options[@]}" "$@"
}

# Unpacks a source package into the current folder's `source`.
unpack() {
  local downloads=$cache/sources/$1
  if ! compgen -G "$downloads/*.dsc" >/dev/null; then
    mkdir -p "$downloads"
    (cd "$downloads" && apt_sources source --download-only "$1")
  fi
  quietly dpkg-source --no-copy --extract "$downloads"/*.dsc source
}

# by_hand NAME 'HEADER...' FLAGS SOURCE...: for a library that is a few files and needs no set-up.
by_hand() {
  local name=$1 headers=$2 flags=$3
  shift 3
  # shellcheck disable=SC2086 # these are lists of words
  quietly "$CC" -O2 -fPIC $flags -c "$@" && cp $headers "$prefix/include"
  quietly "$AR" rcs "$prefix/lib/lib$name.a" ./*.o
}

# describe PACKAGE LIBRARY VERSION [FLAGS]: tells pkg-config of it.
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s -l%s\nCflags: -I%s %s\n' \
    "$1" "$1" "$3" "$prefix/lib" "$2" "$prefix/include" "${4:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

with_cmake() {
  quietly cmake -S . -B cross -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_SYSTEM_NAME="$system" \
    -DCMAKE_AR="$(command -v "$AR")" -DCMAKE_RANLIB="$(command -v "$RANLIB")" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY "$@"
  quietly ninja -C cross -j "$jobs" install
}

build() {
  local version
  version=$(dpkg-parsechangelog -S Version | sed 's/^.*://; s/-.*//')
  case $1 in
    zlib)
      by_hand z 'zlib.h zconf.h' '' adler32.c compress.c crc32.c deflate.c inf*.c trees.c \
        uncompr.c zutil.c
      describe zlib z "$version"
      ;;
    utf8proc)
      by_hand utf8proc utf8proc.h -DUTF8PROC_STATIC utf8proc.c
      describe libutf8proc utf8proc "$version" -DUTF8PROC_STATIC
      ;;
    http-parser) by_hand http_parser http_parser.h -DHTTP_PARSER_STRICT=0 http_parser.c ;;
    cmocka)
      by_hand cmocka include/cmocka.h '-Iinclude -DHAVE_SIGNAL_H -DHAVE_INTTYPES_H' src/cmocka.c
      describe cmocka cmocka "$version"
      ;;
    c-ares)
      with_cmake -DCARES_STATIC=ON -DCARES_SHARED=OFF -DCARES_BUILD_TOOLS=OFF \
        -DCMAKE_C_FLAGS=-DINADDRSZ=4
      describe libcares cares "$version" -DCARES_STATICLIB
      ;;
    pcre2)
      with_cmake -DPCRE2_BUILD_PCRE2_32=ON -DPCRE2_SUPPORT_JIT=ON \
        -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DPCRE2_SUPPORT_LIB{BZ2,Z,EDIT,READLINE}=OFF
      for width in 8 32; do describe libpcre2-$width pcre2-$width "$version" -DPCRE2_STATIC; done
      ;;
    openssl)
      quietly ./Configure "$openssl_target" --prefix="$prefix" --libdir=lib -O1 no-{shared,module} \
        no-{tests,legacy,engine,asm,cmp,cms,ct,dtls,srp,ts,comp,ui-console,async} \
        no-{aria,bf,camellia,cast,idea,rc2,rc4,seed,sm2,sm4,whirlpool,ec2m}
      quietly make -j "$jobs" install_dev
      ;;
    *) fail "there is no recipe for $1" ;;
  esac
}

mkdir -p "$prefix"/{include,lib/pkgconfig,built}
for library in "$@"; do
  [[ -f $prefix/built/$library ]] && continue
  echo "dev: building $library for $system, into $prefix" >&2
  work=$(mktemp -d)
  cd "$work"
  unpack "$library"
  cd source
  build "$library"
  cd /
  rm -rf "$work"
  touch "$prefix/built/$library"
done

cat >"$prefix/meson.ini" <<EOF
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'

[built-in options]
c_args = ['-I$prefix/include', '-B$prefix/lib']  # -B is where Meson seeks a static library
c_link_args = ['-L$prefix/lib']
EOF
echo "$prefix"
