# The viewer, in Chromium; screenshots go to build/screenshots.

build build
need browser
need_npm "$root"
node --test "$root/tests/browser"
