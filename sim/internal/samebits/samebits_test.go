//go:build system

package samebits

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	_ "perceptronlab/sim/run" // so that a change to any learner discards a cached pass
)

// vectorBuild is what build.sh turns on.
var vectorBuild = []string{"GOTOOLCHAIN=go1.27.3", "GOEXPERIMENT=simd"}

// plainBuild is what go build does by itself.
var plainBuild = []string{"GOTOOLCHAIN=local", "GOEXPERIMENT="}

func output(t *testing.T, env []string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	var complaints strings.Builder
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", command, err, out, complaints.String())
	}
	return strings.TrimSpace(string(out))
}

// launchers returns the ways to start a program built for an architecture.
func launchers(t *testing.T, arch string, build []string) [][]string {
	t.Helper()
	switch {
	case arch == "wasm":
		return [][]string{{"node", filepath.Join(output(t, build, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js")}}
	case arch == "arm64":
		return [][]string{{"qemu-aarch64"}}
	case runtime.GOARCH != arch:
		return [][]string{{"qemu-x86_64", "-cpu", "max"}}
	}
	// Nehalem has no AVX, and Sandy Bridge no AVX2.
	return [][]string{nil, {"qemu-x86_64", "-cpu", "Nehalem"}, {"qemu-x86_64", "-cpu", "SandyBridge"}}
}

func TestEveryBuildReachesTheSameChecksums(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("qemu's user mode needs Linux")
	}
	var want []string
	for _, arch := range []string{"amd64", "wasm", "arm64"} {
		for _, build := range [][]string{plainBuild, vectorBuild} {
			program, env := filepath.Join(t.TempDir(), "checksums"), append([]string{"GOARCH=" + arch, "CGO_ENABLED=0"}, build...)
			if arch == "wasm" {
				env = append(env, "GOOS=js")
			}
			output(t, env, "go", "build", "-o", program, "./testdata")
			if arch == "wasm" { // as the site's build does
				output(t, nil, "go", "run", "perceptronlab/web/pack", "tune", program, program)
			}
			for _, launcher := range launchers(t, arch, build) {
				got := strings.Split(output(t, nil, append(launcher, program)...), "\n")
				if want == nil {
					want = got
				}
				t.Logf("%s %v %v: %d runs", arch, build, launcher, len(got))
				differing := slices.DeleteFunc(slices.Clone(want), func(line string) bool { return slices.Contains(got, line) })
				if len(differing) > 0 || len(got) < 100 {
					t.Errorf("these differ from plain amd64:\n%s", strings.Join(differing, "\n"))
				}
			}
		}
	}
}

// In wasm the kernels are assembly, which the tests of package sim do not meet on this machine.
func TestKernelsOfEveryWidthGiveThePlainBitsInWasm(t *testing.T) {
	node := strings.Join(launchers(t, "wasm", vectorBuild)[0], " ")
	env := append([]string{"GOOS=js", "GOARCH=wasm"}, vectorBuild...)
	out := output(t, env, "go", "test", "-v", "-exec", node, "-run", "Vector|UpdateEach", "perceptronlab/sim")
	if !strings.Contains(out, "--- PASS: TestVectorLayersGiveThePlainBits") {
		t.Errorf("the kernels were not tried:\n%s", out)
	}
}
