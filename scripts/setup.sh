#!/bin/sh
# Installs what `serve`, `build`, `my_program`, `pack`, `licences` or `test` needs and this machine lacks.
# The Makefile passes TOOLS, a folder in the user's cache, and has its programs first on PATH.
set -eu
. scripts/sources.sh

WASM=wasm32-unknown-unknown
LEAST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
RUST=1.96.0
TRUNK=0.21.14
BINARYEN=123
WASM_PACK=0.14.0
NODE=22.21.1
GECKODRIVER=0.36.0
ACTIONLINT=1.7.7
CARGO_ABOUT=0.9.3
RUFF=0.16.9
# Left to itself, conda-forge picks a Python that is too new for some of the linters.
CONDA_PYTHON=python=3.12

# pick LINUX_X64 LINUX_ARM MAC_X64 MAC_ARM: every maker has names of its own for these systems.
pick() {
  case $(uname -sm) in
  "Linux x86_64") echo "$1" ;;
  "Linux aarch64") echo "$2" ;;
  "Darwin x86_64") echo "$3" ;;
  "Darwin arm64") echo "$4" ;;
  *) echo unsupported ;;
  esac
}
TRIPLE=$(pick x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-apple-darwin aarch64-apple-darwin)

has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

need_rust() {
  have cc 1+ || from_apt build-essential || give_up "a C compiler (on macOS: xcode-select --install)"
  # conda-forge's wasm library fits only the compiler of its own version.
  { have rustc "$LEAST_RUST+" && has_wasm_target; } ||
    from_conda "rust=$RUST" "rust-std-$WASM=$RUST" ||
    { works && from_rustup target add "$WASM" && has_wasm_target; } ||
    give_up "Rust $LEAST_RUST or later with its wasm target (rustup update && rustup target add $WASM)"
  # Trunk runs offline, so that it uses these tools rather than downloading its own.
  cargo fetch --locked --quiet
}

need_trunk() {
  # Trunk's libdeflate asks for AVX-512 by a name that GCC 16 has dropped. These switch that code off.
  without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  have trunk "$TRUNK" ||
    from_conda "trunk=$TRUNK" ||
    from_maker "github.com/trunk-rs/trunk/releases/download/v$TRUNK/trunk-$TRIPLE.tar.gz" ||
    (export CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" &&
      from_crate trunk "$TRUNK" --no-default-features) ||
    give_up "Trunk $TRUNK"
}

optimised() { echo "profile.dev.package.$1.opt-level=1"; }

need_bindgen() {
  system=$(pick "$TRIPLE" aarch64-unknown-linux-gnu "$TRIPLE" "$TRIPLE")
  # It needs no HTTPS, and two of its 150 crates do most of its work.
  have wasm-bindgen "$BINDGEN" ||
    from_maker "github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN/wasm-bindgen-$BINDGEN-$system.tar.gz" ||
    from_crate wasm-bindgen-cli "$BINDGEN" --no-default-features \
      --config "$(optimised walrus)" --config "$(optimised wasm-bindgen-cli-support)" ||
    give_up "wasm-bindgen-cli $BINDGEN"
}

need_wasm_opt() {
  release=version_$BINARYEN
  system=$(pick x86_64-linux aarch64-linux x86_64-macos arm64-macos)
  # Earlier versions, the wasm-opt crate's among them, cannot read what rustc writes.
  have wasm-opt 117+ ||
    from_conda "binaryen>=117" ||
    from_maker "github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$system.tar.gz" ||
    from_npm "binaryen@$BINARYEN.0.0" ||
    give_up "Binaryen 117 or later"
}

need_wasm_pack() {
  release=v$WASM_PACK
  have wasm-pack "$WASM_PACK+" ||
    from_conda "wasm-pack>=$WASM_PACK" ||
    from_maker "github.com/wasm-bindgen/wasm-pack/releases/download/$release/wasm-pack-$release-$TRIPLE.tar.gz" ||
    from_crate wasm-pack "$WASM_PACK" ||
    give_up "wasm-pack $WASM_PACK or later"
}

need_cargo_about() {
  release=$CARGO_ABOUT/cargo-about-$CARGO_ABOUT-$TRIPLE.tar.gz
  have cargo-about "$CARGO_ABOUT+" ||
    from_conda "cargo-about>=$CARGO_ABOUT" ||
    from_maker "github.com/EmbarkStudios/cargo-about/releases/download/$release" ||
    from_crate cargo-about "$CARGO_ABOUT" --features cli ||
    give_up "cargo-about $CARGO_ABOUT or later"
}

need_node() {
  system=$(pick linux-x64 linux-arm64 darwin-x64 darwin-arm64)
  { have node 20.19+ && has npm; } ||
    from_conda "nodejs>=22.12" ||
    from_maker "nodejs.org/dist/v$NODE/node-v$NODE-$system.tar.gz" ||
    give_up "Node.js 20.19 or later, with npm"
}

