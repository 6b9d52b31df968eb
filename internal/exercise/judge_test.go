package exercise

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/render/locale"
)

func builtinNamed(t testing.TB, id string) *Exercise {
	t.Helper()
	ex := Find(Builtin(), id)
	if ex == nil {
		t.Fatalf("there is no exercise %q", id)
	}
	return ex
}

// rightForms are other ways to write each blank.
var rightForms = map[string]map[string][]string{
	"perceptron": {
		"y":     {"1 if t[i] == 1 else -1", "np.where(t[i] > 0, 1, -1)", "(t * 2 - 1)[i]", "t[i] or -1"},
		"score": {"np.dot(w, x) + b", "b + (w * x).sum()", "X[i] @ w + b", "x.T.dot(w)＋b"},
		"wrong": {"if y * score <= 0:", "not y * score > 0", "0 >= y * (np.dot(x, w) + b)", "np.sign(score) != y"},
		"w":     {"w += eta * y * x", "w + x * y * eta", "w - eta * (-y * x)", "w + wrong * eta * y * X[i]"},
		"b":     {"eta * y + b", "b + eta * (2 * t[i] - 1)  # the bias"},
	},
	"dual": {
		"G":     {"np.dot(X, X.T)", "(X[:, None] * X[None]).sum(axis=2)"},
		"score": {"np.sum(alpha * y * G[:, i]) + b", "(alpha * y) @ X @ X[i] + b"},
		"wrong": {"not score * y[i] > 0", "y[i] * (alpha * y @ G[i] + b) <= 0"},
		"alpha": {"alpha[i] += eta", "eta + alpha[i]", "(alpha + eta)[i]"},
		"b":     {"y[i] * eta + b", "b + (eta * y)[i]"},
		"w":     {"X.T @ (alpha * y)", "np.sum((alpha * y)[:, None] * X, axis=0)"},
	},
	"gates": {
		"AND":  {"0.5 * x1 + 0.5 * x2 - 0.7 > 0", "X @ np.array([3, 2]) - 4 > 0", "np.where(x1 + x2 > 1.5, 1, 0)"},
		"NAND": {"-0.5 * x1 - 0.5 * x2 + 0.7 > 0", "1 - AND", "(x1 + x2 < 2).astype(int)"},
		"OR":   {"0.5 * x1 + 0.5 * x2 - 0.2 > 0", "x1 + x2 >= 1"},
		"XOR":  {"2 * NAND + 2 * OR - 3 > 0", "OR - 2 * AND > 0.5", "NAND * OR"},
	},
	"logistic": {
		"z":  {"X @ w + b * np.ones(len(t))", "np.dot(X, w) + b", "w @ X.T + b", "(X * w).sum(axis=1) + b"},
		"p":  {"sigmoid(z)", "0.5 * (1 + np.tanh(z / 2))", "(1 + np.exp(-z)) ** -1"},
		"L":  {"-(t @ np.log(p) + (1 - t) @ np.log(1 - p)) / n", "np.mean(np.log(1 + np.exp(z)) - t * z)", "-np.mean(np.log(np.where(t == 1, p, 1 - p) + 1e-12))"},
		"dw": {"(p - t) @ X / len(t)", "np.mean((p - t)[:, None] * X, axis=0)", "X.T.dot(p - t) / X.shape[0]"},
		"db": {"np.sum(p - t) / n", "p.mean() - t.mean()"},
	},
	"softmax": {
		"S":  {"Z - np.max(Z, axis=-1, keepdims=True)", "(Z.T - Z.max(1)).T", "Z - Z.max(axis=1)[:, None]"},
		"P":  {"np.exp(S) / np.sum(np.exp(S), axis=1).reshape(-1, 1)", "np.exp(S - np.log(np.exp(S).sum(axis=1, keepdims=True)))"},
		"L":  {"-np.sum(Y * np.log(P + 1e-5)) / n", "-np.mean(np.log((P * Y).sum(axis=1)))", "-np.log(P[np.arange(n), Y.argmax(axis=1)]).mean()"},
		"dZ": {"P / n - Y / n", "-(Y - P) / len(X)"},
		"dW": {"np.dot(X.T, dZ)", "(dZ.T @ X).T", "X.T @ (P - Y) / n"},
		"db": {"dZ.sum(axis=0)", "np.mean(P - Y, axis=0)", "np.ones((1, n)) @ dZ"},
	},
	"backprop": {
		"Z1":  {"X.dot(W1) + b1", "(W1.T @ X.T).T + b1"},
		"A1":  {"2 * sigmoid(2 * Z1) - 1", "np.tanh(X @ W1 + b1)"},
		"Z2":  {"np.matmul(A1, W2) + b2", "b2 + np.tanh(Z1) @ W2"},
		"dZ2": {"(-Y / P + (1 - Y) / (1 - P)) * P * (1 - P) / n", "1 / n * (P - Y)"},
		"dW2": {"np.dot(A1.T, P - Y) / n", "(A1 * dZ2).sum(axis=0)[:, None]"},
		"dZ1": {"(1 - np.tanh(Z1) ** 2) * (dZ2 @ W2.T)", "dZ2 * W2.T * (1 - A1) * (1 + A1)"},
		"dW1": {"dW1 = X.T.dot(dZ1)  # (d, h)", "np.dot(X.T, dZ1)", "(dZ1.T @ X).T"},
		"db1": {"np.sum(dZ1, 0)", "np.ones(n) @ dZ1", "sum(dZ1)"},
	},
	"momentum": {"v": {"g + v * mu", "v - (1 - mu) * v + g"}, "w": {"w - v * eta", "-eta * v + w"}},
	"adam": {
		"m":     {"m + (1 - beta1) * (g - m)", "g - beta1 * (g - m)"},
		"v":     {"beta2 * v + (1 - beta2) * g * g", "v + (1 - beta2) * (np.square(g) - v)"},
		"m_hat": {"m / (1 - np.power(beta1, t))", "m * (1 - beta1 ** t) ** -1"},
		"v_hat": {"v / (1 - beta2**t)", "-v / (beta2 ** t - 1)"},
		"w":     {"w －＝ eta＊m——hat、（np。sqrt（v_hat）＋eps）", "w - eta / (v_hat ** 0.5 + eps) * m_hat", "w - m_hat * eta / (eps + np.sqrt(v_hat))"},
	},
	"dropout": {
		"M":      {"U > p", "(U >= p).astype(float)", "np.where(U < p, 0, 1)", "~(U < p)"},
		"H":      {"A / (1 - p) * M", "np.where(M, A / (1 - p), 0)"},
		"dA":     {"M * dH / (1 - p)", "dZ2 @ W2.T * (U >= p) / (1 - p)"},
		"H_test": {"1 * A", "np.maximum(X @ W1 + b1, 0)"},
	},
}

