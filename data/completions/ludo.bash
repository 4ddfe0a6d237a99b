# bash completion for ludo. The program itself says what may come next.
# shellcheck shell=bash

# Sets words to those up to the cursor, unquoted, and quote to any quote that is still open.
# COMP_WORDS would not do: it keeps the quotes, and is also split at every = and :
_ludo_split() {
  local line=$1 word='' sign i
  words=() quote=''
  for ((i = 0; i < ${#line}; i++)); do
    sign=${line:i:1}
    if [[ $sign == "\\" && $quote != "'" ]]; then
      i=$((i + 1))
      word+=${line:i:1}
    elif [[ $sign == "$quote" ]]; then
      quote=''
    elif [[ -z $quote && $sign == [\"\'] ]]; then
      quote=$sign
    elif [[ -n $quote || $sign != [[:space:]] ]]; then
      word+=$sign
    elif [[ -n $word ]]; then
      words+=("$word") word=''
    fi
  done
  words+=("$word")
}

_ludo() {
  local words quote offer
  COMPREPLY=()
  if [[ $3 == *[\<\>] ]]; then
    compopt -o default
    return
  fi
  # Readline replaces only its own last word, which is $2.
  _ludo_split "${COMP_LINE:0:COMP_POINT-${#2}}"
  local lead=${words[-1]}
  _ludo_split "${COMP_LINE:0:COMP_POINT}"
  while IFS=$'\t' read -r offer _; do
    if [[ $offer == :files ]]; then
      compopt -o default
      continue
    fi
    [[ $offer == *= ]] && compopt -o nospace
    offer=${offer#"$lead"}
    # Within a quote it can't be escaped, so a name that could end the quote is not offered.
    if [[ -z $quote ]]; then
      printf -v offer %q "$offer"
      COMPREPLY+=("${offer//\\,/,}")
    elif [[ $offer != *[\"\'\\\$\`!]* ]]; then
      COMPREPLY+=("$offer")
    fi
  done < <("${1/#\~\//$HOME/}" __complete "${words[@]:1}" 2>/dev/null)
}

complete -F _ludo ludo
