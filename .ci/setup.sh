# Sourced by build.sh: finds or installs what the linters, tests and benchmarks need.

linter_version=v2.15.0
tools=${XDG_CACHE_HOME:-$HOME/.cache}/perceptronlab
linter=$tools/golangci-lint-$linter_version/golangci-lint

# Debian's python3-* packages are for its own Python, which another on the PATH may hide.
if [ -z "${PYTHON:-}" ]; then
	if [ -f /etc/debian_version ]; then PYTHON=/usr/bin/python3; else PYTHON=python3; fi
fi
export PYTHON

# Named as Debian's packages.
browser_programs=(nodejs npm xz-utils chromium libegl1 libgles2 libgl1-mesa-dri)
test_programs=(
	"${browser_programs[@]}" firefox-esr webkit2gtk-driver xvfb x11-utils xdotool xclip qemu-user python3-numpy python3-torch
	libgl1 libx11-6 libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1
)

on_path() {
	local name
	for name; do command -v "$name" >/dev/null && return; done
	return 1
}

# present PACKAGE succeeds if what that Debian package provides is here, however it was installed.
present() {
	case $1 in
	nodejs) on_path node ;;
	chromium) on_path "${CHROMIUM:-chromium}" chromium-browser google-chrome ;;
	firefox-esr) on_path "${FIREFOX:-firefox-esr}" firefox ;;
	webkit2gtk-driver) on_path "${WEBKIT_DRIVER:-WebKitWebDriver}" ;;
	xz-utils) on_path xz ;;
	xvfb) on_path Xvfb ;;
	x11-utils) on_path xprop ;;
	qemu-user) on_path qemu-aarch64 ;;
	python3-*) "$PYTHON" -c "import importlib.util as u; exit(not u.find_spec('${1#python3-}'))" 2>/dev/null ;;
	lib*) ! on_path dpkg-query || dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
	*) on_path "$1" ;;
	esac
}

need_programs() {
	local package missing=()
	for package; do present "$package" || missing+=("$package"); done
	[ ${#missing[@]} != 0 ] || return 0
	if [ "$(id -u)" != 0 ] || ! on_path apt-get; then
		echo "Missing, by their names in Debian: ${missing[*]}" >&2
		echo "Install them and run this again. On Debian: sudo apt-get install ${missing[*]}" >&2
		exit 1
	fi
	step "Installing ${missing[*]}"
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_node_modules() {
	[ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --silent --include=dev)
}

# The linter cannot read code for a newer Go than it was built with.
need_linter() {
	[ ! -x "$linter" ] || return 0
	step "Installing golangci-lint $linter_version"
	GOTOOLCHAIN=$vector_toolchain GOBIN=${linter%/*} go install -gcflags all=-dwarf=false -ldflags '-s -w' \
		"github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$linter_version" 2> >(grep -v '^go: downloading' >&2)
}
