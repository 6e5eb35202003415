#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

if ! command -v cc >/dev/null || ! command -v python3 >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y gcc libc6-dev python3
fi
cd "$source/kit"
python3 -m grader.gradescope setup "$source/.."
