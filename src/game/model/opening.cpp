#include "game/model/opening.hpp"

#include <algorithm>

#include "rules/standing.hpp"

namespace ludo {

std::optional<Colour> Opening::next() const {
  if (winner()) return std::nullopt;
  return clockwise(rounds_.back().contenders)[throws_.size() - rounds_.back().first_throw];
}

std::optional<Colour> Opening::winner() const {
  if (rounds_.back().contenders.size() != 1) return std::nullopt;
  return clockwise(rounds_.back().contenders).front();
}

void Opening::add(Roll roll) {
  throws_.push_back({*next(), roll});
  const auto round = throws().subspan(rounds_.back().first_throw);
  if (std::ssize(round) < rounds_.back().contenders.size()) return;

  int highest = 0;
  for (const Throw& each : round) highest = std::max(highest, each.roll.pips);
  ColourSet best;
  for (const Throw& each : round) {
    if (each.roll.pips == highest) best.insert(each.colour);
  }
  if (best.size() > 1) throws_.back().tied = best;
  rounds_.push_back({best, throws_.size()});
}

void Opening::take_back() {
  if (rounds_.back().first_throw == throws_.size()) rounds_.pop_back();
  throws_.pop_back();
}

}  // namespace ludo
