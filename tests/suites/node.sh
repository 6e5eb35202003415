# Ask `node` again for the scripts' expected output, and compare 1,000 orders.

build build
need node
python3 "$root/tests/run_scripts.py" --node
node "$root/tests/order/compare.js" "$root/build/rondo"
