# Set-up that the other scripts share. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# What the app needs to be built, to open a window, and to open one with no display.
build_packages=(build-essential pkg-config libasound2-dev)
window_packages=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2)
headless_packages=(xvfb xauth)

licences_file=THIRD-PARTY-LICENCES.txt

fail() {
  echo "$*" >&2
  exit 1
}

need_rust() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  command -v cargo >/dev/null || fail "Baize needs Rust 1.95 or later; install it from https://rustup.rs."
}

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# On Debian and Ubuntu, installs whichever of the packages are missing.
need_packages() {
  has_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if [[ $(id -u) -ne 0 ]]; then
    command -v sudo >/dev/null || fail "Baize needs some packages; as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing the system packages that Baize needs${as_root:+, with sudo}: ${missing[*]}" >&2
  # One broken source in the list need not stop the rest from serving.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    fail "Those packages could not be installed; install them by hand and run this again."
}

# On any other Linux, names the programs that are missing.
need_programs() {
  local program
  for program in "$@"; do
    command -v "$program" >/dev/null || fail "Baize needs the program $program; install it and run this again."
  done
}

need_app_packages() {
  need_packages "${build_packages[@]}" "${window_packages[@]}" "$@"
  [[ $(uname) == Linux ]] || return 0
  need_programs cc pkg-config
  pkg-config --exists alsa || fail "Baize needs ALSA's headers (alsa-lib-devel on Fedora, alsa-lib on Arch); install them and run this again."
}

# Names the program in `python`. On Windows it is seldom called python3.
need_python() {
  command -v python3 >/dev/null || need_packages python3
  for python in python3 python; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null && return
  done
  fail "Baize needs Python 3.9 or later; install it and run this again."
}

baize_version() {
  sed -n 's/^version = "\(.*\)"$/\1/p' "$root/Cargo.toml"
}

# Gives a folder Baize's own licences, and those of all that a build for a target holds.
add_licences() {
  cp "$root"/{LICENSE-APACHE,LICENSE-MIT,CREDITS.md} "$1"
  "$python" -B "$root/packaging/licences/collect.py" "$2" "$1/$licences_file"
}
