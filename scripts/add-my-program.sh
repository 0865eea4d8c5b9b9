#!/bin/sh
# Trunk's last step but one: adds My program to the site. Without it the rest of the page works as well.
set -eu
[ "${ANGELSTEP_LANGUAGES:-}" != none ] || exit 0
if ! command -v node >/dev/null || ! cmp -s package-lock.json node_modules/.installed-lock; then
  echo "Node.js or its packages are missing, so this copy is built without My program." >&2
  exit 0
fi
# With the options that Trunk gives the page, the library is not compiled again.
cargo build --locked --offline --quiet --bin tester \
  --target wasm32-unknown-unknown --profile page --no-default-features --features page
built=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/page
wasm-bindgen --target web --no-typescript --remove-name-section --out-dir "$built/tester-bindings" "$built/tester.wasm"
node scripts/my-program/build.js "$TRUNK_STAGING_DIR" "$built/tester-bindings"
