#!/usr/bin/env bash
# Installs the last commit outside the checkout, from a git URL and from a tarball, and publishes a post with each.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

try() {
  npm install --global --install-links --prefix "$folder/$1" --no-audit --no-fund --loglevel=error "$2"
  "$folder/$1/bin/chapisha" --version
  (cd "$root" && npx tsx scripts/try-install.js "$folder/$1/bin/chapisha")
}

(cd "$root" && npm pack --loglevel=error --pack-destination "$folder")
try tarball "$folder"/chapisha-*.tgz
try git "git+file://$root#$(git -C "$root" rev-parse HEAD)"
