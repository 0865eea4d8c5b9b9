#!/bin/sh
# Builds the solvers' benchmark natively and as wasm, as the command and the npm package are built, then runs it all.
set -eu
executable() {
  cargo build --locked --bench ratios --message-format json-render-diagnostics "$@" |
    sed -n '/"kind":\["bench"\]/s/.*"executable":"\([^"]*\)".*/\1/p'
}
native=$(executable --release)
wasm=$(executable --release --target wasm32-unknown-unknown)
site=target/bench-site
wasm-bindgen --target web --no-typescript --out-dir "$site" --out-name ratios "$wasm"
wasm-opt -O3 "$site/ratios_bg.wasm" -o "$site/ratios_bg.wasm"
echo '<!doctype html><title>Benchmark</title>' >"$site/index.html"
node benches/solvers.js "$native" "$site"
node benches/command.js
node benches/page.js
node benches/pauses.js
node benches/program.js
node benches/recording.js
node benches/search.js
