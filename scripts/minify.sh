#!/bin/sh
# Minifies those files in place, if Node.js and its packages are there. The page works without that.
set -eu
if command -v node >/dev/null && [ -d node_modules/esbuild ]; then node scripts/minify.js "$@"; fi
