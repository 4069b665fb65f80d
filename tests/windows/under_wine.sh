#!/usr/bin/env bash
# Uses the command line for Windows, whose path it takes, under Wine. Golly is the oracle.
set -euo pipefail

program=$1
# Wine has this machine's files on drive Z.
source_folder=Z:$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
golly=/usr/share/golly
export LC_ALL=C.UTF-8 LIFESCOPE_GOLLY=Z:$golly

cli() {
  wine "$program" "$@"
}

# Expects the command to end with the status and to print the text.
expect() {
  local wanted=$1 text=$2 status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$wanted" && $output == *"$text"* ]] ||
    { echo "FAILED: ${*:3} ended with $status, and was to print '$text': $output" >&2 && exit 1; }
  echo "passed: ${*:3}"
}

# Expects the engine to leave the cells that Golly does.
expect_gollys_cells() {
  local engine=$1 algorithm=$2 generations=$3
  cli run "${@:4}" --output start.rle >/dev/null
  cli run start.rle --engine "$engine" --generations "$generations" --output ours.rle >/dev/null
  bgolly -a "$algorithm" -s $golly/Rules/ -m "$generations" -o theirs.rle start.rle &>/dev/null
  # Golly writes both again, with no position, so that only their cells can differ.
  for file in ours theirs; do
    grep -v '^#' $file.rle >plain.rle
    bgolly -a "$algorithm" -s $golly/Rules/ -m 0 -o "$file-again.rle" plain.rle &>/dev/null
  done
  cmp {ours,theirs}-again.rle
  echo "passed: $engine on ${*:4}"
}

for engine in cpu opencl; do
  expect_gollys_cells $engine QuickLife 1000 --soup 1024
  expect_gollys_cells $engine QuickLife 300 --soup 300x200 --rule B2-a/S12:T300,200
done
expect_gollys_cells cpu Generations 200 --soup 256 --rule 345/2/4
expect_gollys_cells cpu "Larger than Life" 50 --soup 256 --rule R5,C0,M1,S34..58,B34..45,NM
expect_gollys_cells cpu RuleLoader 500 "$LIFESCOPE_GOLLY/Patterns/Loops/Langtons-Loops.rle"
expect_gollys_cells hashlife QuickLife 20000 --soup 256

gun=$source_folder/resources/patterns/4-Guns/gosper-glider-gun.rle
expect 0 '"population": 166666666713,' cli run "$gun" --generations 1e12 --json
iconv -t UTF-16 "${gun#Z:}" >'жизнь é.rle'
cli run 'жизнь é.rle' --generations 300 --output 'жизнь é.rle' >/dev/null
cli run - --output packed.mc.gz <'жизнь é.rle' >/dev/null
expect 0 '"population": 86,' cli run packed.mc.gz --json
expect 1 'cannot be saved' cli run "$gun" --output missing/gun.rle
expect 0 '"kind": "gun"' cli identify "$gun" --json
expect 0 '"objects": 7187,' cli search --engine cpu --root k_t --soups 300 --output search.json --json
echo 'local g = golly() g.putcells(g.parse("b2o$2o$bo!")) g.run(1103)' >run.lua
expect 0 '"population": 116,' cli script run.lua --json
for name in x.dll x.lua. x.lua::\$DATA; do
  echo "assert(io.open('$name', 'w'))" >write.lua
  expect 1 'write' cli script write.lua
done
# Ctrl+C in mid-run on a device saves the generation reached.
timeout --signal=INT --kill-after=30 20 wine "$program" run --soup 1024 --rule B3/S23:T1024,1024 --engine opencl \
  --generations 1e12 --output stopped.rle || true
expect 0 'Gen=' head -n 1 stopped.rle
expect 0 '"verified": true' cli bench --workload axpy --sizes 64 --engine cpu --json
expect 0 '"status": "correct"' cli kernel "$source_folder/kernels/examples/3-bits.cl" --size 256 --json
