#!/usr/bin/env bash
# Plays the showcase, or with no display renders a still and the sound of it.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $(uname) != Linux || -n ${DISPLAY-} ]]; then
	scripts/install.sh window
	exec bin/v4preview play stealth
fi

echo "There is no display, so the showcase is rendered to files instead." >&2
scripts/install.sh headless
mkdir -p out
bin/v4preview shot stealth --at light -o out/stealth.png
bin/v4preview record stealth -o out/stealth.wav
