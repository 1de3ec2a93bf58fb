#!/bin/sh
# "make install". Under sudo it builds as the clone's owner, who has Go and its
# cache, and who would not want root's files in bin/.
set -eu

as_builder() {
	if [ "$(id -u)" = 0 ] && [ -n "${SUDO_USER:-}" ] && [ ! -O . ]; then
		sudo -u "$SUDO_USER" -i "$@"
	else
		"$@"
	fi
}

if as_builder go version >/dev/null 2>&1; then
	as_builder make --no-print-directory -C "$PWD" build
elif [ -x bin/fio ]; then
	echo "fio: Go is not on PATH, so bin/fio is installed as it was last built." >&2
else
	echo "fio: Go is not on PATH. Where it is, run \"make build\" first; or install it from https://go.dev/dl/." >&2
	exit 1
fi

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
sh packaging/stage.sh bin/fio "$tree"
sh "$tree/install.sh"
