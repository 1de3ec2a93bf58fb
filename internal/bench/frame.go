package bench

func frameCases() []Case { return nil }
