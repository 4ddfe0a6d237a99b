#!/bin/sh
# Holds the manual page to the program: the same commands, each with the same options, and a
# paragraph for every command, option, setting, preset and bot. Arguments: the program and the page.
set -eu
program=$1
page=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ludo() { env -i HOME="$work" LC_ALL=C "$program" "$@"; }
fail() { echo "$page $*" >&2 && exit 1; }

section() { sed -n "/^\.Sh $1/,/^\.Sh /p" "$page"; }
# The words of a section's macro lines that start so, one to a line.
words_of() { section "$1" | grep "^$2" | tr -s ' ' '\n'; }

commands=$(ludo --help | sed -n '/^Commands/,$s/^  \([a-z]\+\)  .*/\1/p')
# A dot stands for the space between two words.
commands="$commands empires.replay empires.arena"
for command in '' $commands; do
  # shellcheck disable=SC2046  # none, one or two words
  ludo $(echo "$command" | tr . ' ') --help | sed -n "s/^  --\([a-z-]*\).*/${command:-menu} \1/p"
  echo "${command:-menu}"
done | sort >"$work/help"

section SYNOPSIS | awk '
  /^\.Nm/ { if (name) print name; name = "menu"; first = 1; next }
  first && /^\.Cm/ { name = NF > 2 ? $2 "." $3 : $2 }
  { first = 0; for (i = 1; i < NF; i++) if ($i ~ /^\.?Fl$/) print name, substr($(i + 1), 2) }
  END { print name }' | grep -v ' help$' | sort -u >"$work/synopsis"
diff "$work/help" "$work/synopsis" || fail "differs from --help in its synopsis, as above"

for command in $commands; do
  section DESCRIPTION | grep -qx "\.It Cm $command" || fail "does not describe $command"
done
sed -n 's/.* /-/p' "$work/help" | sort -u | while read -r option; do
  words_of OPTIONS '\.It' | grep -qx -- "$option" || fail "does not describe -$option"
done
ludo settings | sed -n 's/ = .*//p' | while read -r key; do
  words_of SETTINGS '\.It' | grep -qx "$key" || fail "does not describe the setting $key"
done
{ ludo __complete rules '' && ludo __complete bot '' && ludo __complete play --theme ''; } |
  sed -n 's/\t.*//p' | while read -r word; do
  words_of OPTIONS '\.' | grep -qx "$word" || fail "does not name $word"
done
ludo __complete play --set '' | sed 's/=.*//' | while read -r key; do
  words_of 'HOUSE RULES' '\.It' | grep -qx "$key" || fail "does not describe the house rule $key"
done
