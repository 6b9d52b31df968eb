package main

import (
	_ "embed"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
)

// vectorAPI stands in for simd/archsimd, which only some toolchains have.
//
//go:embed archsimd.txt
var vectorAPI string

// source is a file of kernels, with the types of its expressions.
type source struct {
	*ast.File
	types.Info
	positions *token.FileSet
	vectors   *types.Package
}

// check reads a file of kernels as part of the package in a folder. Faults in the package's other
// files, which import what is not here, are left to the compiler.
func check(folder, name string, text []byte) (*source, error) {
	s := &source{positions: token.NewFileSet(), Info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	api, err := parser.ParseFile(s.positions, "archsimd.txt", vectorAPI, 0)
	if err != nil {
		return nil, err
	}
	if s.vectors, err = new(types.Config).Check("simd/archsimd", s.positions, []*ast.File{api}, nil); err != nil {
		return nil, err
	}
	if s.File, err = parser.ParseFile(s.positions, name, text, 0); err != nil {
		return nil, err
	}
	files, err := s.writtenFiles(folder)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: s, Error: func(fault error) {
		if e, ok := errors.AsType[types.Error](fault); ok && !e.Soft && s.positions.File(e.Pos).Name() == name {
			err = errors.Join(err, fault)
		}
	}}
	_, _ = config.Check("fast", s.positions, append(files, s.File), &s.Info) // Error has seen every fault
	return s, err
}

// writtenFiles returns the files in a folder that are not generated.
func (s *source) writtenFiles(folder string) (files []*ast.File, err error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		if strings.Contains(filepath.Base(path), "_gen") {
			continue
		}
		file, err := parser.ParseFile(s.positions, path, nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// Import implements types.Importer.
func (s *source) Import(path string) (*types.Package, error) {
	switch path {
	case s.vectors.Path():
		return s.vectors, nil
	case "unsafe":
		return types.Unsafe, nil
	}
	return nil, errors.ErrUnsupported
}

// wasmFor returns the format that vectorAPI gives for one of its functions.
func (s *source) wasmFor(function types.Object) string {
	_, format, _ := strings.Cut(strings.Split(vectorAPI, "\n")[s.positions.Position(function.Pos()).Line-1], "// ")
	return format
}
