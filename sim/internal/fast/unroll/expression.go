package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

var sizes = types.SizesFor("gc", "wasm")

// kind says how wasm holds the values of a type.
type kind struct {
	bank              string // of registers
	first             int    // in that bank
	zero, load, store string
}

// operators are those of whole numbers and addresses.
var operators = map[token.Token]string{
	token.ADD: "I64Add", token.ADD_ASSIGN: "I64Add", token.INC: "I64Add", token.SUB: "I64Sub", token.DEC: "I64Sub",
	token.MUL: "I64Mul", token.AND: "I64And", token.OR: "I64Or", token.SHR: "I64ShrU",
	token.EQL: "I64Eq", token.NEQ: "I64Ne", token.LSS: "I64LtS", token.GTR: "I64GtS", token.GEQ: "I64GeS",
}

func (a *assembler) kindOf(t types.Type) kind {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() == a.vectors {
		return kind{"V", 0, "V128Const $0, $0", "V128Load ", "V128Store $0, "} // the assembler drops a lone operand
	}
	whole := kind{"R", 0, "I64Const $0", "I64Load ", "I64Store "}
	if basic, ok := t.Underlying().(*types.Basic); ok {
		switch basic.Kind() {
		case types.Float64:
			return kind{"F", 16, "F64Const $0.0", "F64Load ", "F64Store "}
		case types.Uint16:
			whole.load, whole.store = "I64Load16U ", "I64Store16 "
		case types.Uint8, types.Bool:
			whole.load, whole.store = "I64Load8U ", "I64Store8 "
		}
	}
	return whole
}

func (a *assembler) register(e ast.Expr) string {
	name, _ := e.(*ast.Ident)
	register, ok := a.registers[a.ObjectOf(name)]
	if !ok {
		a.refuse(e, "this must be a local variable")
	}
	return register
}

// value returns the instructions that put the value of an expression on wasm's stack.
func (a *assembler) value(expression ast.Expr) string {
	if known := a.Types[expression]; known.IsNil() {
		return "I64Const $0"
	} else if known.Value != nil {
		return a.literal(known)
	}
	switch e := ast.Unparen(expression).(type) {
	case *ast.Ident:
		return "Get " + a.register(e)
	case *ast.BinaryExpr:
		return a.operation(e.X, e.Op, e.Y)
	case *ast.CallExpr:
		return a.call(e)
	}
	return a.place(expression).load(a.kindOf(a.TypeOf(expression)).load)
}

func (a *assembler) literal(known types.TypeAndValue) string {
	if a.kindOf(known.Type).bank == "F" {
		number, _ := constant.Float64Val(known.Value)
		return fmt.Sprintf("F64Const $(%#g)", number)
	}
	return "I64Const $" + strings.NewReplacer("true", "1", "false", "0").Replace(known.Value.ExactString())
}

func (a *assembler) operation(x ast.Expr, operator token.Token, y ast.Expr) string {
	instruction, ok := operators[operator]
	if !ok || a.kindOf(a.TypeOf(x)).bank != "R" {
		a.refuse(x, "this operation has no translation")
	}
	return a.value(x) + "; " + a.value(y) + "; " + instruction
}

func (a *assembler) call(e *ast.CallExpr) string {
	if a.Types[e.Fun].IsType() && a.kindOf(a.TypeOf(e)).bank == a.kindOf(a.TypeOf(e.Args[0])).bank {
		return a.value(e.Args[0])
	}
	if a.isKernel(e.Fun) {
		return a.callKernel(e)
	}
	switch name, _, _ := strings.Cut(types.ExprString(e.Fun), "["); name {
	case "at":
		return a.element(place{base: a.value(e.Args[0])}, a.TypeOf(e.Args[0]), e.Args[1]).address()
	case "len":
		return a.length(e.Args[0])
	}
	function, ok := e.Fun.(*ast.SelectorExpr)
	if !ok || a.Uses[function.Sel].Pkg() != a.vectors {
		a.refuse(e, "this call has no translation")
	}
	var operands []any
	if a.Selections[function] != nil {
		operands = append(operands, a.value(function.X))
	}
	for _, argument := range e.Args {
		if known := a.Types[argument]; known.Type == types.Typ[types.Uint8] { // a lane is part of the instruction
			operands = append(operands, "$"+known.Value.String())
		} else {
			operands = append(operands, a.value(argument))
		}
	}
	return fmt.Sprintf(a.wasmFor(a.Uses[function.Sel]), operands...)
}

