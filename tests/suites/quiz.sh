# The puzzles against `node`, and the rules of `rondo why` against the search.

build build
need node
python3 -m unittest discover --start-directory "$root/tests/quiz"
