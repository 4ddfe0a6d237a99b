// The keys that work in every game, at one keyboard or over the network.
#pragma once

#include <vector>

#include "ui/play/play_shell.hpp"

namespace ludo {

struct ShellKey {
  char letter;
  const char* help;  ///< untranslated; null for a key that the help leaves out
  Effects (*press)(PlayShell& shell, Key key, Time now);
};

const ShellKey* find_shell_key(Key key);

/// A shell key's line of help, for a game that lists it among its own keys.
KeyHint shell_key_help(char letter);
/// A game's list for its help page, and then each shell key that the list lacks.
std::vector<KeyHint> with_shell_keys(std::vector<KeyHint> keys);

}  // namespace ludo
