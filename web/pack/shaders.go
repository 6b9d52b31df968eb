package main

import (
	_ "embed" // for the compiler
	"errors"
	"os"
	"path/filepath"

	"perceptronlab/render/screen/kage"
)

// shaderCompiler is a command that is run inside the copy of Ebitengine, whose compiler is internal.
//
//go:embed shaders.go.txt
var shaderCompiler []byte

// shaderCuts have the page look its shaders up in what that command prints.
var shaderCuts = []cut{
	{
		"internal/graphics/shader.go", `(?s)const \(\s+vert = .*(ir\.FragmentSource =)`,
		`ir := shaderir.Programs[CalcSourceID(fragmentSrc)]; if ir == nil { return nil, fmt.Errorf("the page compiles no shaders") }; $1`,
		[]string{ebitengine + "/internal/shader"},
	},
	{
		"internal/graphicsdriver/opengl/shader.go", `glsl\.Compile\(s\.ir, version\)`,
		"shaderir.GLSL[s.ir.SourceID][0], shaderir.GLSL[s.ir.SourceID][1]", nil,
	},
}

// compileShaders spares the page that work, and the download of a compiler. slim is buildSlim's folder.
func compileShaders(slim string) error {
	engine := filepath.Join(slim, ebitengine)
	args := []string{"run", "-modfile", filepath.Join(slim, "go.mod"), ebitengine + "/internal/precompile"}
	for level := range kage.Full + 1 {
		args = append(args, string(level.Source()))
	}
	if err := (folder{"main.go": shaderCompiler}).replace(filepath.Join(engine, "internal/precompile")); err != nil {
		return err
	}
	code, err := goOutput(nil, args...)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(filepath.Join(engine, "internal/shaderir/compiled.go"), []byte(code), 0o644), applyCuts(engine, shaderCuts))
}
