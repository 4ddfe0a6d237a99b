// The keys that move through a replay, of Ludo or of Empires.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/frame.hpp"

namespace ludo {

/// A clash is a capture, or a battle.
enum class Seek : std::uint8_t { none, forward, back, next_clash, last_clash, start, end, play };

Seek seek_of(Key key);

/// What the keys do whose words depend on the game.
struct SeekWords {
  std::string forward;
  std::string back;
  std::string next_clash;
  std::string last_clash;
};

std::vector<KeyHint> replay_key_help(const SeekWords& words);

}  // namespace ludo
