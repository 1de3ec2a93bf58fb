package screens

import "image/color"

func amber() color.NRGBA      { return color.NRGBA{R: 0xE8, G: 0xC8, B: 0x84, A: 0xFF} }
func paleAmber() color.NRGBA  { return color.NRGBA{R: 0xFF, G: 0xF0, B: 0xC4, A: 0xFF} }
func phosphor() color.NRGBA   { return color.NRGBA{R: 0x78, G: 0xF0, B: 0x84, A: 0xFF} }
func dimGreen() color.NRGBA   { return color.NRGBA{R: 0x58, G: 0xB4, B: 0x64, A: 0xFF} }
func faintTan() color.NRGBA   { return color.NRGBA{R: 0xA0, G: 0x90, B: 0x70, A: 0xFF} }
func hoverGlow() color.NRGBA  { return color.NRGBA{R: 0xE8, G: 0xC8, B: 0x84, A: 0x24} }
func warningRed() color.NRGBA { return color.NRGBA{R: 0xFF, G: 0x80, B: 0x68, A: 0xFF} }
func enemyRed() color.NRGBA   { return color.NRGBA{R: 0xFF, G: 0x40, B: 0x30, A: 0xFF} }
func alarm() color.NRGBA      { return color.NRGBA{R: 0xFF, G: 0x58, B: 0x48, A: 0xFF} }
func salmon() color.NRGBA     { return color.NRGBA{R: 0xFF, G: 0x98, B: 0x78, A: 0xFF} }

// ink is the colour of text on paper.
func ink() color.NRGBA { return color.NRGBA{R: 0x30, G: 0x22, B: 0x14, A: 0xFF} }

func chosenTint(chosen bool) color.NRGBA {
	if chosen {
		return color.NRGBA{R: 0xFF, G: 0xE0, B: 0x80, A: 0xFF}
	}
	return phosphor()
}
