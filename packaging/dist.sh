#!/bin/sh
# "make dist". It prints the name of each file that it makes.
set -eu
umask 022

say() { printf 'fio: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p dist

build() { go build "$VCS_FLAG" -ldflags '-s -w' -o "$1" ./cmd/fio; }

# deliver NAME moves a finished file into dist.
deliver() {
	mv "$work/$1" dist
	echo "dist/$1"
}

make_tarball() {
	name=fio-rpg-$version-$(go env GOOS)-$(go env GOARCH)
	cp -RP "$work/tree" "$work/$name"
	tar -C "$work" --owner=0 --group=0 --numeric-owner -czf "$work/$name.tar.gz" "$name"
	deliver "$name.tar.gz"
}

make_deb() {
	if ! has dpkg-deb || ! has dpkg-shlibdeps; then
		say "skipping the .deb: it takes dpkg-deb and dpkg-shlibdeps, on Debian or a relative."
		return
	fi
	name=fio-rpg_${version}_$(dpkg --print-architecture).deb
	sh packaging/deb.sh "$work/tree" "$version" "$work/$name"
	deliver "$name"
}

make_windows_zip() {
	sdl=${MINGW_SDL:-bin/mingw} compiler=x86_64-w64-mingw32-gcc
	for tool in "$compiler" zip; do
		has "$tool" && continue
		say "skipping Windows: there is no $tool. See docs/install.md."
		return
	done
	for file in include/SDL2/SDL.h include/SDL2/SDL_mixer.h bin/SDL2.dll bin/SDL2_mixer.dll; do
		[ -f "$sdl/$file" ] && continue
		say "skipping Windows: there is no $sdl/$file. See docs/install.md."
		return
	done
	sdl=$(cd "$sdl" && pwd) name=fio-rpg-$version-windows-amd64
	say "cross-building for Windows, which takes a few minutes the first time."
	mkdir "$work/$name"
	(
		export GOOS=windows GOARCH=amd64 CC=$compiler CGO_CPPFLAGS="\"-I$sdl/include\"" CGO_LDFLAGS="\"-L$sdl/lib\""
		build "$work/$name/fio.exe"
		sh packaging/licences.sh >"$work/$name/copyright.txt"
	)
	for library in SDL2 SDL2_mixer; do
		cp "$sdl/bin/$library.dll" "$work/$name"
		licence=$sdl/share/licenses/$library/LICENSE.txt
		[ ! -f "$licence" ] || cp "$licence" "$work/$name/LICENSE-$library.txt"
	done
	cp -R "$work/tree/share/doc/fio-rpg/docs" README.md LICENSE "$work/$name"
	(cd "$work" && zip -qr "$name.zip" "$name")
	deliver "$name.zip"
}

build "$work/fio"
version=$("$work/fio" --version)
version=${version#fio }
sh packaging/stage.sh "$work/fio" "$work/tree"
sh packaging/licences.sh >"$work/tree/share/doc/fio-rpg/copyright"
make_tarball
make_deb
make_windows_zip