// otherForms returns the k-th other form of every blank.
func otherForms(ex *Exercise, k int) Typed {
	typed := Typed{}
	for name, forms := range rightForms[ex.ID] {
		typed[name] = forms[k%len(forms)]
	}
	return typed
}

func TestEveryFormOfARightLineIsRight(t *testing.T) {
	for _, ex := range Builtin() {
		for k := range 4 {
			typed := otherForms(ex, k)
			marks, err := ex.Judge(typed, nil)
			if err != nil {
				t.Fatal(ex.ID, err)
			}
			for _, l := range ex.Blanks() {
				if !marks[l.Name].Right {
					t.Errorf("%s: %s = %s: %s", ex.ID, l.Name, typed[l.Name], marks[l.Name].Why(locale.English))
				}
			}
		}
	}
}

var classicMistakes = []struct{ id, name, line, cause string }{
	{"perceptron", "y", "1 if t[i] else 0", "labels of +1 and −1"},
	{"perceptron", "score", "w * x + b", "inner product is @"},
	{"perceptron", "score", "np.dot(x, w)", "bias is missing"},
	{"perceptron", "wrong", "y * score < 0", "exactly 0"},
	{"perceptron", "wrong", "0 > y * (x @ w + b)", "exactly 0"},
	{"perceptron", "wrong", "score * t[i] <= 0", "labels of +1 and −1"},
	{"perceptron", "w", "w + x * t[i] * eta", "labels of +1 and −1"},
	{"perceptron", "w", "w - y * x * eta", "climbs the loss"},
	{"perceptron", "w", "w + y * x", "factor eta is missing"},
	{"perceptron", "w", "w -= eta * np.sign(score) * x", "score of exactly 0"},
	{"perceptron", "w", "eta * y * x", "term w is missing"},
	{"perceptron", "wrong", "y * score <= 0.001", "only just"},
	{"perceptron", "wrong", "y * np.dot(w, x) + b <= 0", "works out y * np.dot(w, x) first"},
	{"perceptron", "score", "wx + b", "may use y, x, X, t"},
	{"perceptron", "b", "b + eta * y * x", "needs a single number"},
	{"dual", "score", "np.sum(alpha * y * G[i] + b)", "inside the sum"},
	{"dual", "alpha", "alpha += eta", "sets alpha[i]"},
	{"dual", "w", "np.sum(alpha * y * X, axis=0)", "(alpha * y)[:, None]"},
	{"gates", "AND", "x1 + x2 - 1.5", "compare that with 0"},
	{"logistic", "p", "1 / 1 + np.exp(-z)", "works out 1 / 1 first"},
	{"softmax", "P", "np.exp(S) / np.exp(S).sum(axis=0)", "wrong axis"},
	{"softmax", "dZ", "P - Y / n", "works out Y / n first"},
	{"softmax", "dZ", "Y - P", "finite differences"},
	{"backprop", "dZ1", "(1 - A1 ** 2) * dZ2 @ W2.T", "brackets"},
	{"backprop", "dZ1", "np.dot(W2.T, dZ2) * (1 - A1 ** 2)", "wrong order"},
	{"backprop", "dZ1", "np.dot(dZ2 @ W2.T, 1 - A1 ** 2)", "np.dot should be *"},
	{"adam", "m", "beta1 * m + 1 - beta1 * g", "not the values"},
	{"adam", "v_hat", "v / (1 - beta1 ** t)", "needs beta2"},
	{"adam", "w", "w += eta * m_hat / (np.sqrt(v_hat) + eps)", "one + should be -"},
	{"dropout", "M", "np.random.rand(*A.shape) > p", "random numbers is given them"},
	{"dropout", "H", "A * M * (1 - p)", "One * should be /"},
	{"perceptron", "b", "b + t[i] * eta", "labels of +1 and −1"},
	{"perceptron", "b", "b -= eta * y", "one - should be +"},
	{"perceptron", "b", "b + lr * y", "lr: the line needs eta"},
	{"dual", "G", "X.T @ X", "wrong order"},
	{"dual", "G", "X @ X", "transpose is missing"},
	{"dual", "G", "X * X.T", "inner product is @"},
	{"dual", "score", "np.sum(alpha * G[i]) + b", "labels are missing"},
	{"dual", "wrong", "y[i] * score < 0", "exactly 0"},
	{"dual", "alpha", "alpha[i] + y[i] * eta", "only ever grows"},
	{"dual", "alpha", "alpha + eta", "the shape (n,), and the line needs a single number"},
	{"gates", "AND", "x1 + x2 - 0.5 > 0", "That is OR"},
	{"gates", "OR", "x1 + x2 - 1 > 0", "That is AND"},
	{"gates", "NAND", "0.5 - x1 - x2 > 0", "That is NOR"},
	{"gates", "XOR", "x1 + x2 - 0.5 > 0", "That is OR"},
	{"logistic", "z", "X * w + b", "inner product is @"},
	{"logistic", "p", "np.exp(z) / (1 + np.exp(z))", "overflows"},
	{"logistic", "L", "np.log(1 + np.exp(-t * z)).mean()", "t is 0 or 1"},
	{"logistic", "L", "np.mean(t * np.log(p) + (1 - t) * np.log(1 - p))", "sign"},
	{"logistic", "dw", "X @ (p - t) / n", "transpose is missing: look at the shape of X"},
	{"logistic", "dw", "X.T @ (p - t)", "n times too large"},
	{"logistic", "dw", "X.T @ (p - t) / 5", "needs n in its place"},
	{"logistic", "db", "np.mean(t - p)", "sign"},
	{"softmax", "S", "Z - Z.max(axis=1)", "keepdims=True"},
	{"softmax", "S", "Z - np.max(Z, axis=0, keepdims=True)", "wrong axis"},
	{"softmax", "S", "Z - np.max(Z)", "each row needs its own"},
	{"softmax", "P", "np.exp(Z) / np.sum(np.exp(Z), axis=1, keepdims=True)", "unstable"},
	{"softmax", "P", "np.exp(S) / np.exp(S).sum(axis=0, keepdims=True)", "wrong axis"},
	{"softmax", "L", "-np.mean(Y * np.log(P))", "k times too small"},
	{"softmax", "dZ", "P - Y", "n times too large"},
	{"softmax", "dW", "X @ dZ", "transpose is missing"},
	{"softmax", "db", "dZ.sum(1)", "wrong axis"},
	{"softmax", "db", "dZ.sum()", "Say which axis"},
	{"backprop", "Z1", "X @ W1.T + b1", "W1 should not be transposed"},
	{"backprop", "Z1", "X * W1 + b1", "inner product is @"},
	{"backprop", "A1", "np.log(Z1)", "nan or inf"},
	{"backprop", "dZ2", "P * (1 - P) * (P - Y) / n", "squared loss"},
	{"backprop", "dW2", "A1 @ dZ2", "transpose is missing: look at the shape of A1"},
	{"backprop", "dW2", "dZ2.T @ A1", "transpose is missing"},
	{"backprop", "dZ1", "np.dot(dZ2, W2.T)", "slope of tanh is missing"},
	{"backprop", "dZ1", "dZ2 @ W2 * (1 - A1 ** 2)", "transpose is missing: look at the shape of W2"},
	{"backprop", "dZ1", "dZ2 @ W2.T @ (1 - A1 ** 2)", "should be *"},
	{"backprop", "dW1", "W2 @ dZ1", "Here n = 5, d = 3, h = 4."},
	{"backprop", "db1", "np.sum(dZ1, axis=1, keepdims=True)", "wrong axis"},
	{"backprop", "db1", "dZ1.mean(axis=0, keepdims=True)", "divides twice"},
	{"momentum", "v", "v + (1 - mu) * (g - v)", "running mean"},
	{"momentum", "w", "w - g * eta", "plain descent"},
	{"adam", "v", "beta2 * v + (1 - beta2) * g", "square is missing"},
	{"adam", "m_hat", "m / (1 - beta1)", "power t"},
	{"adam", "w", "w - eta * m / (v ** 0.5 + eps)", "bias correction"},
	{"adam", "w", "w - eta * m_hat / (v_hat + eps) ** 0.5", "after the root"},
	{"dropout", "M", "p > U", "units to drop"},
	{"dropout", "H", "M * A", "scaled by 1/(1 − p)"},
	{"dropout", "dA", "dZ2 @ W2.T", "mask is missing"},
	{"dropout", "H_test", "M * A / (1 - p)", "off at test time"},
}

