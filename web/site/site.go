// Package site serves the static site that build.sh embeds in the desktop program.
package site

import (
	"io/fs"
	"net/http"
	"strings"
)

// Files is the built site. It is nil in a program made by plain go build or go install, which
// cannot compile the wasm on the way.
var Files fs.FS

// Handler serves a built site.
func Handler(files fs.FS) http.Handler {
	server := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A name with two dots, such as app.1a2b3c4d5e.bin, holds the hash of its content.
		if strings.Count(r.URL.Path, ".") == 2 {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		} else {
			w.Header().Set("Cache-Control", "no-cache")
		}
		server.ServeHTTP(w, r)
	})
}
