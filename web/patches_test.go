package web

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// dependency is code whose insides the page, render/screen or build.sh rely on. After an upgrade,
// read each patch against the new source, run the browser tests, and then add the version here.
type dependency struct {
	folder, version []string // the arguments with which the go command prints them
	reviewed        []string // versions, or their starts
	patches         []patch
}

// patch names a correction of ours, and a line of the dependency that it counts on.
type patch struct{ ours, file, theirs string }

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

var dependencies = map[string]dependency{
	"Ebitengine": {
		folder: []string{"list", "-m", "-f", "{{.Dir}}", ebitengine}, version: []string{"list", "-m", "-f", "{{.Version}}.", ebitengine},
		reviewed: []string{"v2.10.6."},
		patches: []patch{
			{"engine.js holds frames back", "internal/ui/ui_js.go", `requestAnimationFrame = js.Global().Get("requestAnimationFrame")`},
			{"engine.js makes the context first", "internal/graphicsdriver/opengl/graphics_js.go", `canvas.Call("getContext", "webgl2"`},
			{"engine.js replaces finish", "internal/graphicsdriver/opengl/gl/default_js.go", `v.Get("finish").Call("bind", v)`},
			{"engine.js takes finish to guard only texture writes", "internal/graphicsdriver/opengl/image.go", "ctx.Finish()"},
			{"engine.js answers isBuffer", "internal/graphicsdriver/opengl/gl/default_js.go", "c.fnIsBuffer.Invoke(v).Bool() {"},
			{"engine.js leaves a shader's faults to linking", "internal/graphicsdriver/opengl/shader.go", "gl.LINK_STATUS) == gl.FALSE"},
			{"engine.js takes the focus from the canvas", "internal/ui/ui_js.go", `canvas.Call("setAttribute", "tabindex"`},
			{"engine.js sizes the canvas", "internal/ui/ui_js.go", `canvas.Set("width"`},
			{"engine.js repaints by a resize", "internal/ui/ui_js.go", "u.updateImpl(true)"},
			{"keyboard.js holds the scene's size by the body's", "internal/ui/ui_js.go", `body.Get("clientHeight")`},
			{"files.js intercepts drops", "internal/ui/ui_js.go", `v.Call("addEventListener", "drop"`},
			{"main.js delays the reload", "internal/ui/ui_js.go", `v.Call("addEventListener", "webglcontextlost"`},
			{"style.css repaints the body", "internal/ui/ui_js.go", `bodyStyle.Set("backgroundColor"`},
			{"render/screen touches the offscreen for a frame", "internal/ui/context.go", "!c.isOffscreenModified"},
			{"render/screen sleeps until an event", "run.go", "FPSModeVsyncOffMinimum"},
			{"pack/slim.go finds shaders by filter, then address", "internal/builtinshader/gen.go", "filter++ {\n\t\tfor address :="},
			{"pack/shaders.go keeps no more of a shader's code than this", "internal/shaderir/program.go", "if p.uniformFactors == nil {"},
		},
	},
	"Go": {
		folder: []string{"env", "GOROOT"}, version: []string{"env", "GOVERSION"},
		reviewed: []string{"go1.26.", "go1.27."},
		patches: []patch{
			{"engine.js catches traps", "lib/wasm/wasm_exec.js", "go._resume();"},
			{"engine.js ends the timers", "lib/wasm/wasm_exec.js", "while (this._scheduledTimeouts.has(id))"},
			{"pack/tune reads jumps that go by the pc", "src/cmd/internal/obj/wasm/wasmobj.go", "// jump to beginning of entryPointLoop"},
			{"pack/tune resumes after calls", "src/cmd/internal/obj/wasm/wasmobj.go", "appendp(p, ARESUMEPOINT)"},
			{"pack/tune resumes at deferreturn", "src/cmd/compile/internal/wasm/ssa.go", "call.Fn == ir.Syms.Deferreturn"},
		},
	},
}

func goPrints(t *testing.T, args []string) string {
	t.Helper()
	out, err := exec.Command("go", args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

func TestPatchesFitTheVersionsInUse(t *testing.T) {
	for name, d := range dependencies {
		folder, version := goPrints(t, d.folder), goPrints(t, d.version)
		if !slices.ContainsFunc(d.reviewed, func(start string) bool { return strings.HasPrefix(version, start) }) {
			t.Errorf("our patches have not been read against %s %s", name, version)
		}
		for _, p := range d.patches {
			if source, _ := os.ReadFile(filepath.Join(folder, p.file)); !strings.Contains(string(source), p.theirs) {
				t.Errorf("%s, but %s's %s no longer has %s", p.ours, name, p.file, p.theirs)
			}
		}
	}
}
