# Set-up for building and testing the browser's version. Source it after setup.sh; do not run it.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/baize
wasm_target=wasm32-unknown-unknown
# conda-forge has no wasm library for Rust 1.95, and the library must match its compiler exactly.
conda_rust=1.96.0

# Runs a command for at most so many seconds. macOS has no `timeout`.
within() {
  local tenths=$(($1 * 10)) job
  shift
  "$@" &
  job=$!
  while kill -0 "$job" 2>/dev/null; do
    ((tenths-- > 0)) || kill "$job"
    sleep 0.1
  done
  wait "$job"
}

has_wasm_library() {
  local folder
  folder=$("$1" --print target-libdir --target "$wasm_target" 2>/dev/null) && [[ -d $folder ]]
}

# Puts a Rust that can build for the browser first in PATH.
need_wasm_rust() {
  local own=$tools/rust-wasm
  need_rust
  has_wasm_library rustc && return
  if ! has_wasm_library "$own/bin/rustc"; then
    command -v rustup >/dev/null && within 60 rustup target add "$wasm_target" >&2 && has_wasm_library rustc && return
    command -v micromamba >/dev/null ||
      fail "Baize needs Rust's $wasm_target target; run 'rustup target add $wasm_target', or install micromamba, and run this again."
    echo "Installing Rust $conda_rust and its wasm library from conda-forge in $own." >&2
    micromamba create --yes --quiet --prefix "$own" --override-channels --channel conda-forge \
      "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" >&2 ||
      fail "Neither rustup nor micromamba could install Rust's $wasm_target target; check your connection and run this again."
  fi
  PATH=$own/bin:$PATH
}

# Puts the wasm-bindgen that matches the library in Cargo.lock first in PATH.
need_wasm_bindgen() {
  local version own
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' "${root:?}/Cargo.lock")
  own=$tools/wasm-bindgen-$version
  PATH=$own/bin:$PATH
  [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]] || return 0
  echo "Installing wasm-bindgen $version in $own." >&2
  env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$own" --debug ||
    fail "wasm-bindgen $version could not be installed; check your connection and run this again."
}

# With BAIZE_LINT_WASM set, clippy is the compiler of Baize's own crates.
build_wasm() {
  local lint=()
  [[ -z ${BAIZE_LINT_WASM:-} ]] || lint=("RUSTC_WORKSPACE_WRAPPER=$(command -v clippy-driver)" CLIPPY_ARGS=-Dwarnings)
  env "${lint[@]}" cargo build --locked --profile web --target "$wasm_target" --target-dir "${CARGO_TARGET_DIR:-target}/wasm" -p baize
}

# Node, and the packages that check and test the page.
need_node_packages() {
  command -v npm >/dev/null || need_packages nodejs npm
  need_programs node npm
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "The browser tests need Node 20 or later; install it from https://nodejs.org and run this again."
  [[ ${root:?}/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
    npm --prefix "$root/web" ci --no-audit --no-fund
}

need_chromium() {
  [[ -z ${CHROMIUM:-} ]] || return 0
  command -v chromium >/dev/null || need_packages chromium
  command -v chromium >/dev/null || fail "The browser tests need Chromium; install it, or name its program in CHROMIUM."
}
