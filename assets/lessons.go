package assets

import "embed"

//go:embed lessons exercises
var teachingFiles embed.FS

// Lessons returns the files of the course, in order.
func Lessons() [][]byte { return filesIn("lessons") }

// Exercises returns the files of the exercises in writing NumPy, in order.
func Exercises() [][]byte { return filesIn("exercises") }

func filesIn(folder string) (files [][]byte) {
	entries, _ := teachingFiles.ReadDir(folder) // embedded, so neither read can fail
	for _, entry := range entries {
		file, _ := teachingFiles.ReadFile(folder + "/" + entry.Name())
		files = append(files, file)
	}
	return files
}
