#!/bin/sh
# Trunk's last step: writes the service worker, with this release's files and their checksum.
set -eu
worker=$PWD/www/service-worker.js
cd "$TRUNK_STAGING_DIR"
files=$(find . -type f ! -name index.html | sort | sed 's/.*/"&",/' | tr -d '\n')
release=$(cksum <index.html | cut -d ' ' -f 1)
{
  echo "const RELEASE = \"$release\";"
  echo "const FILES = [$files];"
  cat "$worker"
} >service-worker.js
