package screens

import (
	"image"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

// helpRows returns each input with its effect. A row with no input is a heading, or a gap.
func (s *Shell) helpRows() [][2]string {
	rows := [][2]string{
		{"", "Mouse"},
		{"Click the ground", "Walk there"},
		{"Click again, or Shift+click", "Run there"},
		{"Click a thing", "Use it"},
		{"Right click", "Look at something"},
		{"Drag", "Move the view"},
		{"Wheel", "Zoom, or scroll a list"},
		{}, {"", "Keyboard"},
	}
	for a := range settings.Actions {
		key := settings.KeyTitle(s.Settings.Keys[a])
		if a == settings.Highlight {
			key = "Hold " + key
		}
		rows = append(rows, [2]string{key, a.Title()})
	}
	return append(rows, [][2]string{
		{"Esc", "Pause, or go back"},
		{"F11, Alt+Enter", "Fullscreen"},
		{"F3", "Frame time, grid and widget tree"},
		{"Ctrl+Q", "Quit"},
		{}, {"", "Gamepad"},
		{"Left stick", "Move the pointer"},
		{"Right stick", "Move the view, or scroll a list"},
		{"D-pad", "Jump to the next button"},
		{"A", "Click; hold to drag"},
		{"X", "Right click"},
		{"B, Start", "Pause, or go back"},
		{"Y", settings.Inventory.Title()},
		{"Back", settings.Character.Title()},
		{"LB, RB", "Next target, or move a slider"},
		{"Hold LT", settings.Highlight.Title()},
		{"LT + LB, RB", "Zoom"},
		{"LT + X", settings.Attack.Title()},
		{"LT + Y", settings.EndTurn.Title()},
		{"LT + B", settings.SwapHands.Title()},
		{"LT + Back", settings.EndCombat.Title()},
		{"LT + Start", settings.QuickSave.Title()},
		{"LT + up", settings.Journal.Title()},
		{"LT + down", settings.Skills.Title()},
		{"LT + left", settings.WeaponMode.Title()},
		{"LT + right", settings.Reload.Title()},
		{"Hold RT", "Shift"},
		{"Press the left stick", settings.Run.Title()},
		{"Press the right stick", settings.Center.Title()},
	}...)
}

func (s *Shell) showControls() {
	const name = "help"
	before := s.dialog
	if before != nil && before.Name == name {
		before.buttons[0].OnClick()
		return
	}
	t, rows, scroller := s.theme, s.helpRows(), s.newScroller("help")
	back := s.newButton("back", "Back", "escape", func() { s.setDialog(before) })
	d, line := s.newDialog(name, "Controls", nil, back), t.font.Height()
	for i, row := range rows {
		input, effect := t.newLabel(row[0], phosphor(), widgets.AlignRight), t.newLabel(row[1], dimGreen(), widgets.AlignLeft)
		if row[0] == "" {
			effect.Color = amber()
		}
		input.Rect, effect.Rect = image.Rect(0, i*line, 190, (i+1)*line), image.Rect(210, i*line, 450, (i+1)*line)
		scroller.Content.Add(input, effect)
	}
	d.plate.Skin, d.glass.Hidden = t.window, false
	d.glass.Add(scroller)
	// The wheel works wherever the pointer is.
	d.OnEvent, d.plate.OnEvent, d.glass.OnEvent = scroller.Handle, scroller.Handle, scroller.Handle
	d.arrange = func(area image.Rectangle) {
		inner := d.frameWindow(area, image.Pt(552, 424))
		rowsInSight := (inner.Dy() - menuPitch - 22) / line
		d.glass.Rect = image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, inner.Min.Y+rowsInSight*line+22)
		scroller.LayOut(d.glass.Rect.Inset(11), len(rows)*line, 3*line)
		stack(d.buttons, (inner.Min.X+inner.Max.X)/2, inner.Max.Y-menuButtonHeight)
	}
	s.setDialog(d)
}
