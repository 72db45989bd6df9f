# shellcheck shell=bash
# Sourced by the other scripts. Each `need_` function installs what is missing, and says so first.
# Where it cannot, it prints the command that would, and stops.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/clearing"
oldest_rust=1.93
conda_rust=1.93.1
PATH="$PATH:$HOME/.cargo/bin:$cache/node_modules/.bin"

has() { command -v "$1" >/dev/null; }

give_up() {
  printf '%s\n\n    %s\n\n' "$1" "$2" >&2
  exit 1
}

# need_packages DEBIAN_PACKAGE...
need_packages() {
  [ "$(uname)" = Linux ] || return 0
  if ! has dpkg-query; then
    echo "This is not Debian or Ubuntu. If a step fails, install your system's equivalents of: $*"
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  echo "Installing system packages: ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    give_up "They could not be installed. Run this, and try again:" "sudo apt-get update && sudo apt-get install ${missing[*]}"
}

rust_is_new_enough() {
  has cargo && printf '%s\n' "$oldest_rust" "$(rustc --version | cut -d ' ' -f 2)" | sort -C -V
}

# Rust from conda-forge, for machines where rustup cannot download. It has every target but the one that Wine runs.
conda_toolchain() {
  [ ! -x "$cache/toolchain/bin/wasm-opt" ] || return 0
  has micromamba || return 1
  echo "Installing Rust $conda_rust and wasm-opt from conda-forge, in $cache/toolchain"
  micromamba create --quiet --yes --prefix "$cache/toolchain" --channel conda-forge binaryen "rust=$conda_rust" \
    rust-std-{wasm32-unknown-unknown,aarch64-linux-android,x86_64-pc-windows-msvc,aarch64-apple-darwin}"=$conda_rust"
}

need_rust() {
  need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev
  rust_is_new_enough && return
  if has rustup && echo "Installing the stable Rust toolchain" && rustup toolchain install stable; then
    export RUSTUP_TOOLCHAIN=stable
  elif conda_toolchain; then
    PATH="$cache/toolchain/bin:$PATH"
  else
    give_up "Rust $oldest_rust or later is needed. Run this, and try again:" "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
  fi
}

need_graphics() {
  need_packages mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6
}

need_browser() {
  [ -n "${CHROMIUM-}" ] || has chromium || need_packages chromium
  has npm || need_packages npm
  [ -d tests/node_modules ] || { echo "Installing the browser tests' packages" && npm ci --prefix tests; }
}

need_platforms() {
  need_browser
  need_packages xvfb xdotool xclip openbox wmctrl x11-utils zenity tzdata fonts-dejavu-core libegl1 libgles2 libgl1-mesa-dri \
    firefox-esr webkit2gtk-driver sway wl-clipboard pulseaudio pulseaudio-utils libasound2-plugins orca at-spi2-core dbus
}

# with_target TARGET COMMAND...: runs a command with a toolchain that can build for TARGET.
with_target() {
  local target=$1 from_conda=$cache/toolchain/lib/rustlib/$1
  shift
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
    "$@"
  elif [ ! -d "$from_conda" ] && has rustup && echo "Installing Rust's $target target" && rustup target add "$target"; then
    "$@"
  elif conda_toolchain && [ -d "$from_conda" ]; then
    PATH="$cache/toolchain/bin:$PATH" CARGO_TARGET_DIR=target/cross "$@"
  else
    give_up "Rust's $target target is needed. Run this, and try again:" "rustup target add $target"
  fi
}

optimising() {
  # Debian's binaryen is too old for what Rust now emits.
  if ! has wasm-opt || [ "$(wasm-opt --version | cut -d ' ' -f 3)" -lt 121 ]; then
    has npm || need_packages npm
    echo "Installing wasm-opt, in $cache"
    npm install --silent --prefix "$cache" binaryen ||
      give_up "wasm-opt 121 or later is needed. Run this, and try again:" "npm install --global binaryen"
    PATH="$cache/node_modules/.bin:$PATH"
  fi
  "$@"
}

build_site() {
  cargo build --locked --package xtask
  with_target wasm32-unknown-unknown optimising "${CARGO_TARGET_DIR:-target}/debug/xtask" web
}

build_for_wine() {
  need_packages wine wine64 gcc-mingw-w64-x86-64
  with_target x86_64-pc-windows-gnu cargo build --locked --target x86_64-pc-windows-gnu --target-dir target/wine
}

# build_released_site COMMIT: that commit's own site, in target/releases/COMMIT/target/web.
build_released_site() {
  local folder=target/releases/$1
  [ ! -f "$folder/target/web/index.html" ] || return 0
  mkdir -p "$folder"
  git archive "$1" | tar -x -C "$folder"
  (cd "$folder" && unset CARGO_TARGET_DIR && build_site)
}

need_apk_tools() {
  need_packages aapt zipalign apksigner android-framework-res libsmali-java default-jre-headless
}
