# shellcheck shell=bash
# What the scripts for other systems share. Source it after common.sh.

# shellcheck disable=SC2154 # common.sh sets it
ports=$root/build-ports

# Debian has these libraries built for Linux alone, so a port compiles their sources. cmake/ports knows the files of
# the versions in Debian 12.
source_release=bookworm
source_packages=(cpp-httplib fmtlib jq libcsv libmd libonig libzip libzstd musl onetbb pugixml utf8proc yaml-cpp zlib)

# Unpacks each of them in build-ports/sources/PACKAGE. It asks the machine's own mirror, and changes none of apt's lists.
fetch_sources() {
  local sources=$ports/sources work=$ports/apt mirror package
  [[ ! -d $sources ]] || return 0
  install_packages debian-archive-keyring dpkg-dev
  # shellcheck disable=SC2016,SC1091 # apt expands it
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $(source /etc/os-release && echo "$VERSION_CODENAME")" | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no Debian mirror to fetch these sources from: ${source_packages[*]}"
  echo "Fetching the sources of ${source_packages[*]}" >&2
  rm -rf "$work"
  mkdir -p "$work"/{lists/partial,unpacked}
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $source_release main" >"$work/list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$work"
    -o "Dir::State::Lists=$work/lists" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update >&2
  (cd "$work" && "${apt[@]}" source --download-only --only-source "${source_packages[@]}" >&2)
  for package in "${source_packages[@]}"; do # apt has checked them against the archive's signed list
    dpkg-source -q --no-check --no-copy --extract "$work/${package}_"*.dsc "$work/unpacked/$package" >/dev/null
  done
  mv "$work/unpacked" "$sources"
  rm -rf "$work"
}

# build_port FOLDER TARGET TOOLCHAIN_FILE [CMAKE OPTION...]
build_port() {
  local folder=$1 target=$2 toolchain=$3
  shift 3
  install_packages "${build_packages[@]}"
  fetch_sources
  build "$folder" "$target" -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DTILEPROOF_SOURCES="$ports/sources" "$@"
}

# from_conda_forge PACKAGE VERSION: installs it in build-ports/PACKAGE.
from_conda_forge() {
  [[ ! -f $ports/$1/whole-$2 ]] || return 0
  command -v micromamba >/dev/null || fail "this needs $1 $2; install micromamba, which fetches it from conda-forge"
  echo "Installing $1 $2" >&2
  rm -rf "${ports:?}/$1"
  micromamba create --quiet --yes --prefix "$ports/$1" --channel conda-forge "$1=$2" >&2
  touch "$ports/$1/whole-$2"
}

# Sets `emscripten` to its folder. That is EMSCRIPTEN, for those who have it already. Debian's is too old for C++20.
# shellcheck disable=SC2034 # the scripts use it
find_emscripten() {
  emscripten=${EMSCRIPTEN:-}
  [[ -z $emscripten ]] || return 0
  from_conda_forge emscripten 4.0.9
  from_conda_forge binaryen 121 # the one that comes with it cannot read what it makes
  emscripten=$ports/emscripten/lib/emscripten-4.0.9
  export EM_BINARYEN_ROOT=$ports/binaryen
}

version_built_in() { sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"; }

# licences [FILE...]: those of the libraries that a port links in, and these.
licences() {
  local file
  echo "tileproof includes the libraries below. Their sources are the packages of the same names in Debian 12."
  for file in "$ports"/sources/*/debian/copyright /usr/share/doc/{libcli11,libfast-float}-dev/copyright \
    /usr/share/doc/nlohmann-json3-dev/copyright /usr/share/common-licenses/{Apache-2.0,LGPL-2.1} "$@"; do
    printf '\n==== %s\n\n' "$(sed -E 's,(/debian)?/(copyright|LICENSE)$,,; s,.*/,,' <<<"$file")"
    cat "$file"
  done
}

# same_bytes_as COMMAND: it must generate what build/tileproof does.
same_bytes_as() {
  TILEPROOF=$root/build/tileproof OTHER_TILEPROOF=$1 PYTHONPATH=$root/tests/cli:$root/tests/ports \
    python3 -B -m unittest test_same_bytes
}

# tidy_port FILE... -- COMPILER OPTION...: clang-tidy, for the sources that scripts/lint cannot compile.
tidy_port() {
  install_packages clang-tidy-19
  clang-tidy-19 --quiet "$@" -std=c++20 -I"$root" -w 2>&1 | sed '/warnings\? generated\|Processing file/d'
}
