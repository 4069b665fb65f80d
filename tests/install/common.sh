# shellcheck shell=bash
# Each test here takes the source folder, the build folder and a compiler launcher, which may be empty.
set -euo pipefail

source_folder=$1
build=$2
launcher=${3:-}

# Its name is the same each time, so that ccache finds its results again.
work="$build/tests/install/$(basename "$0" .sh)"
rm -rf "$work"
mkdir -p "$work"
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config
# PoCL builds CLBlast's kernels several times as fast if it need not optimise them.
export POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Expects the command to succeed and to print the text.
expect_output() {
  local text=$1 output
  shift
  output=$("$@") || fail "$* exited with $?"
  [[ $output == *"$text"* ]] || fail "$* printed no '$text': $output"
}

# Builds docs/example with the CMake arguments, and runs it.
check_example() {
  cmake -S "$source_folder/docs/example" -B example -G Ninja --log-level=WARNING \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$launcher" "$@"
  cmake --build example --parallel 2
  expect_output "116 cells on OpenCL" example/example
  expect_output "10 14 14 20 from CLBlast" example/example
}
