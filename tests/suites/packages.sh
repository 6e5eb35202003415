# Packages from npm, each at real work. `--node` asks `node` again, and `--record` keeps its answer.

build build
need_npm "$root/tests/packages"
python3 "$root/tests/run_scripts.py" "$@" "$root/tests/packages/scripts"
