#!/usr/bin/env bash
# Installs Lifescope, moves it, and uses it from there.
source "$(dirname "$0")/common.sh"

cmake --install "$build" --prefix first >/dev/null
prefix="$work/moved é"
mv first "$prefix"
cli=$prefix/bin/lifescope-cli

echo 'b2o$2o$bo!' >r.rle
expect_output '"population": 116' "$cli" run r.rle --generations 1103 --engine opencl --json
expect_output '"verified": true' "$cli" bench --workload axpy --sizes 64 --engine cpu --json

headers=$(cd "$prefix/include/lifescope" && find . -type f | LC_ALL=C sort | tr '\n' ' ')
[[ $headers == "./api/world.hpp ./blas/blas.hpp ./blas/types.hpp ./life/error.hpp " ]] ||
  fail "each installed header is a promise, and they have changed: $headers"
check_example -DCMAKE_PREFIX_PATH="$prefix"

# Expects the program's manual page to have each option of the command.
check_manual() {
  local page option
  page=$(zcat "$prefix/share/man/man1/$1.1.gz" | tr -d '\\')
  for option in $("$prefix/bin/$1" "${@:2}" --help | grep -oE -- '--[a-z-]+'); do
    [[ $page == *"$option"* ]] || fail "the manual of $1 lacks $option"
  done
}
for command in devices run identify bench kernel tune search script; do check_manual lifescope-cli "$command"; done

[[ -e $build/bin/lifescope ]] || exit 0
check_manual lifescope
desktop-file-validate "$prefix"/share/applications/*.desktop
# The project has no home page to name, which is the one complaint that newer releases may have.
complaints=$(appstreamcli validate --no-net --no-color "$prefix"/share/metainfo/*.xml) ||
  [[ $(grep -E '^[EW]:' <<<"$complaints" | awk '{print $NF}') == url-homepage-missing ]] || fail "$complaints"
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
grep -q 'application/x-life-rle:\*.rle' "$prefix/share/mime/globs2" || fail "no file type for RLE"
