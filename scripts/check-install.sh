#!/bin/sh
# Gets the project in each way that users do, from a Git URL, and tries it.
set -eu
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
# The dependencies are the same in every copy, so they are built once.
export CARGO_TARGET_DIR="$PWD/target/install"
# What is checked is that each way works, and optimising would take most of the time.
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
export CARGO_PROFILE_PAGE_OPT_LEVEL=0 CARGO_PROFILE_PAGE_LTO=off CARGO_PROFILE_PAGE_CODEGEN_UNITS=16

# A repository of the working tree, so that changes are checked before they are committed.
mkdir "$work/origin"
git ls-files --cached --others --exclude-standard | while read -r file; do
  if [ -e "$file" ]; then echo "$file"; fi
done | tar -cf - -T - | tar -xf - -C "$work/origin"
cd "$work/origin"
git init --quiet
git add --all
git -c user.name=check -c user.email= commit --quiet --message "The working tree"
url="file://$work/origin"

echo "check: cargo install"
installs_the_command() {
  cargo install --quiet --debug --root "$work/installed" "$@"
  [ "$(ls "$work/installed/bin")" = angelstep ]
  [ "$(echo '12 12 11 3 9 8 4 4 3' | "$work/installed/bin/angelstep" solve devils)" = "5 11" ]
  rm -r "$work/installed"
}
installs_the_command --path .
installs_the_command --path . --features cli --bin angelstep
installs_the_command --git "$url"

echo "check: the library comes without the command's dependencies"
has_clap() {
  cargo tree --locked --edges normal --prefix none "$@" >"$work/tree" || exit
  grep -q '^clap ' "$work/tree"
}
has_clap
if has_clap --no-default-features || has_clap --target wasm32-unknown-unknown; then exit 1; fi

echo "check: cargo package"
git clone --quiet "$url" "$work/clone"
cd "$work/clone"
cargo package --quiet --locked

echo "check: make serve"
# Not the usual port, on which the user's own server may be running.
port=$(node -e 'const probe = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(probe.address().port)); probe.close(); })')
make serve PORT="$port" >"$work/serve.log" 2>&1 &
server=$!
until page=$(curl --silent --fail --noproxy '*' "http://127.0.0.1:$port/"); do
  kill -0 "$server" 2>/dev/null || { server= && cat "$work/serve.log" && exit 1; }
  sleep 2
done
wasm=$(echo "$page" | grep -o 'page-[0-9a-f]*_bg\.wasm')
curl --silent --fail --noproxy '*' "http://127.0.0.1:$port/$wasm" | cmp - "target/serve/$wasm"
case $page in *service-worker*) echo "check: its page asks for a service worker" && exit 1 ;; esac
echo "check: all of them work"
