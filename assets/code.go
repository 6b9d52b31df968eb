package assets

import "embed"

//go:embed code/*.py
var codeFiles embed.FS

// Code returns a reference program in Python, or "" if there is none of that name. The names are
// perceptron, perceptron_numpy, gates, gates_numpy and mlp_numpy. Each runs as it stands, and its
// lines are short enough for a phone.
func Code(name string) string {
	source, _ := codeFiles.ReadFile("code/" + name + ".py")
	return string(source)
}
