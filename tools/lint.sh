#!/usr/bin/env bash
# Checks the given files, or all of them. Every checker runs, even after one has failed.
# With --format first, it formats them instead.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
format=false
if [[ ${1:-} == --format ]]; then
  format=true
  shift
fi
if (($# > 0)); then
  mapfile -t files < <(realpath --relative-to="$root" "$@")
  cd "$root"
else
  cd "$root"
  mapfile -t files < <(git -c core.quotePath=false ls-files -co --exclude-standard)
fi

failed=()

matching() {
  printf '%s\n' "${files[@]}" | { grep -E "$1" || true; }
}

# check NAME PATTERN COMMAND...: runs the command on the files that match, if any do.
check() {
  local name=$1 chosen
  mapfile -t chosen < <(matching "$2")
  shift 2
  ((${#chosen[@]} > 0)) || return 0
  echo "lint: $name"
  "$@" "${chosen[@]}" || failed+=("$name")
}

# Files for other platforms are not in this build, and cannot be compiled here.
tidy() {
  for file in "$@"; do
    if grep -qF "\"../$file\"" build/compile_commands.json; then printf '%s\0' "$file"; fi
  done | xargs -0 -r -n 4 -P "$(nproc)" clang-tidy -p build --quiet 2> >(grep -v 'generated\.$' >&2)
}

# Types are a property of the whole, so this takes no files.
check_types() {
  npx tsc -p . && npx tsc -p src/observe/view/page
}

c_files='^(src|include|tests|tools|examples|bench|labs)/.*\.[ch]$'
formatted_scripts='^(src|tools|bench)/.*\.(js|ts|css)$'
if $format; then
  check clang-format "$c_files" clang-format -i
  check prettier "$formatted_scripts" npx prettier --log-level warn --write
  exit ${#failed[@]}
fi

check clang-format "$c_files" clang-format --dry-run -Werror
check clang-tidy '\.c$' tidy
check eslint '\.[cm]?js$' npx eslint --no-warn-ignored --max-warnings 0
check prettier "$formatted_scripts" npx prettier --log-level warn --check
check tsc '^src/.*\.(js|ts)$' check_types
check flake8 '\.py$' flake8 --max-line-length 100
check mypy '^(src|tools|bench|subprojects|labs|packaging)/.*\.py$' mypy --strict --cache-dir build/mypy --scripts-are-modules
check shellcheck '(\.sh|^dev|^\.ci/run)$' shellcheck -x

if ((${#failed[@]} > 0)); then
  echo "lint: failed: ${failed[*]}" >&2
  exit 1
fi
