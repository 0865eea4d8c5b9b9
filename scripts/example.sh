#!/bin/sh
# example.sh serve|build NAME [OPTION...]: the page with examples/NAME.rs in place of the released puzzles.
set -eu
command=$1
example=$2
shift 2
# Trunk builds the program that its page names, so the example gets a page that names none.
sed 's/ data-bin="page" data-target-name="page"//' index.html >.example.html
export ANGELSTEP_LANGUAGES=none
exec trunk "$command" --offline --release false --example "$example" --dist "target/example/$example" "$@" .example.html
