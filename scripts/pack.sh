#!/bin/sh
# Builds the npm package in pkg/, and its tarball there.
set -eu
rm -rf pkg
wasm-pack build --mode no-install --target web --release --no-opt --no-pack -- --locked
wasm-opt -O3 pkg/angelstep_bg.wasm -o pkg/angelstep_bg.wasm
printf 'export default "%s";\n' "$(base64 <pkg/angelstep_bg.wasm | tr -d '\n')" >pkg/angelstep_bg.base64.js
rm pkg/.gitignore pkg/angelstep_bg.wasm.d.ts
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
sed "s/\"0.0.0\"/\"$version\"/" npm/package.json >pkg/package.json
cp npm/*.js README.md LICENSE-* pkg/
cd pkg
npm pack --loglevel=error
