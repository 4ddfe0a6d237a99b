// The rules in sentences: a little at a time for a first game, or all at once for the help.
#pragma once

#include <string>
#include <vector>

#include "empires/game/game.hpp"

namespace ludo::empires {

/// The topics from upkeep to research are the phases, in the order of Phase.
enum class Topic : std::uint8_t {
  winning,
  upkeep,
  trade,
  production,
  movement,
  research,
  battle,
  leader
};

constexpr Topic topic_of(Phase phase) {
  return static_cast<Topic>(static_cast<int>(phase) + 1);
}

struct Lesson {
  std::string title;
  std::string text;
};

Lesson lesson_on(const Numbers& numbers, Topic topic);

/// Gives each lesson once, when it is first needed.
class Tutorial {
public:
  /// In a game that has begun, the tutorial skips what a person has done already.
  Tutorial(const Game& game, bool is_wanted);

  std::optional<Topic> next_lesson(const World& world, bool is_before_battle);

private:
  SmallSet<Topic> given_;
  bool is_wanted_;
};

struct Chapter {
  std::string title;
  std::vector<std::string> paragraphs;
};

/// Every lesson, and then the tables of units, buildings and technologies.
std::vector<Chapter> rulebook(const Numbers& numbers);

}  // namespace ludo::empires
