# shellcheck shell=bash
# The system packages behind each job of ./dev, and installing those that are missing.
# This file and ./dev must run on the bash 3.2 of macOS.

# Programs and libraries that are installed for the tests, and shared by every checkout.
# shellcheck disable=SC2034
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rondo

fail() {
  echo "dev: $*" >&2
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1 </dev/null); then
    echo "$output" >&2
    fail "this failed: $*"
  fi
}

# Each word is a Debian package. COMMAND:PACKAGE is not needed if that command is there already.
packages_for() {
  case $1 in
    build)
      echo cc:gcc libc6-dev meson:meson ninja:ninja-build pkg-config:pkg-config python3:python3 \
        patch:patch duktape-dev libedit-dev libcmocka-dev libpcre2-dev libssl-dev libutf8proc-dev \
        libhttp-parser-dev libc-ares-dev zlib1g-dev
      ;;
    test)
      echo curl:curl openssl:openssl node:nodejs
      [[ $OSTYPE != linux* ]] || echo gdb:gdb ps:procps
      ;;
    debug) echo gdb:gdb ;;
    node) echo node:nodejs npm:npm ;;
    windows) echo gcc-mingw-w64-x86-64-win32 wine64 wine dpkg-dev cmake:cmake make:make perl:perl ;;
    browser) echo chromium:chromium fonts-dejavu-core ;;
    bench) echo valgrind:valgrind time wrk:wrk ;;
    lint) # typeshed has gdb's types for mypy; outside Debian they are PyPI's types-gdb
      echo git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck \
        flake8:flake8 mypy:mypy python3-typeshed
      ;;
    *) echo "$1" ;;
  esac
}

# What the others call each Debian package; "-" is part of the system, or comes from a wrap. In
# MSYS2, "+" stands for the prefix of the current toolchain. The last column is for pkg-config.
other_names() {
  cat <<'END'
apt-get             dnf                 brew         pacman          none
gcc                 gcc                 -            +cc             -
libc6-dev           glibc-devel         -            -               -
meson               meson               meson        +meson          -
ninja-build         ninja-build         ninja        +ninja          -
pkg-config          pkgconf-pkg-config  pkgconf      +pkgconf        -
python3             python3             python       +python         -
patch               patch               -            patch           -
duktape-dev         -                   -            -               -
libedit-dev         libedit-devel       -            -               libedit
libcmocka-dev       libcmocka-devel     cmocka       +cmocka         cmocka
libpcre2-dev        pcre2-devel         pcre2        +pcre2          libpcre2-32
libssl-dev          openssl-devel       openssl@3    +openssl        openssl
libutf8proc-dev     utf8proc-devel      utf8proc     +libutf8proc    libutf8proc
libhttp-parser-dev  -                   -            +http-parser    -
libc-ares-dev       c-ares-devel        c-ares       +c-ares         libcares
zlib1g-dev          zlib-devel          -            +zlib           zlib
curl                curl                curl         curl            -
openssl             openssl             openssl@3    +openssl        -
nodejs              nodejs              node         +nodejs         -
npm                 npm                 node         +nodejs         -
procps              procps-ng           -            -               -
git                 git                 git          git             -
gdb                 gdb                 gdb          +gdb            -
python3-typeshed    -                   -            -               -
END
}

find_manager() {
  local manager
  if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then echo pacman && return; fi
  for manager in apt-get dnf brew; do
    if command -v "$manager" >/dev/null; then echo "$manager" && return; fi
  done
  echo none
}

# name_for MANAGER PACKAGE: says nothing of a package that is not in the table.
name_for() {
  if [[ $1 == apt-get ]]; then echo "$2" && return; fi
  other_names | awk -v manager="$1" -v package="$2" -v prefix="${MINGW_PACKAGE_PREFIX:-}-" '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i == manager) column = i }
    $1 == package { sub(/^[+]/, prefix, $column); print $column }'
}

# is_installed MANAGER NAME
is_installed() {
  case $1 in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}' "$2" 2>/dev/null) == installed ]] ;;
    dnf) rpm -q --whatprovides "$2" ;;
    brew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
    pacman) pacman -T "$2" ;;
    none) pkg-config --exists "$2" ;;
  esac >/dev/null 2>&1
}

# install_with MANAGER NAME...
install_with() {
  local manager=$1 as_root=(env)
  shift
  if [[ $manager == none ]]; then
    echo "dev: these libraries are missing; Meson will try its wraps: $*" >&2
    return
  fi
  echo "dev: installing with $manager: $*" >&2
  if [[ $manager == apt-get || $manager == dnf ]] && ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: $manager install $*"
    as_root=(sudo env)
  fi
  case $manager in
    apt-get)
      quietly "${as_root[@]}" apt-get update
      quietly "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "$@"
      ;;
    dnf) quietly "${as_root[@]}" dnf install -y "$@" ;;
    brew) quietly brew install "$@" ;;
    pacman) quietly pacman -S --needed --noconfirm "$@" ;;
  esac
}

# need_npm FOLDER: installs what its lock file names.
need_npm() {
  need node
  [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]] || return 0
  echo "dev: installing with npm: the packages in $1/package.json" >&2
  quietly npm ci --prefix "$1" --ignore-scripts
}

# need JOB...: installs what is missing, or else names it. A word that is no job is a package.
need() {
  local manager job word name missing=() unknown=()
  manager=$(find_manager)
  for job in "$@"; do
    for word in $(packages_for "$job"); do
      if [[ $word == *:* ]] && command -v "${word%:*}" >/dev/null; then continue; fi
      name=$(name_for "$manager" "${word#*:}")
      if [[ -z $name || ($name == - && $word == *:*) ]]; then
        unknown+=("${word%:*}")
      elif [[ $name != - ]] && { [[ $word == *:* ]] || ! is_installed "$manager" "$name"; }; then
        missing+=("$name")
      fi
    done
  done
  ((${#unknown[@]} == 0)) || fail "please install these, which ./dev cannot do here: ${unknown[*]}"
  ((${#missing[@]} == 0)) || install_with "$manager" "${missing[@]}"
}

# need_conda FOLDER PACKAGE...: for what Debian lacks. FOLDER gets its bin, lib and include.
need_conda() {
  local folder=$1 package
  shift
  for package in "$@"; do
    compgen -G "$folder/conda-meta/${package%%[=>]*}-[0-9]*.json" >/dev/null && continue
    command -v micromamba >/dev/null ||
      fail "this needs $* from conda-forge: install micromamba, and run it again"
    echo "dev: installing with micromamba, from conda-forge into $folder: $*" >&2
    quietly micromamba create -y -p "$folder" --override-channels -c conda-forge "$@"
  done
}