func TestAClassicMistakeGetsItsCauseAndSpoilsNoOtherLine(t *testing.T) {
	for _, c := range classicMistakes {
		ex := builtinNamed(t, c.id)
		typed := ex.Answers()
		typed[c.name] = c.line
		marks, err := ex.Judge(typed, nil)
		mark := marks[c.name]
		if why := mark.Why(locale.English); err != nil || !mark.Wrong() || !strings.Contains(why, c.cause) {
			t.Errorf("%s: %s = %s: got %q, %v; want %q", c.id, c.name, c.line, why, err, c.cause)
		}
		if mark.Why(locale.Chinese) == mark.Why(locale.English) {
			t.Errorf("%s: %s has no Chinese cause", c.id, c.line)
		}
		if want := len(typed) - 1; marks.Right() != want || ex.Score(typed) != want {
			t.Errorf("%s: with %s = %s, %d lines are right and the score is %d, want %d", c.id, c.name, c.line, marks.Right(), ex.Score(typed), want)
		}
	}
}

func TestEveryMistakeOfAFileGetsItsOwnCause(t *testing.T) {
	for _, ex := range Builtin() {
		if err := ex.Verify(nil); err != nil {
			t.Errorf("%s: %v", ex.ID, err)
		}
		texts := []Text{ex.Title, ex.About}
		for _, l := range ex.Blanks() {
			texts = append(texts, l.Say, l.Hint)
			for _, m := range l.mistakes {
				texts = append(texts, m.cause)
				if marks, _ := ex.Judge(Typed{l.Name: m.line.String()}, nil); marks[l.Name].cause != m.cause {
					t.Errorf("%s: %s: %s", ex.ID, m.line, marks[l.Name].Why(locale.English))
				}
			}
		}
		for _, text := range texts {
			if text.english == "" || text.chinese == "" {
				t.Errorf("%s: %q lacks a language", ex.ID, text)
			}
		}
	}
}

