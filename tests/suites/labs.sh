# Each lab's starter, solution and planted bugs, and the tools of the course. Or: NAME... [-v]

build build
need binutils util-linux node:nodejs
python3 "$root/labs/selftest.py" "$@"
if (($# == 0)); then python3 -m unittest discover -s "$root/labs/tests" -t "$root/labs"; fi
