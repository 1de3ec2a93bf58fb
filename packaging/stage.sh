#!/bin/sh
# stage.sh BINARY FOLDER lays out all that is installed, as under a prefix. It needs no Go.
set -eu
umask 022
binary=$1 tree=$2
share=$tree/share

# put FILE PATH copies a file that is not a program.
put() {
	mkdir -p "$share/${2%/*}"
	cat "$1" >"$share/$2"
}

mkdir -p "$tree/bin" "$share/man/man6"
install -m 755 "$binary" "$tree/bin/fio-rpg"
ln -s fio-rpg "$tree/bin/fio"
install -m 755 packaging/install.sh "$tree"

"$tree/bin/fio" man "$share/man/man6"
ln -s fio.6 "$share/man/man6/fio-rpg.6"

put packaging/fio-rpg.desktop applications/fio-rpg.desktop
for size in 48 256; do
	put packaging/icon-$size.png icons/hicolor/${size}x$size/apps/fio-rpg.png
done

put packaging/alias.bash bash-completion/completions/fio-rpg-alias
put packaging/alias.zsh zsh/site-functions/_fio-rpg-alias
put packaging/alias.fish fish/vendor_conf.d/fio-rpg.fish
mkdir "$share/fish/vendor_completions.d"
"$tree/bin/fio-rpg" completion bash >"$share/bash-completion/completions/fio-rpg"
"$tree/bin/fio-rpg" completion zsh >"$share/zsh/site-functions/_fio-rpg"
"$tree/bin/fio-rpg" completion fish >"$share/fish/vendor_completions.d/fio-rpg.fish"

for file in README.md LICENSE docs/*.md docs/images/*; do
	put "$file" "doc/fio-rpg/$file"
done
