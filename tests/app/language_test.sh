#!/bin/sh
# Which language the program speaks, and what never changes with it. Argument: the program.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# ludo VARIABLE=VALUE... -- ARGUMENT...
ludo() {
  variables=
  while [ "$1" != -- ]; do variables="$variables $1" && shift; done
  shift
  # shellcheck disable=SC2086  # a list of words
  env -i HOME="$work" PATH="$PATH" $variables "$program" "$@"
}
says() {
  wanted=$1
  shift
  ludo "$@" 2>&1 | grep -q -- "$wanted" || { echo "$* did not say: $wanted" && ludo "$@" && exit 1; }
}
english='No game has been played' italian='Non è stata' portuguese='Nenhuma partida'
utf8=LC_CTYPE=C.UTF-8

echo "It follows the locale, installed or not, and LANGUAGE before that."
says "$english" -- games
says "$english" LANG=fr_FR.UTF-8 -- games
says "$italian" $utf8 LANG=it_IT.UTF-8 -- games
says 'partida' $utf8 LANG=es_MX.UTF-8 -- games
says "$portuguese" $utf8 LANG=it_IT.UTF-8 LC_MESSAGES=pt_BR.UTF-8 -- games
says "$portuguese" LANG=C.UTF-8 LANGUAGE=fr:pt_BR:it -- games
says "$english" LANG=C.UTF-8 LANGUAGE=fr:en_GB:it -- games
says "$english" LC_ALL=C LANGUAGE=it -- games

echo "A UTF-8 locale that is not installed keeps the accents."
says "$italian" LANG=xx_XX.UTF-8 LANGUAGE=it -- games
says "$italian" LANG=it_XX.utf8 -- games

echo "Without UTF-8 it drops the accents."
says 'Non e stata' LANGUAGE=it -- games

echo "The setting comes first, in the help and in errors too."
says 'language = "it"' -- settings language=it_IT.UTF-8
says 'language = "pt_BR"' -- settings language=pt
says 'language = "pt_BR"' -- settings language=PT-br
says "$portuguese" $utf8 LANG=it_IT.UTF-8 -- games
says 'Opções:' $utf8 -- play --help
if ludo $utf8 -- play --help | grep Options; then exit 1; fi
says 'auto, en, es, it ou pt_BR' $utf8 -- settings language=klingon
says 'needs ludo.s translations installed' TEXTDOMAINDIR="$work" -- settings
says 'language = "en"' -- settings language=en
says "$english" $utf8 LANG=it_IT.UTF-8 -- games
rm -r .config

echo "People read a decimal comma."
hint='hint --rules kids --roll 3'
position='red=20,40 yellow=49,57 turn=red'
# shellcheck disable=SC2086  # a list of words
says '[0-9],[0-9]%' LANGUAGE=it -- $hint --position "$position"

echo 'Spanish has "e" for "y" before the sound of an i.'
for last in 'e Íñigo' 'e Hilda' 'y Iago' 'y Bo'; do
  echo | ludo LANG=es_ES.UTF-8 -- play --seed 1 --seats "human:Ana,human:${last#* }" >/dev/null 2>&1
  says "Ana $last" LANG=es_ES.UTF-8 -- games
done

echo "Saves, JSON, XML and the bot protocol are the same in every language."
for language in en es it pt_BR; do
  in_it() { ludo LANG=C.UTF-8 LANGUAGE=$language XDG_DATA_HOME="$work/$language" -- "$@"; }
  save=$language.jsonl
  {
    yes '' | in_it play --rules kids --seed 1 --seats human,mine,gone --save "$save" \
      --bot mine="echo '{\"from\":99}'; cat >/dev/null" --bot gone='cat >told' --bot-timeout 0.5 >/dev/null 2>&1
    grep -c '"fault"' "$save" | grep -qx 2
    cat "$save" told
    # shellcheck disable=SC2086
    in_it $hint --position "$position" --json
    for command in replay analyze; do in_it $command "$save" --json; done
    in_it export "$save" --format xml
    in_it stats --json
    in_it arena --seats easy,medium --games 4 --seed 1 --json
    echo "3 $position" | in_it moves --rules kids
    in_it rules danish --toml | grep -v '^#'
  } | sed -E 's/("id":|"started":|started=|"seconds":)("[^"]*"|[0-9.e-]+)//g' >$language.out
  grep -q '^play_on = ' $language.out
  cmp en.out $language.out
done
says 'has won . of 1 finished game' XDG_DATA_HOME="$work/it" -- stats --plain
