#!/bin/sh
# Trunk's last step but one: adds My program to the site. Without it the rest of the page works as well.
set -eu
[ "${ANGELSTEP_LANGUAGES:-}" != none ] || exit 0
if ! command -v node >/dev/null || ! cmp -s package-lock.json node_modules/.installed-lock; then
  echo "Node.js or its packages are missing, so this copy is built without My program." >&2
  exit 0
fi
node scripts/workspace/build.js "$TRUNK_STAGING_DIR"
