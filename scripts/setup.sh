#!/bin/sh
# Installs the tools that are missing: for the page, and with `pack` or `test` for those as well.
# The Makefile passes TOOLS, a folder in the user's cache, and has it first on PATH.
set -eu

RUST=1.96.0
LEAST_RUST_MINOR=95
WASM=wasm32-unknown-unknown
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)

has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "setup: $*" >&2; }
fail() { say "$@"; exit 1; }

conda() {
  say "installing $* from conda-forge into $TOOLS/conda"
  if [ -d "$TOOLS/conda/conda-meta" ]; then verb=install; else verb=create; fi
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@"
  hash -r
}

crate() {
  say "building $1 $2 into $TOOLS/cargo, which takes a few minutes"
  cargo install --locked --force --root "$TOOLS/cargo" "$1" --version "$2"
  hash -r
}

apt() {
  has apt-get || fail "please install: $*"
  say "installing $* with apt-get"
  if [ "$(id -u)" = 0 ]; then as_root="env"; else as_root="sudo"; fi
  "$as_root" apt-get update -qq
  "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

rust_fits() {
  has cargo && [ "$(rustc --version | cut -d . -f 2)" -ge "$LEAST_RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

rust() {
  if rust_fits; then
    return
  elif has micromamba; then
    # conda-forge's wasm library fits only the compiler of its own version.
    conda "rust=$RUST" "rust-std-$WASM=$RUST"
  elif has rustup; then
    say "adding the $WASM target with rustup"
    rustup target add "$WASM"
  fi
  rust_fits || fail "please install Rust 1.$LEAST_RUST_MINOR or later with rustup, or install micromamba"
}

# tool COMMAND CONDA_PACKAGE CRATE VERSION
tool() {
  if has "$1"; then return; elif has micromamba; then conda "$2"; else crate "$3" "$4"; fi
}

# system COMMAND CONDA_PACKAGE APT_PACKAGE...
system() {
  if has "$1"; then return; elif has micromamba; then conda "$2"; else shift 2 && apt "$@"; fi
}

build_tools() {
  has cc || apt build-essential
  rust
  tool trunk trunk trunk 0.21.14
  tool wasm-opt binaryen wasm-opt 0.116.1
  tool wasm-pack wasm-pack wasm-pack 0.14.0
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN" ] || crate wasm-bindgen-cli "$BINDGEN"
  # Trunk runs offline, so that it uses these tools rather than downloading its own.
  cargo fetch --locked --quiet
}

test_tools() {
  has chromium || has google-chrome || apt chromium
  has chromedriver || apt chromium-driver
  has firefox || has firefox-esr || apt firefox-esr
  has curl || apt curl
  has ps || apt procps
  tool geckodriver geckodriver geckodriver 0.36.0
  system shellcheck shellcheck shellcheck
  system npm nodejs nodejs npm
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "installing the JavaScript test tools into node_modules"
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock
  fi
}

build_tools
case "${1:-}" in
pack) system npm nodejs nodejs npm ;;
test) test_tools ;;
esac