need_linters() {
  have cargo-clippy 0+ || from_rustup component add clippy || give_up "Clippy"
  have rustfmt 1+ || from_rustup component add rustfmt || give_up "rustfmt"
  have shellcheck 0.8+ || from_conda shellcheck || from_brew shellcheck || from_apt shellcheck ||
    give_up "ShellCheck 0.8 or later"
  system=$(pick linux_amd64 linux_arm64 darwin_amd64 darwin_arm64)
  have actionlint 1.7+ ||
    from_conda "actionlint>=1.7" ||
    from_maker "github.com/rhysd/actionlint/releases/download/v$ACTIONLINT/actionlint_${ACTIONLINT}_$system.tar.gz" ||
    give_up "actionlint 1.7 or later"
}

# The tests run contestants' programs in these languages.
need_languages() {
  have python3 3.9+ || from_conda "$CONDA_PYTHON" || from_brew python || from_apt python3 ||
    give_up "Python 3.9 or later"
  have g++ || from_apt g++ || give_up "a C++ compiler (on macOS: xcode-select --install)"
  have javac 11+ || from_conda "openjdk>=17" || from_apt default-jdk-headless || give_up "a JDK, 11 or later"
}

need_program_linters() {
  have ruff 0.16+ ||
    from_conda "$CONDA_PYTHON" "ruff>=0.16" ||
    from_maker "github.com/astral-sh/ruff/releases/download/$RUFF/ruff-$TRIPLE.tar.gz" ||
    give_up "Ruff 0.16 or later"
  have mypy 1+ || from_conda "$CONDA_PYTHON" "mypy>=1" || from_brew mypy || from_apt mypy ||
    give_up "mypy 1.0 or later"
  have clang-format 14+ || from_conda "clang-format>=14" || from_brew clang-format || from_apt clang-format ||
    give_up "clang-format 14 or later"
  have cppcheck 2.10+ || from_conda "$CONDA_PYTHON" "cppcheck>=2.10" || from_brew cppcheck || from_apt cppcheck ||
    give_up "Cppcheck 2.10 or later"
}

is_ubuntu() { grep -qs ubuntu /etc/os-release; }

# have_browser NAME VERSION
have_browser() {
  tool=$1
  browser=$(scripts/find-browser.sh "$1") && browser_version=$(version_of "$browser") &&
    [ "$(earliest "${browser_version:-0}" "$2")" = "$2" ]
}

need_chrome() {
  # Ubuntu's Chromium is a snap, which cannot read the profiles that the tests make.
  have_browser chrome 120 ||
    { ! is_ubuntu && apt_install chromium chromium-driver chromium-headless-shell && have_browser chrome 120; } ||
    give_up "Google Chrome or Chromium, 120 or later"
  system=$(pick linux64 linux-arm64 mac-x64 mac-arm64)
  have chromedriver "${browser_version%%.*}.x" ||
    from_maker "storage.googleapis.com/chrome-for-testing-public/$browser_version/$system/chromedriver-$system.zip" ||
    { ! is_ubuntu && from_apt chromium-driver; } ||
    give_up "the ChromeDriver for Chrome $browser_version"
}

need_firefox() {
  if is_ubuntu; then package=firefox; else package=firefox-esr; fi
  have_browser firefox 128 ||
    { apt_install "$package" && have_browser firefox 128; } ||
    give_up "Firefox 128 or later"
  release=v$GECKODRIVER
  system=$(pick linux64 linux-aarch64 macos macos-aarch64)
  have geckodriver "$GECKODRIVER+" ||
    from_conda "geckodriver>=$GECKODRIVER" ||
    from_maker "github.com/mozilla/geckodriver/releases/download/$release/geckodriver-$release-$system.tar.gz" ||
    from_crate geckodriver "$GECKODRIVER" ||
    give_up "geckodriver $GECKODRIVER or later"
}

# WebKit is Safari's engine. Only Linux has a driver for it that needs no setting by hand.
want_webkit() {
  { has WebKitWebDriver && has Xvfb; } ||
    apt_install --no-install-recommends webkit2gtk-driver xvfb ||
    say "could not install WebKitGTK's driver and Xvfb, so the tests in WebKit will be skipped"
}

need_node_modules() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "installing the JavaScript packages into node_modules"
  npm ci --no-audit --no-fund --loglevel=error
  cp package-lock.json node_modules/.installed-lock
}

for_serve() {
  need_rust
  need_trunk
  need_bindgen
}

for_build() {
  for_serve
  need_wasm_opt
}

for_my_program() {
  need_node
  need_node_modules
}

for_pack() {
  need_rust
  need_bindgen
  need_node
  need_wasm_opt
  need_wasm_pack
}

for_licences() {
  need_rust
  need_cargo_about
}

for_bindgen() { need_bindgen; }

for_browsers() {
  need_chrome
  need_firefox
  want_webkit
  need_node_modules
}

for_test() {
  have curl || from_apt curl || give_up "curl"
  have ps || from_apt procps || give_up "ps"
  need_rust
  need_node
  need_wasm_opt
  need_wasm_pack
  need_trunk
  need_linters
  need_languages
  need_program_linters
  # Side by side, since one may have to compile, and the other mostly waits for downloads.
  echo bindgen browsers | xargs -n 1 -P 2 "$0"
}

"for_$1"
