//go:build !linux

package resident

// Other systems are left to trim the process as they see fit.
func constants() []span { return nil }

func (span) shed() {}
