#include "game/opening.hpp"

#include <algorithm>

#include "rules/standing.hpp"

namespace ludo {

std::optional<Colour> Opening::next() const {
  if (winner()) return std::nullopt;
  return clockwise(contenders_)[throws_.size() - round_start_];
}

std::optional<Colour> Opening::winner() const {
  if (contenders_.size() != 1) return std::nullopt;
  return clockwise(contenders_).front();
}

void Opening::add(Roll roll) {
  throws_.push_back({*next(), roll});
  const auto round = throws().subspan(round_start_);
  if (std::ssize(round) < contenders_.size()) return;

  int highest = 0;
  for (const Throw& each : round) highest = std::max(highest, each.roll.pips);
  contenders_ = {};
  for (const Throw& each : round) {
    if (each.roll.pips == highest) contenders_.insert(each.colour);
  }
  if (!winner()) throws_.back().tied = contenders_;
  round_start_ = throws_.size();
}

}  // namespace ludo
