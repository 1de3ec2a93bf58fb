package dat

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/listing"
)

// node is a file or a folder, and its own fs.FileInfo.
type node struct {
	name     string
	entry    *Entry           // nil for a folder
	children map[string]*node // by folded name
}

func newFolder(name string) *node { return &node{name: name, children: map[string]*node{}} }

// insert adds an entry below n and returns its path.
func (n *node) insert(entry *Entry) (string, error) {
	parts, err := splitName(entry.Name)
	if err != nil {
		return "", err
	}
	for i, part := range parts {
		last := i == len(parts)-1
		child := n.children[fold(part)]
		switch {
		case child != nil && (last || !child.IsDir()):
			return "", fmt.Errorf("the name clashes with %s; archives ignore letter case", strings.Join(append(parts[:i], child.name), "/"))
		case last:
			child = &node{name: part, entry: entry}
		case child == nil:
			child = newFolder(part)
		}
		n.children[fold(part)] = child
		n, parts[i] = child, child.name
	}
	return strings.Join(parts, "/"), nil
}

func (n *node) Name() string { return n.name }

func (n *node) IsDir() bool { return n.entry == nil }

func (n *node) Sys() any { return nil }

// ModTime is fixed, since archives record none. It is not zero, which caches
// take to mean that a folder may change unseen.
func (n *node) ModTime() time.Time { return time.Unix(0, 0) }

func (n *node) Size() int64 {
	if n.IsDir() {
		return 0
	}
	return n.entry.Size
}

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

func (a *Archive) find(op, name string) (*node, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: op, Path: name, Err: fs.ErrInvalid}
	}
	found := a.root
	if name == "." {
		return found, nil
	}
	for part := range strings.SplitSeq(fold(name), "/") {
		if found = found.children[part]; found == nil {
			return nil, &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
		}
	}
	return found, nil
}

// Stat implements fs.StatFS.
func (a *Archive) Stat(name string) (fs.FileInfo, error) {
	found, err := a.find("stat", name)
	if err != nil {
		return nil, err
	}
	return found, nil
}

// Open implements fs.FS.
func (a *Archive) Open(name string) (fs.File, error) {
	found, err := a.find("open", name)
	if err != nil {
		return nil, err
	}
	if found.IsDir() {
		return listing.Open(name, found, found.list), nil
	}
	content, err := a.unpack(found.entry)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errorAt(found.entry.offset, "%w", err)}
	}
	return &file{node: found, content: content, left: found.entry.Size}, nil
}

func (n *node) list() ([]fs.DirEntry, error) {
	var entries []fs.DirEntry
	for _, child := range n.children {
		entries = append(entries, fs.FileInfoToDirEntry(child))
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}
