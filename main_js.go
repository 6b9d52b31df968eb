// Perceptron Lab in a browser. build.sh compiles this to the wasm that the page loads.
package main

import (
	"perceptronlab/internal/app"
	"perceptronlab/render/ui"
	"perceptronlab/web"
)

func main() {
	if err := web.Run(func(host ui.Host) ui.Program { return app.New(host) }); err != nil {
		panic(err) // the page then says so, and offers the run's link
	}
}
