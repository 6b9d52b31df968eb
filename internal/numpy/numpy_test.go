package numpy

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim/problem"
)

func TestValuesWorkedByHand(t *testing.T) {
	env := Env{Values: map[string]Array{
		"X": New([]float64{1, 2, 3, 4, 5, 6}, 3, 2), "w": Vector(1, -1), "y": settle(Vector(1, 0, 1), Int), "n": Integer(3),
	}}
	for source, want := range map[string]string{
		"X @ w + 1":                           "(3,) [0 0 0]",
		"X.T @ y[:, None] / n":                "(2, 1) [2 2.6666666666666665]",
		"X - X.max(axis=1, keepdims=True)":    "(3, 2) [-1 0 -1 0 -1 0]",
		"X[range(n), y]":                      "(3,) [2 3 6]",
		"X[y == 1].sum(0)":                    "(2,) [6 8]",
		"np.eye(2)[y]":                        "(3, 2) [0 1 1 0 0 1]",
		"np.outer(w, y).reshape(-1)[::-2]":    "(3,) [-1 -1 0]",
		"1 if w @ w > 2 else -2 ** 2":         "() [-4]",
		"2 ** 3 ** 2 // 100 % 3":              "() [2]",
		"(X > 2) & ~(X == 5)":                 "(3, 2) [0 0 1 1 0 1]",
		"0 < n < 2 or not n":                  "() [0]",
		"np.linalg.norm(X[1]) * np.sign(w)":   "(2,) [5 -5]",
		"np.heaviside([-1, 0, 2], 0.5)":       "(3,) [0 0.5 1]",
		"(-X[0] / 2).astype(int) + len(X)":    "(2,) [3 2]",
		"np.exp(X[0] * 1000) / np.exp(1000.)": "(2,) [NaN NaN]",
	} {
		a, err := evaluate(source, env)
		if got := fmt.Sprint(ShapeText(a.Shape), " ", a.Data); err != nil || got != want {
			t.Errorf("%s = %s, %v; want %s", source, got, err, want)
		}
	}
}

func TestWhatPeopleTypeIsPrintedAsPython(t *testing.T) {
	for typed, want := range map[string]string{
		"np．dot（Ｘ，w）＋b　# 得分":           "np.dot(X, w) + b",
		"Np。sum(X【：，0】，axis＝0)；":       "np.sum(X[:, 0], axis=0)",
		"y×(w@x−b)≤0":                  "y * (w @ x - b) <= 0",
		"1–A₁²":                        "1 - A1 ** 2",
		"numpy.exp(-(Xᵀ))÷007":         "np.exp(-X.T) / 7",
		"(x》0).astype(“float64”)":      "(x > 0).astype(np.float64)",
		"m.astype(‘int’) # it's\nexit": "m.astype(int)",
		"((a-b))-(c-(d))":              "a - b - (c - d)",
		"(-a)**(-b)**c":                "(-a) ** (-b) ** c",
		"(a<b)<c<=d":                   "(a < b) < c and c <= d",
		"X[::1,None:,...,]":            "X[::1, :, ...]",
		"X.reshape(*A.shape)":          "X.reshape(*A.shape)",
		"m——hat、n⊙g……2":                "m_hat / n * g ^ 2",
	} {
		if e, err := Parse(typed); err != nil || e.String() != want {
			t.Errorf("%s is read as %v, %v; want %s", typed, e, err, want)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		source string
		fault  Fault
		says   string
	}{
		{" # nothing", Syntax, "Type an expression"},
		{"np.exp(X", Syntax, "“)” is missing"},
		{"X +", Syntax, "stops before"},
		{"2X", Syntax, "“X” cannot stand"},
		{"w -= lr", Syntax, "“-=” assigns"},
		{"t && t", Syntax, "no “&&”"},
		{"X.sum", Syntax, "needs brackets"},
		{"X.T()", Syntax, "no brackets"},
		{"X.sum(axis=0, axis=1)", Syntax, "“axis”"},
		{"Z + 1", Unknown, "“Z”"},
		{"1 if True else exec(X)", Unknown, "“exec”"},
		{"exp(X)", Unknown, "np.exp"},
		{"X.__class__", Unsupported, ".__class__"},
		{"np.einsum(X)", Unsupported, "np.einsum"},
		{"math.exp(1)", Unsupported, "Use np"},
		{"[x for x in w]", Unsupported, "“for”"},
		{"lambda: 1", Unsupported, "“lambda”"},
		{"open('file')", Unsupported, "'…'"},
		{"X; X", Unsupported, "“;”"},
		{"X.sum(dim=0)", Unsupported, ".sum(dim=…)"},
		{"[1, 2] * 2", Unsupported, "np.array"},
		{"np.random.rand(2)", Unsupported, "judged by value"},
		{"X.sum(0, keepdims=true)", Syntax, "capital"},
		{"w·w", Syntax, "Write @"},
		{"X * W", Mismatch, "“*” cannot broadcast the shapes (4, 3) and (3, 2)"},
		{"np.dot(W, X)", Mismatch, "“np.dot” cannot multiply (3, 2) by (4, 3)"},
		{"lr @ X", Mismatch, "use *"},
		{"lr(X)", Invalid, "not a function"},
		{"max(0, X)", Invalid, "np.maximum"},
		{"X ^ 2", Invalid, "**"},
		{"X.sum(axis=2)", Invalid, "no axis 2"},
		{"sigmoid(X, X)", Invalid, "“sigmoid”"},
		{"n / 0", Invalid, "zero"},
		{"9 ** 9 ** 9", Invalid, "no finite"},
		{"np.zeros((9999, 9999, 0))", TooLarge, "too large an array"},
		{"np.ones((999, 999)) @ np.ones((999, 999))", TooLarge, "too much work"},
		{"sum(range(999999))", TooLarge, "too much work"},
		{"2 ** 60", TooLarge, "whole number"},
		{strings.Repeat("(", 1e6), TooLarge, "too long"},
		{strings.Repeat("0<(", 99) + "1" + strings.Repeat(")<1", 99), TooLarge, "too long"},
	} {
		_, err := evaluate(c.source, testEnv())
		fault, ok := errors.AsType[*Error](err)
		if !ok || fault.Fault != c.fault || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40s is refused with %#v: %v", c.source, err, err)
		} else if zh := problem.Text(err, "zh"); zh == err.Error() || strings.ContainsAny(zh, "⟦{") {
			t.Errorf("%.40s in Chinese: %s", c.source, zh)
		}
	}
}

