#!/bin/sh
# Trunk's last step: writes the service worker, with this release's files and their checksum.
# What is in on-demand/ is too large to fetch for every visitor, and is left to the network.
set -eu
worker=$PWD/www/service-worker.js
cd "$TRUNK_STAGING_DIR"
if [ "$TRUNK_PROFILE" = release ]; then
  release=\"$(cksum <index.html | cut -d ' ' -f 1)\"
  files=$(find . -type f ! -path ./index.html ! -path './on-demand/*' | sort | sed 's/.*/"&",/' | tr -d '\n')
else
  # The page of `make serve` asks for no worker.
  page=$(sed 's/<meta name="offline"[^>]*>//' index.html)
  printf '%s\n' "$page" >index.html
  release=null
  files=
fi
{
  echo "const RELEASE = $release;"
  echo "const FILES = [$files];"
  cat "$worker"
} >service-worker.js
