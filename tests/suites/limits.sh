# Pass each limit of size and nesting, and allocate without end, under a cap on memory.

build build
python3 -m unittest discover --start-directory "$root/tests/limits"
