# Measure against test262: ./dev test test262 CHECKOUT [FOLDER...]. With no checkout, test the runner.

build build
if (($# == 0)); then
  python3 -m unittest discover --start-directory "$root/tests/test262"
else
  python3 "$root/tests/test262/run.py" "$@"
fi
