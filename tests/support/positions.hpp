// Rules and positions as one-line literals.
#pragma once

#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "ludo/moves.hpp"
#include "rules/options.hpp"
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

/// A roll in a position, and the questions that tests ask about it.
struct Turn {
  Rules rules;
  Position position;
  Roll roll;
  MoveList moves;

  Turn(std::string_view rules_text, std::string_view position_text, int pips)
      : rules(rules_of(rules_text)),
        position(position_of(rules, position_text)),
        roll{pips},
        moves(legal_moves(rules, position, roll)) {}

  std::vector<int> origins() const {
    std::vector<int> result;
    for (const Move& each : moves) result.push_back(each.from);
    return result;
  }

  Move move(Progress from) const {
    for (const Move& each : moves) {
      if (each.from == from) return each;
    }
    throw std::invalid_argument("no move from " + std::to_string(from));
  }

  StuckPawn stuck(Progress from) const {
    for (const StuckPawn& each : stuck_pawns(rules, position, roll)) {
      if (each.from == from) return each;
    }
    throw std::invalid_argument("no stuck pawn on " + std::to_string(from));
  }

  std::string after(Progress from) const {
    return to_string(after_move(rules, position, move(from)).next);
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

inline Rules random_rules(Random& random) {
  while (true) {
    Rules rules;
    for (const Option& option : all_options()) {
      Option::Picks picks;
      const int count = option.is_list() ? below(random, 4) : 1;
      for (int i = 0; i < count; ++i) picks.insert(below(random, option.words.size()));
      option.set(rules, picks);
    }
    // Left to chance, the small board would nearly always conflict with these.
    if (rules.board == Board::ring40) {
      rules.star_squares = {};
      rules.overshoot = Overshoot::forbid;
    }
    if (is_valid(rules)) return rules;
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
