#!/bin/sh
# Lints the Python, C++ and Java of the project, wherever it is.
set -eu

# The files that match, but for those that Git ignores.
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

ruff check --quiet
ruff format --check --quiet
# One file at a time, since the starters share their name.
files '*.py' ':!tests/*faults*' ':!tests/programs' ':!*/tests/*' | xargs -0 -r -n 1 mypy --strict --no-error-summary --cache-dir target/mypy

files '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
# Each file is a program of its own.
files '*.cpp' '*.h' | xargs -0 -n 1 cppcheck --quiet --error-exitcode=1 --enable=warning,portability \
  --language=c++ --std=c++17 --inline-suppr -DONLINE_JUDGE

files '*.java' | xargs -0 javac -Xlint:all -Werror -d target/lint-java
