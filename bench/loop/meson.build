# bench/loop.py builds this on demand, and compiles the same workloads against libuv.
executable('workloads', 'workloads.c', 'rondo.c', dependencies: io, build_by_default: false)
