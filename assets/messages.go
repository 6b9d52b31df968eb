// Package assets holds what the program embeds: fonts, messages and lessons.
package assets

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed messages
var messageFiles embed.FS

var (
	english = sync.OnceValue(func() map[string]string { return readCatalogue("en") })
	chinese = sync.OnceValue(func() map[string]string { return readCatalogue("zh") })
)

// Catalogue returns every message of a language, "en" or "zh", by key. Callers must not change it.
func Catalogue(lang string) map[string]string {
	if lang == "zh" {
		return chinese()
	}
	return english()
}

func readCatalogue(lang string) map[string]string {
	all := map[string]string{}
	names, _ := fs.Glob(messageFiles, "messages/"+lang+"/*.json")
	for _, name := range names {
		text, _ := messageFiles.ReadFile(name)
		if err := json.Unmarshal(text, &all); err != nil {
			panic(fmt.Sprintf("assets: %s: %v", name, err))
		}
	}
	return all
}

// Message returns the message under key with its placeholders filled from args, as Fill does.
// Where the argument "n" is 1, a message under key + ".one" is preferred.
// An unknown key comes back in ⟦brackets⟧, which the tests look for on every screen.
func Message(lang, key string, args ...any) string {
	messages := Catalogue(lang)
	if n, ok := argument(args, "n"); ok && n == "1" {
		if text, ok := messages[key+".one"]; ok {
			return Fill(text, args...)
		}
	}
	text, ok := messages[key]
	if !ok {
		return "⟦" + key + "⟧"
	}
	return Fill(text, args...)
}

// Fill replaces each {name} in text. args alternate between a name and its value.
// Values are never searched for placeholders, so a user's text stays as it is.
func Fill(text string, args ...any) string {
	if len(args) == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + 16)
	for {
		before, rest, opened := strings.Cut(text, "{")
		out.WriteString(before)
		if !opened {
			return out.String()
		}
		name, after, closed := strings.Cut(rest, "}")
		if value, ok := argument(args, name); ok && closed {
			out.WriteString(value)
			text = after
		} else {
			out.WriteByte('{')
			text = rest
		}
	}
}

func argument(args []any, name string) (string, bool) {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] != name {
			continue
		}
		if text, ok := args[i+1].(string); ok {
			return text, true
		}
		return fmt.Sprint(args[i+1]), true
	}
	return "", false
}
