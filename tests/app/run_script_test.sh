#!/bin/sh
# Runs ./run on a made-up machine, where package managers, sudo and cmake only note how they were called.
# Argument: the source folder.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin" "$work/a checkout" "$work/a checkout/src" "$work/a checkout/include" \
  "$work/a checkout/data" "$work/a checkout/cmake"
cp "$1/run" "$1/CMakeLists.txt" "$1/CMakePresets.json" "$work/a checkout"
cd "$work"

for tool in cat chmod dirname env find getconf mkdir mv touch tr; do
  ln -s "$(command -v $tool)" bin/
done
fake() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
fake c++ 'cat >/dev/null'
fake pkg-config ''
fake msgfmt ''
fake tic ''
fake cmake "echo cmake \"\$*\" >>'$work/calls'; echo prefixes \"\${CMAKE_PREFIX_PATH:-}\" >>'$work/calls'
echo noise; cat >/dev/null
printf '#!/bin/sh\necho \"\$# \$1\"; cat\n' >build/ludo; chmod +x build/ludo"
fake sudo "echo sudo >>'$work/calls'; \"\$@\""

run() {
  : >calls
  echo typed | env -i PATH="$work/bin" "a checkout/run" "two words" >out 2>err
}
afresh() { rm -rf "a checkout/build"; }
expect() { grep -q -- "$2" "$1" || { echo "$1 lacks: $2" && cat "$1" && exit 1; }; }
refuse() { ! grep -q -- "$2" "$1" || { echo "$1 has: $2" && exit 1; }; }

echo "Without apt it builds with what is there, and the game gets its arguments and input."
fake id 'echo 1000'
run
[ "$(cat out)" = "$(printf '1 two words\ntyped')" ]
expect err noise

echo "A second run builds nothing and says nothing."
run
[ ! -s calls ]
[ ! -s err ]

echo "A changed source is built again."
touch -t 200001010000 "a checkout/build/run.built"
run
expect calls 'cmake --build'

echo "It installs only what is missing, and says so, with sudo for anyone but root."
fake apt-get "echo apt-get \"\$*\" >>'$work/calls'; cat >/dev/null"
afresh && run
expect calls 'install .*--no-install-recommends ninja-build$'
expect calls sudo
expect err 'installing with sudo: ninja-build'
expect out typed
fake id 'echo 0'
afresh && run
expect calls ninja-build
refuse calls sudo

echo "With nothing missing it leaves apt alone."
fake ninja ''
afresh && run
refuse calls apt-get

echo "It knows the packages of dnf and pacman."
rm bin/apt-get bin/pkg-config bin/ninja
fake dnf "echo dnf \"\$*\" >>'$work/calls'"
afresh && run
expect calls '^dnf install -y ninja-build pkgconf-pkg-config$'
rm bin/dnf
fake pacman "echo pacman \"\$*\" >>'$work/calls'"
afresh && run
expect calls '^pacman -S --needed --noconfirm ninja pkgconf$'
rm bin/pacman

echo "Homebrew runs without sudo, and CMake is shown where it keeps ncurses."
fake id 'echo 1000'
fake brew "if [ \$1 = --prefix ]; then echo '$work/brew'; else echo brew \"\$*\" >>'$work/calls'; fi"
mkdir -p brew/opt/asio
afresh && run
expect calls '^brew install ninja pkgconf cli11 .* ncurses '
expect calls "^prefixes $work/brew/opt/ncurses:"
refuse calls sudo

echo "Without any of them, it names what is missing."
rm bin/brew bin/cmake
afresh
if run; then exit 1; fi
expect err 'try again: cmake ninja-build pkgconf$'
