#!/bin/sh
# Installs the files beside this script under PREFIX, or removes them from there.
set -eu
umask 022

say() { printf 'fio: %s\n' "$*" >&2; }

case $* in
'' | --uninstall) ;;
*)
	echo "usage: [PREFIX=/usr/local] [DESTDIR=FOLDER] $0 [--uninstall]" >&2
	exit 2
	;;
esac

prefix=${PREFIX:-/usr/local}
# Some shells leave the ~ of "make PREFIX=~/.local" as it is.
case $prefix in
/*) ;;
\~ | \~/*) prefix=$HOME${prefix#?} ;;
*) prefix=$PWD/$prefix ;;
esac
prefix=${prefix%/}
root=${DESTDIR:-}$prefix
tree=$(dirname "$0")
completions=share/bash-completion/completions

# Other packages own files of these two names, so each is a link that can be told from theirs.
own_link() { [ "$(readlink "$root/$1")" = "$2" ]; }
link() { [ ! -e "$root/$1" ] && [ ! -L "$root/$1" ] && ln -s "$2" "$root/$1"; }

remove() {
	if own_link bin/fio fio-rpg; then rm "$root/bin/fio"; fi
	if own_link $completions/fio fio-rpg-alias; then rm "$root/$completions/fio"; fi
	rm -f "$root/bin/fio-rpg" "$root/share/applications/fio-rpg.desktop" "$root"/share/icons/hicolor/*/apps/fio-rpg.png \
		"$root/share/man/man6/fio.6" "$root"/share/man/man6/fio-*.6 "$root/$completions"/fio-rpg* \
		"$root"/share/zsh/site-functions/_fio-rpg* "$root"/share/fish/vendor_*.d/fio-rpg.fish
	rm -rf "$root/share/doc/fio-rpg"
}

refuse() {
	say "cannot write to ${root:-/}. Use sudo, or set PREFIX to a folder of your own, such as ~/.local."
	exit 1
}

if [ "$root/bin" -ef "$tree/bin" ]; then
	say "$root is where the files come from. Set PREFIX to another folder."
	exit 1
fi

if [ $# = 1 ]; then
	if [ ! -e "$root/bin/fio-rpg" ]; then
		say "nothing is installed under $root. Give the PREFIX that you installed with."
		exit 0
	fi
	[ -w "$root/bin" ] || refuse
	remove
	say "removed from $root. Saves and settings are kept."
	exit 0
fi

for folder in "$root/bin" "$root/share"; do
	{ mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; } || refuse
done
remove
# File by file, so that folders which exist keep their modes, and may be links.
(cd "$tree" && find bin/fio-rpg share ! -type d) | while read -r file; do
	mkdir -p "$root/${file%/*}"
	cp -RP "$tree/$file" "$root/$file"
done

# The desktop's PATH may lack the prefix. Its quoting rules unescape twice.
program=$(printf '%s\n' "$prefix/bin/fio-rpg" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
	grep -v '^Exec=' "$tree/share/applications/fio-rpg.desktop"
	printf 'Exec="%s"\n' "$program"
} >"$root/share/applications/fio-rpg.desktop"

other=$(command -v fio) || other=
if ! link bin/fio fio-rpg; then
	say "$root/bin/fio is another program, perhaps the disk tester, and is left alone. Run the game as fio-rpg."
elif [ -z "${DESTDIR:-}" ] && [ -n "$other" ] && [ "$(readlink "$other")" != fio-rpg ]; then
	say "warning: $other, perhaps the disk tester, has the same name, and the one that comes first on PATH hides the other."
	say "fio-rpg always runs the game. To give up the short name, remove $root/bin/fio."
else
	link $completions/fio fio-rpg-alias || true
fi
say "installed under $root."
case :$PATH: in
*:"$prefix/bin":*) ;;
*) [ -n "${DESTDIR:-}" ] || say "$prefix/bin is not on your PATH." ;;
esac
