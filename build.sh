#!/usr/bin/env bash
# Builds, serves, tests, measures and packages Perceptron Lab.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
	cat <<'END'
Usage: ./build.sh [COMMAND]

  build            dist/web (the site), dist/perceptronlab.html and dist/perceptronlab; the default
  site             the site alone
  serve [FLAGS]    build, then serve the site on this machine
  test             set up what is needed, then run the linters and every test
  lint [PACKAGES]  the linters alone; given Go packages, only those
  bench            benchmarks, beside the peers
  shot [FLAGS]     build the site and take screenshots of it; --help lists the flags
  release          archives for Linux, macOS, Windows and the site, in dist/release

Builds use Go 1.27's vector instructions, and Go fetches that toolchain itself.
VECTOR=0 builds with the installed Go instead; the results have the same bits.
QUICK=1 packs the site in seconds, and a fifth larger.
END
}

export CGO_ENABLED=0
vector_toolchain=go1.27.3
if [ "${VECTOR:-1}" != 0 ]; then
	export GOTOOLCHAIN=$vector_toolchain GOEXPERIMENT=simd
fi
version=$(git describe --tags --always --dirty 2>/dev/null || echo unreleased)
binary=dist/perceptronlab$(go env GOEXE)

# shellcheck source=.ci/setup.sh
. .ci/setup.sh

step() { printf '\n== %s (%d s)\n' "$1" "$SECONDS" >&2; }

# wasm COMMAND runs it for the browser. The older encoding/json, and no inlining away from the
# arithmetic and the drawing, take a tenth off the download.
wasm() {
	local flags package
	flags="$(go env GOFLAGS) -trimpath"
	for package in perceptronlab/{internal/...,sim/tfplayground} \
		github.com/piglig/go-qr archive/... encoding/json net/... os/... reflect regexp/... time; do
		flags+=" -gcflags=$package=-l"
	done
	GOOS=js GOARCH=wasm GOFLAGS=$flags GOEXPERIMENT=${GOEXPERIMENT:+$GOEXPERIMENT,}nojsonv2 "$@"
}

# compile OUTPUT [GO FLAGS] builds the desktop program with the site inside it.
compile() {
	go build -tags site -ldflags "-s -w -X perceptronlab/internal/cli.version=$version" -o "$@" .
}

site() {
	step "Building the site"
	# Only the site's size depends on npm and xz.
	if on_path npm; then need_node_modules || true; fi
	go run ./web/pack slim go.mod dist
	wasm go build -modfile dist/slim/go.mod -ldflags '-s -w' -o dist/app.wasm .
	go run ./web/pack tune dist/app.wasm dist/app.wasm
	go run ./web/pack site dist/app.wasm dist
}

build() {
	site
	rm -rf web/site/files
	cp -R dist/web web/site/files
	step "Building $binary"
	compile "$binary"
}

lint_go() {
	need_linter
	"$linter" run "$@"
	# Only packages whose files differ in the browser need a second look.
	local files='{{if .GoFiles}}{{.Dir}}|{{.GoFiles}}{{end}}' differing=() dir
	while IFS='|' read -r dir _; do
		differing+=("$dir")
	done < <(comm -13 <(go list -e -f "$files" "$@" | sort) <(wasm go list -e -f "$files" "$@" | sort))
	[ ${#differing[@]} = 0 ] || wasm "$linter" run "${differing[@]}"
}

lint() {
	step "Linting"
	lint_go ./...
	need_node_modules
	(cd web && npm run --silent lint)
}

go_checks() {
	lint
	step "Go tests"
	go test -tags system ./...
}

browser_tests() {
	step "Browser tests, with the linters and Go tests beside them"
	(cd web && npm test --silent </dev/null)
}

test_all() {
	# The compiler, the linter and the tests all spend less time collecting garbage.
	export GOGC=${GOGC:-300}
	# With one set of flags, the linter, the program and the tests' own builds share what is compiled.
	# The linter runs vet.
	GOFLAGS="$(go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false -vet=off"
	export GOFLAGS
	# The linter compiles while the system's packages download and the site is built.
	need_linter &
	local installing=$!
	need_programs "${test_programs[@]}"
	need_node_modules
	build
	wait "$installing"
	# Browsers leave a core idle. The pipe holds the other checks' output until they have ended.
	go_checks 2>&1 | (
		trap cat EXIT
		browser_tests
	)
	step "Passed"
}

bench() {
	need_programs "${browser_programs[@]}"
	need_node_modules
	build
	step "Training and regions, beside the peers"
	node web/bench/run.mjs
	step "The page"
	node web/test/measure.js
	step "Native"
	go test -run '^$' -bench . -benchtime 300ms ./...
}

shot() {
	need_programs "${browser_programs[@]}"
	need_node_modules
	QUICK=1 site
	node web/test/shot.js "$@"
}

release() {
	need_programs nodejs npm xz-utils
	need_node_modules
	build
	local target
	for target in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
		step "Building for $target"
		GOOS=${target%/*} GOARCH=${target#*/} compile "dist/bin/${target/\//-}/" -trimpath
	done
	go run ./web/pack release "$version" dist
}

command=${1:-build}
shift || true
case $command in
build | site | bench | shot | release) "$command" "$@" ;;
serve)
	build
	exec "$binary" serve "$@"
	;;
test) test_all ;;
lint) if [ $# = 0 ]; then lint; else lint_go "$@"; fi ;;
help | -h | --help) usage ;;
*) usage >&2 && exit 2 ;;
esac
