package main

import (
	"bytes"
	"errors"
	"html/template"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"perceptronlab/assets"
)

const pageDir = "web/page"

// page is what index.html is filled in with. Script and style are inline, so that one request brings
// the loader.
type page struct {
	Config        config
	Script        template.JS
	OpeningScript template.JS
	Style         template.CSS
	Icon          template.URL
	TouchIcon     string
	Release       string
	Licences      string // in the one-file build, which has nowhere else for them
}

// config is Config in page/types.d.ts.
type config struct {
	Files        map[string]string `json:"files"`
	Openings     []opening         `json:"openings"`
	Roomy        [2]int            `json:"roomy"`
	AppBytes     int               `json:"appBytes"`
	DigitsBytes  int               `json:"digitsBytes"`
	MaxFiles     int               `json:"maxFiles"`
	MaxFileBytes int               `json:"maxFileBytes"`
	MaxRunBytes  int               `json:"maxRunBytes"`
	RunSuffix    string            `json:"runSuffix"`
	Worker       string            `json:"worker"`
}

func (p page) render() ([]byte, error) {
	t, err := template.New("index.html").Funcs(template.FuncMap{
		"en": func(key string) string { return assets.Message("en", key) },
		"zh": func(key string) string { return assets.Message("zh", key) },
	}).ParseFiles(filepath.Join(pageDir, "index.html"))
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, p)
	return html.Bytes(), err
}

// pageScript returns the loader and the bridge, with the wasm_exec.js of the Go that built the program.
func pageScript() ([]byte, error) {
	goroot, err := goOutput(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return bundle(filepath.Join(pageDir, "main.js"), []string{filepath.Join(goroot, "lib/wasm/wasm_exec.js")}, nil)
}

// bundle minifies a script or a style sheet with all that it imports. The syntax is old enough for
// a browser that cannot run the app to say so.
func bundle(entry string, before []string, define map[string]string) ([]byte, error) {
	var conditions []string
	if !hasXZ() {
		conditions = []string{"gzip-only"} // see "imports" in package.json
	}
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry}, Inject: before, Define: define, Bundle: true, Target: esbuild.ES2018,
		Conditions: conditions, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
