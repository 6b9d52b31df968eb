package app

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkInTheManualOpens(t *testing.T) {
	appLink := regexp.MustCompile(`(?:/|index\.html|')#(\w+=[^\s)"'` + "`" + `]+)`)
	pages, _ := filepath.Glob("../../docs/*.md")
	readmes, _ := filepath.Glob("../../*.md")
	opened := 0
	for _, page := range append(pages, readmes...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range appLink.FindAllStringSubmatch(string(text), -1) {
			link := strings.ReplaceAll(match[1], "&amp;", "&")
			if strings.Contains(link, "…") {
				continue
			}
			d := start(t, link)
			if opened++; d.Notice().Bad {
				t.Errorf("%s: %s: %s", page, link, d.Notice().Text())
			}
			if figure := d.Lab.View().Get("figure"); isLab(d.Lab.ScreenName()) {
				if _, ok := d.figureCalled(figure); !ok {
					t.Errorf("%s: %s has no figure %q", page, link, figure)
				}
			}
			checkLayout(t, d, link)
		}
	}
	if opened < 15 {
		t.Errorf("only %d links were found", opened)
	}
}
