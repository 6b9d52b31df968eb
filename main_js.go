// Perceptron Lab in a browser. build.sh compiles this to the wasm that the page loads.
package main

import (
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/render/ui"
	"perceptronlab/web"
)

func main() {
	if err := web.Run(func(host ui.Host) ui.Program { return app.New(host, time.Now) }); err != nil {
		panic(err) // the page then says so, and offers the run's link
	}
}
