#!/usr/bin/env bash
# Installs the programs that the end-to-end tests and the workflow linters need into .rig/tools.
set -euo pipefail

packages=(act=0.2 gitea=1.25 actionlint=1.7 zizmor=1.23 nodejs=24 git=2.56 git-lfs=3.7 age=1.3)
tools="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.rig/tools"
stamp="$tools/installed"
# Conda writes the prefix into the programs, so a checkout that was moved needs them afresh.
wanted="$tools ${packages[*]}"

if [[ -f $stamp && $(<"$stamp") == "$wanted" ]]; then exit 0; fi

if ! command -v micromamba >/dev/null; then
  echo "micromamba is not on PATH. It is needed to install these from conda-forge: ${packages[*]}" >&2
  exit 1
fi

echo "Installing ${packages[*]} into $tools"
rm -rf "$tools"
micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
# Last, so that an install that was cut short is done again.
echo "$wanted" >"$stamp"
