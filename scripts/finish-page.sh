#!/bin/sh
# The first step after Trunk's own: makes a release's first visit small.
set -eu
[ "$TRUNK_PROFILE" = release ] || exit 0
site=$TRUNK_STAGING_DIR
program=$(basename "$site"/page-*.js .js)
glue=$site/$program.js
wasm=$site/${program}_bg.wasm

# Sixteen hex digits for the contents of those files.
fingerprint() { cat "$@" | cksum | xargs printf '%08x%08x'; }

edit_page() {
  page=$(sed "$1" "$site/index.html")
  printf '%s\n' "$page" >"$site/index.html"
}

# A hot loop runs faster as a function of its own. Like functions compress better side by side, and
# the skipped passes only remove what would have compressed well.
optimise() {
  wasm-opt --quiet -Oz --one-caller-inline-max-function-size=40 --reorder-functions-by-name \
    --skip-pass=local-cse --skip-pass=merge-similar-functions --skip-pass=memory-packing \
    --strip-producers --strip-target-features "$1" --output "$1"
}

# In the order of their links. One file compresses better than several.
join_style_sheets() {
  sed -n 's/.*rel="stylesheet" href="\([^"]*\)".*/\1/p' "$site/index.html" | while read -r sheet; do
    cat "$site/$sheet" && rm "$site/$sheet"
  done >"$site/style"
  sheet=style-$(fingerprint "$site/style").css
  mv "$site/style" "$site/$sheet"
  edit_page "/rel=\"stylesheet\"/d; s|</head>|<link rel=\"stylesheet\" href=\"./$sheet\" />&|"
}

# Trunk has named it after what it was before.
rename_program() {
  name=page-$(fingerprint "$glue" "$wasm")
  mv "$glue" "$site/$name.js"
  mv "$wasm" "$site/${name}_bg.wasm"
  edit_page "s/$program/$name/g"
}

optimise "$wasm"
join_style_sheets
scripts/minify.sh "$wasm" "$site"/*.js "$site"/*.css
rename_program
