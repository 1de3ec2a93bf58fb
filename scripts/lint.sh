#!/bin/sh
# Runs the pinned golangci-lint. Unless that version is on PATH it is built into
# bin/, which keeps its many dependencies out of go.mod.
set -eu

version=2.15.0

is_pinned() {
	case $("$1" version 2>/dev/null) in
	*"version $version "* | *"version v$version "*) ;;
	*) return 1 ;;
	esac
}

linter=golangci-lint
if ! is_pinned $linter; then
	linter=$PWD/bin/golangci-lint
	if ! is_pinned "$linter"; then
		echo "fio: building golangci-lint v$version into bin/, which takes a few minutes." >&2
		GOBIN=$PWD/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
	fi
fi
exec "$linter" run "$@"
