#!/bin/sh
# deb.sh TREE VERSION FILE packs what stage.sh laid out, in the places that Debian wants.
set -eu
umask 022
tree=$1 version=$2 output=$3
maintainer="${DEBFULLNAME:-The fio authors} <${DEBEMAIL:-fio-rpg@example.org}>"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=$work/debian/fio-rpg
mkdir -p "$package/DEBIAN" "$package/usr" "$package/etc/bash_completion.d"
cp -RP "$tree/bin" "$package/usr/games"
cp -RP "$tree/share" "$package/usr/share"
mkdir -p "$package/usr/share/lintian/overrides"
cat packaging/lintian-overrides >"$package/usr/share/lintian/overrides/fio-rpg"

(
	cd "$package/usr/share"
	mv zsh/site-functions zsh/vendor-completions
	# Bash loads completions/fio on demand, but bash-completion owns that file, for the disk tester.
	mv bash-completion/completions/fio-rpg-alias "$package/etc/bash_completion.d/fio-rpg"
	echo /etc/bash_completion.d/fio-rpg >"$package/DEBIAN/conffiles"
	rm man/man6/fio-rpg.6
	ln -s fio.6.gz man/man6/fio-rpg.6.gz
	printf 'fio-rpg (%s) unstable; urgency=medium\n\n  * Build fio %s.\n\n -- %s  %s\n' \
		"$version" "$version" "$maintainer" "$(date -R)" >doc/fio-rpg/changelog
	# Debian keeps one copy of this licence for all packages.
	sed -i -e '/^ \{20,\}Apache License$/,/of your accepting any such warranty/c\' \
		-e 'Apache License 2.0, whose text is in /usr/share/common-licenses/Apache-2.0.' \
		-e '/END OF TERMS AND CONDITIONS/d' -e '/APPENDIX: How to apply/,/within third-party archives/d' doc/fio-rpg/copyright
	gzip -9n man/man6/*.6 doc/fio-rpg/changelog
)

# dpkg-shlibdeps works only in a source package.
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$package/usr/games/fio-rpg")

cat >"$package/DEBIAN/control" <<END
Package: fio-rpg
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$package" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: libgl1
Section: games
Priority: optional
Description: isometric role-playing game, with its editor and tools
 fio plays Low Water, a turn-based game in the manner of Fallout 2, with its
 own art. It also plays and edits games written in YAML, and converts
 Fallout's sprites, archives and maps.
 .
 It has nothing to do with the disk tester in the package fio. Where both are
 installed, run the game as fio-rpg.
END
(cd "$package" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$package" "$output" >/dev/null
