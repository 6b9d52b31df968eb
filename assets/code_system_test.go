//go:build system

package assets

import (
	"os/exec"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
)

const truthTables = "[0, 0, 0, 1]\n[1, 1, 1, 0]\n[0, 1, 1, 1]\n[0, 1, 1, 0]\n"

// gradientCheck compares every gradient of an untrained network with central differences.
const gradientCheck = `
net = [rng.uniform(-1, 1, p.shape) for p in net]
def loss():
    P = forward(X, *net)[1]
    return -np.mean(T * np.log(P) + (1 - T) * np.log(1 - P))
errors = []
for p, g in zip(net, gradients(X, T, *net)):
    for i in np.ndindex(p.shape):
        p[i] += 1e-6; above = loss()
        p[i] -= 2e-6; below = loss()
        p[i] += 1e-6
        errors.append(abs((above - below) / 2e-6 - g[i]))
print(len(errors), max(errors) < 1e-8)
`

func TestReferenceCodeRuns(t *testing.T) {
	programs := []struct{ name, more, want string }{
		{"perceptron", "print(train([(0, 0), (0, 1), (1, 0), (1, 1)], [-1, 1, 1, -1]))", "([1, 1], -3)\nNone\n"},
		{"perceptron_numpy", "print(train(np.array([[0], [1], [2]]), [1, -1, 1]))", "([1.0, 1.0], -3.0)\nNone\n"},
		{"gates", "", truthTables},
		{"gates_numpy", "", truthTables},
		{"mlp_numpy", gradientCheck, "[0, 1, 1, 0]\n17 True\n"},
	}
	if files, _ := codeFiles.ReadDir("code"); len(files) != len(programs) {
		t.Errorf("%d programs are embedded, but %d are run", len(files), len(programs))
	}
	for _, p := range programs {
		out, err := exec.Command(testenv.Python(), "-c", Code(p.name)+p.more).CombinedOutput()
		if err != nil || string(out) != p.want {
			t.Errorf("%s: %v: printed\n%s\nwant\n%s", p.name, err, out, p.want)
		}
		for line := range strings.Lines(Code(p.name)) {
			if len(line) > 40 {
				t.Errorf("%s: too long for a phone: %s", p.name, line)
			}
		}
	}
}
