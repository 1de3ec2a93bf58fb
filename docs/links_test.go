// Package docs holds the documents, and tests that their links lead somewhere.
package docs

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// prose returns a page without its blocks of code.
func prose(t *testing.T, root fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(root, page)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(text), "")
}

// sectionsCalled counts the headings that have an anchor.
func sectionsCalled(anchor, text string) int {
	count, punctuation := 0, regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(strings.ToLower(text), -1) {
		if strings.ReplaceAll(punctuation.ReplaceAllString(heading[1], ""), " ", "-") == anchor {
			count++
		}
	}
	return count
}

func TestLinksLeadSomewhere(t *testing.T) {
	root := os.DirFS("..")
	pages, err := fs.Glob(root, "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	// A colon marks a link to the web.
	links := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	for _, page := range append(pages, "README.md") {
		for _, link := range links.FindAllStringSubmatch(prose(t, root, page), -1) {
			file, anchor := path.Join(path.Dir(page), cmp.Or(link[1], path.Base(page))), link[2]
			if _, err := fs.Stat(root, file); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" {
				if n := sectionsCalled(anchor, prose(t, root, file)); n != 1 {
					t.Errorf("%s links to %s#%s, which is the name of %d sections", page, file, anchor, n)
				}
			}
		}
	}
}
