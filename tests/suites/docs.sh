# Links, quoted source and quoted output in the Markdown; --update rewrites stale quotations.

build build
need git:git
quietly python3 -m unittest discover --start-directory "$root/tests/docs"
python3 "$root/tests/docs/check.py" "$@"
