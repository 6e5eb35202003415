# Install the committed source from a clone and from its .deb, and use both with the clone gone.

need git:git man:man-db zsh:zsh fish:fish
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone --quiet --config advice.detachedHead=false "$root" "$scratch/clone"
touch "$scratch/clone/examples/left.rondo.html"
"$scratch/clone/dev" package "$scratch/dist"
rm "$scratch/clone/examples/left.rondo.html"
quietly meson configure "$scratch/clone/build-package" --prefix "$scratch/from git 安装"
quietly meson install -C "$scratch/clone/build-package"

# The archive is the clone, and the package's dependencies can be met.
tar -xzf "$scratch"/dist/*.tar.gz -C "$scratch"
diff -r --exclude={.git,build-package} "$scratch"/rondo-*/ "$scratch/clone"
quietly apt-get install --simulate --no-install-recommends "$scratch"/dist/*.deb
rm -rf "$scratch/clone" "$scratch"/rondo-*/

# dpkg installs into a system of our own, which has no record of the real one's libraries.
mkdir -p "$scratch/system/var/lib/dpkg"
PATH=$PATH:/usr/sbin:/sbin quietly dpkg --root="$scratch/system" --log=/dev/null \
  --force-depends --force-not-root --install "$scratch"/dist/*.deb
[[ -z $(find "$scratch/system" -name left.rondo.html) ]] || fail "the package has an ignored file"

for prefix in "$scratch/from git 安装" "$scratch/system/usr"; do
  RONDO_PREFIX=$prefix python3 -m unittest discover --start-directory "$root/tests/install"
done
