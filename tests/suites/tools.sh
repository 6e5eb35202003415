# The script tests under trace, view and step.

build build
for tool in trace view step; do python3 "$root/tests/run_scripts.py" --under "$tool"; done
