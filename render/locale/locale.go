// Package locale gives messages in English or Chinese, and writes numbers as a textbook does.
package locale

import (
	"strings"

	"perceptronlab/assets"
	"perceptronlab/sim/problem"
)

// Lang is one of the two languages.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Match returns the language to use for a BCP 47 tag or a POSIX locale name.
func Match(tag string) Lang {
	if strings.HasPrefix(strings.ToLower(tag), "zh") {
		return Chinese
	}
	return English
}

// T returns the message under key. args alternate between a placeholder's name and its value.
func (l Lang) T(key string, args ...any) string { return assets.Message(string(l), key, args...) }

// Has reports whether there is a message under key.
func (l Lang) Has(key string) bool { return assets.Catalogue(string(l))[key] != "" }

// Problem returns what to tell the user about err.
func (l Lang) Problem(err error) string { return problem.Text(err, string(l)) }
