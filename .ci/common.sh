# shellcheck shell=bash
# What .ci/run and .ci/systems share. They run at the top of the checkout.

step() { printf '\n== %s (at %d:%02d)\n' "$*" $((SECONDS / 60)) $((SECONDS % 60)); }

# needs LINES: installs what is missing. The lines are as in ./run.
needs() {
  # shellcheck disable=SC2016  # the inner shell expands it
  RUN_FUNCTIONS_ONLY=1 sh -c '. ./run && install "$1"' ./run "$1"
}

as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

# run_clang_tidy STEPS: the path analyser takes at most that many in each function. It goes a target
# at a time, since much of a single file's cost is the library headers that it includes.
run_clang_tidy() {
  local steps=(--extra-arg={-Xclang,-analyzer-config,-Xclang,"max-nodes=$1"})
  cmake --preset tidy -G Ninja >/dev/null
  tidy() {
    sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/UnifiedSource/compile_commands.json | grep -E "$1" |
      xargs -d '\n' -P "$(nproc)" -n 1 clang-tidy-22 -p build/UnifiedSource --quiet "${steps[@]}" \
        --config-file="$2" --checks=-bugprone-suspicious-include 2>&1 | sed '/ warnings\? generated\.$/d'
  }
  # A few files have flags of their own, and so are not joined with the rest.
  tidy '/UnifiedSource/src/.*\.cxx$|/src/(base|bots|lab)/.*\.cpp$' .clang-tidy
  tidy '/UnifiedSource/tests/.*\.cxx$' tests/.clang-tidy
}

# bare_root SUITE FOLDER: a Debian with nothing but its base, and a copy of the checkout in /ludo.
bare_root() {
  needs "/usr/sbin/debootstrap debootstrap
tmux tmux"
  as_root rm -rf --one-file-system "$2"
  mkdir -p "$2"
  as_root /usr/sbin/debootstrap --variant=minbase "$1" "$2" >"$2.log" 2>&1 || { tail "$2.log" && false; }
  # Nothing in it needs to outlast a power cut.
  echo force-unsafe-io | as_root tee "$2/etc/dpkg/dpkg.cfg.d/unsafe-io" >/dev/null
  as_root mkdir "$2/ludo"
  git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - |
    as_root tar -xC "$2/ludo"
}
