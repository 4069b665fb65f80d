#!/usr/bin/env bash
# Builds the example with FetchContent, from a repository of the sources as they are now.
source "$(dirname "$0")/common.sh"

mkdir repository
cp -r "$source_folder"/{CMakeLists.txt,cmake,core,kernels} repository
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
  commit -qm Sources

check_example -DLIFESCOPE_URL="file://$work/repository" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli
