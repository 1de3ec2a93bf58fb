// Package check finds the mistakes of a whole game: those for which the loader
// refuses a file, and those that only show across files or in play. They are
// listed in docs/check.md.
package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Report is what a check found.
type Report struct {
	// Problems is in the order of files and lines.
	Problems []yamldoc.Problem
	Maps     int
}

// Game checks the game whose game.yaml the files hold. Their first mount is the kit.
func Game(ctx context.Context, files *assets.FS) (Report, error) { return run(ctx, files, "") }

// Map checks one map of the files. In a game, the other maps are only consulted;
// outside one, those that it leads to are checked too.
func Map(ctx context.Context, files *assets.FS, name string) (Report, error) {
	return run(ctx, files, name)
}

type checker struct {
	files *assets.FS
	// game is nil without a game.yaml that can be read.
	game   *content.Game
	inGame bool
	// first is the map on which play starts, and chosen the only one to report on. Either may be nil.
	first, chosen *site
	sites         []*site
	byPath        map[string]*site
	// drafts holds those of game.yaml, of the sites and of what is left of protos/.
	drafts []*content.Draft
	// overland holds the ways from the world map.
	overland []content.Way
	sources  map[string]*source
	// own holds the maker's mounts, and unusable, once it is needed, what to do about each name whose file has a foreign format.
	own      []assets.Mount
	unusable map[string]string
	doubts   doubts
	found    []yamldoc.Problem
}

func run(ctx context.Context, files *assets.FS, only string) (Report, error) {
	c := &checker{files: files, byPath: map[string]*site{}, sources: map[string]*source{}}
	if err := c.load(ctx, only); err != nil {
		return Report{}, err
	}
	c.gatherRefusals()
	for _, step := range []func(){c.checkStrays, c.checkFigures, c.checkDialogues, c.checkNames, c.checkVariables, c.checkQuests, c.checkKeys, c.checkWays} {
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		step()
	}
	return c.report(), nil
}

func (c *checker) addf(at yamldoc.Place, format string, args ...any) {
	c.found = append(c.found, yamldoc.Problem{Place: at, Message: fmt.Sprintf(format, args...)})
}

func (c *checker) report() Report {
	maps := len(c.sites)
	if c.chosen != nil && c.inGame {
		maps = 1
		c.found = slices.DeleteFunc(c.found, func(p yamldoc.Problem) bool {
			return slices.ContainsFunc(c.sites, func(s *site) bool { return s != c.chosen && s.File == p.File })
		})
	}
	for i, problem := range c.found {
		c.found[i].Message = c.withFormatHint(problem.Message)
	}
	slices.SortStableFunc(c.found, func(a, b yamldoc.Problem) int {
		return cmp.Or(a.Compare(b.Place), strings.Compare(gist(a), gist(b)))
	})
	same := func(a, b yamldoc.Problem) bool { return a.Place == b.Place && gist(a) == gist(b) }
	return Report{slices.CompactFunc(c.found, same), maps}
}

// gist is a message without its hint, which differs with the map that met a mistake of protos/.
func gist(p yamldoc.Problem) string {
	before, _, _ := strings.Cut(p.Message, "; ")
	return before
}
