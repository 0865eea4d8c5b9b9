#!/bin/sh
# Trunk's last step: writes the service worker, with this release's files and their checksum.
# What is in on-demand/ is too large to fetch for every visitor, and is kept only once it is used.
# The licences are left to the network.
set -eu
project=$PWD
cd "$TRUNK_STAGING_DIR"

# list NAME [TEST...]: a constant with the files that pass find's tests.
list() {
  name=$1
  shift
  echo "const $name = [$(find . -type f "$@" | sort | sed 's/.*/"&",/' | tr -d '\n')];"
}

if [ "$TRUNK_PROFILE" = release ]; then
  release=\"$(cksum <index.html | cut -d ' ' -f 1)\"
else
  # The page of `make serve` asks for no worker.
  page=$(sed 's/<meta name="offline"[^>]*>//' index.html)
  printf '%s\n' "$page" >index.html
  release=null
fi
my_program=$(sed -n 's|.*<meta name="my-program" content="\([^"]*\)/program.js".*|\1|p' index.html)
constants=$(
  echo "const RELEASE = $release;"
  list FILES ! -path ./index.html ! -path ./licences.txt ! -path './on-demand/*'
  list ON_DEMAND -path './on-demand/*'
  list MY_PROGRAM -path "./$my_program/*"
)
printf '%s\n' "$constants" | cat - "$project/www/service-worker.js" >service-worker.js
cd "$project"
scripts/minify.sh "$TRUNK_STAGING_DIR/service-worker.js"
