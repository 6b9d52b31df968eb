package assets_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
)

var placeholder = regexp.MustCompile(`\{[a-zA-Z]\w*\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestBothCataloguesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	for _, pair := range [][2]string{{"en", "zh"}, {"zh", "en"}} {
		for key, text := range assets.Catalogue(pair[0]) {
			other, ok := assets.Catalogue(pair[1])[key]
			if !ok {
				t.Errorf("%s lacks %q", pair[1], key)
			} else if !strings.HasSuffix(key, ".one") && !slices.Equal(placeholders(text), placeholders(other)) {
				t.Errorf("%s: %q and %q differ in placeholders", key, text, other)
			}
		}
	}
}

func TestEveryCountHasItsSingular(t *testing.T) {
	counted := regexp.MustCompile(`(the )?\{n\} (updates|features|points|mistakes|epochs|units|rows|lines|steps|numbers)`)
	for key, text := range assets.Catalogue("en") {
		count := counted.FindStringSubmatch(text)
		if count == nil || count[1] != "" { // "some of the {n} points" are several
			continue
		}
		if one := assets.Message("en", key, "n", 1); one == assets.Fill(text, "n", 1) {
			t.Errorf("%s says %q", key, one)
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	names, _ := filepath.Glob("messages/en/*.json")
	seen := map[string]string{}
	for _, name := range names {
		text, _ := os.ReadFile(name)
		var messages map[string]string
		if err := json.Unmarshal(text, &messages); err != nil {
			t.Fatal(name, err)
		}
		for key := range messages {
			if first, ok := seen[key]; ok {
				t.Errorf("%q is in %s and %s", key, first, name)
			}
			seen[key] = name
		}
	}
	if len(seen) != len(assets.Catalogue("en")) {
		t.Errorf("the files hold %d keys, the catalogue %d", len(seen), len(assets.Catalogue("en")))
	}
}
