# shellcheck shell=bash
# What the scripts share. All of it writes to standard error, and leaves standard output for results.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the Debian packages that are missing. It needs root only if there are any.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so make sure that you have: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Please have root run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# shellcheck disable=SC2034 # the scripts use it
build_packages=(g++ cmake ninja-build ccache esbuild libboost-dev libcli11-dev libcpp-httplib-dev libcsv-dev
  libfast-float-dev libfmt-dev libjq-dev libmd-dev libpugixml-dev libtbb-dev libutf8proc-dev libyaml-cpp-dev libzip-dev
  libzstd-dev nlohmann-json3-dev pkgconf zlib1g-dev)

# Biome, Puppeteer and TypeScript, as package-lock.json pins them.
install_node_modules() {
  command -v npm >/dev/null || install_packages npm
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

# build FOLDER TARGET [CMAKE OPTION...]
build() {
  local folder=$root/$1 target=$2
  shift 2
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    cmake -S "$root" -B "$folder" -G Ninja -DTILEPROOF_TESTS=OFF --log-level=WARNING "$@" >&2
  elif (($# > 0)); then
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
  fi
  cmake --build "$folder" --target "$target" --parallel "$(nproc)" </dev/null |
    sed -u -e '/no work to do/d' -e '/Re-checking globbed/d' >&2
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect STATUS TEXT COMMAND...: the command must exit with that status, and print that text on either stream.
expect() {
  local wanted=$1 text=$2 status=0 output
  shift 2
  output=$("$@" 2>&1) || status=$?
  [[ $status == "$wanted" && $output == *"$text"* ]] ||
    fail "$* should exit with $wanted and print '$text', but exited with $status and printed:"$'\n'"$output"
}

# side_by_side COMMAND...: runs them at once, waits for all, and fails if any does.
side_by_side() {
  local command jobs=() job status=0
  for command in "$@"; do
    "$command" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=$?; done
  return "$status"
}