func (a *assembler) isKernel(e ast.Expr) bool {
	name, _ := e.(*ast.Ident)
	function, ok := a.Uses[name].(*types.Func)
	return ok && a.positions.File(function.Pos()) == a.positions.File(a.Pos())
}

// callKernel passes a word for each argument. No kernel yields, so the caller's registers outlive the call.
func (a *assembler) callKernel(e *ast.CallExpr) (code string) {
	for i, argument := range e.Args {
		if sizes.Sizeof(a.TypeOf(argument)) != 8 {
			a.refuse(argument, "this must be one word")
		}
		code += fmt.Sprintf("Get SP; %s; %s$%d; ", a.value(argument), a.kindOf(a.TypeOf(argument)).store, 8*i)
	}
	code += fmt.Sprintf("CALLNORESUME ·%s(SB)", e.Fun)
	if !a.Types[e].IsVoid() {
		code += fmt.Sprintf("; Get SP; %s$%d", a.kindOf(a.TypeOf(e)).load, 8*len(e.Args))
	}
	return code
}

// length finds that of a slice which is an argument or a field.
func (a *assembler) length(slice ast.Expr) string {
	if name, ok := slice.(*ast.Ident); ok {
		if offset, ok := a.arguments[a.Uses[name]]; ok {
			return fmt.Sprintf("I64Load %s_len+%d(FP)", name, offset+8)
		}
	}
	p := a.place(slice)
	p.bytes += 8
	return p.load("I64Load ")
}

// place is somewhere in memory: so far on from an address.
type place struct {
	base   string // the instructions that give the address
	fields string // offsets by their names in go_asm.h, each followed by +
	bytes  int64
}

func (p place) constant() string { return fmt.Sprintf("$(%s%d)", p.fields, p.bytes) }

func (p place) load(instruction string) string {
	return p.base + "; I32WrapI64; " + instruction + p.constant()
}

func (p place) address() string {
	if p == (place{base: p.base}) {
		return p.base
	}
	return p.base + "; I64Const " + p.constant() + "; I64Add"
}

func (a *assembler) place(expression ast.Expr) place {
	switch e := ast.Unparen(expression).(type) {
	case *ast.Ident:
		if variable := a.Uses[e]; variable.Parent() == variable.Pkg().Scope() {
			return place{base: "I64Const $·" + e.Name + "(SB)"}
		}
	case *ast.StarExpr:
		return place{base: a.value(e.X)}
	case *ast.IndexExpr:
		p, t := a.contents(e.X)
		return a.element(p, t, e.Index)
	case *ast.SelectorExpr:
		p, t := a.contents(e.X)
		for _, i := range a.Selections[e].Index() {
			field := t.Underlying().(*types.Struct).Field(i)
			p.fields += t.(*types.Named).Obj().Name() + "_" + field.Name() + "+"
			t = field.Type()
		}
		return p
	}
	a.refuse(expression, "this expression has no translation")
	return place{}
}

// contents returns the place and the type of the array or struct that an expression is or points to.
func (a *assembler) contents(e ast.Expr) (place, types.Type) {
	switch t := a.TypeOf(e).(type) {
	case *types.Pointer:
		return place{base: a.value(e)}, t.Elem()
	case *types.Slice:
		return place{base: a.value(e)}, t
	}
	return a.place(e), a.TypeOf(e)
}

// element moves the place of an array's or a slice's contents on to one of them.
func (a *assembler) element(p place, of types.Type, index ast.Expr) place {
	size := sizes.Sizeof(of.(interface{ Elem() types.Type }).Elem())
	if known := a.Types[index].Value; known != nil {
		i, _ := constant.Int64Val(known)
		p.bytes += i * size
	} else {
		p.base += fmt.Sprintf("; %s; I64Const $%d; I64Mul; I64Add", a.value(index), size)
	}
	return p
}
