package assets

import "embed"

//go:embed lessons
var lessonFiles embed.FS

// Lessons returns the files of the course, in order.
func Lessons() (files [][]byte) {
	entries, _ := lessonFiles.ReadDir("lessons") // embedded, so neither read can fail
	for _, entry := range entries {
		file, _ := lessonFiles.ReadFile("lessons/" + entry.Name())
		files = append(files, file)
	}
	return files
}
