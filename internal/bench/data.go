package bench

func dataCases() []Case { return nil }
