//go:build system

package numpy

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
)

var (
	oracleSeed  = flag.Uint64("numpy.seed", 1, "the seed of the random expressions")
	oracleCount = flag.Int("numpy.count", 10_000, "how many to compare with NumPy")
)

var aboutShapes = regexp.MustCompile(`broadcast|matmul|for @|aligned|shape|dimension|elementwise comparison failed`)

// answer is what NumPy makes of an expression.
type answer struct {
	Error   string
	Shape   []int
	Data    []string
	Kind    Kind
	Plain   bool
	Excused bool // for a reason that oracle.py gives
}

func askNumPy(t *testing.T, env Env, expressions []string) (answers []answer) {
	t.Helper()
	job, err := json.Marshal(map[string]any{"values": env.Values, "expressions": expressions})
	if err != nil {
		t.Fatal(err)
	}
	python := exec.Command(testenv.Python(), "testdata/oracle.py")
	python.Stdin, python.Stderr = bytes.NewReader(job), os.Stderr
	out, err := python.Output()
	if err == nil {
		err = json.Unmarshal(out, &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func (want answer) is(a Array) bool {
	return slices.Equal(a.Shape, want.Shape) && a.Kind == want.Kind && a.Plain == want.Plain &&
		slices.EqualFunc(a.Data, want.Data, func(x float64, text string) bool {
			y, _ := strconv.ParseFloat(text, 64)
			return x == y || math.IsNaN(x) && math.IsNaN(y) || math.Abs(x-y) <= 1e-11*max(1, min(math.Abs(x), math.Abs(y)))
		})
}

// NumPy runs each expression as it was typed, and some as they are printed too.
func TestAgreesWithNumPy(t *testing.T) {
	env := testEnv()
	sources := randomExpressions(*oracleSeed, *oracleCount)
	for _, source := range sources {
		if e, err := Parse(source); err == nil && len(sources) < *oracleCount*5/4 {
			sources = append(sources, e.String())
		}
	}
	tally := map[string]int{}
	for i, want := range askNumPy(t, env, sources) {
		got, err := evaluate(sources[i], env)
		fault, refused := errors.AsType[*Error](err)
		switch {
		case refused && (fault.Fault == Unsupported || fault.Fault == TooLarge):
			tally["not supported"]++
		case want.Excused:
			tally["excused"]++
		case !refused && want.Error == "" && want.is(got):
			tally["same value"]++
		case !refused || want.Error == "":
			t.Errorf("%s\n\tis %+v, %v\n\tbut NumPy gives %+v", sources[i], got, err, want)
		case (fault.Fault == Syntax) != strings.HasPrefix(want.Error, "SyntaxError"),
			fault.Fault == Mismatch && !aboutShapes.MatchString(want.Error),
			fault.Fault != Mismatch && strings.Contains(want.Error, "operands could not be broadcast"):
			t.Errorf("%s\n\tis refused with %v\n\tbut NumPy says %s", sources[i], err, want.Error)
		case fault.Fault == Mismatch:
			tally["same mismatch"]++
		default:
			tally["same refusal"]++
		}
	}
	t.Log(tally)
	if n := len(sources); tally["same value"] < n*2/5 || tally["same mismatch"] < n/25 || tally["same refusal"] < n/10 || tally["not supported"] > n/10 {
		t.Errorf("the expressions test too little: %v", tally)
	}
}
