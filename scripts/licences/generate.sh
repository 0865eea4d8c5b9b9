#!/bin/sh
# Writes LICENSE-THIRD-PARTY, the notices of the crates in the page and in the npm package.
set -eu
notices=$(cargo about generate --frozen --fail --no-default-features --features "page js" \
  --config scripts/licences/about.toml scripts/licences/about.hbs)
{
  printf '%s\n' "$notices" | tr -d '\r'
  # The template ends with the crates under this licence. Its appendix is a form for authors, with blanks.
  sed '/END OF TERMS AND CONDITIONS/q' LICENSE-APACHE
} >LICENSE-THIRD-PARTY
