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

// checksums builds the program that prints them, and returns its path.
func checksums(t *testing.T, arch string, build []string) string {
	t.Helper()
	program, env := filepath.Join(t.TempDir(), "checksums"), append([]string{"GOARCH=" + arch, "CGO_ENABLED=0"}, build...)
	if arch == "wasm" {
		env = append(env, "GOOS=js")
	}
	output(t, env, "go", "build", "-o", program, "./testdata")
	if arch == "wasm" { // as the site's build does
		output(t, nil, "go", "run", "perceptronlab/web/pack", "tune", program, program)
	}
	return program
}

func TestEveryBuildReachesTheSameChecksums(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("qemu's user mode needs Linux")
	}
	lines := func(t *testing.T, launcher []string, program string) []string {
		t.Helper()
		return strings.Split(output(t, nil, append(launcher, program)...), "\n")
	}
	want := lines(t, launchers(t, "amd64", plainBuild)[0], checksums(t, "amd64", plainBuild))
	for _, arch := range []string{"amd64", "wasm", "arm64"} {
		for name, build := range map[string][]string{"plain": plainBuild, "vector": vectorBuild} {
			t.Run(name+" "+arch, func(t *testing.T) {
				t.Parallel()
				program := checksums(t, arch, build)
				for _, launcher := range launchers(t, arch, build) {
					got := lines(t, launcher, program)
					differing := slices.DeleteFunc(slices.Clone(want), func(line string) bool { return slices.Contains(got, line) })
					if len(differing) > 0 || len(got) < 100 {
						t.Errorf("of %d runs under %v, these differ from plain amd64:\n%s", len(got), launcher, strings.Join(differing, "\n"))
					}
				}
			})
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
