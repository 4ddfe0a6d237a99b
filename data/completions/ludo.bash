# bash completion for ludo. The program itself says what may come next.
# shellcheck shell=bash

_ludo() {
  local line=${COMP_LINE:0:COMP_POINT} words offer
  # Not COMP_WORDS, which is also split at every = and :
  read -ra words <<<"$line"
  [[ $line == *[[:space:]] ]] && words+=("")
  local typed=${words[${#words[@]} - 1]}
  # Readline replaces only its own last word, which is $2.
  local lead=${typed%"$2"}
  COMPREPLY=()
  while IFS=$'\t' read -r offer _; do
    if [[ $offer == :files ]]; then
      compopt -o default
    else
      [[ $offer == *= ]] && compopt -o nospace
      printf -v offer %q "${offer#"$lead"}"
      COMPREPLY+=("${offer//\\,/,}")
    fi
  done < <("$1" __complete "${words[@]:1}" 2>/dev/null)
}

complete -F _ludo ludo
