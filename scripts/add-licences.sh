#!/bin/sh
# A step after Trunk's own: writes the site's licences.txt. scripts/add-my-program.sh appends My program's.
set -eu
{
  # Many hosts name no encoding for a text file, and a browser then goes by this byte order mark.
  printf '\357\273\277Angelstep\n=========\n\n'
  printf 'Angelstep is under this licence or, at your choice, under Apache-2.0, whose text is further down.\n\n'
  cat LICENSE-MIT
  printf '\n\n'
  cat LICENSE-THIRD-PARTY
} >"$TRUNK_STAGING_DIR/licences.txt"
