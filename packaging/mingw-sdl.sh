#!/bin/sh
# Cross-builds SDL2 and SDL2_mixer into bin/mingw, where "make dist" looks for them.
set -eu

if [ $# != 2 ] || [ ! -f "$1/include/SDL.h" ] || [ ! -f "$2/CMakeLists.txt" ]; then
	echo "usage: $0 SDL2-SOURCE-FOLDER SDL2_MIXER-SOURCE-FOLDER" >&2
	exit 2
fi
prefix=$(cd "$(dirname "$0")/.." && pwd)/bin/mingw
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build NAME SOURCE OPTION...
build() {
	name=$1 source=$2
	shift 2
	cmake -S "$source" -B "$work/$name" -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_SYSTEM_NAME=Windows \
		-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ \
		-DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres \
		-DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" "$@"
	cmake --build "$work/$name" --parallel "$(getconf _NPROCESSORS_ONLN)" --target install/strip
}

build SDL2 "$1" -DSDL_STATIC=OFF -DSDL_TEST=OFF
# fio hands the mixer samples that it has decoded itself.
build SDL2_mixer "$2" -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_VORBIS=OFF -DSDL2MIXER_FLAC=OFF \
	-DSDL2MIXER_MIDI=OFF -DSDL2MIXER_MOD=OFF -DSDL2MIXER_MP3=OFF -DSDL2MIXER_OPUS=OFF
