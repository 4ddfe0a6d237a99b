#!/bin/sh
# Every catalogue has every message and no other, with the placeholders of the English text.
# Argument: the source folder.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$1/data/translations/template" >"$work/ludo.pot"

is_whole() {
  msgcmp "$1" "$work/ludo.pot" &&
    msgcmp --use-untranslated --use-fuzzy "$work/ludo.pot" "$1" &&
    # Merged, so that the template says which messages have placeholders.
    msgmerge --quiet "$1" "$work/ludo.pot" | msgfmt --check-format --output-file=/dev/null -
}

for catalogue in "$1"/data/translations/*.po; do
  is_whole "$catalogue" || {
    echo "$catalogue is not whole. Run data/translations/update, and translate what is new." >&2
    exit 1
  }
done

# The check itself: an empty translation, a wrong placeholder and a lost one must each fail it.
for damage in '""' '"{nome}"' '"x"'; do
  sed "/^msgid \"{name} begins.\"/{n;s/ .*/ $damage/;}" "$1/data/translations/it.po" >"$work/bad.po"
  if is_whole "$work/bad.po" 2>/dev/null; then
    echo "A translation of $damage was let through." >&2
    exit 1
  fi
done
