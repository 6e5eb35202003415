# shellcheck shell=bash
# For ./dev package: a Debian package, and an archive of the source that is committed.

# The libraries that are linked statically, whose licences must go wherever the program goes.
bundled=(duktape-dev libc-ares-dev libhttp-parser-dev libpcre2-dev libutf8proc-dev zlib1g-dev)

# depends_of TREE: the packages of the shared libraries that its programs load.
depends_of() (
  mkdir -p "$1/../debian"
  cd "$1/.." && touch debian/control
  dpkg-shlibdeps -O --warnings=0 "$1"/usr/lib/rondo/rondo{,-openssl.so} | sed 's/^shlibs:Depends=//'
)

# make_deb ROOT VERSION FOLDER
make_deb() {
  local tree=$1/build-package/deb/rondo package
  local documents=$tree/usr/share/doc/rondo
  rm -rf "$tree"
  quietly meson install -C "$1/build-package" --destdir "$tree"
  # Folders are installed whole, with what running the examples or gdb has left in them.
  git -C "$1" ls-files -z --others --directory docs examples src |
    (cd "$documents" && xargs -0 rm -rf --)
  gzip -9n "$tree/usr/share/man/man1/rondo.1"
  for package in "${bundled[@]}"; do
    install -Dm644 "/usr/share/doc/$package/copyright" "$documents/licences/${package%-dev}"
  done

  mkdir "$tree/DEBIAN"
  cat >"$tree/DEBIAN/control" <<END
Package: rondo
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $(git -C "$1" log -1 --format='%cn <%ce>')
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: $(depends_of "$tree")
Recommends: ca-certificates, gcc | c-compiler, gdb, libedit2
Section: education
Priority: optional
Description: JavaScript runtime for learning how an event loop works
 Rondo runs Node.js scripts in the order that Node 20 does, and shows which
 phase of the loop ran each callback and why.
END
  quietly dpkg-deb --root-owner-group -Zgzip --build "$tree" "$3"
}

# make_packages ROOT FOLDER
make_packages() {
  local version
  need git:git dpkg-dev
  [[ -z $(git -C "$1" status --porcelain) ]] ||
    fail "commit or remove what 'git status' lists: the package and the archive must be of one source"
  # Debug symbols stay in, for `rondo debug`.
  build build-package --prefix=/usr
  version=$("$1/build-package/rondo" --version | cut -d' ' -f2)
  mkdir -p "$2"
  git -C "$1" archive --prefix="rondo-$version/" --format=tar.gz HEAD >"$2/rondo-$version.tar.gz"
  (umask 022 && make_deb "$1" "$version" "$2")
  ls "$2"/rondo[-_]"$version"*
}
