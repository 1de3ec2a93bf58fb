#!/bin/sh
# Prints fio's licence, and those of all that is linked into it for the GOOS in force.
set -eu

cat LICENSE
echo
echo "The program also holds the Go runtime and standard library, which have the"
echo "copyright and licence given for golang.org/x/text, and the modules below."
modules=$(go list -buildvcs=false -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/fio)
echo "$modules" | sort -u | while read -r module version folder; do
	printf '\n==== %s %s\n\n' "$module" "$version"
	find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} + | grep '' || {
		echo "fio: $module has no licence file in $folder." >&2
		exit 1
	}
done
