// Package docs_test keeps the manual true: its links lead somewhere, and its commands run.
package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// pages returns the text of each page of the manual, by its path from this folder.
func pages(t *testing.T) map[string]string {
	t.Helper()
	inside, _ := filepath.Glob("*.md")
	above, _ := filepath.Glob("../*.md")
	all := map[string]string{}
	for _, name := range append(inside, above...) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all[name] = string(text)
	}
	return all
}

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN -]`)
)

func hasAnchor(page, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

// Links into the app are opened by a test in internal/app.
func TestLinksBetweenPagesLeadSomewhere(t *testing.T) {
	for name, text := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(match[1], "#")
			path := name
			if file != "" {
				path = filepath.Join(filepath.Dir(name), file)
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if target, _ := os.ReadFile(path); anchor != "" && !hasAnchor(string(target), anchor) {
				t.Errorf("%s: %s has no such heading", name, match[1])
			}
		}
	}
}
