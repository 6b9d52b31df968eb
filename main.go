//go:build !js

// Perceptron Lab shows how a perceptron and a multilayer perceptron learn. With no command it opens
// a window; see `perceptronlab --help` for the rest.
package main

import (
	"os"
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/internal/cli"
	"perceptronlab/internal/desktop"
	"perceptronlab/render/ui"
)

func main() { os.Exit(cli.Main(openWindow)) }

func openWindow(file, link string) error {
	return desktop.Run(func(host ui.Host) ui.Program { return app.New(host, time.Now) }, file, link)
}
