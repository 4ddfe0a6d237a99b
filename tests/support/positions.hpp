// Rules and positions as one-line literals.
#pragma once

#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "ludo/moves.hpp"
#include "rules/conflicts.hpp"
#include "rules/dice_faces.hpp"
#include "rules/position_text.hpp"
#include "rules/words.hpp"

namespace ludo::test {

/// A preset and house rules, as in "mobile pawns=2 teams=true".
inline Rules rules_of(std::string_view text) {
  const auto words = split(text, ' ');
  Rules rules = preset_rules(words.front()).value();
  for (std::size_t i = 1; i < words.size(); ++i) {
    const auto sides = split(words[i], '=');
    const Option* option = find_option(sides.front());
    if (option == nullptr || !set_option(rules, *option, sides.back())) {
      throw std::invalid_argument("bad house rule in a test: " + std::string(words[i]));
    }
  }
  return rules;
}

inline Position position_of(const Rules& rules, std::string_view text) {
  const auto position = position_in(rules, text);
  if (!position) throw std::invalid_argument("bad position in a test: " + std::string(text));
  return *position;
}

/// A roll in a position, and the questions that tests ask about it. With steps in hand the roll is
/// 0.
struct Turn {
  Rules rules;
  Position position;
  Roll roll;
  MoveList moves;

  Turn(std::string_view rules_text, std::string_view position_text, int pips, int second = 0)
      : rules(rules_of(rules_text)),
        position(position_of(rules, position_text)),
        roll{pips, second},
        moves(legal_moves(rules, position, roll)) {}

  std::vector<int> origins() const {
    std::vector<int> result;
    for (const Move& each : moves) result.push_back(each.from);
    return result;
  }

  Move move(Progress from, std::optional<int> step = std::nullopt) const {
    for (const Move& each : moves) {
      if (each.from == from && step.value_or(each.step) == each.step) return each;
    }
    throw std::invalid_argument("no move from " + std::to_string(from));
  }

  StuckPawn stuck(Progress from) const {
    for (const StuckPawn& each : stuck_pawns(rules, position, roll)) {
      if (each.from == from) return each;
    }
    throw std::invalid_argument("no stuck pawn on " + std::to_string(from));
  }

  std::string after(Progress from, std::optional<int> step = std::nullopt) const {
    return to_string(after_move(rules, position, move(from, step)).next);
  }

  std::string after_passing() const {
    if (!moves.empty()) throw std::invalid_argument("there is a move");
    return to_string(after_pass(rules, position, roll).next);
  }
};

/// The standard fixes this engine's output, though not that of its distributions.
using Random = std::mt19937_64;

inline int below(Random& random, std::size_t count) {
  return static_cast<int>(random() % count);
}

inline Roll random_roll(int dice_count, Random& random) {
  return roll_of_way(dice_count, below(random, ways_to_fall(dice_count)));
}

/// `no_roll` if the position has steps in hand.
inline Roll random_roll(const Rules& rules, const Position& position, Random& random) {
  return position.steps().empty() ? random_roll(rules.dice_count, random) : no_roll;
}

/// The position after a random move, or a pass. The game must not be over.
inline Position after_random_play(const Rules& rules, const Position& position, Random& random) {
  const Roll roll = random_roll(rules, position, random);
  const MoveList moves = legal_moves(rules, position, roll);
  return moves.empty() ? after_pass(rules, position, roll).next
                       : after_move(rules, position, moves[below(random, moves.size())]).next;
}

/// A third of them have only the options of the first release.
inline Rules random_rules(Random& random) {
  const bool with_added = below(random, 3) > 0;
  while (true) {
    Rules rules;
    for (const Option& option : all_options()) {
      Option::Picks picks;
      const int count = option.is_list() ? below(random, 4) : 1;
      for (int i = 0; i < count; ++i) picks.insert(below(random, option.words.size()));
      if (with_added || !option.is_added) option.set(rules, picks);
    }
    // To draw again would leave few rules but those of board 52, so one side of a conflict gives
    // way.
    while (const auto conflict = find_conflict(rules)) {
      const bool other_gives_way = conflict->other->name != "board" && below(random, 2) == 0 &&
                                   conflict->other->get(rules) != conflict->other->get(Rules{});
      const Option& option = *(other_gives_way ? conflict->other : conflict->option);
      option.set(rules, option.get(Rules{}));
    }
    if (is_valid(rules) && (with_added || !needs_version_2(rules))) return rules;
  }
}

inline ColourSet random_seats(Random& random, const Rules& rules) {
  while (true) {
    ColourSet seated;
    for (const Colour colour : all_colours) {
      if (rules.teams || below(random, 3) > 0) seated.insert(colour);
    }
    if (seated.size() >= 2) return seated;
  }
}

inline std::string describe(const Rules& rules) {
  std::string text = "classic";
  for (const Option& option : all_options()) {
    text.append(" ").append(option.name).append("=").append(option_text(rules, option));
  }
  return text;
}

}  // namespace ludo::test
