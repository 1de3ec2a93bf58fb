#!/bin/sh
# Redraws the built-in game's ending slides, the README's pictures and the icon. It needs bin/fio and ImageMagick.
set -eu
game=$PWD/assets/campaign images=$PWD/docs/images fio=$PWD/bin/fio
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# slide NAME MAP LEVEL COLUMN ROW draws the view round a hex.
slide() {
	x=$((4816 + 16 * $5 - 24 * $4 - 264)) y=$((10 + 12 * ($5 + $4 / 2) - 160))
	"$fio" map render "$game/maps/$2.yaml" --level "$3" --view "$x,$y,528,256" -o "$work/slide.png" --force
	convert "$work/slide.png" -gamma 1.15 +dither -colors 255 -strip "PNG8:$game/art/ending_$1.png"
}
slide town town 0 66 77
slide camp lastditch 0 35 38
slide headworks headworks 3 30 37
slide seep seep 0 38 39
slide granary granary 0 32 36
slide relay relay 0 42 31
slide bus town 0 84 62
slide office office 0 29 31
slide lift lift 0 36 30
slide muster muster 0 37 22

"$fio" frm unpack assets/base/kit/ui/logo.frm -o "$work"
convert -size 256x256 xc:none -fill '#2b2119' -stroke '#7d7566' -strokewidth 6 -draw 'roundrectangle 7,7 248,248 36,36' \
	"$work/logo/0-000.png" -gravity center -composite -depth 8 -strip packaging/icon-256.png
convert packaging/icon-256.png -resize 48x48 -strip packaging/icon-48.png

# shoot SIZE FLAGS... plays the steps on standard input.
shoot() {
	size=$1
	shift
	cat >"$work/steps.txt"
	(cd "$work" && "$fio" play "$game" --headless --force --size "$size" --script steps.txt "$@")
}
printf 'wait 600\nscreenshot lastditch.png\n' | shoot 1280x720 --map lastditch --at 39,43
printf 'use quill\nwait 2\nscreenshot talk.png\n' | shoot 640x480 --map town
printf 'wait 600\nscreenshot seep.png\n' | shoot 640x480 --map seep --at 40,43
for name in lastditch talk seep; do
	convert "$work/$name.png" -quality 85 -strip "$images/$name.jpg"
done

{
	printf 'new\ninclude %s\n' "$game/walkthroughs/parts/wreck-start.txt"
	printf 'walk 61 36\nwait 400\nkey home\nkey a\n'
	for frame in $(seq 100 169); do
		printf 'wait 5\nscreenshot frame%d.png\n' "$frame"
		[ $((frame % 8)) -eq 0 ] || continue
		printf 'if turn in ("player", "") and object("lame_dog").alive\n'
		printf 'if points >= 5\nclick lame_dog\nelse\nkey space\nend\nend\n'
	done
} | shoot 640x480
convert -delay 10 "$work"/frame*.png +dither +remap -layers Optimize "$images/fight.gif"
