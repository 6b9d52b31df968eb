package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// Go's compiler gives wasm no loops: every jump goes back through a table at the top of its function.
// It also works out each vector's address apart. So for wasm the kernels are translated to assembly,
// a statement to a line. They may use if, for, break and return, and call only at, len, package
// archsimd and the kernels of their own file. No bounds are checked, and a slice in a variable is only its address.

// registersOfAKind is how many the assembler has.
const registersOfAKind = 16

// assembler translates a file of kernels.
type assembler struct {
	*source
	text      strings.Builder
	registers map[types.Object]string // of the variables in scope
	arguments map[types.Object]int64  // where the caller left them
	result    int64                   // likewise
	depth     int                     // of wasm's blocks
	loop      int                     // the depth of the block that break leaves
}

// refusal says where and why a kernel has no translation.
type refusal struct{ error }

// assemble returns the functions of a file as assembly, and their declarations in Go.
func assemble(s *source) (assembly, declarations string, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			refused, ok := fault.(refusal)
			if !ok {
				panic(fault)
			}
			err = refused.error
		}
	}()
	a := &assembler{source: s}
	a.line("#include \"go_asm.h\"\n#include \"textflag.h\"")
	for _, declaration := range s.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok {
			a.function(f)
			declarations += "func " + f.Name.Name + strings.TrimPrefix(types.ExprString(f.Type), "func") + "\n"
		}
	}
	return a.text.String(), declarations, nil
}

func (a *assembler) refuse(node ast.Node, why string) {
	panic(refusal{fmt.Errorf("%v: %s", a.positions.Position(node.Pos()), why)})
}

func (a *assembler) line(format string, values ...any) {
	fmt.Fprintf(&a.text, strings.Repeat("\t", a.depth)+format+"\n", values...)
}

// nested writes what is inside one of wasm's blocks.
func (a *assembler) nested(write func()) {
	a.depth++
	write()
	a.depth--
}

func (a *assembler) function(f *ast.FuncDecl) {
	a.refuseLookalikes(f)
	signature := a.Defs[f.Name].(*types.Func).Signature()
	a.registers, a.arguments, a.result = map[types.Object]string{}, map[types.Object]int64{}, 0
	for parameter := range signature.Params().Variables() {
		a.arguments[parameter] = a.result
		a.result += sizes.Sizeof(parameter.Type())
	}
	a.line("\nTEXT ·%s(SB), NOSPLIT, $%d-%d", f.Name, a.frameOf(f), a.result+8*int64(signature.Results().Len()))
	a.nested(func() {
		for parameter := range signature.Params().Variables() {
			load := a.kindOf(parameter.Type()).load
			a.line("%s%s+%d(FP); Set %s", load, parameter.Name(), a.arguments[parameter], a.declare(f, parameter))
		}
		a.statement(f.Body)
		if signature.Results().Len() == 0 {
			a.line("RET")
		}
	})
}

// frameOf returns the room that a function needs for its calls.
func (a *assembler) frameOf(f *ast.FuncDecl) (bytes int) {
	for node := range ast.Preorder(f.Body) {
		if call, ok := node.(*ast.CallExpr); ok && a.isKernel(call.Fun) {
			bytes = max(bytes, 8*(len(call.Args)+1))
		}
	}
	return bytes
}

// declare gives a variable a register, until the end of its scope.
func (a *assembler) declare(node ast.Node, variable types.Object) string {
	kind, taken := a.kindOf(variable.Type()), slices.Collect(maps.Values(a.registers))
	for i := range registersOfAKind {
		if register := fmt.Sprint(kind.bank, kind.first+i); !slices.Contains(taken, register) {
			a.registers[variable] = register
			return register
		}
	}
	a.refuse(node, "too many variables in scope")
	return ""
}

// openScope returns the function that closes it.
func (a *assembler) openScope() func() {
	outer := maps.Clone(a.registers)
	return func() { a.registers = outer }
}

func (a *assembler) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case nil:
	case *ast.BlockStmt:
		defer a.openScope()()
		for _, inner := range s.List {
			a.statement(inner)
		}
	case *ast.DeclStmt:
		a.zeroVariables(s.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec))
	case *ast.ExprStmt:
		a.line("%s", a.value(s.X))
	case *ast.AssignStmt:
		a.assign(s)
	case *ast.IncDecStmt:
		a.line("%s; I64Const $1; %s; Set %s", a.value(s.X), operators[s.Tok], a.register(s.X))
	case *ast.IfStmt:
		a.branch(s)
	case *ast.ForStmt:
		a.repeat(s)
	case *ast.BranchStmt:
		if s.Tok != token.BREAK || s.Label != nil {
			a.refuse(s, "only a plain break may leave a loop")
		}
		a.line("Br $%d", a.depth-a.loop)
	case *ast.ReturnStmt:
		for _, result := range s.Results {
			a.line("Get SP; %s; I64Store ret+%d(FP)", a.value(result), a.result)
		}
		a.line("RET")
	default:
		a.refuse(s, "this kind of statement has no translation")
	}
}

func (a *assembler) zeroVariables(variables *ast.ValueSpec) {
	if variables.Values != nil {
		a.refuse(variables, "use := to give a value")
	}
	for _, name := range variables.Names {
		a.line("%s; Set %s", a.kindOf(a.TypeOf(name)).zero, a.declare(name, a.Defs[name]))
	}
}

// assign puts every value on wasm's stack before it moves any, as Go requires.
func (a *assembler) assign(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		a.line("%s; Set %s", a.operation(s.Lhs[0], s.Tok, s.Rhs[0]), a.register(s.Lhs[0]))
		return
	}
	var pushes, pops []string
	for i, target := range s.Lhs {
		name, isVariable := target.(*ast.Ident)
		if !isVariable {
			p := a.place(target)
			pushes = append(pushes, p.base, "I32WrapI64", a.value(s.Rhs[i]))
			pops = append(pops, a.kindOf(a.TypeOf(target)).store+p.constant())
			continue
		}
		if variable := a.Defs[name]; variable != nil {
			a.declare(name, variable)
		}
		pushes = append(pushes, a.value(s.Rhs[i]))
		pops = append(pops, "Set "+a.register(name))
	}
	slices.Reverse(pops)
	a.line("%s", strings.Join(append(pushes, pops...), "; "))
}

func (a *assembler) branch(s *ast.IfStmt) {
	defer a.openScope()()
	a.statement(s.Init)
	a.line("%s; If", a.value(s.Cond))
	a.nested(func() { a.statement(s.Body) })
	if s.Else != nil {
		a.line("Else")
		a.nested(func() { a.statement(s.Else) })
	}
	a.line("End")
}

// repeat tests a loop at its bottom, and once before it.
func (a *assembler) repeat(s *ast.ForStmt) {
	defer a.openScope()()
	a.statement(s.Init)
	enter, again := "Block", "Br $0"
	if s.Cond != nil {
		enter, again = a.value(s.Cond)+"; If", a.value(s.Cond)+"; BrIf $0"
	}
	outer := a.loop
	a.line("%s; Loop", enter)
	a.nested(func() {
		a.loop = a.depth
		a.nested(func() {
			a.statement(s.Body)
			a.statement(s.Post)
			a.line("%s", again)
		})
	})
	a.line("End; End")
	a.loop = outer
}
