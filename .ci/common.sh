# shellcheck shell=bash
# What .ci/run and .ci/systems share. They run at the top of the checkout.

step() { printf '\n== %s (at %d:%02d)\n' "$*" $((SECONDS / 60)) $((SECONDS % 60)); }

# needs LINES: installs what is missing. The lines are as in ./run.
needs() {
  # shellcheck disable=SC2016  # the inner shell expands it
  RUN_FUNCTIONS_ONLY=1 sh -c '. ./run && install "$1"' ./run "$1"
}

as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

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