func TestAWholeLineGivesItsTargetsValue(t *testing.T) {
	for _, c := range []struct{ target, typed, want string }{
		{"w", "w = w - eta*v", "w - eta * v"},
		{"w", "    w －＝ eta * v + 1  # 更新\r\n", "w - (eta * v + 1)"},
		{"w", "*= 1 - eta", "w * (1 - eta)"},
		{"w", "= v", "v"},
		{"w", "w == v", "w == v"},
		{"a[i]", "a [ i ] += eta;", "a[i] + eta"},
		{"wrong", "if y*score 《= 0：", "y * score <= 0"},
		{"a[i]", "a += eta", "This line sets a[i]."},
		{"wrong", "y * score = 0", "== to compare"},
		{"w", "w = v = 0", "“=” assigns"},
		{"w", "w -=", "stops before"},
		{"w", "w -= v b -= 1", "Another line seems to start at “b”"},
	} {
		target, _ := Parse(c.target)
		if e, err := ParseLine(c.typed, target); err == nil && e.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s is read as %v, %v; want %s", c.typed, e, err, c.want)
		}
	}
}

// checkSource holds any text to what is promised of all: a worded refusal, or else a whole array,
// inputs left as they were, and a printed form that reads as the same tree.
func checkSource(t *testing.T, source string) {
	t.Helper()
	env := testEnv()
	a, err := evaluate(source, env)
	if _, ours := errors.AsType[*Error](err); err != nil && (!ours || strings.HasPrefix(err.Error(), "⟦")) {
		t.Errorf("%q is refused with %#v", source, err)
	}
	if err == nil && (len(a.Data) != size(a.Shape) || len(a.Data) > MaxSize || len(a.Shape) > MaxAxes) {
		t.Errorf("%q has %d numbers in the shape %v", source, len(a.Data), a.Shape)
	}
	if !reflect.DeepEqual(env.Values, testEnv().Values) {
		t.Errorf("%q changes its inputs", source)
	}
	e, err := ParseLine(source, Make(Name, "w"))
	if err != nil || len(e.String()) > MaxLength {
		return
	}
	if again, err := Parse(e.String()); err != nil || !sameTree(e, again) || strings.ContainsAny(e.String(), "\n\r#;'\"\\") {
		t.Errorf("%q is printed as %q, which reads as %v, %v", source, e, again, err)
	}
}

func sameTree(a, b *Expr) bool {
	return a.is(b.Form, b.Text) && slices.EqualFunc(a.Args, b.Args, sameTree)
}

func TestRandomExpressionsKeepEveryPromise(t *testing.T) {
	for _, source := range randomExpressions(2, 3000) {
		checkSource(t, source)
	}
}

func FuzzExpression(f *testing.F) {
	for _, source := range randomExpressions(3, 200) {
		f.Add(source)
	}
	f.Add("np．where（M，.5，X.shape【0】）× 1e-3 # 注释")
	f.Add("w -= lr * w")
	f.Fuzz(checkSource)
}

// BenchmarkTrainingStep is one update of a 2-8-1 network on 200 points.
func BenchmarkTrainingStep(b *testing.B) {
	env := testEnv()
	for name, shape := range map[string]string{"X": "200, 2", "Y": "200, 1", "W1": "2, 8", "b1": "8", "W2": "8, 1", "b2": "1"} {
		env.Values[name], _ = evaluate("np.ones(("+shape+")) / 8", env)
	}
	var names []string
	var lines []*Expr
	for line := range strings.Lines(`A = np.tanh(X @ W1 + b1)
		dZ2 = (sigmoid(A @ W2 + b2) - Y) / len(X)
		dZ1 = dZ2 @ W2.T * (1 - A ** 2)
		W2 = W2 - lr * A.T @ dZ2
		b2 = b2 - lr * dZ2.sum(axis=0)
		W1 = W1 - lr * X.T @ dZ1
		b1 = b1 - lr * dZ1.sum(axis=0)`) {
		name, source, _ := strings.Cut(strings.TrimSpace(line), " = ")
		e, _ := Parse(source)
		names, lines = append(names, name), append(lines, e)
	}
	for b.Loop() {
		for i, e := range lines {
			a, err := e.Eval(env)
			if err != nil {
				b.Fatal(err)
			}
			env.Values[names[i]] = a
		}
	}
}
