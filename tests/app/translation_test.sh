#!/bin/sh
# Makes a catalogue that turns every message into capitals, and checks that no lower-case
# sentence is left in what the program prints. Arguments: the program and the source folder.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$2/data/translations/template" >ludo.pot
sed -i -e 's/nplurals=INTEGER; plural=EXPRESSION;/nplurals=2; plural=n != 1;/' ludo.pot
mkdir -p xx/LC_MESSAGES
# Capitals everywhere but in placeholders.
msgen ludo.pot | msgfilter --keep-header sed -e 's/.*/\U&/' -e 's/{[^}]*}/\L&/g' |
  msgfmt --output-file=xx/LC_MESSAGES/ludo.mo -

ludo() { env -i HOME="$work" LANG=C.UTF-8 LANGUAGE=xx TEXTDOMAINDIR="$work" "$program" "$@"; }

for rules in classic mobile kids brazilian italian german danish indian quick parchis; do
  { printf 'help\nboard\ndice\nlog\nseat\nundo\n9\nhint\n' && yes ''; } | ludo play --rules $rules --seed 1
done >games
ludo stats | grep -vE '^(classic|mobile|kids|brazilian|italian|german|danish|indian|quick|parchis):' >>games
hint() { ludo hint --rules kids --position 'red=20,40 yellow=49,57 turn=red' --roll 3 "$@"; }
hint >>games
yes '' | ludo play --rules kids --seats human,easy --seed 1 >/dev/null
ludo analyze | grep -v 'turn=' >>games
grep -q 'WINS!' games
grep -q '^move> ' games
# Prompts and the names of presets stay as they are in every language.
if sed -E 's/^(roll|move)> //; s/(classic|mobile|kids|brazilian|italian|german|danish|indian|quick|parchis) RULES//' games |
  grep '[a-z]'; then
  echo "The lines above were not translated." >&2
  exit 1
fi

{ printf 'help\nmap\ncities\ntech\nwho\nrules\nabout 1\nz\nundo\n' && yes ''; } |
  ludo empires --seed 1 >second
ludo empires arena --seed 1 --games 2 --seats random,random | grep -v '^random' >>second
grep -q 'WINS' second
# So do the keys of choices, and the names of cities.
if sed -E 's/^(upkeep|trade|production|movement|research)> //; s/\b[a-z]\b//g' second |
  sed -E 's/Giza|Luxor|Uruk|Kish|Argos|Delos|Ostia|Capua|Linzi|Wuxi|Petra|Basra|Sarai|Urga|Quito|Pisac//g' |
  grep '[a-z]'; then
  echo "The lines above were not translated." >&2
  exit 1
fi

ludo play --seats human,meduim 2>&1 | grep -q 'UNKNOWN SEAT "meduim"; DID YOU MEAN "medium"?'
hint --json | grep -q '"why":"catches Yellow'
ludo analyze --json | grep -qE '"luck_rating":"[a-z ]+".*"why":"[a-z]'
ludo --help | grep -q 'PLAY A GAME'
echo '6 red=0,0 yellow=0,0 turn=red' | ludo moves --rules kids | grep -q '"next":"red=0,1 '
