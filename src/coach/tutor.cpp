#include "coach/tutor.hpp"

#include <algorithm>

namespace ludo {

const Hint& Tutor::hint_for(const Game& game) {
  if (!hint_) hint_ = coach_.hint(game.position(), *game.roll());
  return *hint_;
}

const Hint& Tutor::give_hint(const Game& game) {
  is_given_ = true;
  return hint_for(game);
}

bool Tutor::stops(const Game& game, const Move& move) {
  if (is_given_ || objection_to(move) || hint_for(game).on(move).loss < least_blunder) return false;
  stopped_.push_back(move);
  return true;
}

std::optional<double> Tutor::objection_to(const Move& move) const {
  if (std::ranges::count(stopped_, move) == 0) return std::nullopt;
  return hint_->on(move).loss;
}

void Tutor::next_choice() {
  hint_.reset();
  is_given_ = false;
  stopped_.clear();
}

}  // namespace ludo
