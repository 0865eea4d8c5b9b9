#!/bin/sh
# Prints the path of the installed `chrome` or `firefox`: the one that its WebDriver would choose.
# `shell` is Chrome without its windows and toolbars.
set -eu
case $1 in
chrome) set -- google-chrome chromium chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ;;
shell) set -- chromium-headless-shell chrome-headless-shell ;;
firefox) set -- firefox /Applications/Firefox.app/Contents/MacOS/firefox ;;
esac
for browser; do
  command -v "$browser" && exit
done
exit 1
