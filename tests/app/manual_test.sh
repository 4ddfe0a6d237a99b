#!/bin/sh
# Holds the manual to the program. The manual page has the same commands and options as --help, and
# every setting, preset, bot and theme. The page of rules has every house rule.
# Arguments: the program and the source folder.
set -eu
program=$1
page=$2/man/ludo.6
rules=$2/docs/rules.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ludo() { env -i HOME="$work" LC_ALL=C "$program" "$@"; }
fail() { echo "$*" >&2 && exit 1; }

section() { sed -n "/^\.Sh $1/,/^\.Sh /p" "$page"; }
# The words of a section's macro lines that start so, one to a line.
words_of() { section "$1" | grep "^$2" | tr -s ' ' '\n'; }
commands_of() { ludo "$@" --help | sed -n '/^Commands/,$s/^  \([a-z]\+\)  .*/\1/p'; }

{ commands_of && commands_of empires | sed 's/^/empires /'; } | sort >"$work/commands"
section COMMANDS | sed -n 's/^\.It Cm \([a-z ]*[a-z]\).*/\1/p' | sort | diff "$work/commands" - ||
  fail "$page differs from --help in its commands, as above"

{ echo && cat "$work/commands"; } | while read -r command; do
  # shellcheck disable=SC2086  # none, one or two words
  ludo $command --help | sed -n 's/^  \(-h,\)\?-\(-[a-z-]*\).*/\2/p'
done | sort -u >"$work/options"
words_of OPTIONS '\.It' | grep '^-' | sort -u | diff "$work/options" - ||
  fail "$page differs from --help in its options, as above"

ludo settings | sed -n 's/ = .*//p' | while read -r key; do
  words_of SETTINGS '\.It' | grep -qx "$key" || fail "$page does not describe the setting $key"
done
{ ludo __complete rules '' && ludo __complete bot '' && ludo __complete play --theme ''; } |
  sed -n 's/\t.*//p' | while read -r word; do
  words_of OPTIONS '\.' | grep -qx "$word" || fail "$page does not name $word"
done
ludo __complete play --set '' | sed 's/=.*//' | while read -r key; do
  cut -d '|' -f 2 -s "$rules" | grep -qF "\`$key\`" || fail "$rules does not describe $key"
done
