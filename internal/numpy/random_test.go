package numpy

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"perceptronlab/sim/elementary"
)

// testEnv has arrays of every kind, in shapes that sometimes broadcast. Their numbers are quarters,
// so that ties and zeros are common and sums are exact.
func testEnv() Env {
	random := rand.New(rand.NewPCG(1, 1))
	array := func(kind Kind, shape ...int) Array {
		a := New(make([]float64, size(shape)), shape...)
		for i := range a.Data {
			a.Data[i] = []float64{float64(random.IntN(17)-8) / 4, float64(random.IntN(5) - 2), float64(random.IntN(2))}[kind]
		}
		return settle(a, kind)
	}
	return Env{
		Values: map[string]Array{
			"X": array(Float, 4, 3), "W": array(Float, 3, 2), "S": array(Float, 3, 3), "Y": array(Float, 4, 1), "R": array(Float, 1, 3),
			"w": array(Float, 3), "y": array(Float, 4), "b": array(Float), "C": array(Float, 2, 4, 3), "one": array(Float, 1),
			"k": array(Int, 4), "K": array(Int, 4, 3), "j": array(Int), "M": array(Bool, 4, 3), "m": array(Bool, 4), "t": array(Bool),
			"lr": Number(0.5), "n": Integer(4),
		},
		Funcs: map[string]Func{"sigmoid": Elementwise("sigmoid", elementary.Sigmoid)},
	}
}

// grammar gives what each $name may become. $e is an earlier expression, with or without brackets,
// and $a one with them.
var grammar = map[byte][]string{
	'0': {
		"$e $o $e", "$e $o $e", "$e $o $e", "$e $o $e", "$e $o $e $o $e", "$e @ $e", "$a.T @ $a", "$u$e", "$u$e $o $u$e", "$e if $e else $e",
		"$f($e)", "$f($e)", "$f($e)", "$g($e, $e)", "$g($e, $e)", "np.where($e, $e, $e)", "np.clip($e, $e, $e)", "$a.clip($l)",
		"np.$r($e)", "np.$r($e, $x)", "np.$r($e, axis=$x, keepdims=$b)", "$a.$r()", "$a.$r(axis=$x)", "$a.$r($x, keepdims=$b)",
		"np.$v($e, axis=$x)", "np.linalg.norm($e, $n)", "np.linalg.norm($e, $n, axis=$n, keepdims=$b)", "$a.var(ddof=$n)", "$a.dot($e)",
		"$a.$p", "$a.shape[$i]", "$a[$i]", "$a[$i, $i]", "$a[$i, $i]", "$a[$i, $i, $i]", "C[$i, $i, $i]", "[$e, $e]", "($e,)",
		"$a.reshape($n, $n)", "$a.reshape(($n, -1))", "np.reshape($e, $a.shape)", "$a.transpose($n, $n)", "np.transpose($e, $x)",
		"$a.astype($t)", "np.array($e, dtype=$t)", "np.$z($a.shape)", "np.$z(($n, $n), $t)", "np.$z_like($e)", "np.eye($n)[$i]", "np.identity($n, $t)",
		"$s($n)", "$s($n, $n)", "$s($n, $n, $n)", "np.$j([$e, $e])", "np.$j(($e, $e), axis=$n)", "np.$j($e)", "max(*$a)",
		"np.expand_dims($e, $n)", "$a.squeeze($n)", "$d($e)", "$d($e)", "$d($e, $e)",
	},
	'o': strings.Fields("+ + - - * * / / // % ** @ < <= > >= == != & | ^ and or"),
	'u': {"-", "-", "+", "~", "not "},
	'f': prefixed("exp log log1p log2 sqrt tanh cosh sinh sin cos floor ceil round square abs absolute sign negative logical_not " +
		"array asarray copy zeros_like ones_like diag shape transpose ravel squeeze linalg.norm"),
	'g': prefixed("add subtract multiply divide true_divide power mod matmul equal not_equal less less_equal greater greater_equal " +
		"logical_and logical_or logical_xor maximum minimum heaviside logaddexp dot dot inner outer append"),
	'd': strings.Fields("len abs sum max min pow float int bool sigmoid"),
	'r': strings.Fields("sum sum prod mean var std max min argmax argmin any all"),
	'v': strings.Fields("average amax amin count_nonzero"),
	'p': strings.Fields("T T shape size ndim flatten() ravel() copy() round() item() squeeze() transpose()"),
	'j': strings.Fields("concatenate stack hstack vstack"),
	's': {"range", "np.arange"},
	'z': {"zeros", "ones"},
	'l': {"$e", "$e, $e", "max=$e", "None, $e"},
	'x': {"0", "0", "1", "1", "-1", "2", "-3", "None", "(0, 1)", "(1, -1)", "(1, 0, 2)", "0.5"},
	'b': {"True", "False"},
	'n': strings.Fields("0 1 1 2 2 3 4 -1 -1 -2"),
	't': {"float", "int", "bool", "np.float64", "'int64'", "$a.dtype"},
	'i': {"$n", "$n", ":", ":", "None", "np.newaxis", "...", "$n:", ":$n", "$n:$n", "::$n", "$n:$n:$n", "k", "m", "M", "[0, 1]", "$e"},
}

func prefixed(names string) []string {
	return strings.Fields("np." + strings.ReplaceAll(names, " ", " np."))
}

// randomExpressions builds each from earlier ones that have a value, so that a fault is seldom hidden by another.
func randomExpressions(seed uint64, count int) (all []string) {
	random, env := rand.New(rand.NewPCG(seed, 0)), testEnv()
	pick := func(options []string) string { return options[random.IntN(len(options))] }
	leaves := append(slices.Sorted(maps.Keys(env.Values)), "0", "1", "2", "3", "0.5", "2.", ".25", "1e1", "True", "False")
	sound := slices.Clone(leaves)
	var expand func(string) string
	expand = func(rule string) string {
		before, after, found := strings.Cut(rule, "$")
		if !found {
			return rule
		}
		part := pick([][]string{leaves, sound}[random.IntN(2)])
		if options := grammar[after[0]]; options != nil {
			part = expand(pick(options))
		} else if after[0] == 'a' || random.IntN(2) == 0 {
			part = "(" + part + ")"
		}
		return before + part + expand(after[1:])
	}
	for range count {
		source := expand("$0")
		all = append(all, source)
		if a, err := evaluate(source, env); err == nil && len(source) < 50 && (len(a.Data) > 1 || random.IntN(3) == 0) {
			sound = append(sound, source)
		}
	}
	return all
}

func evaluate(source string, env Env) (Array, error) {
	e, err := Parse(source)
	if err != nil {
		return Array{}, err
	}
	return e.Eval(env)
}
