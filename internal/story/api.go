package story

// queries lists the functions that only look, which a condition may use.
func queries() []function {
	return []function{
		asking("count", func(h Host, a arguments) (int, error) { return h.Count(a[0].text) }, Item),
		judging("has", func(h Host, a arguments) (bool, error) {
			held, err := h.Count(a[0].text)
			return held >= a[1].number, err
		}, Item, optionalAmount),
		judging("wears", func(h Host, a arguments) (bool, error) { return h.Wears(a[0].text) }, Item),
		asking("stat", func(h Host, a arguments) (int, error) { return h.Rating(a[0].text) }, Value),
		asking("skill", func(h Host, a arguments) (int, error) { return h.Rating(a[0].text) }, Value),
		asking("wounds", func(h Host, _ arguments) (int, error) { return h.Wounds(), nil }),
		asking("radiation", func(h Host, _ arguments) (int, error) { return h.Radiation(), nil }),
		asking("kills", func(h Host, _ arguments) (int, error) { return h.Kills(), nil }),
		asking("day", func(h Host, _ arguments) (int, error) { return h.Day(), nil }),
		asking("hour", func(h Host, _ arguments) (int, error) { return h.Hour(), nil }),
		judging("started", func(h Host, a arguments) (bool, error) {
			started, _ := h.Progress(a[0].text)
			return started, nil
		}, Quest),
		judging("done", func(h Host, a arguments) (bool, error) {
			_, done := h.Progress(a[0].text)
			return done, nil
		}, Quest),
		judging("dead", func(h Host, a arguments) (bool, error) { return h.Dead(a[0].text), nil }, AnyID),
		judging("angry", func(h Host, a arguments) (bool, error) { return h.Angry(a[0].text), nil }, AnyID),
		judging("in_party", func(h Host, a arguments) (bool, error) { return h.InParty(a[0].text), nil }, AnyID),
		judging("sees", func(h Host, a arguments) (bool, error) { return h.Sees(a[0].text) }, ID),
	}
}

// actions lists the functions that change the game.
func actions() []function {
	dose := func(name string, give func(Host, int)) function {
		return doing(name, func(h Host, a arguments) error { give(h, a[0].number); return nil }, amount)
	}
	byName := func(name string, do func(Host, string) error, sort Sort) function {
		return doing(name, func(h Host, a arguments) error { return do(h, a[0].text) }, sort)
	}
	return []function{
		doing("give", func(h Host, a arguments) error { return h.Give(a[0].text, a[1].number) }, Item, optionalAmount),
		judging("take", func(h Host, a arguments) (bool, error) { return h.Take(a[0].text, a[1].number) }, Item, optionalAmount),
		dose("experience", Host.Reward),
		doing("teach", func(h Host, a arguments) error { return h.Teach(a[0].text, a[1].number) }, Value, amount),
		dose("poison", Host.Poison),
		dose("irradiate", Host.Irradiate),
		dose("heal", Host.Heal),
		dose("hurt", Host.Hurt),
		dose("pass_time", Host.Wait),

		doing("lock", func(h Host, a arguments) error { return h.SetLocked(a[0].text, true) }, ID),
		doing("unlock", func(h Host, a arguments) error { return h.SetLocked(a[0].text, false) }, ID),
		doing("open", func(h Host, a arguments) error { return h.SetOpen(a[0].text, true) }, ID),
		doing("shut", func(h Host, a arguments) error { return h.SetOpen(a[0].text, false) }, ID),
		byName("attack", Host.Attack, ID),
		byName("recruit", Host.Recruit, ID),
		doing("dismiss", func(h Host, a arguments) error { h.Dismiss(a[0].text); return nil }, AnyID),
		byName("calm", Host.Calm, ID),
		byName("kill", Host.Kill, ID),
		byName("talk", Host.Converse, ID),
		byName("go", Host.Go, ID),
		doing("say", func(h Host, a arguments) error { return h.Say(a[0].text, a[1].text) }, ID, text),
		doing("walk", func(h Host, a arguments) error { return h.Walk(a[0].text, a[1].number, a[2].number) }, ID, amount, amount),

		doing("quest", func(h Host, a arguments) error { return h.Quest(a[0].text, a[1].text, false) }, Quest, optionalText),
		doing("complete", func(h Host, a arguments) error { return h.Quest(a[0].text, a[1].text, true) }, Quest, optionalText),
		byName("note", Host.Note, text),
		byName("reveal", Host.Reveal, Place),
		doing("after", func(h Host, a arguments) error { return h.After(a[0].number, a[1].text) }, amount, Timer),
		doing("end_game", func(h Host, _ arguments) error { h.EndGame(); return nil }),

		asking("roll", func(h Host, a arguments) (int, error) { return h.Roll(max(a[0].number, 1)), nil }, amount),
		doing("message", func(h Host, a arguments) error { h.Message(a[0].text); return nil }, text),
		byName("sound", Host.Sound, Sound),
	}
}
