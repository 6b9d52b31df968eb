package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
)

// refuseLookalikes refuses what would assemble, and yet mean something else than it does in Go. Every
// whole number is held in 64 bits, which are compared with a sign and shifted without one.
func (a *assembler) refuseLookalikes(f *ast.FuncDecl) {
	for node := range ast.Preorder(f.Body) {
		if e, ok := node.(ast.Expr); ok && a.Types[e].Value != nil { // the compiler has worked it out
			continue
		}
		if why := a.misreading(node); why != "" {
			a.refuse(node, why)
		}
	}
}

// misreading returns why a node's translation would be wrong, or "".
func (a *assembler) misreading(node ast.Node) string {
	if e, ok := node.(ast.Expr); ok && a.is(e, types.Int8, types.Int16, types.Int32, types.Uint32, types.Float32) {
		return "this type has no translation"
	}
	switch n := node.(type) {
	case *ast.BinaryExpr:
		return a.misreadOperation(n.X, n.Op)
	case *ast.IncDecStmt:
		return a.misreadOperation(n.X, token.ADD)
	case *ast.AssignStmt:
		if n.Tok == token.ADD_ASSIGN {
			return a.misreadOperation(n.Lhs[0], token.ADD)
		}
		for _, target := range n.Lhs {
			if _, isSlice := a.TypeOf(target).(*types.Slice); isSlice && n.Tok == token.ASSIGN {
				return "this would leave the slice's length behind"
			}
		}
	case *ast.CallExpr:
		if a.Types[n.Fun].IsType() && a.isNarrow(n) && !a.isMasked(n.Args[0]) {
			return "this would keep the high bits: mask them with &"
		}
		if a.isKernel(n.Fun) && a.callsKernel(n.Args) {
			return "the inner call would overwrite the outer one's arguments"
		}
	}
	return ""
}

func (a *assembler) misreadOperation(x ast.Expr, operator token.Token) string {
	switch operator {
	case token.ADD, token.SUB, token.MUL:
		if a.isNarrow(x) {
			return "this would not wrap round"
		}
	case token.SHR:
		if a.is(x, types.Int, types.Int64) {
			return "this would lose the sign"
		}
	case token.LSS, token.GTR, token.GEQ:
		if a.is(x, types.Uint, types.Uint64, types.Uintptr) {
			return "this would take the top bit for a sign"
		}
	}
	return ""
}

// is reports whether an expression is of one of some basic types.
func (a *assembler) is(e ast.Expr, kinds ...types.BasicKind) bool {
	t := a.TypeOf(e)
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && slices.Contains(kinds, basic.Kind())
}

func (a *assembler) isNarrow(e ast.Expr) bool { return a.is(e, types.Uint8, types.Uint16) }

// isMasked reports whether an expression ends in & with a constant that fits in a byte.
func (a *assembler) isMasked(e ast.Expr) bool {
	and, ok := ast.Unparen(e).(*ast.BinaryExpr)
	if !ok || and.Op != token.AND || a.Types[and.Y].Value == nil {
		return false
	}
	mask, exact := constant.Uint64Val(a.Types[and.Y].Value)
	return exact && mask <= math.MaxUint8
}

func (a *assembler) callsKernel(expressions []ast.Expr) bool {
	for _, e := range expressions {
		for node := range ast.Preorder(e) {
			if call, ok := node.(*ast.CallExpr); ok && a.isKernel(call.Fun) {
				return true
			}
		}
	}
	return false
}
