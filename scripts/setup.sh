# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share: installing packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
export CCACHE_BASEDIR=$root # so that another clone finds this one's results
export CCACHE_DEPEND=1       # or a first build preprocesses everything twice

core_packages=(g++ cmake ninja-build ocl-icd-opencl-dev opencl-clhpp-headers libhwy-dev libtbb-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev zlib1g-dev libxxhash-dev pkgconf libopenblas-dev
  libclblast-dev libboost-dev libcereal-dev libicu-dev libspdlog-dev libzip-dev libstb-dev libssl-dev
  liblua5.4-dev ccache)
[[ $(uname -m) != x86_64 ]] || core_packages+=(libxbyak-dev)
window_packages=(qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-qpa-plugins libgl-dev libgif-dev
  fonts-dejavu-core)

test_packages=(python3 qt6-l10n-tools pocl-opencl-icd clinfo golly parallel libgtest-dev libgmock-dev librapidcheck-dev
  git desktop-file-utils appstream shared-mime-info locales time)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    return 1
  fi
}

# Installs those of the packages that are missing. Without apt, a failed `configure` lists them.
install_packages() {
  local package missing=()
  wanted_packages=("$@")
  has_apt || return 0
  for package; do
    [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) == *'<installed>'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}"
  as_root apt-get update -qq || echo "Some package lists could not be updated; going on." >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-confold "${missing[@]}" >/dev/null
}

# Installs a tool if this release has it. The tests that need it are skipped otherwise.
install_if_offered() {
  has_apt && ! command -v "$1" >/dev/null || return 0
  [[ -n $(apt-cache madison "$1") ]] || as_root apt-get update -qq || true
  [[ -z $(apt-cache madison "$1") ]] || install_packages "$1"
}

# Qt Charts needs Qt's OpenGL module, which Debian 12 alone keeps out of qt6-base-dev.
complete_qt() {
  if has_apt && ! compgen -G '/usr/lib/*/cmake/Qt6OpenGL/Qt6OpenGLConfig.cmake' >/dev/null; then
    install_packages libqt6opengl6-dev
  fi
}

# Configures build/ in Release, with any more CMake arguments.
configure() {
  local generator=()
  if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache || true)" \
    -DLIFESCOPE_STRICT="${LIFESCOPE_STRICT:-OFF}" "$@" >/dev/null && return
  if ! has_apt; then
    echo "Install your system's versions of these Debian packages, and try again:" >&2
    printf '  %s\n' "${wanted_packages[@]}" >&2
  fi
  return 1
}

# Builds the targets. Each compiler takes up to a gibibyte, so memory limits how many run at once.
build_targets() {
  local jobs gibibytes
  jobs=$(getconf _NPROCESSORS_ONLN)
  gibibytes=$(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) >> 30))
  ((gibibytes >= jobs)) || jobs=$((gibibytes > 0 ? gibibytes : 1))
  cmake --build "$build" --parallel "$jobs" --target "$@"
}

# Installs PoCL unless some OpenCL device runs a board. A vendor file does not mean that one does.
ensure_opencl_device() {
  "$build/bin/lifescope-cli" run --soup 8 --generations 1 --engine opencl &>/dev/null ||
    install_packages pocl-opencl-icd || echo "Going on without PoCL." >&2
}

# Configures build-NAME/ for the tests, with Clang, the sanitizers and any more CMake arguments.
# The check of functions' types is left out, since a rule's machine code has none.
configure_sanitized() {
  build=$root/build-$1
  export CCACHE_NOHASHDIR=1
  install_packages "${core_packages[@]}" "${window_packages[@]}" "${test_packages[@]}" \
    clang-19 libclang-rt-19-dev llvm-19
  complete_qt
  configure -DLIFESCOPE_TESTS=ON -DLIFESCOPE_INSTALL=OFF -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only" \
    -DCMAKE_CXX_FLAGS="-fsanitize=$2 -fno-sanitize=function -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -w" "${@:3}"
}
