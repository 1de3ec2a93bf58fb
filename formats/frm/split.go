package frm

import (
	"errors"
	"fmt"
)

// Merge makes one sprite of a split set, in which members[n] is NAME.FRn. The
// sprite shares their frames. Direction n takes its run and its shift from
// member n or, as in Fallout, from member 0 if that is nil. The frame rate and
// action frame are member 0's.
func Merge(members [Directions]*File) (*File, error) {
	first := members[0]
	if first == nil {
		return nil, errors.New("the split set has no .FR0 file; to read one member alone, rename it to .FRM")
	}
	f := &File{
		Version:     first.Version,
		FPS:         first.FPS,
		ActionFrame: first.ActionFrame,
		Shifts:      first.Shifts,
		Runs:        first.Runs,
	}
	for n, member := range members {
		if member == nil {
			if n > 1 && members[n-1] != nil {
				f.Runs[n] = first.Runs[0]
			}
			continue
		}
		if !isLone(members) && member.hasSeveralRuns() {
			return nil, fmt.Errorf("the .FR%d file holds several directions, but a member of a split set holds one", n)
		}
		f.Runs[n], f.Shifts[n] = member.Runs[0], member.Shifts[n]
		header := *member
		header.Runs = [Directions][]Frame{}
		f.Members[n] = &header
	}
	return f, nil
}

// Split returns the files NAME.FR0 to NAME.FR5, which share f's frames.
//
// For a sprite made by Merge they encode to the bytes that were merged, and an
// absent member stays nil unless its direction has gained a run of its own. A
// version, frame rate or action frame changed since then goes to every member.
func (f *File) Split() [Directions]*File {
	var members [Directions]*File
	first := f.Members[0]
	if first == nil {
		for n := range members {
			members[n] = f.member(n, &File{Shifts: f.Shifts})
		}
		return members
	}
	if isLone(f.Members) {
		members[0] = f.member(0, first)
		members[0].Runs, members[0].Shifts = f.Runs, f.Shifts
		return members
	}
	for n, header := range f.Members {
		switch {
		case header != nil:
			members[n] = f.member(n, header)
		case f.Owner(n) != 0:
			members[n] = f.member(n, &File{Version: f.Version, FPS: f.FPS, ActionFrame: f.ActionFrame, Shifts: f.Shifts})
		default:
			members[0].Shifts[n] = f.Shifts[n]
		}
	}
	return members
}

// member returns a copy of header that holds direction n of f.
func (f *File) member(n int, header *File) *File {
	member := *header
	member.Runs = [Directions][]Frame{f.Frames(n)}
	member.Shifts[n] = f.Shifts[n]

	merged := f.Members[0]
	if merged == nil || f.Version != merged.Version {
		member.Version = f.Version
	}
	if merged == nil || f.FPS != merged.FPS {
		member.FPS = f.FPS
	}
	if merged == nil || f.ActionFrame != merged.ActionFrame {
		member.ActionFrame = f.ActionFrame
	}
	return &member
}

func (f *File) hasSeveralRuns() bool {
	for _, run := range f.Runs[1:] {
		if run != nil {
			return true
		}
	}
	return false
}

// isLone reports whether a set is an .FR0 file alone.
func isLone(members [Directions]*File) bool {
	return members == [Directions]*File{members[0]}
}
