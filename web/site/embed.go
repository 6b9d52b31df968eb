//go:build site

package site

import (
	"embed"
	"io/fs"
)

// build.sh copies dist/web to files.
//
//go:embed files
var embedded embed.FS

func init() { Files, _ = fs.Sub(embedded, "files") }
