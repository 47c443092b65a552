#!/usr/bin/env bash
# Runs a command with a private X server and a private sound server, and stops both however it ends.
# Where X is not the window system, it just runs the command.
#   desktop.sh go test ./...
set -euo pipefail
[[ $(uname) == Linux ]] || exec "$@"

dir=$(mktemp -d)
servers=()
stop() {
	kill "${servers[@]}" 2>/dev/null || true
	wait
	rm -rf "$dir"
}
trap stop EXIT

# await NAME TEST... waits up to 30 s for the server started last to pass a test.
await() {
	for _ in {1..300}; do
		test "${@:2}" && return
		kill -0 "${servers[-1]}" 2>/dev/null || break
		sleep 0.1
	done
	echo "$1 did not start:" >&2
	cat "$dir/$1.log" >&2
	exit 2
}

Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$dir/display" &>"$dir/Xvfb.log" &
servers+=($!)
await Xvfb -s "$dir/display"

HOME=$dir XDG_RUNTIME_DIR=$dir XDG_CONFIG_HOME=$dir DBUS_SESSION_BUS_ADDRESS=disabled: \
	pulseaudio -n --daemonize=no --exit-idle-time=-1 \
	-L "module-null-sink sink_name=out rate=48000 format=float32le norewinds=1" \
	-L "module-native-protocol-unix socket=$dir/pulse.sock auth-anonymous=1" &>"$dir/pulseaudio.log" &
servers+=($!)
await pulseaudio -S "$dir/pulse.sock"

DISPLAY=:$(<"$dir/display") PULSE_SERVER=unix:$dir/pulse.sock "$@"
