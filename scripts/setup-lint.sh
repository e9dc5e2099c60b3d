# Set-up for checking the packaging and the workflows. Source it after setup-web.sh; do not run it.

actionlint_version=1.7.12
ruff_version=0.17.8
mypy_version=2.5.0

need_actionlint() {
  local own=${tools:?}/actionlint-$actionlint_version
  PATH=$own/bin:$PATH
  ! command -v actionlint >/dev/null || return 0
  echo "Installing actionlint $actionlint_version in $own." >&2
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$own" --override-channels --channel conda-forge \
      "actionlint=$actionlint_version" >&2 && return
  fi
  if command -v go >/dev/null; then
    GOBIN=$own/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$actionlint_version" && return
  fi
  fail "actionlint could not be installed; install it, or micromamba or Go, and run this again."
}

# Names the folder that holds ruff and mypy in `python_tools`.
need_python_tools() {
  local own=${tools:?}/ruff-$ruff_version-mypy-$mypy_version
  python_tools=$own/bin
  need_python
  [[ ! -x $python_tools/ruff ]] || ! "$python_tools/mypy" --version >/dev/null 2>&1 || return 0
  "${python:?}" -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  echo "Installing ruff and mypy in $own." >&2
  "$python" -m venv --clear "$own"
  "$python_tools/pip" install --quiet --disable-pip-version-check "ruff==$ruff_version" "mypy==$mypy_version" ||
    fail "ruff and mypy could not be installed; check your connection and run this again."
}
