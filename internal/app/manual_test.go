package app_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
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
			d := apptest.Start(t, link)
			opened++
			if d.Notice().Bad {
				t.Errorf("%s: %s: %s", page, link, d.Notice().Text())
			}
			if name := d.Lab.View().Get("figure"); d.Lab.View().Given("figure") && lab.IsFree(d.Lab.ScreenName()) && figure.Find(d.Moment(), name) == nil {
				t.Errorf("%s: %s has no figure %q", page, link, name)
			}
			d.CheckLayout(link)
		}
	}
	if opened < 15 {
		t.Errorf("only %d links were found", opened)
	}
}
