package frm

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// Open reads the sprite that name belongs to. A name ending in .FR0 to .FR5, in
// any letter case, stands for its whole split set (see FindSet and Merge). Any
// other name is read as one file. Errors name the file at fault.
func Open(fsys fs.FS, name string) (*File, error) {
	if !IsMember(name) {
		return decodeFile(fsys, name)
	}
	names, err := FindSet(fsys, name)
	if err != nil {
		return nil, err
	}
	var members [Directions]*File
	for n, member := range names {
		if member == "" {
			continue
		}
		if members[n], err = decodeFile(fsys, member); err != nil {
			return nil, err
		}
	}
	f, err := Merge(members)
	if err != nil {
		return nil, &fs.PathError{Op: "decode", Path: name, Err: err}
	}
	return f, nil
}

// IsMember reports whether name ends in .FR0 to .FR5, in any letter case.
func IsMember(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return len(extension) == len(".fr0") && extension >= ".fr0" && extension <= ".fr5"
}

// FindSet returns the names of the files in the split set that name is a member
// of, with "" for those that are absent. Letter case may vary within a set; of
// files that differ only by case, the one spelled most like name is taken.
func FindSet(fsys fs.FS, name string) ([Directions]string, error) {
	var names [Directions]string
	if !IsMember(name) {
		return names, fmt.Errorf("%s: not a member of a split set (.FR0 to .FR5)", name)
	}
	if _, err := fs.Stat(fsys, name); err != nil {
		return names, err
	}
	var siblings []fs.DirEntry
	for n := range names {
		member := name[:len(name)-1] + strconv.Itoa(n)
		_, err := fs.Stat(fsys, member)
		if err == nil {
			names[n] = member
			continue
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return names, err
		}
		if siblings == nil {
			if siblings, err = fs.ReadDir(fsys, path.Dir(name)); err != nil {
				return names, err
			}
		}
		names[n] = otherSpelling(siblings, member)
	}
	return names, nil
}

// otherSpelling finds name among siblings in another letter case, preferring
// one that differs in its extension alone. It returns "" if there is none.
func otherSpelling(siblings []fs.DirEntry, name string) string {
	folder, base := path.Split(name)
	stem := strings.TrimSuffix(base, path.Ext(base))
	found := ""
	for _, sibling := range siblings {
		if !strings.EqualFold(sibling.Name(), base) {
			continue
		}
		if strings.HasPrefix(sibling.Name(), stem) {
			return folder + sibling.Name()
		}
		if found == "" {
			found = folder + sibling.Name()
		}
	}
	return found
}

func decodeFile(fsys fs.FS, name string) (*File, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var length int64
	if info, err := file.Stat(); err == nil {
		length = info.Size()
	}
	f, err := decode(file, length)
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = &fs.PathError{Op: "decode", Path: name, Err: err}
	}
	return f, err
}
