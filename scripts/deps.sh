#!/bin/sh
# Installs the system packages that are missing for building, packaging or testing,
# and says so first. With nothing missing it does and says nothing.
set -eu

goal=${1:-}
case $goal in
build | dist | test) ;;
*)
	echo "usage: $0 build|dist|test" >&2
	exit 2
	;;
esac

sdl_version=2.0.18

say() { echo "fio: $*" >&2; }
fail() {
	say "$@"
	exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }

manager=
for candidate in apt-get dnf pacman brew; do
	if has $candidate; then
		manager=$candidate
		break
	fi
done

# need WHAT APT DNF PACMAN BREW notes something missing, and its packages.
need() {
	missing="${missing:+$missing, }$1"
	case $manager in
	apt-get) names=$2 ;;
	dnf) names=$3 ;;
	pacman) names=$4 ;;
	brew) names=$5 ;;
	*) return ;;
	esac
	packages="${packages:+$packages }$names"
}

# Mesa has no command to look for, so the package manager is asked.
has_mesa() {
	case $manager in
	apt-get) [ "$(dpkg-query -W -f '${db:Status-Status} ' "libgl1:$(dpkg --print-architecture)" \
		"libgl1-mesa-dri:$(dpkg --print-architecture)")" = "installed installed " ] ;;
	dnf) rpm -q mesa-libGL mesa-dri-drivers ;;
	pacman) pacman -Q mesa ;;
	esac >/dev/null 2>&1
}

survey() {
	missing='' packages=''
	has make || need make make make make make
	has gcc || has clang || need "a C compiler" "gcc libc6-dev" gcc gcc gcc
	has pkg-config || need pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf
	pkg-config --atleast-version=$sdl_version sdl2 2>/dev/null ||
		need "the headers of SDL2 $sdl_version or later" libsdl2-dev SDL2-devel sdl2-compat sdl2
	pkg-config --exists SDL2_mixer 2>/dev/null ||
		need "the headers of SDL2_mixer" libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer sdl2_mixer
	# The tests make the .deb, wherever such packages are at home.
	if [ "$goal" != build ] && [ "$manager" = apt-get ]; then
		has dpkg-shlibdeps || need dpkg-shlibdeps dpkg-dev
	fi
	# The window is tested on X11 only.
	if [ "$goal" = test ] && [ "$(uname -s)" != Darwin ]; then
		has Xvfb || need Xvfb xvfb xorg-x11-server-Xvfb xorg-server-xvfb xorg-server
		has xdotool || need xdotool xdotool xdotool xdotool xdotool
		has_mesa || need Mesa "libgl1 libgl1-mesa-dri" "mesa-libGL mesa-dri-drivers" mesa mesa
	fi
}

has go || fail "Go is not on PATH. Install it from https://go.dev/dl/ and try again."
survey
[ -n "$missing" ] || exit 0
say "missing: $missing."

case $manager in
apt-get) install="apt-get install -y --no-install-recommends $packages" ;;
dnf) install="dnf install -y $packages" ;;
pacman) install="pacman -S --needed --noconfirm $packages" ;;
brew) install="brew install $packages" ;;
*) fail "found none of apt-get, dnf, pacman and brew. Install what is missing by hand and try again." ;;
esac

sudo=
if [ $manager != brew ] && [ "$(id -u)" != 0 ]; then
	has sudo || fail "installing needs root, and there is no sudo. As root, run: $install"
	sudo=sudo
fi

say "installing with: ${sudo:+$sudo }$install"
prefix=$sudo
if [ $manager = apt-get ]; then
	# One unreachable third-party source should not stop the rest.
	$sudo apt-get update || say "apt-get update failed; trying the package lists as they are."
	prefix="$sudo env DEBIAN_FRONTEND=noninteractive"
fi
$prefix $install || fail "that failed. Put right what it reports, then run: ${sudo:+$sudo }$install"

survey
[ -n "$missing" ] || exit 0
if found=$(pkg-config --modversion sdl2 2>/dev/null) && ! pkg-config --atleast-version=$sdl_version sdl2; then
	fail "this system's SDL2 is $found, and fio needs $sdl_version or later. Install a newer one and name its pkgconfig folder in PKG_CONFIG_PATH."
fi
fail "still missing after installing: $missing. Check PATH and PKG_CONFIG_PATH."
