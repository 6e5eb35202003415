#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image: where the zip was unpacked, in
# /autograder/source, or as a copy in /autograder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=${here%/source}

if ! command -v python3 >/dev/null || ! cc -E - <<<'#include <stdio.h>' &>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y gcc libc6-dev python3
fi
cd "$root/source/kit"
python3 -m grader.gradescope setup "$root"
