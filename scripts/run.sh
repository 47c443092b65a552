#!/usr/bin/env bash
# Plays the tour, or with no display records its last part as a small video.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $(uname) != Linux || -n ${DISPLAY-} ]]; then
	scripts/install.sh window
	exec bin/v4preview play tour
fi

echo "There is no display, so the tour's montage is recorded instead. For all of it: bin/v4preview record tour -o tour.mp4" >&2
scripts/install.sh video
mkdir -p out
bin/v4preview record tour -o out/tour.mp4 --from montage --to 86s --size 640x360 --fps 24 --draft
