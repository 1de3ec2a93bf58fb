package manpage

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func TestPages(t *testing.T) {
	nothing := func(*cobra.Command, []string) {}
	leaf := &cobra.Command{Use: "pack DIR", Short: "Pack", Long: ".FRM files\n\n  a\\b '*'", Example: "  x dat pack -o y\n.hidden", Run: nothing}
	leaf.Flags().StringP("output", "o", "out", "write `FILE`")
	group, root := &cobra.Command{Use: "dat"}, &cobra.Command{Use: "x", Version: "1.2"}
	group.AddCommand(leaf, &cobra.Command{Use: "secret", Hidden: true, Run: nothing})
	root.AddCommand(group)

	pages := Pages(root, time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC))
	if names := slices.Sorted(maps.Keys(pages)); !slices.Equal(names, []string{"x-dat-pack.6", "x-dat.6", "x.6"}) {
		t.Errorf("got the pages %v", names)
	}
	for name, parts := range map[string][]string{
		"x.6": {`.TH X 6 2026-01-02 "x 1.2"`, `.BR x\-dat\-pack (6)`, `\-\-version`},
		"x-dat-pack.6": {
			"\\&.FRM files\n.PP\n.nf\n  a\\eb \\(aq*\\(aq\n.fi", "\n\\&.hidden", `.BR x\-dat (6)`,
			`\fB\-o\fR, \fB\-\-output\fR \fIFILE\fR` + "\nwrite FILE (default: out)",
		},
	} {
		for _, part := range parts {
			if !strings.Contains(pages[name], part) {
				t.Errorf("%s lacks %q:\n%s", name, part, pages[name])
			}
		}
	}
}
