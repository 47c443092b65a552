#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that a purpose needs and the machine lacks. Elsewhere it does nothing.
#   install.sh window|headless|video|test
set -euo pipefail

window=(libgl1 libgl1-mesa-dri libx11-6 libxcursor1 libxext6 libxi6 libxinerama1 libxrandr2 libxrender1)
case ${1-} in
window) wanted=("${window[@]}") ;;
headless) wanted=("${window[@]}" xvfb) ;;
video) wanted=("${window[@]}" xvfb ffmpeg) ;;
test) wanted=("${window[@]}" xvfb xdotool pulseaudio pulseaudio-utils ffmpeg libopenal1 love gcc libc6-dev) ;;
*)
	echo "usage: $0 window|headless|video|test" >&2
	exit 2
	;;
esac
command -v apt-get >/dev/null || exit 0

missing=()
for package in "${wanted[@]}"; do
	[[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update || true # one broken source should not stop the others from serving
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
