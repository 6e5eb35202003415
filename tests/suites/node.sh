# Ask `node` again for the scripts' output and for its API, and compare 1,000 orders.

build build
need node
node "$root/tests/api/compare.js" "$root/build/rondo"
python3 "$root/tests/run_scripts.py" --node
node "$root/tests/order/compare.js" "$root/build/rondo"
