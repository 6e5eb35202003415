# The explorer against `node`, replays and blind schedules. --full makes 200 runs of each.

build build
need node
python3 "$root/tests/explore/check.py" "$@"
