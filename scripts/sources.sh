# shellcheck shell=sh
# Where tools come from. `have` names the tool that is wanted, and each `from_…` after it succeeds
# only if a version that works is then on PATH, so they chain with `||`, the best source first.

say() { echo "setup: $*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

version_of() { "$@" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }
earliest() { printf '%s\n' "$@" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1; }

works() {
  hash -r
  found=$(version_of "$tool")
  case $wanted in
  "") has "$tool" ;;
  *+) [ -n "$found" ] && [ "$(earliest "$found" "${wanted%+}")" = "${wanted%+}" ] ;;
  *.x) [ "${found%%.*}" = "${wanted%.x}" ] ;;
  *) [ "$found" = "$wanted" ] ;;
  esac
}

# have TOOL [VERSION], where 1.2 is just that version, 1.2+ also any later one, and 1.x any 1.
have() {
  tool=$1
  wanted=${2:-}
  works && return
  [ -z "$found" ] || say "$(command -v "$tool") is version $found, and $wanted is needed"
  # One that was installed for an earlier release would hide its successor.
  rm -f "$TOOLS/bin/$tool"
  return 1
}

give_up() {
  say "could not install $tool. Please install $*, and run make again."
  exit 1
}

# Links every program of a folder into the one that is on PATH.
link_programs() {
  mkdir -p "$TOOLS/bin"
  for program in "$1"/*; do
    if [ -f "$program" ] && [ -x "$program" ]; then ln -sf "$program" "$TOOLS/bin/"; fi
  done
}

from_conda() {
  has micromamba || return
  say "installing $* from conda-forge into $TOOLS/conda"
  if [ -d "$TOOLS/conda/conda-meta" ]; then verb=install; else verb=create; fi
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" && works
}

# A dead or stalled connection gives up within seconds, so that the next source gets its turn.
download() {
  curl --fail --location --silent --show-error --connect-timeout 5 --speed-limit 1000 --speed-time 10 \
    --output "$2" "$1"
}

unpack() {
  case $1 in
  *.zip) unzip -q "$1" -d "$2" ;;
  *) tar -xzf "$1" -C "$2" ;;
  esac
}

# from_maker HOST/PATH: the archive that the tool's maker has built for this system.
from_maker() {
  url=${ANGELSTEP_MIRROR:-https:/}/$1
  folder=$TOOLS/downloads/$tool
  archive=$folder/${url##*/}
  say "downloading $url"
  rm -rf "$folder" && mkdir -p "$folder" &&
    download "$url" "$archive" && unpack "$archive" "$folder" && rm "$archive" &&
    unpacked=$(find "$folder" -type f -name "$tool" | head -n 1) && [ -n "$unpacked" ] &&
    link_programs "${unpacked%/*}" && works
}

# from_crate NAME VERSION [FLAG...]. Optimising it all would cost more minutes than it could ever save.
from_crate() {
  say "building $1 $2 into $TOOLS/bin, which takes a few minutes"
  crate=$1@$2
  shift 2
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_PROFILE_DEV_LTO=off \
    CARGO_INCREMENTAL=0 cargo install --locked --force --debug --root "$TOOLS" "$crate" "$@" && works
}

from_npm() {
  has npm || return
  say "installing $1 with npm into $TOOLS/npm"
  npm install --prefix "$TOOLS/npm" --no-audit --no-fund --loglevel=error "$1" &&
    link_programs "$TOOLS/npm/node_modules/.bin" && works
}

from_rustup() {
  has rustup || return
  say "running rustup $*"
  rustup "$@" && works
}

from_brew() {
  has brew || return
  say "installing $* with Homebrew"
  brew install --quiet "$@" && works
}

apt_install() {
  has apt-get || return
  say "installing $* with apt-get"
  if [ "$(id -u)" = 0 ]; then as_root="env"; else as_root="sudo"; fi
  "$as_root" apt-get update -qq &&
    "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

from_apt() { apt_install "$@" && works; }