// In NumPy True + True is True, so whether this XOR works depends on how the gates before it were written.
func TestALineSeesTheCandidatesOwnKindsOfNumber(t *testing.T) {
	ex := builtinNamed(t, "gates")
	typed := Typed{"NAND": "x1 + x2 < 1.5", "OR": "x1 + x2 > 0.5", "XOR": "NAND + OR - 1.5 > 0"}
	if marks, _ := ex.Judge(typed, nil); !strings.Contains(marks["XOR"].Why(locale.English), "True + True") {
		t.Errorf("with truth values: %+v", marks["XOR"])
	}
	typed["OR"] = "1 * (x1 + x2 > 0.5)"
	if got := ex.Score(typed); got != 3 {
		t.Errorf("with integers %d lines are right", got)
	}
}

func TestAnyLineIsJudgedTrainedOnAndSavedWithoutHarm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ex := rapid.SampledFrom(Builtin()).Draw(t, "exercise")
		l := rapid.SampledFrom(ex.Blanks()).Draw(t, "line")
		name := rapid.SampledFrom(append(ex.Names(l), "0", "1e300", "True", "np.zeros(0)", "[]", "None"))
		form := rapid.SampledFrom([]string{"A", "A.T", "A @ B", "A * B", "A / B", "A[B]", "A.sum(0)", "A > B", "np.exp(A) - B", "A[None]", "(A, B)"}).Draw(t, "form")
		typed := ex.Answers()
		typed[l.Name] = strings.NewReplacer("A", name.Draw(t, "A"), "B", name.Draw(t, "B")).Replace(form)
		marks, err := ex.Judge(typed, nil)
		if mark := marks[l.Name]; err != nil || marks.Right() < len(typed)-1 || !mark.Right && mark.Why(locale.English) == "" {
			t.Fatalf("%v, %v", marks, err)
		}
		if training, err := shortened(ex, 3).Train(typed, smallGrid, nil); err != nil || training.Fault == nil && len(training.Frames) == 0 {
			t.Fatalf("%v, %v", training, err)
		}
		if program, err := ex.Program(typed, locale.English); (program == "") == (err == nil) {
			t.Fatalf("%q, %v", program, err)
		}
	})
}
