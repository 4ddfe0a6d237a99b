#!/bin/sh
# Arguments: the program, and the same with seeded chance, which the tests in C++ drive.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# seed_of_game PROGRAM LUDO_TEST_SEED
seed_of_game() {
  rm -f "$work/game"
  env -i HOME="$work" LUDO_TEST_SEED="$2" "$1" play --save "$work/game" </dev/null >/dev/null 2>&1
  grep -oE '"seed":"?[0-9]+' "$work/game"
}

echo "Players get new dice each time, whatever the environment says."
first=$(seed_of_game "$1" a) again=$(seed_of_game "$1" a)
[ "$first" != "$again" ]

echo "Tests get the same ones, until they ask for others."
first=$(seed_of_game "$2" a) again=$(seed_of_game "$2" a) other=$(seed_of_game "$2" b)
[ "$first" = "$again" ]
[ "$first" != "$other" ]
